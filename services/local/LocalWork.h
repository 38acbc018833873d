#pragma once

#include "model/plan/Plan.h"

/// A run's steps for the local kinds, which wait for nothing.
namespace sw {

class Journal;

/// Creates or updates. The caller stores the finished record.
Result<RemoteObject> applyLocal(const Plan &plan, Journal &journal, const PlannedObject &object);
Status removeLocal(const Plan &plan, Journal &journal, const Record &record);

} // namespace sw
