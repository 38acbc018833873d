#pragma once

#include "model/diagnostics/Result.h"
#include "services/exchange/StackOptions.h"

#include <QSet>

namespace sw {

/// Differs whenever the state beside the file has been written to. Empty if there is no state.
QString stateStamp(const StackOptions &options);

/// The keys of all resources that this file may have built, on any cloud and in any environment. It takes
/// no lock, logs in nowhere and makes no state.
Result<QSet<QString>> storedKeys(const StackOptions &options, const QString &stackName);

} // namespace sw
