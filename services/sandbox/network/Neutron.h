#pragma once

#include "services/sandbox/core/ServiceApi.h"

namespace sw::simulation {

ServiceApi neutron();

/// Adds an external network of the operator's, with one subnet.
void addPool(Cloud &cloud, const QString &name, const QString &range);
/// The project's security group "default".
QString defaultGroupId(Cloud &cloud);
/// Checks and respells a rule. The result is equal for rules that Neutron takes for the same.
QString normaliseRule(Cloud &cloud, QJsonObject &rule);

} // namespace sw::simulation
