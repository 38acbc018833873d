#pragma once

#include "cli/ExitCode.h"
#include "cli/terminal/Console.h"
#include "services/async/Clock.h"

#include <QProcessEnvironment>
#include <QStringList>

namespace sw::cli {

/// Does what `stackwright ARGUMENTS` does, and runs an event loop until it has.
ExitCode runCommandLine(const QStringList &arguments, const QProcessEnvironment &environment,
                        Console &console, Clock &clock);

} // namespace sw::cli
