#pragma once

#include "gui/models/Row.h"
#include "services/history/RunRecord.h"

/// The words for whole runs and for their requests.
namespace sw {

Badge badgeFor(RunSummary::Outcome outcome);
/// "120 ms", "2.4 s", "1:05".
QString briefTimeText(Duration duration);
/// "Past run · Apply on acme · 25/12/2026 15:50".
QString pastRunText(const RunSummary &run);
/// A failure's message, without the address that it begins with.
QString causeText(const Diagnostic &problem);

Row runRow(const RunSummary &run);
Row callRow(const ApiCall &call);

} // namespace sw
