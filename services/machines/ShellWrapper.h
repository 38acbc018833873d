#pragma once

#include "services/machines/Machine.h"

/// How a script travels. The command line is always the same, so it holds no secret and suits any login
/// shell. All else goes in as the first line of its input.
namespace sw::wrapper {

/// For `sh -c`.
inline constexpr const char *launcher = R"sh(IFS= read -r s && eval "$(printf %b "$s")")sh";
/// Written after the first line, it ends the script and all that the script has started.
inline constexpr const char *stopLine = "stop\n";

/// The line that runs `script`. It prints `mark` on standard output before the script starts. Afterwards it
/// prints `mark` and a line on both streams: on standard error "STATUS [STATUS LINE COMMAND]", of the script
/// and of the last command in it that failed. A script that `takesInput` reads the rest, and cannot be
/// stopped.
QByteArray firstLine(const Script &script, const QByteArray &mark, bool takesInput, const QString &tag);

/// As one word for a POSIX shell.
QString quoted(const QString &text);

} // namespace sw::wrapper
