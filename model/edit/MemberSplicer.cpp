#include "model/edit/MemberSplicer.h"

#include <algorithm>

namespace sw::editing {
namespace {

bool followsBlankLine(QStringView text, qsizetype offset)
{
    qsizetype line = lineStart(text, offset);
    while (line > 0 && trimmedLine(text, line - 1).startsWith(u'#'))
        line = lineStart(text, line - 1);
    return line > 0 && trimmedLine(text, line - 1).isEmpty();
}

} // namespace

QList<Splice> MemberSplicer::splices() const
{
    return collection.flow ? flowSplices() : blockSplices();
}

const Member *MemberSplicer::predecessor(const Addition &addition) const
{
    const auto next =
        std::ranges::find_if(kept, [&](const Member &member) { return member.index >= addition.before; });
    return next == kept.begin() ? nullptr : &*std::prev(next);
}

Placement MemberSplicer::placement(const Addition &addition, const Member &neighbour) const
{
    Placement place{path + YamlPath{collection.isMapping() ? addition.key : QStringLiteral("0")},
                    columnOf(text, neighbour.begin), collection.isSequence(), collection.flow};
    // A list of words is no model for a list of records.
    const auto shape = [](const YamlNode &node) {
        const bool ofRecords = !node.items.isEmpty() && node.items.first()->entries.size() > 1;
        return std::tuple(node.type, ofRecords, node.items.isEmpty() && node.entries.isEmpty());
    };
    for (const Member &member : kept) {
        if (!member.node || member.isAlias() || shape(*member.node) != shape(*addition.value))
            continue;
        if (member.begin > neighbour.begin)
            break;
        place.flow = member.node->flow;
    }
    if (place.isItem && !isBlockText(*neighbour.node) && canBePlain(neighbour.node->text, place.inFlow))
        place.quote = quoteOf(*neighbour.node);
    return place;
}

bool MemberSplicer::isSpacedOut(const Member &neighbour, const QString &lines) const
{
    if (path.isEmpty())
        return lines.count('\n') > 1 && followsBlankLine(text, kept.last().begin);
    if (kept.size() == 1)
        return path == YamlPath{"resources"} && neighbour.node && !neighbour.node->flow;
    return followsBlankLine(text, &neighbour == &kept.first() ? kept[1].begin : neighbour.begin);
}

Splice MemberSplicer::blockAddition(const Addition &addition) const
{
    const Member *after = predecessor(addition);
    const Member &neighbour = after ? *after : kept.first();
    const Placement place = placement(addition, neighbour);
    const QString lines = writer.blockMember(*addition.value, place);
    const QString gap = isSpacedOut(neighbour, lines) ? "\n" : "";
    if (!after)
        return {neighbour.begin, neighbour.begin,
                lines.sliced(place.indent) + gap + QString(place.indent, ' ')};
    const qsizetype at = endOfLines(text, neighbour);
    return {at, at, gap + lines};
}

Splice MemberSplicer::blockRemoval(const Member &first, const Member &last) const
{
    qsizetype end = endOfLines(text, last);
    const bool isHead = kept.isEmpty() || first.begin < kept.first().begin;
    const bool isTail = kept.isEmpty() || last.begin > kept.last().begin;
    if (!startsLine(text, first.begin)) {
        // It shares the line of a dash, which the next member takes over unless a comment is in the way.
        if (!isTail && text.first(kept.first().begin).sliced(end).trimmed().isEmpty())
            return {first.begin, kept.first().begin};
        return {skipSpacesBack(text, first.begin), end - 1};
    }
    qsizetype begin = lineStart(text, first.begin);
    const bool blankBefore = begin > 0 && trimmedLine(text, begin - 1).isEmpty();
    const bool blankAfter = end < text.size() && trimmedLine(text, end).isEmpty();
    if (blankBefore && (blankAfter || isTail))
        begin = lineStart(text, begin - 1);
    else if (blankAfter && isHead && !isTail && !(begin > 0 && trimmedLine(text, begin - 1).startsWith(u'#')))
        end = nextLine(text, end);
    return {begin, end};
}

QList<Splice> MemberSplicer::blockSplices() const
{
    QList<Splice> splices;
    const auto adjoins = [this](const Member &one, const Member &next) {
        return text.first(next.begin).sliced(endOfLines(text, one)).trimmed().isEmpty();
    };
    for (qsizetype first = 0, last = 0; first < removed.size(); first = ++last) {
        while (last + 1 < removed.size() && adjoins(removed[last], removed[last + 1]))
            ++last;
        splices += blockRemoval(removed[first], removed[last]);
    }
    for (const Addition &addition : additions)
        splices += blockAddition(addition);
    return splices;
}

qsizetype MemberSplicer::commaAfter(const Member &member) const
{
    const qsizetype at = nextToken(text, member.end);
    return text[at] == ',' ? at : -1;
}

QList<Splice> MemberSplicer::flowSplices() const
{
    const auto endWithComma = [this](const Member &member) {
        return std::max(member.end, commaAfter(member) + 1);
    };
    const auto ownsLines = [&](const Member &member) {
        const QChar next = text[skipSpaces(text, endWithComma(member))];
        return startsLine(text, member.begin) && (next == '\n' || next == '#');
    };
    const Member &last = kept.last();
    const bool losesTail = !removed.isEmpty() && removed.last().begin > last.begin;
    const bool trailingComma = commaAfter(losesTail ? removed.last() : last) >= 0;
    bool lastNeedsComma = trailingComma;

    QList<Splice> splices;
    for (const Member &member : removed) {
        const qsizetype end = endWithComma(member);
        const qsizetype next = skipSpaces(text, end);
        if (ownsLines(member))
            splices += {lineStart(text, member.begin), nextLine(text, end)};
        else if (member.begin > last.begin || text[next] == '\n' || text[next] == '#')
            splices += {skipSpacesBack(text, member.begin), end};
        else
            splices += {member.begin, next};
    }
    for (const Addition &addition : additions) {
        const Member *after = predecessor(addition);
        const Member &neighbour = after ? *after : kept.first();
        const QString written = writer.flowMember(*addition.value, placement(addition, neighbour));
        const QString indent(columnOf(text, neighbour.begin), ' ');
        const QString separator = startsLine(text, neighbour.begin) ? ",\n" + indent : ", ";
        if (!after) {
            splices += {neighbour.begin, neighbour.begin, written + separator};
        } else if (ownsLines(neighbour)) {
            const bool isFinal = after == &last && &addition == &additions.last();
            const qsizetype at = nextLine(text, endWithComma(neighbour));
            splices += {at, at, indent + written + (isFinal && !trailingComma ? "\n" : ",\n")};
            lastNeedsComma = lastNeedsComma || after == &last;
        } else {
            splices += {neighbour.end, neighbour.end, separator + written};
        }
    }
    const qsizetype comma = commaAfter(last);
    if (lastNeedsComma && comma < 0)
        splices += {last.end, last.end, ","};
    else if (!lastNeedsComma && comma >= 0)
        splices += {comma, comma + 1};
    return splices;
}

} // namespace sw::editing
