#include "gui/graph/Diagram.h"

#include "gui/graph/LayeredLayout.h"

#include <cmath>
#include <map>
#include <numeric>

namespace sw {
namespace {

using Form = DiagramCard::Form;

constexpr qreal cardWidth = 176;
constexpr qreal linesWidth = 200;
constexpr qreal tileHeight = 44;
constexpr qreal headingHeight = 26;
constexpr qreal lineHeight = 19;
constexpr qreal cellSide = 16;
constexpr qreal cellMargin = 8;

struct Seat {
    int card = 0;
    int member = 0;
};

/// Between the members of two cards: whether each edge is inferred.
using MemberEdges = std::map<std::pair<int, int>, bool>;

Form formOf(const Resource &first, qsizetype members, const Folds &folds)
{
    constexpr qsizetype mostTiles = 12;
    constexpr qsizetype mostLines = 40;
    if (members == 1)
        return first.isBarrier() ? Form::Junction : Form::Single;
    const bool large = members > (first.isCounted() ? 5 : 10);
    if (folds.value(first.node.group, large))
        return Form::Folded;
    if (first.isCounted())
        return members <= mostTiles ? Form::Tiles : Form::Cells;
    return members <= mostLines ? Form::Lines : Form::Cells;
}

/// A large group stays roughly square.
int cellsPerRow(const DiagramCard &card)
{
    return qMax(10, int(std::sqrt(card.members.size())));
}

qreal widthOf(const DiagramCard &card)
{
    if (card.form == Form::Cells)
        return 2 * cellMargin + cellsPerRow(card) * cellSide;
    return card.form == Form::Lines || card.form == Form::Folded ? linesWidth : cardWidth;
}

QSizeF sizeOf(const DiagramCard &card)
{
    if (card.members.size() == 1 || card.form == Form::Folded)
        return card.memberRect(0).size();
    const qreal foot = card.form == Form::Tiles ? 0 : 5;
    return {widthOf(card), card.memberRect(int(card.members.size()) - 1).bottom() + foot};
}

/// For each resource, the earlier ones that it depends on. A broken file's cycle loses its last edge.
QList<QList<std::pair<int, bool>>> resolveDependencies(const QList<Resource> &resources)
{
    QHash<QString, int> seen;
    QList<QList<std::pair<int, bool>>> all;
    for (const Resource &resource : resources) {
        auto &found = all.emplaceBack();
        for (const GraphEdge &edge : resource.node.dependencies) {
            if (const int other = seen.value(edge.address, -1); other >= 0)
                found.append({other, edge.inferred});
        }
        seen[resource.node.address] = int(all.size()) - 1;
    }
    return all;
}

/// Only members at the same depth share a card, so folding never makes a cycle.
QList<DiagramCard> gatherGroups(const QList<Resource> &resources, const Folds &folds,
                                const QList<QList<std::pair<int, bool>>> &dependencies)
{
    QList<int> depths(resources.size());
    for (int resource = 0; resource < resources.size(); ++resource) {
        for (const auto &dependency : dependencies[resource])
            depths[resource] = qMax(depths[resource], depths[dependency.first] + 1);
    }
    QList<int> order(resources.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&depths](int resource) { return depths[resource]; });

