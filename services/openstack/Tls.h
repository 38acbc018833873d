#pragma once

#include "services/openstack/CloudConfig.h"

#include <QSslConfiguration>

namespace sw {

/// Reads the files that the settings name.
Result<QSslConfiguration> loadTls(const TlsSettings &settings);

} // namespace sw
