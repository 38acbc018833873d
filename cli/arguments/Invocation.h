#pragma once

#include "model/diagnostics/Diagnostic.h"
#include "services/exchange/StackOptions.h"

namespace sw::cli {

struct Command;

enum class GraphFormat { Dot, Mermaid };

/// What the arguments ask for.
struct Invocation {
    const Command *command = nullptr;
    StackOptions stack;
    QString subject; ///< What follows the file: an output's name or an address.
    QStringList operands;
    QStringList remoteCommand;
    QString lineage;
    QString out;
    QString planToApply;
    GraphFormat graphFormat = GraphFormat::Dot;
    QStringList environmentFiles; ///< Heat's.
    QString foreignState;         ///< Terraform's.
    QStringList only;
    QStringList skipped;
    bool all = false;
    bool importBlocks = false;
    bool force = false;
    bool destroy = false;
    bool detailedExitCode = false;
    bool autoApprove = false;
    bool saveFirst = false;
    bool terminal = false;
    bool waitOnError = false;
    bool json = false;
    bool markdown = false;
    bool help = false;
    bool version = false;
    /// With any of these, the rest says only how to report them.
    Diagnostics mistakes;
};

} // namespace sw::cli
