#pragma once

#include "cli/ExitCode.h"
#include "model/convert/Report.h"
#include "model/diagnostics/Result.h"

#include <functional>

namespace sw::cli {

class Context;

/// It may be called twice: the files are in English, and the report is in the user's language.
using Converter = std::function<Result<convert::Conversion>()>;

/// Reports the mistake if there is no --out.
bool hasOut(Context *context);
/// Reports it if --out may not be replaced.
bool hasRoomForOut(Context *context);
/// Writes the files, all or none, and prints the report. It replaces a file only with --force, and never
/// one of `sources`.
ExitCode deliver(Context *context, const Converter &converter, const QStringList &sources);

} // namespace sw::cli
