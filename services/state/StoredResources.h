#pragma once

#include "model/plan/State.h"
#include "services/exchange/Reports.h"

namespace sw {

/// The records as people see them.
QList<StoredResource> resourcesIn(const State &state);

} // namespace sw
