#pragma once

#include "cli/arguments/Command.h"
#include "cli/arguments/Invocation.h"

namespace sw::cli {

/// Options may stand anywhere before `--`. A mistake never quotes a value, which may be a secret.
Invocation parseArguments(const QStringList &arguments, const QList<Command> &commands);

} // namespace sw::cli
