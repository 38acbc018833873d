#pragma once

#include "cli/commands/Context.h"
#include "model/convert/cloud/CloudImport.h"

namespace sw::cli {

/// Which of a project's objects to import: by --only, --skip and --all, or else by asking on a terminal.
Task<Result<convert::CloudChoice>> chooseObjects(Context *context, QList<convert::Importable> items,
                                                 Cancellation cancellation);
/// Whether --only and --skip leave any interest in this kind.
bool isKindWanted(const Invocation &invocation, const QString &kind);

} // namespace sw::cli
