#pragma once

#include "model/diagnostics/Result.h"

#include <QHash>

namespace sw::ssh {

struct ConfigLine {
    QString keyword; ///< As written.
    QString value;
    SourceLocation location;
};

/// The lines of ~/.ssh/config that hold for one name, with their tokens still in them.
struct HostSettings {
    /// The first for each keyword, in lower case. ProxyCommand and ProxyJump share the key "proxy".
    QHash<QString, ConfigLine> first;
    QList<ConfigLine> identityFiles;
};

Result<HostSettings> readHostSettings(const QString &name, const QString &home);
Diagnostic badConfigLine(const QString &message, const SourceLocation &location);

} // namespace sw::ssh
