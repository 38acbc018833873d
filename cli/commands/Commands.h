#pragma once

#include "cli/arguments/Command.h"

namespace sw::cli {

const QList<Command> &allCommands();

// Offline.cpp
Task<ExitCode> runValidate(Context *context);
Task<ExitCode> runGraph(Context *context);

// Changing.cpp
Task<ExitCode> runPlan(Context *context);
Task<ExitCode> runApply(Context *context);
Task<ExitCode> runDestroy(Context *context);

// Stored.cpp
Task<ExitCode> runOutput(Context *context);
Task<ExitCode> runStateList(Context *context);
Task<ExitCode> runStateShow(Context *context);

} // namespace sw::cli
