#pragma once

#include "model/plan/reconcile/Reconcile.h"

namespace sw {

/// Warnings about a plan that is valid, but probably not what was meant.
Diagnostics adviceOn(const Plan &plan, const Answers &answers);
/// Warns where the plan creates what the cloud has with this state's mark, as when the state is an old copy.
Diagnostics adviceOnUnrecorded(const Plan &plan, const Reconciled &known);

} // namespace sw
