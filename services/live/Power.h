#pragma once

#include "services/live/LiveStack.h"
#include "services/live/Visit.h"

namespace sw {

enum class PowerAction { Reboot, HardReboot, Stop, Start };

using ConditionSink = std::function<void(const Condition &)>;

/// Asks once, and follows the server until it is steady again. The request is never repeated: if its reply
/// is lost and the server shows no sign of it, that is the failure "outcome-unknown".
Task<Status> switchServer(Destination destination, QString id, PowerAction action, ConditionSink seen);

} // namespace sw
