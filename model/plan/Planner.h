#pragma once

#include "model/plan/PlanSelection.h"
#include "model/plan/reconcile/Reconcile.h"

namespace sw {

/// A pure function of the stack, the state and what the cloud holds. If it leaves questions in `answers`,
/// the result is void: answer them and call it again.
Plan makePlan(const Inputs &inputs, const Reconciled &known, Answers &answers,
              const PlanSelection &selection = {});

/// The plan for an empty cloud that answers nothing: all that can be checked offline.
Plan checkOffline(const Inputs &inputs);

/// What is known, under the addresses that the file has now, as far as its `moved_from` is clear.
Reconciled afterMoves(const Plan &offline, Reconciled known);

/// Deletes what the state holds. From `offline` it takes only `moved_from`, `protect`, `keep`, `ssh` and
/// timeouts, so that a stack can be destroyed whatever variables are missing.
Plan makeDestroyPlan(const Plan &offline, const Reconciled &known, const PlanSelection &selection = {});

} // namespace sw
