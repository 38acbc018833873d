#pragma once

#include "services/engine/Workspace.h"
#include "tests/cloud/support/Probe.h"

#include <QTemporaryDir>

namespace sw::test {

/// A stack in a folder of its own, on the test cloud. Each plan starts from the disk, as a new process would.
class Deployment {
public:
    Deployment();

    /// Nobody has its private half.
    static constexpr auto publicKey =
        "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJDA3VxIFsmzlPlrEPanDWrYmGGBGdcqJXtpdyDuLAXz";

    const TestCloud &cloud() const { return someoneElse.cloud(); }
    QString path(const QString &name) const { return m_folder.filePath(name); }
    /// Writes the stack "shop": `resources` is the text that follows "resources:".
    void write(const QByteArray &resources) const;
    /// Changes text that is in the file exactly once.
    void edit(const QByteArray &before, const QByteArray &after) const;

    Workspace &newWorkspace();
    Result<PlanReview> plan(PlanMode mode = PlanMode::Apply);
    /// As "create net", "replace web data-loss", sorted; or the codes of the errors.
    QStringList planned(PlanMode mode = PlanMode::Apply);
    /// Carries out the last plan.
    RunResult run();
    /// As run(), but it is dropped where it stands, as by a crash, this long after its event of this number.
    /// Nothing if it was.
    std::optional<RunResult> runUntilCrash(int event, Duration delay);
    RunResult rehearse(bool withFaults);
    RunResult apply();
    RunResult destroy();
    void cancel() const { m_cancellation.request(); }
    /// Destroys the stack and what `someoneElse` has made. Returns what is left in the project.
    QJsonObject cleanUp();

    /// Deletes the state, but not the test's cloud.
    void loseState();
    Result<StoredStack> recover(const QString &lineage = {});
    /// The acceptance stack, with servers that boot at once.
    void writeCluster();
    /// What the project holds when that stack has been built, as census() counts it.
    static QJsonObject clusterCensus();
    const QList<RunEvent> &events() const { return m_events; }

    /// From the state; empty if there is no such resource.
    StoredResource stored(const QString &address);
    /// Lets `someoneElse` write "$address" for its ID.
    QString reveal(const QString &address);
    /// What the last run said about one resource, as "working: BUILD (spawning)".
    QStringList story(const QString &address) const;
    /// Requests since the log was cleared.
    int requests(const QString &method, const QString &pathPattern) const;

    StackOptions options;
    RunControls controls;
    Probe someoneElse;
    Workspace::EventSink onEvent;

private:
    Workspace::EventSink beginListening();

    QTemporaryDir m_folder;
    std::unique_ptr<Workspace> m_workspace;
    Cancellation m_cancellation;
    QList<RunEvent> m_events;
};

} // namespace sw::test

#define VERIFY_SUCCEEDED(run)                                                                                \
    do {                                                                                                     \
        const sw::RunResult &checkedRun = (run);                                                             \
        QVERIFY2(checkedRun.outcome == sw::RunResult::Outcome::Succeeded,                                    \
                 qPrintable(sw::toString(checkedRun.diagnostics)));                                          \
    } while (false)
