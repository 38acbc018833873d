#pragma once

#include "model/plan/reconcile/Reconcile.h"

namespace sw {

/// `adopt` on what no cloud holds: it is recorded as the file describes it, and nothing runs. True if
/// anything was taken in, which voids the plan.
bool adoptDoneWork(const Plan &plan, Reconciled &known);

/// The record for what no cloud holds, as if it had been applied. Its machines are noted as entered.
Record recordAsDone(const PlannedObject &object, const Evaluation &evaluation, State &state);

} // namespace sw
