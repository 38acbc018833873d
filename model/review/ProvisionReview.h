#pragma once

#include "model/plan/Plan.h"

/// How a provision's work on each host shows in its one change. Every local command that can run is listed.
namespace sw {

void foldRun(Change &whole, const PlannedObject &run);
void foldRemovedRun(Change &whole, const Removal &run);

} // namespace sw
