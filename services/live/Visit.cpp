#include "services/live/Visit.h"

using namespace std::chrono_literals;

namespace sw {

Visit::Visit(const Destination &destination)
    : m_clock(destination.clock), m_inspection(inspect(destination.options)),
      m_site(destination.options, destination.clock, destination.sandbox)
{
    m_redactor.learn(m_inspection.inputs.variables);
}

Status Visit::choose()
{
    return hasErrors(m_inspection.reading) ? Status(tidied(m_inspection.reading))
                                           : m_site.choose(m_inspection);
}

Status Visit::checkOwnership() const
{
    const Diagnostics found = m_site.checkOwnership();
    return hasErrors(found) ? Status(found) : Status(Done{});
}

Task<Status> Visit::readState()
{
    Status step = choose();
    if (step)
        step = co_await m_site.peek({}, false, false);
    co_return step ? checkOwnership() : step;
}

Task<Status> Visit::connect(bool withSecrets)
{
    Status step = choose();
    if (step)
        step = co_await arrive(withSecrets);
    co_return step ? checkOwnership() : Status(m_redactor.clean(step.diagnostics()));
}

Task<Status> Visit::arrive(bool withSecrets)
{
    const Duration giveUpAt = m_clock->elapsed() + 10min;
    for (;;) {
        Status arrived = co_await m_site.visit({}, withSecrets);
        if (arrived)
            m_errand = m_site.errand({});
        if (arrived || arrived.diagnostics().first().code != "state-locked" || m_clock->elapsed() >= giveUpAt)
            co_return arrived;
        co_await m_clock->sleep(500ms, {});
    }
}

Errand Visit::errandFor(const QString &id)
{
    for (const Record &record : m_site.journal().state().records) {
        if (record.id == id)
            return m_errand.inRegion(record.region);
    }
    return m_errand;
}

Task<Status> Visit::pause(Duration delay)
{
    m_site.leave();
    co_await m_clock->sleep(delay, {});
    if (!m_site.target().simulated)
        co_return Done{};
    co_return co_await arrive(false);
}

} // namespace sw
