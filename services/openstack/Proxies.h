#pragma once

#include "services/openstack/CloudConfig.h"

#include <QNetworkProxy>

namespace sw {

ProxySettings proxySettings(const QProcessEnvironment &environment);

/// The proxy through which to reach `url`, or one of type NoProxy.
Result<QNetworkProxy> proxyFor(const QUrl &url, const ProxySettings &settings);

} // namespace sw
