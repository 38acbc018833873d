#pragma once

#include "services/sandbox/core/Cloud.h"

namespace sw::simulation {

/// Plugs a port into a server or a router; with an empty device, unplugs it.
void bindPort(Cloud &cloud, const QString &port, const QString &device, const QString &owner);
QList<QJsonObject> portsOfDevice(Cloud &cloud, const QString &device);

} // namespace sw::simulation
