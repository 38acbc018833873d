#pragma once

#include "cli/terminal/Text.h"
#include "services/exchange/Reports.h"

namespace sw::cli {

/// The diff, its totals, and what it puts at risk.
Page planText(const PlanReview &plan);
Page changeText(const Change &change);
QString totalsText(const PlanReview &plan);
/// What stands above the prompt.
Page confirmationText(const PlanReview &plan);

} // namespace sw::cli
