#pragma once

#include "gui/document/DocumentFile.h"
#include "gui/models/RowModel.h"
#include "gui/models/RunModel.h"
#include "gui/session/Engine.h"
#include "gui/session/Notice.h"
#include "gui/session/Retry.h"

namespace sw {

/// One open stack file and the way from it to a plan and a run. It knows no widget: views read it and
/// follow its signals. A plan lasts only while the file and the choices that it came from stay the same.
class StackSession final : public QObject {
    Q_OBJECT

public:
    enum class Phase { Closed, Opening, Idle, Planning, Reviewing, Rehearsing, Applying };
    Q_ENUM(Phase)

    StackSession();

    /// With no file, closes. While busy, this and the setters do nothing.
    void open(const StackOptions &options);
    /// Opens a document that has no file yet.
    void create(const StackOptions &options, const QString &text);
    /// Checks the text again, with the files that it reads and the list of clouds.
    void reload();
    void setCloud(const QString &cloud);
    void setEnvironment(const QString &environment);
    /// An empty text withdraws the value.
    void setVariable(const QString &name, const QString &text);
    /// Stands for STACKWRIGHT_PASSPHRASE until the file is closed.
    void setStatePassphrase(const QString &passphrase);

    void plan(PlanMode mode);
    /// As `--target` and `--replace` do.
    void planFor(const PlanSelection &selection);
    bool canReplace(const QString &address) const;
    void planAgain() { plan(m_mode); }
    /// Plans again, as the new file of a stack whose state names another.
    void takeOver();
    /// Rebuilds a lost state from the cloud's marks.
    void recover();
    /// Plans what an interrupted run had set out to do, on its cloud and in its environment.
    void resume();
    /// After a failed run: plans again, and applies at once if that is no more than what was approved and
    /// left unfinished. Otherwise it stops at the review.
    void retry();
    bool canRetry() const { return m_retry && !isBusy(); }
    /// Whether a retry would only go on with steps and installers.
    bool retryResumes() const { return m_retry && m_retry->onlyResumes(); }
    /// For a provision, Docker host or cluster, or a group of them: goes on where it stopped, or if it has
    /// finished, plans to run it once more.
    void runAgain(const QString &address);
    bool canRunAgain(const QString &address) const;
    void discardPlan();
    /// While the plan has a key that is still locked, this only asks for its passphrase.
    void apply();
    /// Plays the plan on a simulated copy of its project, and comes back to the review.
    void rehearse(bool withFaults);
    /// Whether the next apply, and any retry of it, copies each disk before its data is lost.
    void setSaveFirst(bool saveFirst) { m_saveFirst = saveFirst; }
    /// Whether a rollout is under way.
    bool canPause() const;
    void setPaused(bool paused);
    bool isPaused() const { return m_paused; }
    void cancel();
    void setNotice(const Notice &notice);
    /// What the state holds, which is shown whenever no plan or run has newer ones.
    void setStoredOutputs(const QList<Output> &outputs, bool secretsWithheld);

    Phase phase() const { return m_phase; }
    bool isOpen() const { return m_phase != Phase::Closed; }
    bool isBusy() const
    {
        return m_phase == Phase::Planning || m_phase == Phase::Rehearsing || m_phase == Phase::Applying;
    }
    bool isCancelling() const { return m_cancelling; }
    PlanMode mode() const { return m_mode; }
    /// What planning is doing now.
    QString step() const { return m_step; }
    Duration elapsed() const { return Duration(m_stopwatch.elapsed()); }

