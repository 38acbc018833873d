#pragma once

#include "model/plan/Plan.h"

namespace sw {

/// Refuses a reference to an object that the referring one's region cannot see. Offline, where the stack's
/// own region has no name yet, only two regions that the file names are told apart.
Diagnostics checkRegions(const Plan &plan, const Answers &answers);

} // namespace sw
