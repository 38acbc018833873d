#pragma once

#include "model/plan/Plan.h"

namespace sw {

/// Warnings about a plan that is valid, but probably not what was meant.
Diagnostics adviceOn(const Plan &plan);

} // namespace sw
