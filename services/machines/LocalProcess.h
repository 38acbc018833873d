#pragma once

#include "services/ssh/SshPool.h"

#include <QProcessEnvironment>

namespace sw {

/// This machine, behind the interface of a remote one, so that local steps behave as the others do.
/// Commands go to `sh`, which on Windows is the PATH's or Git's.
std::shared_ptr<SshConnection> localConnection(const QString &directory,
                                               const QProcessEnvironment &environment);

} // namespace sw
