#pragma once

#include "cli/terminal/Terminal.h"
#include "model/diagnostics/Result.h"
#include "services/exchange/Reports.h"

namespace sw::cli {

/// The next line of input; nothing at its end, or when cancelled.
Task<std::optional<QString>> readAnswer(Console *console, Cancellation cancellation);
/// Whatever input comes next; empty at its end, or when cancelled.
Task<QByteArray> readBytes(Console *console, Cancellation cancellation);
/// For a secret. Empty if the user gives none.
Task<QString> askHidden(Terminal *terminal, QString question, Cancellation cancellation);

/// Asks whether to carry out the plan. Only "yes" succeeds.
Task<Status> confirm(Terminal *terminal, PlanReview plan, Cancellation cancellation);

} // namespace sw::cli
