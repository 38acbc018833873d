#pragma once

#include "model/plan/Plan.h"

/// Warnings about what the cloud would refuse halfway through a run, or would accept to the user's harm.
/// Each is given only while the plan makes or changes the thing.
namespace sw {

Diagnostics adviceOnRanges(const Plan &plan);
Diagnostics adviceOnGateways(const Plan &plan);
Diagnostics adviceOnDisks(const Plan &plan, const Answers &answers);
Diagnostics adviceOnOpenPorts(const Plan &plan);

} // namespace sw
