#pragma once

#include "model/plan/PlanSelection.h"
#include "model/plan/reconcile/Reconcile.h"
#include "services/drivers/Errand.h"
#include "services/state/Journal.h"

namespace sw {

/// Reads what the cloud holds of a stack and sets the state beside it. It takes one listing for each kind
/// in the state or in `kinds`, and one read for each object that the listings leave out.
Task<Result<Reconciled>> refresh(const Errand *errand, const Journal *journal, KindsByRegion kinds);

/// Plans, and has the cloud answer that plan's questions, until it has none left.
Task<Result<Plan>> planWithAnswers(const Errand *errand, const Inputs *inputs, const Reconciled *known,
                                   Answers *answers, PlanSelection selection = {});

} // namespace sw
