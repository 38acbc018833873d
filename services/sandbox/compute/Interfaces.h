#pragma once

#include "services/sandbox/core/Cloud.h"

namespace sw::simulation {

// A wish is an item of a new server's "networks": a "port", or a network's "uuid" with any "fixed_ip".

void checkInterface(Cloud &cloud, const QJsonObject &wish, int statusIfMissing);
/// Binds the port, making one if the wish names a network, and returns its ID.
QString plugInterface(Cloud &cloud, const QJsonObject &server, const QJsonObject &wish);
/// Ports that Nova made are deleted, and others are left unbound.
void unplugAll(Cloud &cloud, const QString &server);

} // namespace sw::simulation
