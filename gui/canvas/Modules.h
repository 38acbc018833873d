#pragma once

#include "gui/canvas/Topology.h"

namespace sw {

/// Gives each module's card a few lines on what it holds.
void foldModules(Topology &topology, const Sketch &sketch);
/// In the picture of a module's inside, calls what comes in through an input by what the caller gives.
void nameInputs(Topology &topology, const SketchResource &call);

} // namespace sw
