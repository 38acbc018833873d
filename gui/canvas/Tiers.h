#pragma once

#include "gui/canvas/Floor.h"
#include "gui/canvas/Topology.h"

namespace sw {

/// Places cards in rows from `start`. Those that are wired together form a block in which each stands below
/// what it refers to, since a wire that passes behind a card seems to end there.
void flowInTiers(Topology &topology, Floor &floor, const QList<int> &cards, const QPointF &start,
                 qreal width);

} // namespace sw
