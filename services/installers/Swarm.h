#pragma once

#include "services/installers/Installation.h"

namespace sw::installers {

/// Founds, joins or leaves a swarm, or changes the role, as the fields ask. `address` is the machine's own.
Task<Status> settleSwarm(Installation *installation, Machine *machine, QString address, int mtu);
/// Does nothing unless we put it into one. `machine` is null if it is gone or going.
Task<Status> leaveSwarm(Installation *installation, Machine *machine);

} // namespace sw::installers
