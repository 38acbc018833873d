#pragma once

#include "services/engine/Workspace.h"
#include "tests/support/Suite.h"
#include "tests/support/TestSshd.h"

namespace sw::test {

/// A stack with no cloud, whose hosts are an sshd on loopback. Each plan starts from the disk.
class HostStack {
public:
    HostStack();

    QString path(const QString &name) const { return m_folder.filePath(name); }
    /// A host's line. `ssh` has further settings, each followed by a comma.
    static QByteArray host(const QByteArray &key, const TestSshd &sshd, const QByteArray &ssh = {});
    /// `resources` is the text that follows "resources:". In it, $DIR is the stack's folder.
    void write(QByteArray resources) const;
    /// The host "box", and the provision "job" on it, with `rest` after "steps:".
    void writeSteps(const QByteArray &rest) const;
    void edit(const QByteArray &before, const QByteArray &after) const;

    Result<PlanReview> plan(PlanMode mode = PlanMode::Apply);
    /// As "create box", sorted; or the codes of the errors.
    QStringList planned(PlanMode mode = PlanMode::Apply);
    RunResult apply(PlanMode mode = PlanMode::Apply);
    void cancel() const { m_cancellation.request(); }
    Value output(const QString &name);
    /// Every byte of the state's folder.
    QByteArray storedBytes() const;

    TestSshd sshd;
    StackOptions options;
    Workspace::EventSink onEvent;
    QStringList details; ///< Of the last run's events.
    QStringList lines;   ///< The last run's first lines of output, as "host| text".

private:
    QTemporaryDir m_folder;
    SystemClock m_clock;
    std::unique_ptr<Workspace> m_workspace;
    Cancellation m_cancellation;
};

/// The first error; an empty one if there is none.
Diagnostic firstError(const RunResult &result);

} // namespace sw::test

#define VERIFY_APPLIED(run)                                                                                  \
    do {                                                                                                     \
        const sw::RunResult &checkedRun = (run);                                                             \
        QVERIFY2(checkedRun.outcome == sw::RunResult::Outcome::Succeeded,                                    \
                 qPrintable(sw::toString(checkedRun.diagnostics)));                                          \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString checkedText = (text);                                                                  \
        QVERIFY2(checkedText.contains(part), qPrintable(checkedText));                                       \
    } while (false)
