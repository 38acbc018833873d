#pragma once

#include "services/access/ExportedHost.h"

namespace sw {

/// The lines of ssh_config for a host, but for its address, user and port.
QStringList sshOptions(const ExportedHost &host, const ExportPaths &paths);
QString sshConfigText(const QList<ExportedHost> &hosts, const ExportPaths &paths);
QString knownHostsText(const QList<ExportedHost> &hosts);
/// One word for a POSIX shell or Python's shlex, quoted only if it must be.
QString asOneWord(const QString &text);

} // namespace sw
