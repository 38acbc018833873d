#pragma once

#include "model/diagnostics/Result.h"
#include "services/exchange/StackOptions.h"

namespace sw {

/// A program to start, as a list of arguments that no shell reads.
struct Launch {
    QStringList command;
    QProcessEnvironment environment;
};

/// `stackwright ssh` for this machine, with the window's choices. Values of variables go in the environment,
/// since anyone may read a command line.
Launch shellLaunch(const QString &program, const StackOptions &options, const QString &address);
/// Starts it in a terminal window of its own, which outlives the studio. It reads the disk, so keep it off
/// the GUI thread.
Status openTerminal(const Launch &launch);

} // namespace sw
