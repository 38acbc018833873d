#include "gui/canvas/TopologyLayout.h"

#include "gui/canvas/Floor.h"
#include "gui/canvas/Tiers.h"
#include "gui/models/Resource.h"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace sw {
namespace {

using Shape = TopologyNode::Form;
using namespace metrics;

constexpr qreal routeLength = 72;
constexpr qreal firstAreaTop = 184;
constexpr qreal routerRise = 96;

/// A guess that needs no font, so that a layout is the same on every machine.
qreal widthFor(const QString &title, qreal extra)
{
    return grid * std::ceil((8.5 * qreal(std::min<qsizetype>(title.size(), 24)) + extra) / grid);
}

class Arranger {
public:
    Arranger(Topology &topology, const Positions &positions)
        : m_topology(topology), m_nodes(topology.nodes), m_positions(positions)
    {
    }

    void arrange()
    {
        QList<int> top;
        for (int node = 0; node < m_nodes.size(); ++node) {
            if (m_nodes[node].host < 0) {
                measure(node);
                top += node;
            }
        }
        arrangeTop(top);
        for (const int node : m_topology.withContents(top)) {
            if (const int host = m_nodes[node].host; host >= 0)
                m_nodes[node].box.translate(m_nodes[host].box.topLeft());
        }
    }

private:
    /// Sizes a node, and places its children from its corner.
    void measure(int index)
    {
        TopologyNode &node = m_nodes[index];
        if (node.form == Shape::Area)
            return measureArea(node);
        if (node.form != Shape::Card) {
            node.box = {0, 0,
                        node.form == Shape::External ? cardWidth : widthFor(node.title, node.group ? 96 : 64),
                        32};
            return;
        }
        qreal bottom = cardHead + (node.badges.isEmpty() ? 0 : row);
        QList<int> chips = node.children;
        std::ranges::stable_partition(chips,
                                      [this](int chip) { return !isSoftwareKind(m_nodes[chip].kind); });
        for (const int chip : std::as_const(chips)) {
            const qreal height = isSoftwareKind(m_nodes[chip].kind) ? softwareRow : row;
            m_nodes[chip].box = {grid, bottom - 1, cardWidth - 2 * grid, height - 2};
            bottom += height;
        }
        bottom += row * qreal(node.rows.size());
        node.box = {0, 0, cardWidth, bottom + (chips.isEmpty() && node.rows.isEmpty() ? 0 : grid)};
    }

    void measureArea(TopologyNode &area)
    {
        qreal headWidth = widthFor(area.title, area.group || area.borrowed ? 120 : 72);
        QList<int> cards;
        for (const int child : std::as_const(area.children)) {
            if (m_nodes[child].form == Shape::Card) {
                measure(child);
                cards += child;
                continue;
            }
            m_nodes[child].box = {headWidth, 14, widthFor(m_nodes[child].title, 136), row};
            headWidth = m_nodes[child].box.right() + grid;
        }
        Floor floor;
        takePinned(floor, cards, {gap, areaHead});
        int columns = 3;
        while (qsizetype(columns) * columns * 2 < cards.size())
            columns *= 2;
        flowMachines(floor, cards, {gap, areaHead}, columns * (cardWidth + gap));
        area.box = {0, 0, std::max({headWidth + grid, floor.bounds().right() + gap, cardWidth + 2 * gap}),
                    std::max(floor.bounds().bottom() + gap, areaHead + cardHead + gap)};
    }

    int hopsTo(int machine) const
    {
        constexpr int most = 8; // The file may have a loop.
        int hops = 0;
        for (; hops < most && m_nodes[machine].bastion >= 0; ++hops)
            machine = m_nodes[machine].bastion;
        return hops;
    }

    /// Places those that have no position. Machines behind a bastion stand to its right, one above the other,
    /// so that no route seems to lead through a neighbour.
    void flowMachines(Floor &floor, const QList<int> &cards, QPointF start, qreal width)
    {
        QMap<int, QList<int>> tiers;
        for (const int card : cards)
            tiers[m_nodes[card].kind == u"load_balancer" ? -1 : hopsTo(card)] += card;
        const bool routed = tiers.size() > 1 || (!tiers.isEmpty() && tiers.lastKey() > 0);
        for (const QList<int> &tier : std::as_const(tiers)) {
            QList<QRectF *> loose;
            for (const int card : tier) {
                if (!m_positions.contains(m_nodes[card].id))
                    loose += &m_nodes[card].box;
            }
            const qreal tierWidth =
                routed ? std::ceil(std::sqrt(qreal(tier.size()) / 4)) * (cardWidth + gap) : width;
            floor.flow(loose, start, tierWidth, {gap, gap});
            start.rx() += tierWidth - gap + routeLength;
        }
    }

    void takePinned(Floor &floor, const QList<int> &nodes, const QPointF &least)
    {
        QList<QRectF *> pinned;
        for (const int index : nodes) {
            TopologyNode &node = m_nodes[index];
            if (const auto position = m_positions.constFind(node.id); position != m_positions.cend()) {
                node.box.moveTopLeft(
                    {std::max(position->x(), least.x()), std::max(position->y(), least.y())});
                pinned += &node.box;
            }
        }
        std::ranges::stable_sort(pinned, {}, [](const QRectF *box) { return box->x() + box->y(); });
        for (QRectF *box : std::as_const(pinned))
            floor.take(*box);
    }

