#pragma once

#include "model/plan/Plan.h"

namespace sw {

/// Errors in what the file says about the machines that it logs in to. It needs no cloud.
Diagnostics checkMachines(const Plan &plan);

/// Warnings about machines that this plan logs in to, and that its own addresses or rules keep SSH from.
Diagnostics adviceOnReaching(const Plan &plan);

} // namespace sw
