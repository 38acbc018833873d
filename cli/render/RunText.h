#pragma once

#include "cli/terminal/Text.h"
#include "services/exchange/Reports.h"

namespace sw::cli {

/// "web[0]: creating (12s): BUILD", with the time that has passed since the work began.
Line eventLine(const RunEvent &event, Duration elapsed);
/// "setup web[0] | text" for each line that a command printed.
Page printedLines(const RunEvent &event);
/// How a run ended, and its outputs or what to do next.
Page resultText(const RunResult &result, const PlanReview &plan);

} // namespace sw::cli
