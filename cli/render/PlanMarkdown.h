#pragma once

#include "services/exchange/Reports.h"

namespace sw::cli {

/// For a comment on a pull request, and never longer than GitHub takes. Text from the file or the cloud
/// stands only in code, where it can be neither markup nor a mention.
QString planMarkdown(const PlanReview &plan, const Diagnostics &diagnostics);
QString failedPlanMarkdown(const Diagnostics &diagnostics);

} // namespace sw::cli
