#pragma once

#include "model/convert/Draft.h"

namespace sw::convert {

/// Turns RKE's cluster.yml into a stack of hosts and a `kubernetes_cluster`.
Result<Conversion> importRke(const QString &clusterFile, const QString &outPath, const SourceReader &read);

} // namespace sw::convert
