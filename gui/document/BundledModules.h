#pragma once

#include "model/diagnostics/Result.h"

namespace sw {

/// Where a stack is taken to be until it is saved, so that a template finds its modules.
inline const QString bundledFolder = QStringLiteral(":/templates/");

/// Puts these of the program's own module files in the same places beside a stack's file. Other paths are
/// passed over, and no file is ever overwritten.
Status copyBundledModules(const QStringList &files, const QString &stackFile);

} // namespace sw
