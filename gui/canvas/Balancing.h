#pragma once

#include "gui/canvas/Connections.h"
#include "gui/canvas/Topology.h"

/// Load balancers and DNS on the canvas.
namespace sw {

/// Puts each balancer into its subnet's network, with a row for each listener.
void placeBalancers(Topology &topology, const Sketch &sketch);

/// How `holder` comes to name `target`, where that takes more than setting a reference field.
std::optional<Result<Connection>> balancingConnection(const Sketch &sketch, const SketchResource &holder,
                                                      const SketchResource &target);

/// What a new resource of one of these kinds starts with.
Value::Map balancingDefaults(const Sketch &sketch, const QString &kind);
/// Where a new one must be put, as a sentence; empty if it can stand alone.
QString balancingPlaceFor(const Sketch &sketch, const QString &kind, const QString &target);

} // namespace sw
