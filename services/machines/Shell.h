#pragma once

#include "services/drivers/Errand.h"
#include "services/machines/Machine.h"
#include "services/secrets/Redactor.h"
#include "services/ssh/SshPool.h"

class QIODevice;

namespace sw {

/// A script, with where its input and output go.
struct Job {
    Script script;
    QIODevice *input = nullptr;  ///< Read from its start.
    QIODevice *output = nullptr; ///< Takes its standard output, in place of the outcome.
    QString tag;                 ///< Letters, digits and "-", by which probes::ended() finds it running.
    bool silent = false;         ///< Nothing of it is shown, though its last lines are kept.
    bool secret = false;         ///< Nor are they.
};

struct JobOutcome : ScriptOutcome {
    bool started = false; ///< False if the login shell or sudo ended before the script began.
};

/// Runs scripts over one connection. Output goes to the errand under the machine's label.
struct Shell {
    enum class Sudo { NotNeeded, WithoutPassword, WithPassword };

    std::shared_ptr<SshConnection> connection;
    const Errand *errand = nullptr;
    const Redactor *redactor = nullptr;
    QString label;
    Sudo sudo = Sudo::WithoutPassword;
    QString password;
};

/// Fails with "connection-lost", "step-timeout" or "cancelled"; the last two stop the script first.
Task<Result<JobOutcome>> runJob(Shell shell, Job job);

/// For a script that has failed: the command, its status or signal, and the last lines.
Diagnostic scriptFailure(const QString &label, const ScriptOutcome &outcome);
/// Lines for a hint, each indented; empty for none.
QString quotedOutput(const QStringList &lines);
bool isConnectionLoss(const Diagnostics &diagnostics);

} // namespace sw
