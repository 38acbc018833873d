#pragma once

#include "cli/arguments/Command.h"

namespace sw::cli {

const QList<Command> &allCommands();

// Offline.cpp
Task<ExitCode> runValidate(Context *context);
Task<ExitCode> runGraph(Context *context);
Task<ExitCode> runSchema(Context *context);

// Changing.cpp
Task<ExitCode> runPlan(Context *context);
Task<ExitCode> runApply(Context *context);
Task<ExitCode> runDestroy(Context *context);

// Stored.cpp
Task<ExitCode> runOutput(Context *context);
Task<ExitCode> runStateList(Context *context);
Task<ExitCode> runStateShow(Context *context);

// StateEdits.cpp
Task<ExitCode> runStateRecover(Context *context);
Task<ExitCode> runStateForget(Context *context);
Task<ExitCode> runStateMove(Context *context);
Task<ExitCode> runStateExport(Context *context);
Task<ExitCode> runStateImport(Context *context);

// Ssh.cpp
Task<ExitCode> runSsh(Context *context);

// Importing.cpp
Task<ExitCode> runImportTerraform(Context *context);
Task<ExitCode> runImportHeat(Context *context);
Task<ExitCode> runImportRke(Context *context);

// CloudImporting.cpp
Task<ExitCode> runImportCloud(Context *context);

// StackExport.cpp
Task<ExitCode> runExportTerraform(Context *context);
Task<ExitCode> runExportHeat(Context *context);

// Export.cpp
Task<ExitCode> runExportSshConfig(Context *context);
Task<ExitCode> runExportAnsible(Context *context);
Task<ExitCode> runExportDockerContext(Context *context);

} // namespace sw::cli
