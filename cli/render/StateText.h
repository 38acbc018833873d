#pragma once

#include "cli/terminal/Text.h"
#include "services/exchange/Reports.h"

/// What the state holds, with secrets masked.
namespace sw::cli {

Page outputText(const QList<Output> &outputs);
Page resourceTable(const QList<StoredResource> &resources);
Page addressList(const QList<StoredResource> &resources);
Page resourceDetails(const QList<StoredResource> &resources);

} // namespace sw::cli
