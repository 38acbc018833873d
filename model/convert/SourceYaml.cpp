#include "model/convert/SourceYaml.h"

#include "model/Translation.h"
#include "model/edit/YamlLayout.h"
#include "model/yaml/SourceText.h"

#include <QRegularExpression>

#include <algorithm>

namespace sw::convert {
namespace {

constexpr QLatin1String repeatedKeyPrefix("repeated~key~");

/// The same text with a number of its own before each key that is repeated, so that the parser keeps it.
QByteArray withRepeatsRenamed(const QString &text, const Diagnostics &repeats)
{
    QStringList lines = text.split('\n');
    for (qsizetype index = repeats.size() - 1; index >= 0; --index) {
        const SourceLocation &place = repeats[index].location;
        if (place.line < 1 || place.line > lines.size() || place.column < 1
            || place.column > lines[place.line - 1].size())
            continue;
        QString &line = lines[place.line - 1];
        const bool isQuoted = QStringView(u"'\"").contains(line[place.column - 1]);
        if (line[place.column - 1] != '<')
            line.insert(place.column - (isQuoted ? 0 : 1), repeatedKeyPrefix + QString::number(index) + '~');
    }
    return lines.join('\n').toUtf8();
}

YamlPtr withLastValues(const YamlPtr &node)
{
    if (node->isScalar())
        return node;
    YamlNode copy = *node;
    for (YamlPtr &item : copy.items)
        item = withLastValues(item);
    copy.entries.clear();
    for (YamlEntry entry : node->entries) {
        entry.value = withLastValues(entry.value);
        if (entry.key.startsWith(repeatedKeyPrefix)) {
            entry.key = entry.key.section('~', 3);
            copy.entries.removeIf([&](const YamlEntry &earlier) { return earlier.key == entry.key; });
        }
        copy.entries += entry;
    }
    return std::make_shared<const YamlNode>(std::move(copy));
}

} // namespace

Result<YamlPtr> readSourceYaml(const QString &path, const SourceReader &read)
{
    const Result<QByteArray> bytes = read(path);
    if (!bytes)
        return bytes.diagnostics();
    Diagnostics problems;
    YamlPtr root = parseYaml(*bytes, path, problems, true);
    // Heat and RKE take the last of two equal keys.
    if (root && !problems.isEmpty()
        && std::ranges::count(problems, "duplicate-key", &Diagnostic::code) == problems.size()) {
        const QByteArray renamed =
            withRepeatsRenamed(*decodeText(*bytes, path), tidied(std::exchange(problems, {})));
        root = parseYaml(renamed, path, problems, true);
        root = root ? withLastValues(root) : root;
    }
    if (!root || hasErrors(problems))
        return problems;
    if (!root->isMapping()) {
        return Diagnostic::error("wrong-type", Tr::tr("The file must be a YAML or JSON map"),
                                 Tr::tr("Check that it is the right file."), {path, 1, 1});
    }
    return root;
}

YamlPtr child(const YamlPtr &node, const QString &key)
{
    const YamlPtr found = node ? node->find(key) : nullptr;
    return found && !found->isNull() ? found : nullptr;
}

QString childText(const YamlPtr &node, const QString &key)
{
    const YamlPtr found = child(node, key);
    return found ? found->text : QString();
}

QList<YamlEntry> entriesOf(const YamlPtr &node)
{
    return node ? node->entries : QList<YamlEntry>();
}

QList<YamlPtr> itemsOf(const YamlPtr &node)
{
    if (!node || node->isNull())
        return {};
    return node->isSequence() ? node->items : QList{node};
}

Node scalarNode(const YamlNode &scalar)
{
    static const QRegularExpression truth(
        R"(\A(?:([Tt]rue|TRUE|[Yy]es|YES|[Oo]n|ON)|[Ff]alse|FALSE|[Nn]o|NO|[Oo]ff|OFF)\z)");
    static const QRegularExpression whole(R"(\A[-+]?(0[0-7]{0,15}|[1-9][0-9]{0,14}|0x[0-9a-fA-F]{1,12})\z)");
    static const QRegularExpression fraction(R"(\A-?[0-9]{1,15}\.[0-9]{1,15}\z)");
    const QString &text = scalar.text;
    const bool isNull = scalar.isNull() || (scalar.plain && (text == u"Null" || text == u"NULL"));
    Node node = isNull ? Node() : Node::literal(text);
    if (const auto match = truth.match(text); scalar.plain && match.hasMatch())
        node = Node::flag(match.hasCaptured(1));
    else if (scalar.plain && text.contains(whole))
        node = Node::plain(QString::number(text.toLongLong(nullptr, 0)));
    else if (scalar.plain && text.contains(fraction))
        node = Node::plain(text);
    node.origin = scalar.location;
    return node;
}

Node constantNode(const YamlNode &node)
{
    if (node.isScalar())
        return scalarNode(node);
    Node collection = node.isMapping() ? Node::map() : Node::list();
    for (const YamlPtr &item : node.items)
        collection.append(constantNode(*item));
    for (const YamlEntry &entry : node.entries)
        collection.append(constantNode(*entry.value)).key = escapedTemplate(entry.key);
    return collection;
}

QString commentOf(const YamlNode &map, const YamlEntry &entry)
{
    static const QRegularExpression sign(R"(\A#+ ?)");
    const YamlNode *scalar = entry.value.get();
    while (!scalar->items.isEmpty() || !scalar->entries.isEmpty())
        scalar = (scalar->isMapping() ? scalar->entries.first().value : scalar->items.first()).get();
    if (!scalar->source || entry.merged || map.flow)
        return {};
    const QString &text = scalar->source->text();
    if (entry.keySpan.end > text.size() || entry.valueSpan.end > text.size())
        return {};
    QStringList lines;
    const int indent = editing::columnOf(text, entry.keySpan.begin);
    // Lines further right may be the end of a script.
    for (qsizetype start = editing::lineStart(text, entry.keySpan.begin); start > 0;) {
        start = editing::lineStart(text, start - 1);
        const QStringView line = editing::trimmedLine(text, start);
        if (!line.isEmpty() && (!line.startsWith('#') || editing::indentOf(text, start) > indent))
            break;
        if (!line.isEmpty())
            lines.prepend(line.toString().remove(sign));
    }
    const qsizetype lineEnd = editing::nextLine(text, entry.keySpan.begin);
    if (const qsizetype end = entry.valueSpan.end; end < lineEnd && end > entry.keySpan.end) {
        if (const QString rest = text.sliced(end, lineEnd - end).trimmed(); rest.startsWith('#'))
            lines += QString(rest).remove(sign);
    }
    return lines.join('\n').trimmed();
}

} // namespace sw::convert
