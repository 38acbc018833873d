#include "services/async/Wakeup.h"

#include <utility>

namespace sw {
namespace {

thread_local int pendingWakeups = 0;

} // namespace

Wakeup::~Wakeup()
{
    if (m_pending)
        --pendingWakeups;
}

void Wakeup::wake()
{
    if (std::exchange(m_woken, true) || !m_waiter)
        return;
    m_pending = true;
    ++pendingWakeups;
    QMetaObject::invokeMethod(
        this,
        [this] {
            m_pending = false;
            --pendingWakeups;
            m_waiter.resume();
        },
        Qt::QueuedConnection);
}

bool Wakeup::anyPending()
{
    return pendingWakeups > 0;
}

} // namespace sw