    void arrangeTop(const QList<int> &top)
    {
        constexpr qreal anywhere = -1e9;
        Floor floor;
        takePinned(floor, top, {anywhere, anywhere});
        QList<QRectF *> areas;
        QList<int> cards;
        QList<QRectF *> badges;
        QList<int> routers;
        QList<int> externals;
        QList<int> hosts;
        QList<int> software;
        qreal surface = 0;
        for (const int index : top) {
            TopologyNode &node = m_nodes[index];
            surface += (node.box.width() + gap) * (node.box.height() + gap);
            if (node.kind == u"host")
                hosts += index;
            if (m_positions.contains(node.id) || node.kind == u"host")
                continue;
            if (node.form == Shape::External)
                externals += index;
            else if (node.kind == u"router" && node.declared)
                routers += index;
            else if (isSoftwareKind(node.kind))
                software += index;
            else if (node.form == Shape::Area || node.form == Shape::Badge)
                (node.form == Shape::Area ? areas : badges) += &node.box;
            else
                cards += index;
        }
        const qreal width = std::max(1100.0, std::sqrt(surface * 2.5));
        floor.flow(areas, {0, firstAreaTop}, width, {3 * gap, routerRise + 2 * gap});
        placeAboveNeighbours(floor, routers, routerRise, firstAreaTop - routerRise);
        placeAboveNeighbours(floor, externals, firstAreaTop - routerRise - grid, grid);
        const auto below = [&floor] {
            return snapped({floor.bounds().left(), floor.bounds().bottom() + 2 * gap});
        };
        const auto room = [&] { return std::max(floor.bounds().width(), width * 0.6); };
        flowMachines(floor, hosts, below(), room());
        flowInTiers(m_topology, floor, cards, below(), room());
        placeByMachines(floor, software, below() + QPointF(0, gap));
        // A new badge joins the row of the others.
        QRectF rest;
        for (const int index : top)
            rest |= m_nodes[index].form == Shape::Badge ? QRectF() : m_nodes[index].box;
        floor.flow(badges, snapped({rest.left(), rest.bottom() + 2 * gap}), room(), {gap, gap});
    }

    /// Below machines that stand in a row. Beside others, since a wire would pass behind the lower ones.
    void placeByMachines(Floor &floor, const QList<int> &software, const QPointF &below)
    {
        QHash<int, QRectF> extents;
        QSet<int> stacked;
        for (const TopologyEdge &edge : std::as_const(m_topology.edges)) {
            const TopologyNode &machine = m_nodes.at(edge.to);
            if (edge.style != TopologyEdge::Style::Wire || !isMachineKind(machine.kind))
                continue;
            const QRectF box =
                machine.box.translated(machine.host < 0 ? QPointF() : m_nodes.at(machine.host).box.topLeft());
            if (extents.contains(edge.from) && extents[edge.from].top() != box.top())
                stacked += edge.from;
            extents[edge.from] |= box;
        }
        const qreal right = floor.bounds().right() + 4 * gap;
        for (const int node : software) {
            QRectF &box = m_nodes[node].box;
            const QPointF centred = extents.value(node).center() - box.center();
            box.moveTopLeft(snapped(stacked.contains(node)   ? QPointF(right, centred.y())
                                    : extents.contains(node) ? QPointF(centred.x(), below.y())
                                                             : below));
            floor.take(box);
        }
    }

    void placeAboveNeighbours(Floor &floor, const QList<int> &nodes, qreal rise, qreal topIfAlone)
    {
        QHash<int, QRectF> below;
        for (const TopologyEdge &edge : std::as_const(m_topology.edges)) {
            if (edge.style != TopologyEdge::Style::Wire || m_nodes[edge.from].kind != u"router")
                continue;
            const int end = m_nodes[edge.to].host >= 0 ? m_nodes[edge.to].host : edge.to;
            if (m_nodes[end].form == Shape::Area)
                below[edge.from] |= m_nodes[end].box;
            else if (!below.contains(end) || m_nodes[edge.from].box.top() <= below[end].top())
                below[end] |= m_nodes[edge.from].box;
        }
        QList<QRectF *> alone;
        for (const int node : nodes) {
            QRectF &box = m_nodes[node].box;
            if (!below.contains(node)) {
                alone += &box;
                continue;
            }
            // A router grows upwards with the routes that it holds.
            const qreal growth = m_nodes[node].children.isEmpty() ? 0 : box.height() - cardHead;
            box.moveTopLeft(
                snapped({below[node].center().x() - box.width() / 2, below[node].top() - rise - growth}));
            floor.take(box);
        }
        floor.flow(alone, {0, topIfAlone}, 1e9, {gap, gap});
    }

    Topology &m_topology;
    QList<TopologyNode> &m_nodes;
    const Positions &m_positions;
};

} // namespace

void layOut(Topology &topology, const Positions &positions)
{
    Arranger(topology, positions).arrange();
    for (TopologyEdge &edge : topology.edges)
        route(topology, edge);
}

Positions positionsOf(const Topology &topology)
{
    Positions positions;
    for (const TopologyNode &node : topology.nodes) {
        if (node.form != Shape::Chip && (node.declared || node.borrowed))
            positions[node.id] =
                node.box.topLeft() - (node.host < 0 ? QPointF() : topology.nodes[node.host].box.topLeft());
    }
    return positions;
}

QRectF badgeBox(const TopologyNode &card, int badge)
{
    constexpr qreal spacing = 4;
    const qreal pitch = std::min(100.0, (card.box.width() - 2 * grid + spacing) / qreal(card.badges.size()));
    return {card.box.left() + grid + badge * pitch, card.box.top() + cardHead - 2, pitch - spacing, row - 6};
}

QRectF rowBox(const TopologyNode &card, int index)
{
    const qreal top = card.box.bottom() - grid - row * qreal(card.rows.size() - index);
    return {card.box.left() + grid, top - 1, card.box.width() - 2 * grid, row - 2};
}

QPointF snapped(const QPointF &point)
{
    return {grid * std::round(point.x() / grid), grid * std::round(point.y() / grid)};
}

} // namespace sw
