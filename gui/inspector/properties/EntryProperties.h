#pragma once

#include "gui/inspector/properties/PropertyBuilder.h"
#include "model/edit/Sketch.h"

namespace sw {

struct EntryContext {
    YamlPath entry; ///< Empty for the stack's own settings.
    FormChoices choices;
    QStringList promoted; ///< Rare fields to show among the common ones.
    QStringList clouds;
    bool deployed = false;
};

/// The rows of the inspector for one entry of the file.
std::vector<Property> entryProperties(const Sketch &sketch, const EntryContext &context);

} // namespace sw
