#pragma once

#include "services/sandbox/core/ServiceApi.h"

namespace sw::simulation {

ServiceApi glance();

/// Adds a public image of the operator's and returns its ID.
QString publishImage(Cloud &cloud, const QString &name, const QJsonObject &properties = {});

} // namespace sw::simulation
