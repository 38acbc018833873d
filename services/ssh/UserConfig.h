#pragma once

#include "model/diagnostics/Result.h"
#include "services/ssh/Route.h"

/// The user's own OpenSSH files, under `home`/.ssh. Reading them never runs anything.
namespace sw {

struct ConfiguredHost {
    QString hostName; ///< The name that was asked for, unless HostName says otherwise.
    QString user;
    int port = 0;
    QStringList identityFiles; ///< Absolute.
    bool identitiesOnly = false;
    QString hostKeyAlias;
    QString alias;
};

/// What the configuration says of a name: first the hosts of its ProxyJump, each resolved in turn, then the
/// host itself. What cannot be followed, such as ProxyCommand, is a warning with its line.
Result<QList<ConfiguredHost>> configuredRoute(const QString &name, const QString &home);

struct KnownKeys {
    QList<PublicKey> trusted;
    QList<PublicKey> revoked;
    QString file;
};

KnownKeys knownHostKeys(const QString &address, int port, const QString &home);
/// In the order that OpenSSH tries them, whether they exist or not.
QStringList defaultKeyFiles(const QString &home);

} // namespace sw
