#pragma once

#include "gui/canvas/Topology.h"
#include "gui/document/Positions.h"

namespace sw {

namespace metrics {
constexpr qreal grid = 8;
constexpr qreal gap = 16;
constexpr qreal cardWidth = 208;
constexpr qreal cardHead = 56;
constexpr qreal row = 24;
constexpr qreal softwareRow = 40;
constexpr qreal areaHead = 56;
} // namespace metrics

/// Gives each node its box and each edge its route. Nodes never overlap: one whose position is taken gives
/// way. The rest follow the file's order, so adding to the file moves little.
void layOut(Topology &topology, const Positions &positions);
/// Where everything stands now. A card in an area is measured from the area's corner.
Positions positionsOf(const Topology &topology);
void route(const Topology &topology, TopologyEdge &edge);
QPainterPath routeBetween(const QRectF &from, const QRectF &to);
QRectF badgeBox(const TopologyNode &card, int badge);
/// Rows stand at the foot of their card.
QRectF rowBox(const TopologyNode &card, int index);
QPointF snapped(const QPointF &point);

} // namespace sw
