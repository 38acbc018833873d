#include "model/convert/NodeText.h"

#include "model/edit/YamlWriter.h"

#include <algorithm>

namespace sw::convert {
namespace {

constexpr qsizetype widestComment = 110;

YamlPtr yamlOf(const Node &node)
{
    YamlNode yaml;
    yaml.type = node.isMap()    ? YamlNode::Type::Mapping
                : node.isList() ? YamlNode::Type::Sequence
                                : YamlNode::Type::Scalar;
    yaml.plain = node.isNull() || node.form == Node::Form::Plain;
    yaml.text = node.form == Node::Form::Text ? escapedTemplate(node.text) : node.text;
    for (const Node &member : node.members) {
        if (node.isMap())
            yaml.entries += YamlEntry{.key = member.key, .value = yamlOf(member)};
        else
            yaml.items += yamlOf(member);
    }
    return std::make_shared<const YamlNode>(std::move(yaml));
}

bool holdsComments(const Node &node)
{
    return !node.marks.isEmpty() || std::ranges::any_of(node.members, [](const Node &member) {
        return !member.comment.isEmpty() || holdsComments(member);
    });
}

QString memberLines(const Node &node, const editing::Placement &place);

QString membersLines(const Node &holder, const YamlPath &path, int indent)
{
    const bool spaced = path.isEmpty() || path == YamlPath{"resources"};
    QString lines;
    for (const Node &member : holder.members) {
        const bool isSection = member.isMap() || member.isList();
        if (spaced && !lines.isEmpty() && isSection)
            lines += '\n';
        lines += memberLines(member,
                             {path + YamlPath{holder.isList() ? "0" : member.key}, indent, holder.isList()});
    }
    if (spaced && !lines.isEmpty() && !holder.marks.isEmpty())
        lines += '\n';
    return lines + commentLines(holder.marks.join('\n'), indent);
}

QString memberLines(const Node &node, const editing::Placement &place)
{
    const editing::YamlWriter writer;
    const QString above = commentLines(node.comment, place.indent);
    if (node.members.empty() || (!holdsComments(node) && place.path.size() > 1)) {
        // Marks below block text must stand left of it, or they would be a part of it.
        const int markIndent = place.indent + (node.isMap() || node.isList() ? 2 : 0);
        return above + writer.blockMember(*yamlOf(node), place)
               + commentLines(node.marks.join('\n'), markIndent);
    }
    const QString margin(place.indent, ' ');
    const QString inner = membersLines(node, place.path, place.indent + 2);
    if (!place.isItem)
        return above + margin + writer.key(node.key, false) + ":\n" + inner;
    const bool startsWithComment = !node.members.front().comment.isEmpty();
    return above + margin + (startsWithComment ? "-\n" + inner : "- " + inner.sliced(place.indent + 2));
}

} // namespace

QByteArray yamlText(const Node &root)
{
    return (commentLines(root.comment) + membersLines(root, {}, 0)).toUtf8();
}

QString commentLines(const QString &text, int indent)
{
    if (text.trimmed().isEmpty())
        return {};
    QString lines;
    for (QString line : text.trimmed().split('\n')) {
        std::ranges::replace_if(
            line, [](QChar character) { return !character.isSurrogate() && !character.isPrint(); }, ' ');
        line.replace(QChar::LineSeparator, ' ').replace(QChar::ParagraphSeparator, ' ');
        while (line.endsWith(' '))
            line.chop(1);
        do {
            const qsizetype room = std::max<qsizetype>(widestComment - indent - 2, 40);
            const qsizetype space = line.size() > room ? line.lastIndexOf(' ', room) : -1;
            const QString piece = space > 0 ? line.first(space) : line;
            lines += QString(indent, ' ') + (piece.isEmpty() ? "#" : "# ") + piece + '\n';
            line.remove(0, piece.size() + 1);
        } while (!line.isEmpty());
    }
    return lines;
}

} // namespace sw::convert
