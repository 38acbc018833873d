#pragma once

#include "gui/widgets/Question.h"
#include "services/exchange/Reports.h"

namespace sw {

/// What to ask before this plan runs: nothing, unless it deletes, replaces, loses data or is for production.
/// For the last two, the user types the stack's name.
std::optional<Question::Content> questionBeforeApply(const PlanReview &review);
Question::Content questionBeforeClosing(const Target &target);

} // namespace sw
