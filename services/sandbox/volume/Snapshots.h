#pragma once

#include "services/sandbox/core/ServiceApi.h"

namespace sw::simulation {

ServiceApi withSnapshots(ServiceApi cinder);

} // namespace sw::simulation
