#include "services/ssh/SshPool.h"

#include "model/Translation.h"
#include "services/ssh/Process.h"
#include "services/ssh/Worker.h"

namespace sw {
namespace {

class PooledConnection final : public SshConnection, public std::enable_shared_from_this<PooledConnection> {
public:
    PooledConnection(std::shared_ptr<ssh::Worker> worker, const Route &route, const ssh::Doorbell &bell)
        : m_worker(std::move(worker)), m_number(m_worker->connect(route, m_arrival, bell))
    {
    }
    ~PooledConnection() override { m_worker->release(m_number); }
    Q_DISABLE_COPY_MOVE(PooledConnection)

    const ssh::Worker::Arrival &arrival() const { return *m_arrival; }
    bool isAlive() const override { return *m_arrival->alive; }

    std::unique_ptr<SshProcess> start(SshCommand command) override
    {
        const auto channel = ssh::Channel::forCommand(command);
        auto process = ssh::makeProcess(channel, std::move(command), shared_from_this());
        m_worker->start(m_number, channel);
        return process;
    }

private:
    std::shared_ptr<ssh::Worker::Arrival> m_arrival = std::make_shared<ssh::Worker::Arrival>();
    std::shared_ptr<ssh::Worker> m_worker;
    quint64 m_number;
};

Task<SshAttempt> attemptRoute(std::shared_ptr<ssh::Worker> worker, Route route, Cancellation cancellation)
{
    const SshAttempt cancelled{.failure = {.cause = SshFailure::Cause::Cancelled,
                                           .hop = route.size() - 1,
                                           .detail = Tr::tr("cancelled")}};
    if (cancellation.isRequested())
        co_return cancelled;
    Wakeup wakeup;
    const ssh::Listener listener([&wakeup] { wakeup.wake(); });
    // Moved, since a task that has ended keeps its parameters.
    const auto connection = std::make_shared<PooledConnection>(std::move(worker), route, listener.bell());
    cancellation.notify(&wakeup);
    co_await wakeup;
    if (cancellation.isRequested())
        co_return cancelled;
    if (!connection->arrival().alive)
        co_return SshAttempt{.failure = connection->arrival().failure};
    co_return SshAttempt{.connection = connection};
}

} // namespace

/// The thread starts with the first attempt, and ends with the pool or its last connection.
class SshPool::Workers {
public:
    std::shared_ptr<KeyPassphrases> passphrases;
    SshLimits limits;
    std::shared_ptr<ssh::Worker> worker;
};

SshPool::SshPool(std::shared_ptr<KeyPassphrases> passphrases, SshLimits limits)
    : m_workers(std::make_unique<Workers>(Workers{std::move(passphrases), limits}))
{
}

SshPool::~SshPool() = default;

Task<SshAttempt> SshPool::connect(Route route, Cancellation cancellation)
{
    Q_ASSERT(!route.isEmpty());
    if (!m_workers->worker)
        m_workers->worker = std::make_shared<ssh::Worker>(m_workers->passphrases, m_workers->limits);
    return attemptRoute(m_workers->worker, std::move(route), std::move(cancellation));
}

} // namespace sw
