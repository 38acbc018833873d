#include "services/machines/Provisioner.h"

#include "model/Translation.h"
#include "model/plan/Memo.h"
#include "model/plan/machines/ProvisionSteps.h"
#include "model/values/Durations.h"
#include "model/values/ValueText.h"
#include "services/machines/LocalProcess.h"
#include "services/machines/OutputLines.h"
#include "services/machines/Probes.h"
#include "services/machines/Transfers.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace sw {
namespace {

bool has(const Value &step, const char *key)
{
    return step.asMap().contains(key);
}

Duration timeoutOf(const Value &step)
{
    const bool waits = has(step, "wait_for") || has(step, "reboot");
    return parseDuration(step["timeout"].asString()).value_or(waits ? 10min : 30min);
}

Script withOptions(Script script, const Value &step)
{
    const Value environment = step["env"];
    for (const auto &[name, value] : environment.asMap().asKeyValueRange()) {
        if (!script.environment.contains(name))
            script.environment[name] = value.asString();
    }
    script.sudo = step["sudo"].asBool();
    script.timeout = timeoutOf(step);
    return script;
}

/// Part of a command that holds a secret may be a secret which the redactor does not know.
ScriptOutcome withoutSecrets(ScriptOutcome outcome, const Value &step, const Value &text)
{
    if (!text.holdsSecret() || outcome.failedLine < 1)
        return outcome;
    const QStringList written = commandAsWritten(step).trimmed().split('\n');
    const bool linesAgree = written.size() == text.asString().trimmed().count('\n') + 1;
    outcome.failedCommand =
        linesAgree
            ? commandAsWritten(step).section('\n', outcome.failedLine - 1, outcome.failedLine - 1).trimmed()
            : QString();
    return outcome;
}

/// Trying again is pointless where the way in is at fault.
bool mayHeal(const Diagnostics &failure)
{
    static const QStringList codes{"command-failed", "connection-lost", "step-timeout", "wait-timeout",
                                   "transfer-failed"};
    return codes.contains(failure.first().code);
}

class Provisioner {
public:
    explicit Provisioner(Provisioning work)
        : m_work(std::move(work)), m_captured(m_work.memo.value(memo::captured).asMap())
    {
    }

    Task<Result<Value::Map>> run()
    {
        for (auto index = qsizetype(m_work.memo.value(memo::stepsDone).asNumber());
             index < m_work.steps.size(); ++index) {
            if (const Status done = co_await journalled(index); !done)
                co_return done.diagnostics();
        }
        co_return m_captured;
    }

private:
    Task<Status> journalled(qsizetype index)
    {
        const Value step = m_work.steps[index];
        const QString label = stepLabel(m_work.steps, index);
        const bool isLocal = has(step, "local");
        if (!isLocal && !m_work.machine)
            co_return Done{};
        Status outcome = isLocal ? Done{} : co_await m_work.machine->reach();
        if (outcome) {
            if (Status noted = m_work.remember({{memo::stepRunning, true}}); !noted)
                co_return noted;
            outcome = co_await withRetries(index, label);
            const bool isUnknown = isCancellation(outcome.diagnostics()) || m_mayStillRun;
            if (!outcome && !isUnknown)
                outcome =
                    outcome.diagnostics() + m_work.remember({{memo::stepRunning, Value()}}).diagnostics();
        }
        if (isCancellation(outcome.diagnostics()))
            co_return outcome;
        if (!outcome) {
            Diagnostics problems = outcome.diagnostics();
            Diagnostic &cause = problems.first();
            cause.message = Tr::tr("Stopped at %1. %2").arg(label, cause.message);
            // A step that never ran is not done, though a host that is on its way out may be left at that.
            const bool isOwnFailure =
                mayHeal(problems) || cause.code == "file-unusable" || cause.code == "capture-too-large";
            if (step["on_failure"] != "continue" || !(isOwnFailure || m_work.memo.contains(memo::destroying)))
                co_return problems;
            m_work.warn(Diagnostic::warning(
                "step-failure-ignored",
                Tr::tr("Went on after %1. %2").arg(label, outcome.diagnostics().first().message),
                Tr::tr("The step has \"on_failure: continue\".")));
            if (const QString name = captureName(m_work.steps, index); !name.isEmpty())
                m_captured[name] = "";
        }
        co_return m_work.remember(
            {{memo::stepsDone, int(index + 1)}, {memo::stepRunning, Value()}, {memo::captured, m_captured}});
    }

    Task<Status> withRetries(qsizetype index, QString label)
    {
        const Value step = m_work.steps[index];
        for (int attempt = 1;; ++attempt) {
            if (m_work.machine)
                m_work.machine->report(label);
            else
                m_work.errand->report(m_work.label + ": " + label);
            Status outcome = m_mayStillRun ? co_await awaitEarlierTry(index) : Done{};
            if (outcome)
                outcome = co_await perform(index);
            m_mayStillRun = isConnectionLoss(outcome.diagnostics()) || (m_mayStillRun && !outcome);
            if (outcome || attempt > step["retries"].asNumber() || !mayHeal(outcome.diagnostics()))
                co_return outcome;
            const Duration delay = std::min<Duration>(1s * (1 << std::min(attempt - 1, 5)), 30s);
            m_work.errand->reportRetry(outcome.diagnostics().first().message, attempt, delay);
            if (Status paused = co_await m_work.errand->pause(delay); !paused)
                co_return paused;
        }
    }

    QString tagOf(qsizetype index) const { return m_work.id + '-' + QString::number(index); }

