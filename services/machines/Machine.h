#pragma once

#include "model/diagnostics/Result.h"
#include "services/async/Clock.h"

#include <QMap>

namespace sw {

/// Commands for bash, or for sh where there is none. The first that fails stops them, also within a pipe.
struct Script {
    QString text;
    QMap<QString, QString> environment; ///< The way for users' text and secrets to get in.
    bool sudo = false;
    bool quiet = false; ///< Its standard output is kept for the caller and never shown.
    Duration timeout = std::chrono::minutes(30);
};

struct ScriptOutcome {
    int status = 0;
    QString signal;
    QString failedCommand; ///< As written in the script, where the shell tells it.
    int failedLine = 0;
    QByteArray output; ///< The first MiB of its standard output.
    bool outputCut = false;
    QStringList lastLines; ///< Of what was shown.

    bool succeeded() const { return status == 0 && signal.isEmpty(); }
    QString text() const { return QString::fromUtf8(output).trimmed(); }
};

struct MachineFacts {
    QString id;    ///< Stays through renames and rebuilds.
    QString label; ///< Its address in the stack: "worker[0]".
    QString name;
    QString fixedAddress;  ///< A server's first; for a host, as the file has it.
    QString publicAddress; ///< Its floating address, or the name by which a host is dialled; may be empty.
    QString user;
    int sshPort = 22;
    bool isServer = false;
    bool leaving = false; ///< This run deletes it.
};

/// A server or host as an installer sees it. It logs in when first needed, once cloud-init has ended and no
/// package lock is held. Scripts must be safe to repeat: one whose connection is lost is run again.
/// Every failure names the machine.
class Machine {
public:
    virtual ~Machine() = default;

    virtual const MachineFacts &facts() const = 0;
    /// Says on the resource's node what is being done, or waited for, on this machine.
    virtual void report(const QString &activity) = 0;

    /// Fails only when the script could not be seen to its end.
    virtual Task<Result<ScriptOutcome>> attempt(Script script) = 0;
    /// Also fails when the script does, with the command, its status and the last lines.
    virtual Task<Result<ScriptOutcome>> run(Script script) = 0;
    /// As root, in one move, making its folder if need be. `mode` is octal.
    virtual Task<Status> put(QByteArray content, QString path, QString mode) = 0;
    /// Repeats `probe`, showing none of its output, until it succeeds. `condition` follows "waiting for".
    /// Giving up names the condition and the probe's last lines.
    virtual Task<Status> waitFor(QString condition, Script probe, Duration patience) = 0;
    virtual Task<Status> waitForPackageLock() = 0;
};

} // namespace sw
