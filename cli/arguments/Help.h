#pragma once

#include "cli/arguments/Command.h"
#include "cli/terminal/Text.h"

namespace sw::cli {

QString usageLine(const Command &command);
Page commandHelp(const Command &command);
Page overviewHelp(const QList<Command> &commands);
/// Each variable of the environment, and what it does.
Page environmentRows();

} // namespace sw::cli
