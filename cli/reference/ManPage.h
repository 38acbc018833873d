#pragma once

#include "cli/arguments/Command.h"

namespace sw::cli {

/// stackwright(1) in roff, from the tables that --help prints.
QString manPage(const QList<Command> &commands);

} // namespace sw::cli
