#pragma once

#include "services/machines/Access.h"
#include "services/machines/Shell.h"

namespace sw {

/// A machine over SSH, for the length of one errand.
class SshMachine final : public Machine {
public:
    /// Its activity goes to `onActivity` in place of the errand's own report.
    SshMachine(MachineFacts facts, Access *access, const Errand &errand, const Redactor *redactor,
               std::function<void(SshMachine *)> onActivity);
    Q_DISABLE_COPY_MOVE(SshMachine)

    const MachineFacts &facts() const override { return m_facts; }
    void report(const QString &activity) override;
    Task<Result<ScriptOutcome>> attempt(Script script) override;
    Task<Result<ScriptOutcome>> run(Script script) override;
    Task<Status> put(QByteArray content, QString path, QString mode) override;
    Task<Status> waitFor(QString condition, Script probe, Duration patience) override;
    Task<Status> waitForPackageLock() override;

    /// Logs in unless it is, and waits for cloud-init and the package lock.
    Task<Status> reach();
    /// Unlike the others, it does not run the job again when the connection is lost.
    Task<Result<ScriptOutcome>> attemptOnce(Job job);
    /// For a job that is safe to repeat. One whose output goes to a file is not.
    Task<Result<ScriptOutcome>> attemptRepeatedly(Job job);
    Task<Status> reboot(Duration patience);

    QString activity() const { return m_wait.isEmpty() ? m_activity : m_wait; }
    bool isBusy() const { return m_calls > 0; }
    Diagnostics takeWarnings() { return std::exchange(m_warnings, {}); }

private:
    Task<Status> logIn();
    Task<Status> awaitReadiness();
    Task<Status> findSudoPassword(JobOutcome refusal);
    void reportWait(const QString &wait);

    MachineFacts m_facts;
    Access *m_access;
    Errand m_errand;
    std::function<void(SshMachine *)> m_onActivity;
    Shell m_shell;
    Access::Patience m_patience = Access::Patience::Usual;
    std::optional<Gate> m_reaching;
    QString m_activity;
    QString m_wait; ///< Shown in place of the activity while it lasts.
    int m_calls = 0;
    Diagnostics m_warnings;
};

} // namespace sw