    /// A command outlives a lost connection or a killed run, and must not run beside its repeat.
    Task<Status> awaitEarlierTry(qsizetype index)
    {
        const Value step = m_work.steps[index];
        const QString condition = Tr::tr("the interrupted try to end");
        const Script probe = probes::ended(tagOf(index));
        if (has(step, "run") || has(step, "script"))
            co_return co_await m_work.machine->waitFor(condition, probe, timeoutOf(step));
        const Duration giveUpAt = m_work.errand->clock->elapsed() + timeoutOf(step);
        while (has(step, "local") && m_work.errand->clock->elapsed() < giveUpAt) {
            const Result<ScriptOutcome> probed = co_await runHere({.script = probe, .silent = true});
            if (!probed || probed->succeeded())
                break;
            m_work.errand->report(Tr::tr("%1: waiting for %2").arg(m_work.label, condition));
            if (Status paused = co_await m_work.errand->pause(500ms); !paused)
                co_return paused;
        }
        co_return Done{};
    }

    Task<Status> perform(qsizetype index)
    {
        const Value step = m_work.steps[index];
        const StackFiles &files = *m_work.surroundings.files;
        const Value given = step[has(step, "upload") ? "upload" : "download"];
        Transfer transfer{.from = given["from"].asString(),
                          .to = given["to"].asString(),
                          .mode = given["mode"].asString(),
                          .newMode = given["content"].holdsSecret() ? "600" : "644",
                          .sudo = step["sudo"].asBool(),
                          .timeout = timeoutOf(step)};
        if (has(given, "content"))
            return uploadContent(m_work.machine, given["content"].asString().toUtf8(), transfer);
        if (has(step, "upload")) {
            transfer.from = files.absolute(transfer.from);
            return uploadPath(m_work.machine, transfer);
        }
        if (has(step, "download")) {
            transfer.to = files.absolute(transfer.to) + (transfer.to.endsWith('/') ? "/" : "");
            return download(m_work.machine, transfer);
        }
        if (has(step, "wait_for"))
            return m_work.machine->waitFor(conditionText(step["wait_for"]),
                                           withOptions(probes::condition(step["wait_for"]), step),
                                           timeoutOf(step));
        return has(step, "reboot") ? m_work.machine->reboot(timeoutOf(step)) : runCommands(index);
    }

    Task<Status> runCommands(qsizetype index)
    {
        const Value step = m_work.steps[index];
        const bool isLocal = has(step, "local");
        const QString name = captureName(m_work.steps, index);
        // A script that was edited on Windows would fail at its first line.
        const QString text = has(step, "script") ? step["script_text"].asString().replace("\r\n", "\n")
                                                 : step[isLocal ? "local" : "run"].asString();
        const bool hidden = step["sensitive"].asBool();
        const Job job{.script = withOptions({.text = text, .quiet = hidden || !name.isEmpty()}, step),
                      .tag = tagOf(index),
                      .secret = hidden};
        Result<ScriptOutcome> outcome = co_await (isLocal ? runHere(job) : m_work.machine->attemptOnce(job));
        if (!outcome)
            co_return outcome.diagnostics();
        if (!outcome->succeeded() && !name.isEmpty() && !hidden && !step.holdsSecret()
            && !outcome->outputCut) {
            OutputLines lines(m_work.redactor);
            QStringList kept = lines.add(outcome->output);
            kept += lines.finish();
            outcome->lastLines = kept.mid(std::max<qsizetype>(0, kept.size() - 6)) + outcome->lastLines;
        }
        if (!outcome->succeeded())
            co_return scriptFailure(isLocal ? Tr::tr("this machine, for %1").arg(m_work.label) : m_work.label,
                                    withoutSecrets(*outcome, step, step[isLocal ? "local" : "run"]));
        co_return name.isEmpty() ? Done{} : capture(name, step, *outcome);
    }

    Task<Result<ScriptOutcome>> runHere(Job job)
    {
        QProcessEnvironment environment = m_work.surroundings.environment;
        environment.remove("STACKWRIGHT_PASSPHRASE");
        const Shell here{localConnection(m_work.surroundings.files->directory(), environment), m_work.errand,
                         m_work.redactor, m_work.label};
        const Result<JobOutcome> outcome = co_await runJob(here, job);
        if (isConnectionLoss(outcome.diagnostics()))
            co_return Diagnostic::error("no-shell", Tr::tr("The local command could not be started."),
                                        Tr::tr("It needs a POSIX sh on the PATH."));
        co_return outcome ? Result<ScriptOutcome>(*outcome) : Result<ScriptOutcome>(outcome.diagnostics());
    }

    Status capture(const QString &name, const Value &step, const ScriptOutcome &outcome)
    {
        if (outcome.outputCut)
            return Diagnostic::error("capture-too-large",
                                     Tr::tr("It printed more than the 1 MiB that \"capture\" keeps."),
                                     Tr::tr("Write it to a file, and download that."));
        QString text = QString::fromUtf8(outcome.output);
        while (text.endsWith('\n'))
            text.chop(1);
        const bool sensitive =
            step["sensitive"].asBool() || step.holdsSecret() || m_work.redactor->clean(text) != text;
        m_captured[name] = Value(text).withMarks({.sensitive = sensitive});
        m_work.redactor->learn(m_captured[name]);
        return Done{};
    }

    Provisioning m_work;
    Value::Map m_captured;
    bool m_mayStillRun = m_work.memo.value(memo::stepRunning).asBool();
};

} // namespace

Task<Result<Value::Map>> provision(Provisioning work)
{
    Provisioner provisioner(std::move(work));
    co_return co_await provisioner.run();
}

} // namespace sw
