#pragma once

#include "services/sandbox/core/ServiceApi.h"

namespace sw::simulation {

ServiceApi neutron();

/// The project's security group "default".
QString defaultGroupId(Cloud &cloud);

} // namespace sw::simulation
