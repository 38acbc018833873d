#include "model/edit/YamlWriter.h"

#include "model/yaml/QuotingMistakes.h"

#include <QRegularExpression>

#include <algorithm>

namespace sw::editing {
namespace {

constexpr int longestFlowLine = 100;
/// Where no neighbour asks for flow style.
constexpr int longestShortLine = 80;

bool needsEscape(QChar character)
{
    const char16_t unit = character.unicode();
    return unit < 0x20 || (unit >= 0x7F && unit <= 0x9F) || unit == 0x2028 || unit == 0x2029 || unit == 0xFEFF
           || unit >= 0xFFFE;
}

bool isPlainSyntax(const QString &text, bool inFlow)
{
    if (text.isEmpty() || text.front().isSpace() || text.back().isSpace() || text.endsWith(':')
        || QStringView(u"?:,[]{}#&*!|>'\"%@`").contains(text.front()) || text == u"-"
        || text.startsWith(u"- ") || text.startsWith(u"---") || text.startsWith(u"...")
        || text.contains(u": ") || text.contains(u" #"))
        return false;
    const auto breaks = [&](QChar character) {
        return needsEscape(character) || (inFlow && QStringView(u",[]{}?").contains(character));
    };
    return std::ranges::none_of(text, breaks) && intendedScalarEnd(text, 0, inFlow) == text.size();
}

QString quoted(QString text, QChar quote)
{
    if (quote != '"' && quote != '\'')
        quote = text.contains('"') || text.contains('\\') ? '\'' : '"';
    if (quote == '\'' && std::ranges::none_of(std::as_const(text), needsEscape))
        return '\'' + text.replace('\'', "''") + '\'';
    QString escaped;
    for (const QChar character : std::as_const(text)) {
        if (character == '"' || character == '\\')
            escaped += QString('\\') + character;
        else if (character == '\n' || character == '\t')
            escaped += character == '\n' ? "\\n" : "\\t";
        else if (needsEscape(character))
            escaped += QStringLiteral("\\u%1").arg(int(character.unicode()), 4, 16, QChar('0'));
        else
            escaped += character;
    }
    return '"' + escaped + '"';
}

/// Blank lines at the end would need `|+`, which takes in the blank lines that follow it in the file.
bool suitsTextBlock(const QString &text)
{
    const auto isOdd = [](QChar character) {
        return needsEscape(character) && character != '\n' && character != '\t';
    };
    const QStringView lines = QStringView(text).chopped(text.endsWith('\n') ? 1 : 0);
    return !lines.sliced(lines.lastIndexOf(u'\n') + 1).trimmed().isEmpty()
           && std::ranges::none_of(text, isOdd);
}

bool isAliasText(const YamlNode &node)
{
    return node.plain && node.text.startsWith('*');
}

bool isEmptyCollection(const YamlNode &node)
{
    return node.items.isEmpty()
           && std::ranges::none_of(node.entries, [](const YamlEntry &entry) { return bool(entry.value); });
}

} // namespace

WrittenValue YamlWriter::value(const YamlNode &node, const Placement &place) const
{
    if (!node.isScalar())
        return place.inFlow || suitsFlow(node, place) ? WrittenValue{flow(node)} : block(node, place);
    const bool wasBlock = place.quote == '|' || place.quote == '>';
    if (blockText && !place.inFlow && !node.plain && (wasBlock || holdsLines(node))
        && suitsTextBlock(node.text))
        return textBlock(node.text, place);
    return {scalar(node, place.inFlow, place.quote)};
}

QString YamlWriter::blockMember(const YamlNode &node, const Placement &place) const
{
    if (blockText && lines.contains(&node))
        return shifted(lines[&node], place.indent);
    const WrittenValue written = value(node, place);
    const QString lead = place.isItem        ? QStringLiteral("-")
                         : isAliasText(node) ? QStringLiteral("<<:")
                                             : key(place.path.last(), false) + ':';
    return QString(place.indent, ' ') + lead + (written.head.isEmpty() ? "" : " ") + written.head + '\n'
           + written.body;
}

QString YamlWriter::flowMember(const YamlNode &node, const Placement &place) const
{
    if (place.isItem)
        return flow(node, place.quote);
    return (isAliasText(node) ? QStringLiteral("<<") : key(place.path.last(), true)) + ": " + flow(node);
}

QString YamlWriter::flow(const YamlNode &node, QChar quote) const
{
    if (node.isScalar())
        return scalar(node, true, quote);
    QStringList members;
    for (const YamlPtr &item : node.items)
        members += flow(*item);
    for (const YamlEntry &entry : node.entries) {
        if (entry.value)
            members += flowMember(*entry.value, {.path = {entry.key}});
    }
    const bool padded = !members.isEmpty() && (node.isMapping() ? style.paddedMaps : style.paddedLists);
    const QString inner = padded ? ' ' + members.join(", ") + ' ' : members.join(", ");
    return node.isMapping() ? '{' + inner + '}' : '[' + inner + ']';
}

QString YamlWriter::key(const QString &text, bool inFlow, QChar quote) const
{
    if (style.json)
        quote = '"';
    return quote != '"' && quote != '\'' && canBePlain(text, inFlow) ? text : quoted(text, quote);
}

bool YamlWriter::suitsFlow(const YamlNode &node, const Placement &place) const
{
    if (isEmptyCollection(node))
        return true;
    const bool isFrame = node.isMapping() && place.path.size() < 2;
    if (isFrame || place.flow == false || holdsLines(node))
        return false;
    const qsizetype width = place.indent + place.path.value(place.path.size() - 1).size() + flow(node).size();
    if (place.flow)
        return width <= longestFlowLine;
    if (width > longestShortLine)
        return false;
    if (node.isMapping())
        return !style.blockMaps && !(place.path.size() == 2 && place.path.first() == u"resources");
    const auto isRecord = [](const YamlPtr &item) {
        return item->isMapping() && !item->find(QStringLiteral("existing"));
    };
    return !style.blockLists && std::ranges::none_of(node.items, isRecord);
}

WrittenValue YamlWriter::block(const YamlNode &collection, const Placement &place) const
{
    const int step = place.isItem ? 2 : collection.isMapping() ? style.indent : style.listIndent;
    const int indent = place.path.isEmpty() ? 0 : place.indent + step;
    const bool spaced = place.path == YamlPath{"resources"};
    QString body;
    for (const YamlPtr &item : collection.items)
        body += blockMember(*item, {place.path + YamlPath{"0"}, indent, true});
    for (const YamlEntry &entry : collection.entries) {
        if (entry.value)
            body += (spaced && !body.isEmpty() ? "\n" : "")
                    + blockMember(*entry.value, {place.path + YamlPath{entry.key}, indent});
    }
    if (!place.isItem)
        return {{}, body};
    const qsizetype firstEnd = body.indexOf('\n');
    return {body.first(firstEnd).sliced(indent), body.sliced(firstEnd + 1)};
}

WrittenValue YamlWriter::textBlock(const QString &text, const Placement &place) const
{
    const bool ended = text.endsWith('\n');
    const QString body = ended ? text : text + '\n';
    const bool keepsIndent = place.textIndent > place.indent && place.textIndent - place.indent < 10;
    const int step = keepsIndent ? place.textIndent - place.indent : place.isItem ? 2 : style.indent;
    QString head = place.quote == '>' && body.count('\n') == 1 ? ">" : "|";
    if (text.front().isSpace())
        head += QString::number(step);
    return {ended ? head : head + '-', shifted(body, place.indent + step)};
}

QString YamlWriter::scalar(const YamlNode &node, bool inFlow, QChar quote) const
{
    if (node.isNull())
        return QStringLiteral("null");
    if (node.plain && (isAliasText(node) || isPlainSyntax(node.text, inFlow)))
        return node.text;
    return key(node.text, inFlow, quote.isNull() ? quoteOf(node) : quote);
}

bool canBePlain(const QString &text, bool inFlow)
{
    static const QRegularExpression otherType(
        R"(\A(~|null|true|false|yes|no|on|off|<<|=|\d{4}-\d\d-\d\d|\.nan|[-+]?(\.inf|0x[\da-f_]+|0[ob][\d_]+)"
        R"(|\d[\d_]*(:[0-5]?\d)+|(\d[\d_]*\.?[\d_]*|\.\d+)(e[-+]?\d+)?))\z)",
        QRegularExpression::CaseInsensitiveOption);
    return isPlainSyntax(text, inFlow) && !otherType.match(text).hasMatch();
}

bool holdsLines(const YamlNode &node)
{
    return node.text.contains('\n')
           || std::ranges::any_of(node.items, [](const YamlPtr &item) { return holdsLines(*item); })
           || std::ranges::any_of(
               node.entries, [](const YamlEntry &entry) { return entry.value && holdsLines(*entry.value); });
}

QString shifted(QStringView lines, int columns)
{
    QString result;
    for (qsizetype at = 0; at < lines.size();) {
        const qsizetype end = nextLine(lines, at);
        if (columns > 0 && lines[at] != '\n')
            result += QString(columns, ' ');
        for (int dropped = 0; dropped < -columns && at < end && lines[at] == ' '; ++dropped)
            ++at;
        result += lines.first(end).sliced(at);
        at = end;
    }
    return result;
}

} // namespace sw::editing
