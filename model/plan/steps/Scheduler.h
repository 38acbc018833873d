#pragma once

#include "model/plan/steps/Steps.h"

#include <set>

namespace sw {

/// Decides which step may start. It does nothing and waits for nothing, so tests can step it by hand.
class Scheduler {
public:
    enum class Stage { Pending, Running, Done, Failed, Skipped, Cancelled };

    Scheduler(const StepGraph &graph, int parallelism);

    /// Starts the ready step with the longest path after it, if there is one and it has a slot.
    std::optional<int> startNext();
    /// The step goes on, but only waits.
    void releaseSlot(int step);
    void succeed(int step);
    /// Returns the steps that can no longer run.
    QList<int> fail(int step);
    void cancel(int step);

    Stage stage(int step) const { return m_stages[step]; }
    bool isReady(int step) const { return m_unmet[step] == 0; }
    bool isIdle() const { return m_running == 0; }

private:
    void makeReady(int step);
    void end(int step, Stage stage);

    const StepGraph &m_graph;
    int m_freeSlots;
    int m_running = 0;
    QList<Stage> m_stages;
    QList<qsizetype> m_unmet;
    QList<int> m_pathAfter;
    QList<bool> m_holdsSlot;
    QList<int> m_readyWithoutSlot;
    std::set<std::pair<int, int>> m_ready; ///< The path after it, negated, and the step.
};

} // namespace sw
