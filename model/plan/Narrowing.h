#pragma once

#include "model/plan/Plan.h"
#include "model/plan/PlanSelection.h"

/// `--target`, `--exclude` and `--replace`.
namespace sw {

/// Whether `--replace` names it. A part or a shorthand must be named by its own address.
bool isAskedToReplace(const Instance &instance, const PlanSelection &selection);

/// Refuses an address that names nothing. `before` is the state with what the plan forgets still in it.
Diagnostics checkSelection(const Plan &plan, const State &before, const PlanSelection &selection);

/// Takes out of the plan what was not asked for, in such a way that what is left can be carried out.
void narrow(Plan &plan, const State &before, const PlanSelection &selection);

} // namespace sw
