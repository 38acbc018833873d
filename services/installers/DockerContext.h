#pragma once

#include "model/diagnostics/Result.h"
#include "services/exchange/Reports.h"

namespace sw {

/// Writes a context for each Docker host with a `tls_port` into Docker's own store under FOLDER/contexts, so
/// that `docker --config FOLDER --context NAME` reaches it. Other contexts there stay as they are.
/// `stack` must have its secrets unlocked. Returns the names, such as "shop-engine-0"; fails if there is
/// none.
Result<QStringList> writeDockerContexts(const StoredStack &stack, const QString &folder);

} // namespace sw
