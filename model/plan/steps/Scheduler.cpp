#include "model/plan/steps/Scheduler.h"

#include <algorithm>

namespace sw {

Scheduler::Scheduler(const StepGraph &graph, int parallelism)
    : m_graph(graph), m_freeSlots(std::max(1, parallelism)), m_stages(graph.steps.size(), Stage::Pending),
      m_unmet(graph.steps.size()), m_pathAfter(graph.steps.size()), m_holdsSlot(graph.steps.size())
{
    QList<int> lastFirst = graph.order.sorted();
    std::ranges::reverse(lastFirst);
    for (const int step : std::as_const(lastFirst)) {
        for (const int later : graph.order.later(step))
            m_pathAfter[step] = std::max(m_pathAfter[step], m_pathAfter[later]);
        m_pathAfter[step] += graph.steps[step].cost;
        m_unmet[step] = graph.order.earlier(step).size();
        if (m_unmet[step] == 0)
            makeReady(step);
    }
}

void Scheduler::makeReady(int step)
{
    if (m_graph.steps[step].changesCloud())
        m_ready.emplace(-m_pathAfter[step], step);
    else
        m_readyWithoutSlot += step;
}

std::optional<int> Scheduler::startNext()
{
    int step = 0;
    if (!m_readyWithoutSlot.isEmpty()) {
        step = m_readyWithoutSlot.takeLast();
    } else if (!m_ready.empty() && m_freeSlots > 0) {
        step = m_ready.extract(m_ready.begin()).value().second;
        m_holdsSlot[step] = true;
        --m_freeSlots;
    } else {
        return std::nullopt;
    }
    m_stages[step] = Stage::Running;
    ++m_running;
    return step;
}

void Scheduler::releaseSlot(int step)
{
    if (std::exchange(m_holdsSlot[step], false))
        ++m_freeSlots;
}

void Scheduler::end(int step, Stage stage)
{
    releaseSlot(step);
    if (std::exchange(m_stages[step], stage) == Stage::Running)
        --m_running;
}

void Scheduler::succeed(int step)
{
    end(step, Stage::Done);
    for (const int later : m_graph.order.later(step)) {
        if (--m_unmet[later] == 0)
            makeReady(later);
    }
}

QList<int> Scheduler::fail(int step)
{
    end(step, Stage::Failed);
    QList<int> stopped{step};
    for (qsizetype next = 0; next < stopped.size(); ++next) {
        for (const int later : m_graph.order.later(stopped[next])) {
            if (m_stages[later] == Stage::Pending) {
                m_stages[later] = Stage::Skipped;
                stopped += later;
            }
        }
    }
    return stopped.mid(1);
}

void Scheduler::cancel(int step)
{
    end(step, Stage::Cancelled);
}

} // namespace sw
