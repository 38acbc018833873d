#pragma once

#include "services/access/ExportedHost.h"

namespace sw {

QString yamlInventory(const QList<ExportedHost> &hosts, const ExportPaths &paths);
QString iniInventory(const QList<ExportedHost> &hosts, const ExportPaths &paths);

} // namespace sw
