#pragma once

#include "model/edit/Sketch.h"

namespace sw::editing {

/// Fills in a module's kind and exports from its sketch.
void describeModule(SketchModule &module);

} // namespace sw::editing
