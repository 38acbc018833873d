#pragma once

#include "cli/ExitCode.h"
#include "services/async/Task.h"

#include <QStringList>

namespace sw::cli {

class Context;

/// One row drives parsing, help and dispatch.
struct Command {
    QString name;    ///< May be two words: "state list".
    QString subject; ///< What may follow the file, such as "NAME".
    QString summary;
    QString details;
    QStringList options;
    /// Accepted but not needed, so that a script can pass one set of options to every command.
    QStringList toleratedOptions;
    QStringList examples;
    bool printsEvents = false; ///< Its JSON is one event a line.
    bool takesCommand = false; ///< It needs its subject, and what follows `--` is a command to run.
    QStringList operands;      ///< What must follow the file, in place of a subject.
    bool takesFile = true;
    QString source; ///< What an import takes in place of a stack file, such as "DIR".
    Task<ExitCode> (*run)(Context *context) = nullptr;
};

} // namespace sw::cli
