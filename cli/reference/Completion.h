#pragma once

#include "cli/arguments/Command.h"

namespace sw::cli {

/// What may stand for the last of `words`, which is being typed: a line each, with its meaning after a tab.
/// With none, the shells' scripts offer files.
QStringList completions(const QStringList &words, const QList<Command> &commands);

} // namespace sw::cli
