#pragma once

#include "model/diagnostics/Result.h"

#include <QProcessEnvironment>
#include <QUrl>

namespace sw {

/// The name that selects the simulated cloud. It is never chosen by default.
inline const QString sandboxCloudName = QStringLiteral("sandbox");

/// How to reach and log in to one cloud.
struct CloudConfig {
    QString name;
    QUrl authUrl;
    QString username;
    QString password;
    QString userDomainName;
    QString projectName;
    QString projectDomainName;
    QString region;

    /// A digest of Keystone's address and of what selects the project, never of a secret that people choose.
    /// Equal keys mean the same project, so state can be found again without logging in.
    QString projectKey() const;
};

/// The clouds that the configuration files and `OS_*` offer, without the sandbox.
Result<QStringList> availableClouds(const QProcessEnvironment &environment);

/// With an empty name: `OS_CLOUD`, then the `OS_*` variables, then the only cloud there is.
Result<CloudConfig> loadCloudConfig(const QString &name, const QProcessEnvironment &environment);

} // namespace sw
