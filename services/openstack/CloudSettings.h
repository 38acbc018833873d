#pragma once

#include "services/openstack/CloudConfig.h"

#include <QJsonObject>

namespace sw {

/// Reads one cloud's merged settings, under all the names that openstacksdk accepts for them.
/// `file` is where they came from, and is empty for the `OS_*` variables.
Result<CloudConfig> configFromSettings(const QString &name, const QJsonObject &settings, const QString &file,
                                       const QProcessEnvironment &environment);

/// The way back. It writes only what it knows to be no secret.
QJsonObject settingsWithoutSecrets(const CloudConfig &config);

} // namespace sw
