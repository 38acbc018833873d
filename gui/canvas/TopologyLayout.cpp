#include "gui/canvas/TopologyLayout.h"

#include <algorithm>
#include <cmath>

namespace sw {
namespace {

using Shape = TopologyNode::Form;
using namespace metrics;

constexpr qreal gap = 16;
constexpr qreal firstAreaTop = 184;
constexpr qreal routerRise = 96;

/// A guess that needs no font, so that a layout is the same on every machine.
qreal widthFor(const QString &title, qreal extra)
{
    return grid * std::ceil((8.5 * qreal(std::min<qsizetype>(title.size(), 24)) + extra) / grid);
}

/// Boxes that share a parent, placed one by one so that none overlaps another.
class Floor {
public:
    /// Moves the box until it is free: beside what is in its way if they share a row, else below it.
    void take(QRectF &box)
    {
        for (bool moved = true; moved;) {
            moved = false;
            for (const QRectF &other : std::as_const(m_taken)) {
                if (!other.intersects(box))
                    continue;
                const qreal drop = box.top() - other.top();
                if (std::abs(drop) < cardHead / 2)
                    box.moveTopLeft({other.right() + gap, other.top()});
                else if (drop < 0 || other.right() - box.left() <= other.bottom() - box.top())
                    box.moveLeft(other.right() + gap);
                else
                    box.moveTop(other.bottom() + gap);
                moved = true;
            }
        }
        m_taken += box;
        m_bounds |= box;
    }

    /// In rows from `start`, around what is there.
    void flow(const QList<QRectF *> &boxes, const QPointF &start, qreal width, const QSizeF &spacing)
    {
        QPointF next = start;
        qreal rowBottom = start.y();
        const QList<QRectF> obstacles = m_taken;
        for (QRectF *box : boxes) {
            for (;;) {
                if (next.x() > start.x() && next.x() + box->width() > start.x() + width) {
                    next = {start.x(), std::max(rowBottom, next.y()) + spacing.height()};
                    rowBottom = next.y();
                }
                box->moveTopLeft(next);
                const auto obstacle = std::ranges::find_if(
                    obstacles, [&](const QRectF &other) { return other.intersects(*box); });
                if (obstacle == obstacles.end())
                    break;
                next.setX(obstacle->right() + spacing.width());
            }
            next.setX(box->right() + spacing.width());
            rowBottom = std::max(rowBottom, box->bottom());
            m_taken += *box;
            m_bounds |= *box;
        }
    }

    const QRectF &bounds() const { return m_bounds; }

private:
    QList<QRectF> m_taken;
    QRectF m_bounds;
};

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
        for (const int chip : std::as_const(node.children)) {
            m_nodes[chip].box = {grid, bottom - 1, cardWidth - 2 * grid, row - 2};
            bottom += row;
        }
        node.box = {0, 0, cardWidth, bottom + (node.children.isEmpty() ? 0 : grid)};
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
        const QList<QRectF *> loose = takePinned(floor, cards, {gap, areaHead});
        int columns = 3;
        while (qsizetype(columns) * columns * 2 < cards.size())
            columns *= 2;
        floor.flow(loose, {gap, areaHead}, columns * (cardWidth + gap), {gap, gap});
        area.box = {0, 0, std::max({headWidth + grid, floor.bounds().right() + gap, cardWidth + 2 * gap}),
                    std::max(floor.bounds().bottom() + gap, areaHead + cardHead + gap)};
    }

    /// Returns the boxes of those that have no position.
    QList<QRectF *> takePinned(Floor &floor, const QList<int> &nodes, const QPointF &least)
    {
        QList<QRectF *> pinned;
        QList<QRectF *> loose;
        for (const int index : nodes) {
            TopologyNode &node = m_nodes[index];
            const auto position = m_positions.constFind(node.id);
            (position == m_positions.cend() ? loose : pinned) += &node.box;
            if (position != m_positions.cend())
                node.box.moveTopLeft(
                    {std::max(position->x(), least.x()), std::max(position->y(), least.y())});
        }
        std::ranges::stable_sort(pinned, {}, [](const QRectF *box) { return box->x() + box->y(); });
        for (QRectF *box : std::as_const(pinned))
            floor.take(*box);
        return loose;
    }

