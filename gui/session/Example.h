#pragma once

#include "model/diagnostics/Result.h"

namespace sw {

/// The path of the example in `folder`. It is written only if it is not there, so the user's edits stay.
Result<QString> installExample(const QString &folder);

} // namespace sw
