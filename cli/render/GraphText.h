#pragma once

#include "cli/terminal/Text.h"
#include "model/review/ResourceGraph.h"

/// Arrows run from a resource to what waits for it. Inferred ones, and lookups, are dashed.
namespace sw::cli {

Page dotText(const QString &name, const ResourceGraph &graph);
Page mermaidText(const ResourceGraph &graph);

} // namespace sw::cli
