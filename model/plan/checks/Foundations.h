#pragma once

#include "model/plan/Plan.h"

/// What objects stand on in the cloud, beyond what the file shows.
namespace sw {

/// Objects that the plan keeps although it deletes something that they stand on: by ID, the reason to
/// replace each.
QHash<QString, QString> underminedObjects(const Plan &plan, const CloudView &cloud);

/// Refuses a plan that would stop half-way, or take along what is not its own. `before` is the state with
/// what the plan forgets still in it.
Diagnostics checkFoundations(const Plan &plan, const State &before, const CloudView &cloud);

} // namespace sw
