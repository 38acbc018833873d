#include "services/async/VirtualClock.h"

#include "services/async/Wakeup.h"

namespace sw {

VirtualClock::VirtualClock(QDateTime start) : m_start(std::move(start))
{
    m_idle.setInterval(0);
    m_idle.callOnTimeout([this] { advance(); });
}

QDateTime VirtualClock::now() const
{
    return m_start.addMSecs(m_elapsed.count());
}

void VirtualClock::after(Duration delay, QObject *context, std::function<void()> callback)
{
    m_appointments.emplace(m_elapsed + std::max(delay, Duration::zero()),
                           Appointment{context, std::move(callback)});
    if (!m_idle.isActive())
        m_idle.start();
}

Duration VirtualClock::jitter(Duration least, Duration most)
{
    return Duration(m_dice.bounded(qint64(least.count()), qint64(most.count()) + 1));
}

void VirtualClock::advance()
{
    while (!Wakeup::anyPending()) {
        if (m_appointments.empty()) {
            m_idle.stop();
            return;
        }
        auto next = m_appointments.extract(m_appointments.begin());
        if (next.mapped().context) {
            m_elapsed = next.key();
            next.mapped().callback();
            return;
        }
    }
}

} // namespace sw
