#pragma once

#include "services/ssh/Channel.h"

#include <QThread>

#include <atomic>

namespace sw::ssh {

/// The thread on which all of a pool's connections live. Calls return at once.
class Worker {
public:
    /// Filled in by the worker before it rings.
    struct Arrival {
        SshFailure failure;
        std::shared_ptr<const std::atomic<bool>> alive; ///< Null on failure.
    };

    Worker(std::shared_ptr<KeyPassphrases> passphrases, SshLimits limits);
    /// Waits briefly for the last logouts.
    ~Worker();
    Q_DISABLE_COPY_MOVE(Worker)

    /// Gives the number of the connection, which must be released.
    quint64 connect(const Route &route, const std::shared_ptr<Arrival> &arrival, const Doorbell &bell);
    void start(quint64 connection, const std::shared_ptr<Channel> &channel);
    /// Cancels the attempt, or logs out.
    void release(quint64 connection);

private:
    class Connections;
    void post(std::function<void()> work);
    void shutDown();

    QThread m_thread;
    QObject m_context;
    std::unique_ptr<Connections> m_connections;
    quint64 m_lastNumber = 0;
};

} // namespace sw::ssh