    void arrangeTop(const QList<int> &top)
    {
        constexpr qreal anywhere = -1e9;
        Floor floor;
        takePinned(floor, top, {anywhere, anywhere});
        QList<QRectF *> areas;
        QList<QRectF *> cards;
        QList<QRectF *> badges;
        QList<int> routers;
        QList<int> externals;
        qreal surface = 0;
        for (const int index : top) {
            TopologyNode &node = m_nodes[index];
            surface += (node.box.width() + gap) * (node.box.height() + gap);
            if (m_positions.contains(node.id))
                continue;
            if (node.form == Shape::External)
                externals += index;
            else if (node.kind == u"router" && node.declared)
                routers += index;
            else
                (node.form == Shape::Area ? areas : node.form == Shape::Badge ? badges : cards) += &node.box;
        }
        const qreal width = std::max(1100.0, std::sqrt(surface * 2.5));
        floor.flow(areas, {0, firstAreaTop}, width, {3 * gap, routerRise + 2 * gap});
        placeAboveNeighbours(floor, routers, routerRise, firstAreaTop - routerRise);
        placeAboveNeighbours(floor, externals, firstAreaTop - routerRise - grid, grid);
        for (const QList<QRectF *> &boxes : {cards, badges}) {
            const QRectF used = floor.bounds();
            floor.flow(boxes, snapped({used.left(), used.bottom() + 2 * gap}),
                       std::max(used.width(), width * 0.6), {gap, gap});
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
            box.moveTopLeft(snapped({below[node].center().x() - box.width() / 2, below[node].top() - rise}));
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

void route(const Topology &topology, TopologyEdge &edge)
{
    // A wire to a subnet ends at its network's border.
    const auto boxOf = [&](int index) {
        const TopologyNode &node = topology.nodes[index];
        return node.kind == u"subnet" && node.host >= 0 && edge.style == TopologyEdge::Style::Wire
                   ? topology.nodes[node.host].box
                   : node.box;
    };
    if (edge.style != TopologyEdge::Style::Held)
        edge.route = routeBetween(boxOf(edge.from), boxOf(edge.to));
}

QPainterPath routeBetween(const QRectF &from, const QRectF &to)
{
    const qreal apartDown = std::max(to.top() - from.bottom(), from.top() - to.bottom());
    const qreal apartAcross = std::max(to.left() - from.right(), from.left() - to.right());
    if (apartDown < gap && apartAcross > apartDown) {
        const QTransform flip(0, 1, 1, 0, 0, 0);
        return flip.map(routeBetween(flip.mapRect(from), flip.mapRect(to)));
    }
    const auto within = [](qreal x, const QRectF &box) {
        const qreal inset = std::min(1.5 * gap, box.width() / 2);
        return std::clamp(x, box.left() + inset, std::max(box.left() + inset, box.right() - inset));
    };
    const bool down = from.center().y() <= to.center().y();
    const qreal endX = within(from.center().x(), to);
    const QPointF start(within(endX, from), down ? from.bottom() : from.top());
    const QPointF end(endX, down ? to.top() : to.bottom());
    const qreal middle = (start.y() + end.y()) / 2;
    QPainterPath path(start);
    path.cubicTo({start.x(), middle}, {end.x(), middle}, end);
    return path;
}

QRectF badgeBox(const TopologyNode &card, int badge)
{
    constexpr qreal spacing = 4;
    const qreal pitch = std::min(100.0, (card.box.width() - 2 * grid + spacing) / qreal(card.badges.size()));
    return {card.box.left() + grid + badge * pitch, card.box.top() + cardHead - 2, pitch - spacing, row - 6};
}

QPointF snapped(const QPointF &point)
{
    return {grid * std::round(point.x() / grid), grid * std::round(point.y() / grid)};
}

} // namespace sw
