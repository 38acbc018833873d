#pragma once

#include "services/openstack/CloudConfig.h"

#include <QJsonArray>

namespace sw {

/// The names under which a service is listed, best first.
QStringList serviceTypes(Service service);

/// The regions that have any of the services that we use.
QStringList offeredRegions(const QJsonArray &catalog, const CloudConfig &config);
/// The configured region, or else the only one that the catalog has.
Result<QString> chooseRegion(const QJsonArray &catalog, const CloudConfig &config);

/// The service's address, from its override or from the catalog.
Result<QUrl> findService(Service service, const QJsonArray &catalog, const CloudConfig &config,
                         const QString &region, const QString &projectId);

} // namespace sw
