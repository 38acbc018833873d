#include "services/ssh/Bastion.h"

#include "model/Translation.h"

#include <QScopeGuard>

namespace sw::ssh {
namespace {

constexpr Duration stallTime(750);
constexpr Duration spareLifetime(30'000);
constexpr qsizetype mostLanes = 64;

class Tunnel final : public Stream {
public:
    Tunnel(std::shared_ptr<Session> carrier, std::shared_ptr<Channel> channel)
        : m_carrier(std::move(carrier)), m_channel(std::move(channel))
    {
        m_carrier->add(m_channel);
    }
    ~Tunnel() override { m_channel->release(); }
    Q_DISABLE_COPY_MOVE(Tunnel)

    void watch(Doorbell bell) override { m_channel->watch(bell); }
    void write(const QByteArray &bytes) override { m_channel->write(bytes); }
    qsizetype backlog() const override { return m_channel->backlog(); }
    bool hasEnded() const override { return m_channel->exit().has_value(); }
    const Session *carrier() const override { return m_carrier.get(); }

    QByteArray read() override
    {
        QByteArray bytes;
        for (const Channel::Piece &piece : m_channel->takeOutput())
            bytes += piece.bytes;
        return bytes;
    }

private:
    std::shared_ptr<Session> m_carrier;
    std::shared_ptr<Channel> m_channel;
};

} // namespace

struct Bastion::Request {
    QString address;
    int port = 0;
    bool wasRetried = false;
    Dialled outcome;
    Gate answered;

    void answer(Dialled dialled)
    {
        outcome = std::move(dialled);
        answered.open();
    }
};

Bastion::Bastion(std::function<Task<Reached>()> connect, qsizetype hop, SshLimits limits)
    : m_connect(std::move(connect)), m_hop(hop), m_limits(limits), m_adjuster([this] { adjustLanes(); })
{
}

Task<Dialled> Bastion::tunnel(QString address, int port)
{
    const auto request = std::make_shared<Request>(Request{.address = address, .port = port});
    const auto withdraw = qScopeGuard([this, &request] {
        request->wasRetried = true;
        std::erase(m_waiting, request);
        m_adjuster.bell().ring();
    });
    m_waiting.push_back(request);
    m_adjuster.bell().ring();
    Wakeup wakeup;
    request->answered.notify(&wakeup);
    co_await wakeup;
    co_return std::move(request->outcome);
}

void Bastion::adjustLanes()
{
    using enum Lane::State;
    // A first login that nobody waits for any more is given up.
    const bool isUnwanted = m_waiting.empty() && count(Ready) + count(Stalled) == 0;
    m_lanes.remove_if([isUnwanted](const Lane &lane) { return isUnwanted || lane.state == Gone; });
    if (m_waiting.empty())
        return;
    std::exchange(m_workCame, {}).open();
    if (count(Ready) > 0 || (m_spareFailed && !m_lanes.empty()))
        return;
    // Spares double while they all stall, so that a crowd of silent hosts is soon passed.
    const qsizetype stalled = count(Stalled);
    const qsizetype wanted =
        std::min({std::max<qsizetype>(stalled, 1), qsizetype(m_waiting.size()), mostLanes - stalled});
    for (qsizetype missing = wanted - count(Connecting); missing > 0; --missing) {
        Lane &lane = m_lanes.emplace_back();
        lane.task = runLane(&lane);
    }
}

qsizetype Bastion::count(Lane::State state) const
{
    return std::ranges::count(m_lanes, state, &Lane::state);
}

Task<Done> Bastion::runLane(Lane *lane)
{
    using enum Lane::State;
    const Reached reached = co_await m_connect();
    m_spareFailed = !reached.session;
    if (!reached.session && count(Ready) + count(Stalled) == 0) {
        for (const auto &request : std::exchange(m_waiting, {}))
            request->answer({.failure = reached.failure});
    }
    for (bool isFresh = true; reached.session; isFresh = false) {
        lane->state = Ready;
        if (reached.session->failure() && !isFresh)
            break;
        if (!m_waiting.empty()) {
            auto request = std::move(m_waiting.front());
            m_waiting.pop_front();
            const bool isUsable = co_await openTunnel(lane, reached.session, std::move(request));
            m_spareFailed = false;
            if (!isUsable)
                break;
            continue;
        }
        const QDeadlineTimer idle(spareLifetime);
        Wakeup wakeup;
        m_workCame.notify(&wakeup);
        QTimer timer;
        timer.setTimerType(Qt::PreciseTimer);
        timer.callOnTimeout(&wakeup, &Wakeup::wake);
        if (m_lanes.size() > 1)
            timer.start(spareLifetime);
        co_await wakeup;
        if (idle.hasExpired() && count(Ready) > 1)
            break;
    }
    lane->state = Gone;
    m_adjuster.bell().ring();
    co_return Done{};
}

Task<bool> Bastion::openTunnel(Lane *lane, std::shared_ptr<Session> session, std::shared_ptr<Request> request)
{
    const QDeadlineTimer deadline(m_limits.connect);
    const auto channel = Channel::forTunnel(request->address, request->port);
    auto tunnel = std::make_unique<Tunnel>(session, channel);
    const auto isSettled = [&channel] { return channel->wasOpened() || channel->isGone(); };
    const bool wasSlow =
        !co_await session->until(isSettled, QDeadlineTimer(std::min(stallTime, m_limits.connect / 2)));
    if (wasSlow) {
        // Only a bastion that answers shows that the host is at fault, and that a spare would help.
        const qint64 heard = session->bytesHeard();
        session->ping();
        if (co_await session->until([&] { return isSettled() || session->bytesHeard() > heard; }, deadline)
            && !isSettled()) {
            lane->state = Lane::State::Stalled;
            m_adjuster.bell().ring();
            co_await session->until(isSettled, deadline);
        }
    }

    if (channel->wasOpened()) {
        request->answer({.stream = std::move(tunnel)});
        co_return true;
    }
    if (channel->refusal() != Channel::Refusal::None) {
        request->answer({.failure = whyRefused(channel->refusal(), wasSlow)});
        co_return true;
    }
    const QString silence = Tr::tr("no answer within %1").arg(inSeconds(m_limits.connect));
    if (!session->failure() && lane->state == Lane::State::Stalled) {
        request->answer(
            {.failure = {.cause = SshFailure::Cause::NoRoute, .hop = m_hop + 1, .detail = silence}});
    } else if (!std::exchange(request->wasRetried, true)) {
        // The bastion may have restarted since this connection was last used.
        m_waiting.push_front(request);
    } else {
        request->answer(
            {.failure = session->failure().value_or(SshFailure{.hop = m_hop, .detail = silence})});
    }
    co_return false;
}

SshFailure Bastion::whyRefused(Channel::Refusal refusal, bool wasSlow) const
{
    using enum SshFailure::Cause;
    if (refusal == Channel::Refusal::Prohibited)
        return {.cause = NoForwarding,
                .hop = m_hop + 1,
                .detail = Tr::tr("the bastion does not allow forwarding to it")};
    // libssh2 drops the bastion's explanation. A refusal comes at once; a search for a missing host takes
    // seconds.
    if (wasSlow)
        return {.cause = NoRoute, .hop = m_hop + 1, .detail = Tr::tr("the bastion could not reach it")};
    return {.cause = Refused, .hop = m_hop + 1, .detail = Tr::tr("the bastion could not connect to it")};
}

} // namespace sw::ssh
