#pragma once

#include "model/plan/steps/Scheduler.h"
#include "model/plan/steps/Steps.h"
#include "services/history/Estimates.h"
#include "services/history/RunRecord.h"

namespace sw {

/// Times a run's steps, and works out from that and from earlier runs how the rest will go.
class Forecast {
public:
    Forecast(const Plan &plan, const StepGraph &graph, const Scheduler &scheduler, const Clock &clock,
             int parallelism);

    void expect(const Estimates &estimates);
    void started(int step);
    void releasedSlot(int step);
    void ended(int step);

    /// Once nothing is pending, its path is the one that was critical in fact.
    Outlook outlook() const;
    /// Of the steps that changed the cloud and succeeded.
    StepTimes times() const;

private:
    struct Timing {
        StepName name;
        std::optional<StepTime> expected;
        std::optional<Duration> start;
        std::optional<Duration> release;
        Duration end{0};
    };

    StepTime remainderOf(int step, Duration now) const;
    QStringList pathTo(int last, const QList<int> &heldBy) const;

    const StepGraph &m_graph;
    const Scheduler &m_scheduler;
    const Clock &m_clock;
    int m_parallelism;
    QList<int> m_order;
    QList<Timing> m_timings;
};

} // namespace sw
