#pragma once

#include "gui/inspector/properties/PropertyBuilder.h"
#include "model/edit/Sketch.h"

namespace sw {

/// A module's source, a row for each of its inputs, and a note of its outputs.
std::vector<Property> moduleProperties(PropertyBuilder &builder, const SketchResource &resource,
                                       const YamlPath &entry);

} // namespace sw
