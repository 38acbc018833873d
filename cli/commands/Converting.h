#pragma once

#include "cli/ExitCode.h"
#include "model/convert/Report.h"
#include "model/diagnostics/Result.h"

namespace sw::cli {

class Context;

/// Reports the mistake if there is no --out.
bool hasOut(Context *context);
/// Writes the files, all or none, and prints the report. It replaces a file only with --force, and never
/// one of `sources`.
ExitCode deliver(Context *context, const Result<convert::Conversion> &conversion, const QStringList &sources);

} // namespace sw::cli