    const StackOptions &options() const { return m_options; }
    const StackOverview &overview() const { return m_overview; }
    const QStringList &clouds() const { return m_clouds; }
    /// The cloud that a plan would use; empty if the user has yet to choose, or need not.
    QString cloud() const;
    /// Whether the stack needs no cloud, and none is chosen.
    bool isWithoutCloud() const { return !m_overview.needsCloud && cloud().isEmpty(); }
    /// As the cloud's settings name it. Where they do not, it is empty until a plan has logged in.
    QString project() const;
    /// Set while reviewing and applying.
    const std::optional<PlanReview> &review() const { return m_review; }
    /// Whether the plan takes objects over, or gives them new addresses. Neither is among its changes.
    bool planAdopts() const;
    bool planMoves() const;
    const Diagnostics &problems() const { return m_problems; }
    const QList<Output> &outputs() const { return m_outputs; }
    /// Whether the outputs came with a plan, which leaves their secrets encrypted.
    bool secretsWithheld() const { return m_secretsWithheld; }
    const Notice &notice() const { return m_notice; }
    Document *document() { return &m_document; }
    DocumentFile *file() { return &m_file; }
    Engine *engine() { return &m_engine; }
    /// The options with the cloud that a plan would use, and the text as it is now.
    StackOptions currentOptions() const;
    ResourceModel *resources() { return &m_resources; }
    RunModel *run() { return &m_run; }
    RowModel *log() { return &m_log; }

signals:
    /// Anything that the getters tell may have changed.
    void changed();
    void phaseChanged();
    /// The file has been read; the first time for this file if `opened`.
    void inspected(bool opened);
    void problemsChanged();
    void outputsChanged();
    /// Asked to plan, the session needs this of the user first.
    void needs(sw::Notice::Offer offer);
    /// Asked to apply, it needs this key opened with the options' `passphrases` first.
    void needsPassphrase(const QString &keyFile);

private:
    static constexpr int logLimit = 20000;

    struct Wishes {
        QStringList rerun;
        PlanSelection selection;
    };

    void begin(const StackOptions &options, Phase phase);
    void followText();
    void followPath();
    void inspect();
    void invalidate(const QString &reason);
    void startPlan(const StackOptions &options, PlanMode mode);
    void enter(Phase phase);
    void setProblems(const Diagnostics &problems);
    void setOutputs(const QList<Output> &outputs);
    void note(const Badge &entry);
    void conclude(const Notice &notice);
    void onInspected(const StackOverview &overview, const Result<QStringList> &clouds,
                     const QString &project);
    void onPlanned(const Result<PlanReview> &review, const QList<Output> &outputs);
    void carryOnRetry();
    void carryOnResume();
    void setRetry(std::optional<Retry> retry);
    void onReported(const QList<RunEvent> &events);
    void onPrinted(const QHash<QString, Printed> &output);
    void onApplied(const RunResult &result);
    void onRehearsed(const RunResult &result);
    void onRecovered(const Result<StoredStack> &stack);
    void lookForInterruption();

    Phase m_phase = Phase::Closed;
    PlanMode m_mode = PlanMode::Apply;
    bool m_cancelling = false;
    bool m_rollsOut = false;
    bool m_paused = false;
    bool m_saveFirst = false;
    bool m_changedWhileBusy = false;
    bool m_planWhenRead = false;
    bool m_retrying = false;
    bool m_secretsWithheld = false;
    bool m_storedSecretsWithheld = false;
    int m_inspections = 0; ///< Those asked for and not yet answered.
    QString m_step;
    Wishes m_wishes; ///< For the plan that is about to start, and no other.
    QElapsedTimer m_stopwatch;

    StackOptions m_options;
    StackOverview m_overview;
    QStringList m_clouds;
    Target m_target;
    std::optional<PlanReview> m_review;
    Diagnostics m_problems;
    QList<Output> m_outputs;
    QList<Output> m_storedOutputs;
    Diagnostics m_unreadable; ///< Why the file could not be opened, until there is text.
    Notice m_notice;
    Notice m_staleNotice; ///< Why the last plan was dropped or the last run failed, until the next plan.
    std::optional<Retry> m_retry;
    RunSummary m_interrupted;
    QStringList m_searchedForInterruption; ///< File, stack, cloud and environment.
    bool m_resuming = false;
    QSet<QString> m_halfMade;

    ResourceModel m_resources;
    RunModel m_run{&m_resources};
    RowModel m_log;
    QTimer m_typingPause;
    Document m_document;
    DocumentFile m_file{&m_document};
    Engine m_engine;
};

} // namespace sw
