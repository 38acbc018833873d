#pragma once

#include "services/sandbox/core/ServiceApi.h"

namespace sw::simulation {

ServiceApi neutron();

/// The project's security group "default".
QString defaultGroupId(Cloud &cloud);
/// Checks and respells a rule. The result is equal for rules that Neutron takes for the same.
QString normaliseRule(Cloud &cloud, QJsonObject &rule);

} // namespace sw::simulation
