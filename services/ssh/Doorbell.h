#pragma once

#include "services/async/Task.h"
#include "services/async/Wakeup.h"

#include <QThreadPool>

#include <functional>
#include <memory>

namespace sw::ssh {

/// Calls a Listener from the event loop of its thread. Any thread may ring, also after the listener has
/// gone. Rings that come before the call count as one.
class Doorbell {
public:
    void ring() const;

private:
    friend class Listener;
    struct Shared;
    std::shared_ptr<Shared> m_shared;
};

/// Its callback may destroy it.
class Listener {
public:
    explicit Listener(std::function<void()> callback);
    ~Listener();
    Q_DISABLE_COPY_MOVE(Listener)

    const Doorbell &bell() const { return m_bell; }

private:
    QObject m_context;
    Doorbell m_bell;
};

/// Qt does not join its threads, so OpenSSL's own clean-up of one can race with the exit of the process.
void releaseCryptoOfThread();

/// Dropping the task does not stop the work, which must therefore own all that it uses.
template <typename T>
Task<T> offThread(std::function<T()> work, QThreadPool *threads = QThreadPool::globalInstance())
{
    const auto result = std::make_shared<std::optional<T>>();
    Wakeup wakeup;
    const Listener listener([&wakeup] { wakeup.wake(); });
    threads->start([result, work = std::move(work), bell = listener.bell()] {
        result->emplace(work());
        releaseCryptoOfThread();
        bell.ring();
    });
    co_await wakeup;
    co_return std::move(**result);
}

} // namespace sw::ssh
