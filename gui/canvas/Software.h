#pragma once

#include "gui/canvas/Topology.h"

namespace sw {

/// Makes a provision or Docker host that has one machine a chip on it. Other software stays a card, wired to
/// its machines, and each of those gets a row that names it.
void placeSoftware(Topology &topology, const Sketch &sketch);

} // namespace sw
