#pragma once

#include "services/openstack/CloudSelection.h"

namespace sw {

/// The clouds in a clouds.yaml, with the secure.yaml beside it, or the one in an openrc script. An entry
/// that cannot be saved has no config, and says why.
Result<QList<CloudEntry>> importClouds(const QString &path, const QProcessEnvironment &environment);

} // namespace sw
