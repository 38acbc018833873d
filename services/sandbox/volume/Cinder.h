#pragma once

#include "services/sandbox/core/ServiceApi.h"

namespace sw::simulation {

ServiceApi cinder();

/// Checks the name, description and metadata among `given`, and returns them as Cinder keeps them.
QJsonObject volumeLabels(const QJsonObject &given);
/// What a list request asks for, by metadata and these keys. Refuses other filters.
std::function<bool(const QJsonObject &)> cinderFilter(const Request &request, const QStringList &keys);
void setVolumeStatus(Cloud &cloud, const QString &id, const QString &status, const QJsonObject &changes = {});
/// The time as Cinder writes it: in microseconds, without a zone.
QString preciseTimestamp(const Cloud &cloud);

} // namespace sw::simulation
