#pragma once

#include "cli/ExitCode.h"
#include "services/convert/Converted.h"

namespace sw::cli {

class Context;

/// Reports the mistake if there is no --out.
bool hasOut(Context *context);
/// The same, and if it ends with a slash.
bool hasOutFile(Context *context);
/// Reports it if --out may not be replaced.
bool hasRoomForOut(Context *context);
/// Writes the files, all or none, and prints the report. It replaces a file only with --force, and never
/// one of the sources.
ExitCode deliver(Context *context, const Converted &converted);

} // namespace sw::cli
