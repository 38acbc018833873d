#include "services/async/Gate.h"

#include "services/async/Wakeup.h"

#include <QPointer>

#include <vector>

namespace sw {

struct Gate::Shared {
    bool open = false;
    std::vector<QPointer<Wakeup>> waiters;
};

Gate::Gate() : m_shared(std::make_shared<Shared>()) {}

void Gate::open() const
{
    m_shared->open = true;
    for (const QPointer<Wakeup> &waiter : std::exchange(m_shared->waiters, {})) {
        if (waiter)
            waiter->wake();
    }
}

bool Gate::isOpen() const
{
    return m_shared->open;
}

void Gate::notify(Wakeup *wakeup) const
{
    if (m_shared->open) {
        wakeup->wake();
        return;
    }
    // A run's cancellation sees every wait of the run, so finished ones are dropped before the list grows.
    auto &waiters = m_shared->waiters;
    if (waiters.size() == waiters.capacity()) {
        std::erase_if(waiters, [](const QPointer<Wakeup> &waiter) { return waiter.isNull(); });
        waiters.reserve(2 * waiters.size());
    }
    waiters.emplace_back(wakeup);
}

} // namespace sw
