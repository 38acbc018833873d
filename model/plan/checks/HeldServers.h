#pragma once

#include "model/plan/Plan.h"

namespace sw {

/// What somebody has done to a server that makes Nova refuse changes, and that is not ours to undo.
enum class Hold { Lock, Rescue, Resize };

/// The error for a change that was refused so.
Diagnostic heldServer(Hold hold, const QString &id);
/// Warns of each held server that the plan would change.
Diagnostics adviceOnHeldServers(const Plan &plan, const CloudView &cloud);

} // namespace sw
