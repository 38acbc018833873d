#pragma once

#include "model/plan/steps/Steps.h"

/// `rolling: N`.
namespace sw {

/// The addresses of the members of rolling groups whose change interrupts them.
QSet<QString> rollingMembers(const Plan &plan);

/// Puts those members into batches, each behind a gate that waits until the one before is back at work.
/// Reports where the plan's own order leaves no room for that.
Diagnostics orderRollouts(const Plan &plan, StepGraph &graph);
/// Only the report.
Diagnostics checkRollouts(const Plan &plan);

} // namespace sw
