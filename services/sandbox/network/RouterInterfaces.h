#pragma once

#include "services/sandbox/core/ServiceApi.h"

namespace sw::simulation {

inline const QString routerInterfaceOwner = QStringLiteral("network:router_interface");

Routes routerInterfaceRoutes();
/// Those that add and remove single static routes.
Routes extraRouteRoutes();
/// Those of its interfaces and of its gateway.
QList<QJsonObject> subnetsOfRouter(Cloud &cloud, const QString &router);
/// The router that joins a subnet to an external network.
std::optional<QString> routerBetween(Cloud &cloud, const QString &subnet, const QString &externalNetwork);

} // namespace sw::simulation
