#include "services/history/Forecast.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace sw {
namespace {

StepName nameOfStep(const Plan &plan, const Step &step)
{
    if (step.work == Step::Work::Delete) {
        const Record &record = plan.removals[step.subject].record;
        return {record.address, record.kind, actionName(Action::Delete)};
    }
    const Instance &instance = plan.objects[step.subject].instance;
    return {instance.address, instance.kind->name,
            actionName(step.work == Step::Work::Create ? Action::Create : Action::Update)};
}

} // namespace

Forecast::Forecast(const Plan &plan, const StepGraph &graph, const Scheduler &scheduler, const Clock &clock,
                   int parallelism)
    : m_graph(graph), m_scheduler(scheduler), m_clock(clock), m_parallelism(std::max(parallelism, 1)),
      m_order(graph.order.sorted())
{
    for (const Step &step : graph.steps)
        m_timings += step.changesCloud() ? Timing{nameOfStep(plan, step)} : Timing{.expected = StepTime()};
}

void Forecast::expect(const Estimates &estimates)
{
    for (int step = 0; step < m_timings.size(); ++step) {
        if (m_graph.steps[step].changesCloud())
            m_timings[step].expected = estimates.of(m_timings[step].name);
    }
}

void Forecast::started(int step)
{
    m_timings[step].start = m_clock.elapsed();
}

void Forecast::releasedSlot(int step)
{
    m_timings[step].release = m_timings[step].release.value_or(m_clock.elapsed());
}

void Forecast::ended(int step)
{
    m_timings[step].end = m_clock.elapsed();
}

/// With no basis, the scheduler's rough costs still tell which path is likely to be the longest.
StepTime Forecast::remainderOf(int step, Duration now) const
{
    const Timing &timing = m_timings[step];
    const StepTime whole = timing.expected.value_or(StepTime{m_graph.steps[step].cost * 1s});
    const Duration spent = now - timing.start.value_or(now);
    return {std::max(whole.total - spent, 0ms), timing.release ? 0ms : std::max(whole.inSlot - spent, 0ms)};
}

Outlook Forecast::outlook() const
{
    using Stage = Scheduler::Stage;
    const Duration now = m_clock.elapsed();
    QList<Duration> ends(m_timings.size(), Duration::min());
    QList<int> heldBy(m_timings.size(), -1);
    Outlook outlook;
    Duration slotTime{0};
    bool founded = true;
    bool over = true;
    int last = -1;
    for (const int step : m_order) {
        const Timing &timing = m_timings[step];
        const Stage stage = m_scheduler.stage(step);
        if (!timing.start && stage != Stage::Pending)
            continue;
        Duration ready = Duration::min();
        for (const int earlier : m_graph.order.earlier(step)) {
            if (ends[earlier] > ready) {
                ready = ends[earlier];
                heldBy[step] = earlier;
            }
        }
        if (!m_graph.steps[step].changesCloud()) {
            ends[step] = ready;
            continue;
        }
        ends[step] = timing.end;
        if (stage == Stage::Pending || stage == Stage::Running) {
            const StepTime remainder = remainderOf(step, now);
            ends[step] = std::max(ready, now) + remainder.total;
            slotTime += remainder.inSlot;
            over = false;
            founded = founded && timing.expected;
            if (timing.start && timing.expected && now - *timing.start > timing.expected->total * 3 / 2 + 5s)
                outlook.overdue = true;
        }
        if (last < 0 || ends[step] >= ends[last])
            last = step;
    }
    outlook.criticalPath = pathTo(last, heldBy);
    // Many short steps are held up by the slots rather than by each other.
    if (founded && !over)
        outlook.left = std::max(ends[last] - now, slotTime / m_parallelism);
    return outlook;
}

QStringList Forecast::pathTo(int last, const QList<int> &heldBy) const
{
    QStringList path;
    for (int step = last; step >= 0; step = heldBy[step]) {
        if (path.isEmpty() || path.first() != m_graph.steps[step].address)
            path.prepend(m_graph.steps[step].address);
    }
    return path;
}

StepTimes Forecast::times() const
{
    StepTimes times;
    for (int step = 0; step < m_timings.size(); ++step) {
        const Timing &timing = m_timings[step];
        if (timing.start && m_graph.steps[step].changesCloud()
            && m_scheduler.stage(step) == Scheduler::Stage::Done)
            times.append({timing.name,
                          {timing.end - *timing.start, timing.release.value_or(timing.end) - *timing.start}});
    }
    return times;
}

} // namespace sw
