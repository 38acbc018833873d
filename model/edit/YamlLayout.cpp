#include "model/edit/YamlLayout.h"

#include "model/yaml/ScalarRuns.h"
#include "model/yaml/SourceText.h"

#include <algorithm>

namespace sw::editing {
namespace {

qsizetype endOfName(QStringView text, qsizetype at)
{
    while (at < text.size() && !text[at].isSpace() && !QStringView(u",[]{}").contains(text[at]))
        ++at;
    return at;
}

/// The tree does not tell where `<<` is written. It ends before `limit`, the next key or the map's end.
Member mergeMember(QStringView text, qsizetype begin, qsizetype limit)
{
    qsizetype end = begin;
    for (qsizetype at = begin; at < limit; at = nextToken(text, at)) {
        const bool separates = text[at] == ',';
        at = std::max(at + 1, endOfName(text, at));
        end = separates ? end : at;
    }
    return {.begin = begin, .end = end};
}

QList<Member> entriesOf(QStringView text, const YamlNode &map)
{
    const qsizetype start = contentStart(text, map);
    const int bracket = map.flow && text[start] == '{' ? 1 : 0;
    QList<Member> members;
    const auto addMergeBefore = [&](qsizetype limit) {
        qsizetype at = nextToken(text, members.isEmpty() ? start + bracket : members.last().end);
        if (at < limit && text[at] == ',')
            at = nextToken(text, at + 1);
        if (at < limit && text.sliced(at).startsWith(u"<<"))
            members += mergeMember(text, at, limit);
    };
    for (qsizetype index = 0; index < map.entries.size(); ++index) {
        const YamlEntry &entry = map.entries[index];
        if (entry.merged)
            continue;
        addMergeBefore(entry.keySpan.begin);
        const qsizetype colon = nextToken(text, entry.keySpan.end);
        const qsizetype lead = text.sliced(colon).startsWith(u':') ? colon + 1 : entry.keySpan.end;
        Member member{index, entry.value, entry.keySpan.begin, lead, entry.valueSpan, lead};
        if (member.value.end > member.value.begin)
            member.end = member.isAlias() ? member.value.end : contentEnd(text, *entry.value);
        members += member;
    }
    addMergeBefore(map.span.end - bracket);
    return members;
}

QList<Member> itemsOf(QStringView text, const YamlNode &list)
{
    QList<Member> members;
    qsizetype at = contentStart(text, list);
    for (const YamlPtr &item : list.items) {
        // The dash, the comma or the opening bracket.
        const qsizetype mark = nextToken(text, at);
        const qsizetype first = nextToken(text, mark + 1);
        Member member{members.size(), item, list.flow ? first : mark, mark + 1, item->span};
        if (item->span.begin < member.lead)
            member.value = {first, endOfName(text, first)};
        at = member.end = member.isAlias() ? member.value.end : contentEnd(text, *item);
        members += member;
    }
    return members;
}

class StyleSurvey {
public:
    explicit StyleSurvey(QStringView text) : m_text(text) {}

    void visit(const YamlNode &node, int keyColumn)
    {
        if (node.isScalar() || (node.items.isEmpty() && node.entries.isEmpty()) || --m_budget < 0)
            return;
        const qsizetype start = contentStart(m_text, node);
        const int column = columnOf(m_text, start);
        Habit &habit = node.isMapping() ? maps : lists;
        if (node.flow && !habit.padded)
            habit.padded = m_text[start + 1] == ' ';
        if (!node.flow && keyColumn >= 0 && !habit.indent)
            habit.indent = column - keyColumn;
        if (!node.flow && node.isSequence())
            (node.items.first()->isMapping() ? maps : lists).inBlockList = true;
        for (const YamlPtr &item : node.items)
            visit(*item, -1);
        for (const YamlEntry &entry : node.entries) {
            if (!entry.merged && entry.valueSpan == entry.value->span)
                visit(*entry.value, column);
        }
    }

