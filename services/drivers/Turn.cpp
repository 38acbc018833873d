#include "services/drivers/Turn.h"

#include "services/async/Wakeup.h"

namespace sw {

Turn::Turn(const Errand *errand, const QStringList &ids) : m_errand(*errand)
{
    QHash<QString, Gate> &lastInLine = *errand->turns;
    for (const QString &id : ids) {
        if (lastInLine.contains(id))
            m_ahead += lastInLine[id];
    }
    for (const QString &id : ids)
        lastInLine[id] = m_done;
}

Task<Status> Turn::await(QString status)
{
    const Duration since = m_errand.clock->elapsed();
    for (const Gate &ahead : std::as_const(m_ahead)) {
        if (ahead.isOpen())
            continue;
        m_errand.report(status);
        m_errand.beginWaiting();
        Wakeup wakeup;
        ahead.notify(&wakeup);
        m_errand.caller.cancellation.notify(&wakeup);
        co_await wakeup;
    }
    if (m_errand.caller.cancellation.isRequested())
        co_return cancelled();
    m_errand.startedAt += m_errand.clock->elapsed() - since;
    co_return Done{};
}

} // namespace sw
