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

Form formOf(const Resource &first, qsizetype members)
{
    constexpr qsizetype mostTiles = 5;
    constexpr qsizetype mostLines = 10;
    if (members == 1)
        return first.isBarrier() ? Form::Junction : Form::Single;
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
    return card.form == Form::Lines ? linesWidth : cardWidth;
}

QSizeF sizeOf(const DiagramCard &card)
{
    if (card.members.size() == 1)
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
QList<DiagramCard> foldGroups(const QList<Resource> &resources,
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
        card.form = formOf(resources[card.members.first()], card.members.size());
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
        const bool fromAll = card.form == Form::Cells || starts[ends.second] == card.members.size();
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

} // namespace

QRectF DiagramCard::memberRect(int member) const
{
    if (form == Form::Junction)
        return {0, 0, 10, 10};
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

Diagram drawDiagram(const QList<Resource> &resources)
{
    const auto dependencies = resolveDependencies(resources);
    Diagram diagram{.cards = foldGroups(resources, dependencies)};
    diagram.edges = joinCards(diagram.cards, dependencies);

    QList<QSizeF> sizes;
    for (const DiagramCard &card : std::as_const(diagram.cards))
        sizes += sizeOf(card);
    QList<LayoutLink> links;
    for (const DiagramEdge &edge : std::as_const(diagram.edges))
        links += {edge.from, edge.to, diagram.cards[edge.from].memberRect(edge.fromMember).center().y(),
                  diagram.cards[edge.to].memberRect(edge.toMember).center().y()};
    const Layout layout = layOutInLayers(sizes, links);
    for (int card = 0; card < sizes.size(); ++card)
        diagram.cards[card].box = layout.boxes[card];
    for (int edge = 0; edge < links.size(); ++edge)
        diagram.edges[edge].route = layout.routes[edge];
    return diagram;
}

} // namespace sw
