#pragma once

#include "model/diagnostics/Result.h"
#include "services/engine/RunControls.h"
#include "services/exchange/Reports.h"
#include "services/exchange/StackOptions.h"

#include <functional>
#include <memory>

namespace sw {

class Sandbox;
struct RunObserver;

/// Reads and checks a file offline. A variable with no value counts as unknown.
StackOverview inspectStack(const StackOptions &options);

/// One stack file on one cloud: all that the command line and the studio ask of the engine.
/// It belongs to one thread, does one thing at a time, and outlives the tasks that it returns.
class Workspace {
public:
    using ProgressSink = std::function<void(const QString &activity)>;
    using EventSink = std::function<void(const RunEvent &)>;

    /// Tests may pass the `sandbox` to use in place of the one saved beside the state.
    Workspace(StackOptions options, Clock *clock, std::shared_ptr<Sandbox> sandbox = {});
    ~Workspace();

    /// Reads the file, the state and the cloud, and changes none of them. Cancelling gives "cancelled".
    Task<Result<PlanReview>> plan(PlanMode mode, Cancellation cancellation, ProgressSink progress = {});
    /// Writes the last plan to a file.
    Task<Status> savePlan(QString path);
    /// Takes a saved plan as the last plan, unless it is stale.
    Task<Result<PlanReview>> loadPlan(QString path, Cancellation cancellation, ProgressSink progress = {});
    /// For the runs and rehearsals that follow.
    void setControls(RunControls controls);
    /// Carries out the last plan and no more. Even an empty one brings state and outputs up to date.
    /// A run with changes is kept in the history.
    Task<RunResult> apply(Cancellation cancellation, EventSink events = {},
                          const RunObserver *observer = nullptr);
    /// Plays the last plan on a simulated copy of its project, and keeps the plan. It only reads the cloud.
    Task<RunResult> rehearse(bool withFaults, Cancellation cancellation, EventSink events = {},
                             const RunObserver *observer = nullptr);

    /// What the state holds. It logs in only if it cannot otherwise tell which project is meant.
    /// Sensitive values are decrypted only on request; otherwise they are sensitive nulls.
    Task<Result<StoredStack>> stored(bool withSecrets, Cancellation cancellation);

private:
    class Session;
    std::unique_ptr<Session> m_session;
};

} // namespace sw
