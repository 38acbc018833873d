#pragma once

#include "gui/models/Row.h"
#include "services/exchange/Reports.h"

/// The glyphs, words and tones for what the engine reports, the same in every view.
namespace sw {

Badge badgeFor(Action action);
Badge badgeFor(NodeState state, Action action);
Badge badgeFor(Severity severity);
/// Empty for Effect::None.
Badge badgeFor(Effect effect);

/// "Waiting for net_v4", "BUILD (spawning)", "Failed: No valid host was found".
QString eventText(const RunEvent &event);
/// "0:07", "12:40", "1:02:03".
QString elapsedText(Duration elapsed);
/// "3 created, 1 deleted".
QString doneText(const ChangeSummary &done);
/// What the plan has this effect on. A link is named as in the lists: "address → web".
QStringList affectedBy(const PlanReview &review, Effect effect);
/// "cluster.yaml:12:3".
QString placeText(const SourceLocation &location);

} // namespace sw
