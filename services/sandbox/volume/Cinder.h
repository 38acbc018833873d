#pragma once

#include "services/sandbox/core/ServiceApi.h"

namespace sw::simulation {

ServiceApi cinder();

void setVolumeStatus(Cloud &cloud, const QString &id, const QString &status, const QJsonObject &changes = {});
/// The time as Cinder writes it: in microseconds, without a zone.
QString preciseTimestamp(const Cloud &cloud);

} // namespace sw::simulation
