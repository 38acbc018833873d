#include "services/machines/SshMachine.h"

#include "model/Translation.h"
#include "services/async/Wakeup.h"
#include "services/machines/Probes.h"
#include "services/machines/Transfers.h"

#include <QBuffer>
#include <QScopeGuard>

#include <algorithm>

using namespace std::chrono_literals;

namespace sw {
namespace {

constexpr int mostTriesAfterLoss = 3;
/// A step may not need the package manager at all, so after this it goes ahead.
constexpr Duration lockPatienceAtLogin = 5min;

[[nodiscard]] auto counted(int &calls)
{
    ++calls;
    return qScopeGuard([&calls] { --calls; });
}

Duration pollingPause(Duration waited)
{
    return std::clamp<Duration>(waited / 10, 300ms, 3s);
}

} // namespace

SshMachine::SshMachine(MachineFacts facts, Access *access, const Errand &errand, const Redactor *redactor,
                       std::function<void(SshMachine *)> onActivity)
    : m_facts(std::move(facts)), m_access(access), m_errand(errand), m_onActivity(std::move(onActivity)),
      m_shell{.errand = &m_errand,
              .redactor = redactor,
              .label = m_facts.label,
              .sudo = m_facts.user == "root" ? Shell::Sudo::NotNeeded : Shell::Sudo::WithoutPassword}
{
    m_errand.onStatus = [this](const QString &status) { reportWait(status); };
}

void SshMachine::report(const QString &activity)
{
    m_activity = activity;
    m_onActivity(this);
}

void SshMachine::reportWait(const QString &wait)
{
    if (std::exchange(m_wait, wait) != wait && !activity().isEmpty())
        m_onActivity(this);
}

Task<Status> SshMachine::reach()
{
    const auto busy = counted(m_calls);
    while (m_reaching) {
        Wakeup wakeup;
        m_reaching->notify(&wakeup);
        co_await wakeup;
    }
    if (m_shell.connection && m_shell.connection->isAlive())
        co_return Done{};
    m_reaching.emplace();
    const auto release = qScopeGuard([this] { std::exchange(m_reaching, std::nullopt)->open(); });
    Status reached = co_await logIn();
    // cloud-init may restart sshd, or the machine.
    for (int tries = 1; isConnectionLoss(reached.diagnostics()) && tries < mostTriesAfterLoss; ++tries) {
        const Access::Patience usual = std::exchange(m_patience, Access::Patience::Reboot);
        reached = co_await logIn();
        m_patience = usual;
    }
    if (reached)
        reportWait({});
    else
        m_shell.connection.reset();
    co_return reached;
}

Task<Status> SshMachine::logIn()
{
    if (m_activity.isEmpty())
        reportWait(Tr::tr("logging in"));
    m_errand.startedAt = m_errand.clock->elapsed();
    const auto connection = co_await m_access->logIn(&m_errand, m_facts.label, m_patience);
    if (!connection)
        co_return connection.diagnostics();
    m_shell.connection = *connection;
    co_return co_await awaitReadiness();
}

Task<Status> SshMachine::awaitReadiness()
{
    std::optional<Duration> lockedSince;
    for (;;) {
        const Result<JobOutcome> probed =
            co_await runJob(m_shell, {.script = probes::readiness(), .silent = true});
        if (!probed)
            co_return probed.diagnostics();
        if (!probed->succeeded()) {
            co_return Diagnostic::error(
                "no-shell", Tr::tr("%1 lets %2 in, but runs no commands.").arg(m_facts.label, m_facts.user),
                quotedOutput(probed->lastLines)
                    + Tr::tr(
                        "Check \"user\" under \"ssh\". The machine needs a POSIX sh and a temporary folder."));
        }
        const QStringList words = probed->text().split('\n');
        const Duration now = m_errand.clock->elapsed();
        if (words.first() == "packages")
            lockedSince = lockedSince.value_or(now);
        if (words.first() == "ready"
            || now - lockedSince.value_or(now) >= std::min(lockPatienceAtLogin, m_errand.timeout / 2)) {
            if (words.contains("errors"))
                m_warnings += Diagnostic::warning(
                    "cloud-init-errors", Tr::tr("On %1, cloud-init ended with errors.").arg(m_facts.label),
                    Tr::tr("\"cloud-init status --long\" there says which."));
            co_return Done{};
        }
        if (m_errand.isOverdue() && !lockedSince) {
            co_return Diagnostic::error(
                "cloud-init-unfinished",
                Tr::tr("After %1, cloud-init is still running on %2.")
                    .arg(durationText(m_errand.age()), m_facts.label),
                Tr::tr("Read /var/log/cloud-init-output.log there. If it needs longer, raise \"timeouts\"."));
        }
        reportWait(lockedSince ? Tr::tr("waiting: package lock held")
                               : Tr::tr("waiting: cloud-init running"));
        if (Status paused = co_await m_errand.pause(pollingPause(m_errand.age())); !paused)
            co_return paused;
    }
}

Task<Result<ScriptOutcome>> SshMachine::attemptOnce(Job job)
{
    const auto busy = counted(m_calls);
    if (const Status reached = co_await reach(); !reached)
        co_return reached.diagnostics();
    Result<JobOutcome> outcome = co_await runJob(m_shell, job);
    if (outcome && !outcome->started && job.script.sudo && m_shell.sudo != Shell::Sudo::NotNeeded) {
        if (const Status found = co_await findSudoPassword(*outcome); !found)
            co_return found.diagnostics();
        outcome = co_await runJob(m_shell, job);
    }
    if (isConnectionLoss(outcome.diagnostics()))
        m_shell.connection.reset();
    co_return outcome ? Result<ScriptOutcome>(*outcome) : Result<ScriptOutcome>(outcome.diagnostics());
}

Task<Status> SshMachine::findSudoPassword(JobOutcome refusal)
{
    const Result<Route> route = m_access->routeTo(m_facts.label);
    Shell trial = m_shell;
    trial.sudo = Shell::Sudo::WithPassword;
    trial.password = route ? route->last().password : QString();
    if (!trial.password.isEmpty() && trial.connection) {
        // With its input closed, a sudo that wants another password ends rather than waits.
        QBuffer nothing;
        nothing.open(QIODevice::ReadOnly);
        const auto tried = co_await runJob(
            trial,
            {.script = {.text = ":", .sudo = true, .timeout = 1min}, .input = &nothing, .silent = true});
        if (!tried)
            co_return tried.diagnostics();
        if (tried->succeeded()) {
            m_shell = trial;
            co_return Done{};
        }
        refusal = *tried;
    }
    co_return Diagnostic::error(
        "sudo-refused", Tr::tr("On %1, %2 cannot use sudo.").arg(m_facts.label, m_facts.user),
        quotedOutput(refusal.lastLines)
            + Tr::tr("Allow it in sudoers, give \"password\" under \"ssh\", or log in as root."));
}

Task<Result<ScriptOutcome>> SshMachine::attemptRepeatedly(Job job)
{
    for (int tries = 1;; ++tries) {
        Result<ScriptOutcome> outcome = co_await attemptOnce(job);
        if (!isConnectionLoss(outcome.diagnostics()) || tries == mostTriesAfterLoss || job.output)
            co_return outcome;
        reportWait(Tr::tr("connection lost; logging in again"));
    }
}

Task<Result<ScriptOutcome>> SshMachine::run(Script script)
{
    Result<ScriptOutcome> outcome = co_await attempt(script);
    if (outcome && !outcome->succeeded())
        co_return scriptFailure(m_facts.label, *outcome);
    co_return outcome;
}

Task<Result<ScriptOutcome>> SshMachine::attempt(Script script)
{
    return attemptRepeatedly({.script = std::move(script)});
}

Task<Status> SshMachine::put(QByteArray content, QString path, QString mode)
{
    return uploadContent(this, std::move(content),
                         {.to = std::move(path), .mode = std::move(mode), .sudo = true});
}

Task<Status> SshMachine::waitFor(QString condition, Script probe, Duration patience)
{
    const auto busy = counted(m_calls);
    if (Status reached = co_await reach(); !reached)
        co_return reached;
    const Duration since = m_errand.clock->elapsed();
    for (;;) {
        probe.timeout =
            std::min(probe.timeout, std::max<Duration>(patience - (m_errand.clock->elapsed() - since), 2s));
        const Result<ScriptOutcome> outcome = co_await attemptRepeatedly({.script = probe, .silent = true});
        if (!outcome && outcome.diagnostics().first().code != "step-timeout")
            co_return outcome.diagnostics();
        if (outcome && outcome->succeeded()) {
            reportWait({});
            co_return Done{};
        }
        const Duration waited = m_errand.clock->elapsed() - since;
        if (waited >= patience) {
            m_wait.clear();
            co_return Diagnostic::error(
                "wait-timeout",
                Tr::tr("On %1, waited %2 in vain for %3.")
                    .arg(m_facts.label, durationText(waited), condition),
                quotedOutput(outcome ? outcome->lastLines : QStringList())
                    + Tr::tr("Mend the cause and run it again; it goes on from here."));
        }
        reportWait(Tr::tr("waiting for %1").arg(condition));
        if (Status paused = co_await m_errand.pause(pollingPause(waited)); !paused)
            co_return paused;
    }
}

Task<Status> SshMachine::waitForPackageLock()
{
    return waitFor(Tr::tr("the package lock"), probes::packageLockFree(), 15min);
}

/// /run is empty after a boot, so a file there tells the old system from the new.
Task<Status> SshMachine::reboot(Duration patience)
{
    const auto busy = counted(m_calls);
    const QMap<QString, QString> witness{{"witness", "/run/stackwright-reboot-" + Mark::randomId()}};
    if (const auto placed = co_await run({.text = R"(: >"$witness")", .environment = witness, .sudo = true});
        !placed)
        co_return placed.diagnostics();
    const auto asked = co_await attemptOnce(
        {.script = {.text = "PATH=$PATH:/sbin:/usr/sbin\nreboot", .sudo = true, .timeout = 1min}});
    // Going down, the machine may cut the connection or signal the command.
    if (asked && !asked->succeeded() && asked->signal.isEmpty() && asked->status != 255)
        co_return scriptFailure(m_facts.label, *asked);
    if (isCancellation(asked.diagnostics()))
        co_return asked.diagnostics();

    const Duration usualTimeout = std::exchange(m_errand.timeout, patience);
    m_patience = Access::Patience::Reboot;
    Status back = co_await waitFor(
        Tr::tr("the reboot"), {.text = R"(test ! -e "$witness")", .environment = witness, .timeout = 15s},
        patience);
    m_patience = Access::Patience::Usual;
    m_errand.timeout = usualTimeout;
    co_return back;
}

} // namespace sw