    QList<DiagramCard> cards;
    QHash<std::pair<QString, int>, qsizetype> byGroup;
    for (const int resource : std::as_const(order)) {
        const std::pair key(resources[resource].isBarrier() ? QString() : resources[resource].node.group,
                            depths[resource]);
        if (key.first.isEmpty() || !byGroup.contains(key)) {
            byGroup[key] = cards.size();
            cards.emplaceBack();
        }
        cards[byGroup[key]].members += resource;
    }
    for (DiagramCard &card : cards)
        card.form = formOf(resources[card.members.first()], card.members.size(), folds);
    return cards;
}

/// Merges the edges that start at every member of a card, and swaps the ends so that it can be called for
/// each.
MemberEdges mergeStartsAndSwap(const MemberEdges &edges, const DiagramCard &card)
{
    std::map<int, qsizetype> starts;
    for (const auto &[ends, inferred] : edges)
        ++starts[ends.second];
    MemberEdges merged;
    for (const auto &[ends, inferred] : edges) {
        const bool fromAll = card.form == Form::Cells || card.form == Form::Folded
                             || starts[ends.second] == card.members.size();
        merged.try_emplace({ends.second, fromAll ? DiagramCard::whole : ends.first}, true).first->second &=
            inferred;
    }
    return merged;
}

QList<DiagramEdge> joinCards(const QList<DiagramCard> &cards,
                             const QList<QList<std::pair<int, bool>>> &dependencies)
{
    QList<Seat> seats(dependencies.size());
    for (int card = 0; card < cards.size(); ++card) {
        for (int member = 0; member < cards[card].members.size(); ++member)
            seats[cards[card].members[member]] = {card, member};
    }
    std::map<std::pair<int, int>, MemberEdges> between;
    for (int resource = 0; resource < dependencies.size(); ++resource) {
        const Seat to = seats[resource];
        for (const auto &[other, inferred] : dependencies[resource])
            between[{seats[other].card, to.card}][{seats[other].member, to.member}] = inferred;
    }
    QList<DiagramEdge> edges;
    for (const auto &[pair, members] : between) {
        for (const auto &[ends, inferred] :
             mergeStartsAndSwap(mergeStartsAndSwap(members, cards[pair.first]), cards[pair.second]))
            edges += {pair.first, pair.second, ends.first, ends.second, inferred};
    }
    return edges;
}

/// Cards that no edge touches, if they are so many that one column of them would dwarf the rest.
QList<int> looseCards(const Diagram &diagram)
{
    constexpr qsizetype mostInColumn = 10;
    QList<bool> linked(diagram.cards.size());
    for (const DiagramEdge &edge : diagram.edges)
        linked[edge.from] = linked[edge.to] = true;
    QList<int> loose;
    for (int card = 0; card < linked.size(); ++card) {
        if (!linked[card])
            loose += card;
    }
    return loose.size() > mostInColumn ? loose : QList<int>();
}

void shelve(QList<DiagramCard> &cards, const QList<int> &loose, const QRectF &below)
{
    constexpr qreal gap = 28;
    const qreal width = qMax(below.width(), std::sqrt(qreal(loose.size()) / 2) * (cardWidth + gap));
    QPointF corner(below.left(), below.bottom() + gap);
    qreal bottom = corner.y();
    for (const int card : loose) {
        if (corner.x() - below.left() + cardWidth > width)
            corner = {below.left(), bottom + gap};
        cards[card].box = {corner, sizeOf(cards[card])};
        corner.setX(cards[card].box.right() + gap);
        bottom = qMax(bottom, cards[card].box.bottom());
    }
}

} // namespace

QRectF DiagramCard::memberRect(int member) const
{
    if (form == Form::Junction)
        return {0, 0, 10, 10};
    if (form == Form::Folded)
        return {0, 0, linesWidth, tileHeight + 10};
    if (form == Form::Single || member == whole)
        return {0, 0, widthOf(*this), form == Form::Tiles ? headingHeight : tileHeight};
    if (form == Form::Tiles)
        return {0, headingHeight + member * tileHeight, cardWidth, tileHeight};
    if (form == Form::Lines)
        return {0, tileHeight + 4 + member * lineHeight, linesWidth, lineHeight};
    const int row = member / cellsPerRow(*this);
    return {cellMargin + member % cellsPerRow(*this) * cellSide, tileHeight + 5 + row * cellSide, cellSide,
            cellSide};
}

Diagram drawDiagram(const QList<Resource> &resources, const Folds &folds)
{
    const auto dependencies = resolveDependencies(resources);
    Diagram diagram{.cards = gatherGroups(resources, folds, dependencies)};
    diagram.edges = joinCards(diagram.cards, dependencies);

    const QList<int> loose = looseCards(diagram);
    QList<QSizeF> sizes;
    QList<int> boxOf(diagram.cards.size(), -1);
    for (int card = 0; card < boxOf.size(); ++card) {
        if (!std::ranges::binary_search(loose, card)) {
            boxOf[card] = int(sizes.size());
            sizes += sizeOf(diagram.cards[card]);
        }
    }
    QList<LayoutLink> links;
    for (const DiagramEdge &edge : std::as_const(diagram.edges))
        links += {boxOf[edge.from], boxOf[edge.to],
                  diagram.cards[edge.from].memberRect(edge.fromMember).center().y(),
                  diagram.cards[edge.to].memberRect(edge.toMember).center().y()};
    const Layout layout = layOutInLayers(sizes, links);
    QRectF all;
    for (int card = 0; card < boxOf.size(); ++card) {
        diagram.cards[card].box = layout.boxes.value(boxOf[card]);
        all |= diagram.cards[card].box;
    }
    for (int edge = 0; edge < links.size(); ++edge)
        diagram.edges[edge].route = layout.routes[edge];
    shelve(diagram.cards, loose, all);
    return diagram;
}

} // namespace sw
