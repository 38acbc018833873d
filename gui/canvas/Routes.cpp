#include "gui/canvas/TopologyLayout.h"
#include "gui/models/Resource.h"

#include <algorithm>

namespace sw {

using metrics::gap;

namespace {

/// From left to right it joins the cards' heads, clear of their rows.
QPainterPath routeOnwards(const QRectF &from, const QRectF &to)
{
    if (to.left() - from.right() < 2 * gap)
        return routeBetween(from, to);
    const QPointF start(from.right(), from.top() + metrics::cardHead / 2);
    const QPointF end(to.left(), to.top() + metrics::cardHead / 2);
    const qreal middle = (start.x() + end.x()) / 2;
    QPainterPath path(start);
    path.cubicTo({middle, start.y()}, {middle, end.y()}, end);
    return path;
}

bool standsRightOfItsMachines(const Topology &topology, int software)
{
    return std::ranges::all_of(topology.edges, [&](const TopologyEdge &edge) {
        return edge.from != software || edge.style != TopologyEdge::Style::Wire
               || topology.nodes[edge.to].box.right() < topology.nodes[software].box.left();
    });
}

} // namespace

void route(const Topology &topology, TopologyEdge &edge)
{
    // A wire to a subnet ends at its network's border.
    const auto boxOf = [&](int index) {
        const TopologyNode &node = topology.nodes[index];
        return node.kind == u"subnet" && node.host >= 0 && edge.style == TopologyEdge::Style::Wire
                   ? topology.nodes[node.host].box
                   : node.box;
    };
    const QRectF from = boxOf(edge.from);
    const bool isBeside = edge.style == TopologyEdge::Style::Wire
                          && isSoftwareKind(topology.nodes[edge.from].kind)
                          && standsRightOfItsMachines(topology, edge.from);
    // A route starts at the bastion, as the connection does.
    if (edge.style == TopologyEdge::Style::Route || isBeside)
        edge.route = routeOnwards(boxOf(edge.to), from);
    else if (edge.style != TopologyEdge::Style::Held)
        edge.route = routeBetween(from, boxOf(edge.to));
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

} // namespace sw
