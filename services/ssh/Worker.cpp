#include "services/ssh/Worker.h"

#include "services/ssh/Dialer.h"

namespace sw::ssh {
namespace {

constexpr Duration shutdownPatience(2000);

} // namespace

/// Used on the worker's thread only.
class Worker::Connections {
public:
    Connections(std::shared_ptr<KeyPassphrases> passphrases, SshLimits limits)
        : m_dialer(std::move(passphrases), limits)
    {
    }

    void connect(quint64 number, const Route &route, const std::shared_ptr<Arrival> &arrival,
                 const Doorbell &bell)
    {
        Entry &entry = m_entries[number];
        entry.attempt = attempt(&entry, route, arrival, bell);
    }

    void start(quint64 number, const std::shared_ptr<Channel> &channel)
    {
        m_entries.at(number).session->add(channel);
    }

    void release(quint64 number)
    {
        m_leaving.remove_if([](const Task<Done> &task) { return !task.isRunning(); });
        if (auto session = std::move(m_entries.at(number).session))
            m_leaving.push_back(leave(std::move(session)));
        m_entries.erase(number);
    }

    void shutDown(std::function<void()> then)
    {
        m_afterLastLeft = std::move(then);
        if (m_stillLeaving == 0)
            m_afterLastLeft();
    }

private:
    struct Entry {
        std::shared_ptr<Session> session;
        Task<Done> attempt;
    };

    Task<Done> attempt(Entry *entry, Route route, std::shared_ptr<Arrival> arrival, Doorbell bell)
    {
        const Reached reached = co_await m_dialer.connect(route);
        entry->session = reached.session;
        *arrival = {reached.failure, reached.session ? reached.session->aliveFlag() : nullptr};
        bell.ring();
        co_return Done{};
    }

    Task<Done> leave(std::shared_ptr<Session> session)
    {
        ++m_stillLeaving;
        co_await session->settle();
        session.reset();
        if (--m_stillLeaving == 0 && m_afterLastLeft)
            m_afterLastLeft();
        co_return Done{};
    }

    Dialer m_dialer;
    std::map<quint64, Entry> m_entries;
    std::list<Task<Done>> m_leaving;
    int m_stillLeaving = 0;
    std::function<void()> m_afterLastLeft;
};

Worker::Worker(std::shared_ptr<KeyPassphrases> passphrases, SshLimits limits)
{
    m_thread.setObjectName("SSH");
    m_context.moveToThread(&m_thread);
    m_thread.start();
    post([this, passphrases, limits] { m_connections = std::make_unique<Connections>(passphrases, limits); });
}

Worker::~Worker()
{
    post([this] { shutDown(); });
    m_thread.wait();
}

void Worker::shutDown()
{
    auto *patience = new QTimer(&m_context);
    patience->setSingleShot(true);
    patience->callOnTimeout([this] {
        m_connections.reset();
        releaseCryptoOfThread();
        m_thread.quit();
    });
    patience->start(shutdownPatience);
    m_connections->shutDown([patience] { patience->start(0); });
}

quint64 Worker::connect(const Route &route, const std::shared_ptr<Arrival> &arrival, const Doorbell &bell)
{
    const quint64 number = ++m_lastNumber;
    post([this, number, route, arrival, bell] { m_connections->connect(number, route, arrival, bell); });
    return number;
}

void Worker::start(quint64 connection, const std::shared_ptr<Channel> &channel)
{
    post([this, connection, channel] { m_connections->start(connection, channel); });
}

void Worker::release(quint64 connection)
{
    post([this, connection] { m_connections->release(connection); });
}

void Worker::post(std::function<void()> work)
{
    QMetaObject::invokeMethod(&m_context, std::move(work), Qt::QueuedConnection);
}

} // namespace sw::ssh