    struct Habit {
        std::optional<int> indent;
        std::optional<bool> padded; ///< Nothing if flow style is not used.
        bool inBlockList = false;
    };
    Habit maps;
    Habit lists;

private:
    QStringView m_text;
    int m_budget = 300;
};

} // namespace

QList<Member> membersOf(QStringView text, const YamlNode &collection)
{
    if (collection.isScalar())
        return {};
    return collection.isMapping() ? entriesOf(text, collection) : itemsOf(text, collection);
}

qsizetype contentStart(QStringView text, const YamlNode &node)
{
    return skipNodeProperties(text, node.span);
}

qsizetype contentEnd(QStringView text, const YamlNode &node)
{
    if (node.span.end == 0 || text[node.span.end - 1] != '\n')
        return node.span.end;
    qsizetype end = node.span.end;
    while (end > node.span.begin && text[end - 1].isSpace())
        --end;
    // Blank lines that are part of the value stay with it.
    const QString &value = lastValue(node).text;
    end = nextLine(text, end);
    for (qsizetype at = value.size() - 2; at >= 0 && value[at].isSpace(); --at) {
        if (value[at] == '\n')
            end = nextLine(text, end);
    }
    return std::min(end, node.span.end) - 1;
}

qsizetype endOfLines(QStringView text, const Member &member)
{
    qsizetype end = nextLine(text, member.end);
    for (qsizetype at = end; at < text.size(); at = nextLine(text, at)) {
        const QStringView line = trimmedLine(text, at);
        if (line.startsWith(u'#') && indentOf(text, at) > columnOf(text, member.begin))
            end = nextLine(text, at);
        else if (!line.isEmpty())
            break;
    }
    return end;
}

const YamlNode &lastValue(const YamlNode &node)
{
    const YamlNode *last = &node;
    while (!last->flow && !(last->items.isEmpty() && last->entries.isEmpty())) {
        const YamlPtr &inner = last->isSequence() ? last->items.last() : last->entries.last().value;
        if (inner->span.end != node.span.end)
            break;
        last = inner.get();
    }
    return *last;
}

QString anchorOf(QStringView text, const YamlNode &node)
{
    qsizetype at = node.span.begin;
    if (at < node.span.end && text[at] == '!')
        at = nextToken(text, endOfName(text, at));
    if (at >= node.span.end || text[at] != '&')
        return {};
    return text.first(endOfName(text, at)).sliced(at + 1).toString();
}

QChar quoteOf(const YamlNode &node)
{
    if (!node.source || node.plain)
        return {};
    const QChar first = node.source->text().mid(contentStart(node.source->text(), node), 1).append(' ')[0];
    return QStringView(u"'\"|>").contains(first) ? first : QChar();
}

bool isBlockText(const YamlNode &node)
{
    const QChar quote = quoteOf(node);
    return quote == '|' || quote == '>';
}

qsizetype lineStart(QStringView text, qsizetype offset)
{
    return text.first(offset).lastIndexOf(u'\n') + 1;
}

qsizetype nextLine(QStringView text, qsizetype offset)
{
    const qsizetype end = text.indexOf(u'\n', offset);
    return end < 0 ? text.size() : end + 1;
}

QStringView trimmedLine(QStringView text, qsizetype offset)
{
    return text.first(nextLine(text, offset)).sliced(lineStart(text, offset)).trimmed();
}

int columnOf(QStringView text, qsizetype offset)
{
    return int(offset - lineStart(text, offset));
}

int indentOf(QStringView text, qsizetype offset)
{
    const qsizetype start = lineStart(text, offset);
    return int(skipSpaces(text, start) - start);
}

bool startsLine(QStringView text, qsizetype offset)
{
    const qsizetype before = skipSpacesBack(text, offset);
    return before == 0 || text[before - 1] == '\n';
}

qsizetype skipSpaces(QStringView text, qsizetype offset)
{
    while (offset < text.size() && (text[offset] == ' ' || text[offset] == '\t'))
        ++offset;
    return offset;
}

qsizetype skipSpacesBack(QStringView text, qsizetype offset)
{
    while (offset > 0 && (text[offset - 1] == ' ' || text[offset - 1] == '\t'))
        --offset;
    return offset;
}

qsizetype nextToken(QStringView text, qsizetype offset)
{
    offset = skipSpaces(text, offset);
    while (offset < text.size() && (text[offset] == '#' || text[offset] == '\n'))
        offset = skipSpaces(text, nextLine(text, offset));
    return offset;
}

FileStyle FileStyle::of(QStringView text, const YamlNode &root)
{
    StyleSurvey survey(text);
    survey.visit(root, -1);
    const int indent = std::clamp(survey.maps.indent.value_or(2), 1, 8);
    return {.indent = indent,
            .listIndent = std::clamp(survey.lists.indent.value_or(indent), 0, 8),
            .blockLists = survey.lists.inBlockList && !survey.lists.padded,
            .blockMaps = survey.maps.inBlockList && !survey.maps.padded,
            .paddedMaps = survey.maps.padded.value_or(false),
            .paddedLists = survey.lists.padded.value_or(false),
            .json = root.flow && !root.entries.isEmpty() && text[root.entries.first().keySpan.begin] == '"'};
}

QString withSplices(QStringView text, QList<Splice> splices)
{
    std::ranges::stable_sort(splices, {},
                             [](const Splice &splice) { return std::pair(splice.begin, splice.end); });
    QString result;
    result.reserve(text.size());
    qsizetype copied = 0;
    for (const Splice &splice : std::as_const(splices)) {
        if (splice.begin > copied)
            result += text.first(splice.begin).sliced(copied);
        result += splice.text;
        copied = std::max(copied, splice.end);
    }
    result += text.sliced(copied);
    return result;
}

} // namespace sw::editing
