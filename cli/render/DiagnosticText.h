#pragma once

#include "cli/terminal/Text.h"
#include "model/diagnostics/Diagnostic.h"

namespace sw::cli {

/// Place, message, code and next step. It quotes lines of `stackFile`, and of no other file.
Page diagnosticText(const Diagnostics &diagnostics, const QString &stackFile);

} // namespace sw::cli
