#pragma once

#include "model/plan/Plan.h"

namespace sw {

/// The plan as people review it: one change for each address, with parts folded into their owners.
QList<Change> changesOf(const Plan &plan);

} // namespace sw
