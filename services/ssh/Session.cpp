#include "services/ssh/Session.h"

#include "model/Translation.h"
#include "services/ssh/Wire.h"

namespace sw::ssh {
namespace {

constexpr int missedPulsesAllowed = 4;
/// A first command usually follows the login at once, and should not queue behind a probe.
constexpr Duration idleInputDelay(250);
constexpr Duration lastInputPatience(10'000);

} // namespace

Session::Session(std::unique_ptr<Stream> stream, qsizetype hop, SshLimits limits)
    : m_stream(std::move(stream)), m_hop(hop), m_limits(limits), m_wire(std::make_shared<Wire>()),
      m_listener([this] { serve(); })
{
    m_stream->watch(m_listener.bell());
    m_pulse.callOnTimeout([this] { checkPulse(); });
    m_idleInput.setSingleShot(true);
    m_idleInput.callOnTimeout([this] { probeIfIdle(); });
    m_listener.bell().ring();
}

Session::~Session()
{
    // A last round passes on the goodbyes of the sessions that ran through this one.
    if (*m_alive)
        serve();
    if (*m_alive)
        libssh2_session_disconnect(m_wire->session(), "");
    flush();
    lose(Tr::tr("the connection was closed"));
}

Task<LoginOutcome> Session::logIn(LoginRequest request, QThreadPool *threads)
{
    QTimer deadline;
    deadline.setSingleShot(true);
    deadline.callOnTimeout([this] { m_wire->cut(); });
    deadline.start(m_limits.login);
    m_wire->startWaiting(m_listener.bell());
    LoginOutcome outcome = co_await offThread<LoginOutcome>(
        [wire = m_wire, request] { return ssh::logIn(*wire, request); }, threads);
    m_wire->stopWaiting();

    if (m_wire->isCut() && (!outcome.failure || outcome.failure->cause == SshFailure::Cause::Dropped)) {
        outcome.failure = {.cause = SshFailure::Cause::Dropped,
                           .detail =
                               (m_heard == 0 ? Tr::tr("it accepted the connection but said nothing for %1")
                                             : Tr::tr("the login did not finish within %1"))
                                   .arg(inSeconds(m_limits.login))};
    }
    if (outcome.failure) {
        outcome.failure->hop = m_hop;
        if (const auto trouble = troubleOnTheWay(m_wire->isCut()); trouble && m_wire->ranDry())
            outcome.failure = trouble;
        m_failure = outcome.failure;
        co_return outcome;
    }
    // libssh2 skips a keep-alive that comes within its own interval, which it keeps as an int. Ours decides.
    libssh2_keepalive_config(m_wire->session(), 1, unsigned(-1));
    *m_alive = true;
    m_pulse.start(m_limits.keepAlive);
    m_listener.bell().ring();
    co_return outcome;
}

void Session::add(const std::shared_ptr<Channel> &channel)
{
    if (m_failure) {
        channel->fail(*m_failure);
        return;
    }
    channel->attach(m_listener.bell());
    m_channels.push_back(channel);
    m_listener.bell().ring();
}

void Session::ping()
{
    if (m_failure)
        return;
    if (m_channels.empty())
        probeIfIdle();
    else
        libssh2_keepalive_send(m_wire->session(), nullptr);
    m_listener.bell().ring();
}

Task<bool> Session::until(std::function<bool()> condition, QDeadlineTimer deadline)
{
    while (!condition()) {
        if (m_failure || deadline.hasExpired())
            co_return false;
        Wakeup wakeup;
        m_roundEnded.notify(&wakeup);
        QTimer timer;
        timer.callOnTimeout(&wakeup, &Wakeup::wake);
        timer.start(Duration(deadline.remainingTime()));
        co_await wakeup;
    }
    co_return true;
}

Task<Done> Session::settle()
{
    co_await until(
        [this] { return std::ranges::all_of(m_channels, &Channel::isClosing) && m_stream->backlog() == 0; },
        QDeadlineTimer(lastInputPatience));
    // sshd drops undelivered input at a logout, and confirms a close only once the command has ended.
    QDeadlineTimer deadline;
    for (const auto &channel : m_channels)
        deadline = std::max(deadline, channel->deliveryTime());
    co_await until([this] { return m_channels.empty(); }, deadline);
    co_return Done{};
}

void Session::serve()
{
    if (m_failure)
        return;
    const QByteArray bytes = m_wire->unread() < bufferLimit ? m_stream->read() : QByteArray();
    m_heard += bytes.size();
    m_wire->feed(bytes);
    const bool ended = m_stream->hasEnded();
    if (ended)
        m_wire->endInput();
    // What one channel's call reads may be for a channel that has had its turn, so rounds go on until one
    // changes nothing.
    const bool moved = *m_alive && serveChannels();
    flush();
    if (moved)
        m_listener.bell().ring();
    else if (*m_alive && ended)
        lose(Tr::tr("the connection was closed"));
    else if (*m_alive && m_channels.empty() && m_wire->unread() > 0 && !m_idleInput.isActive())
        m_idleInput.start(idleInputDelay);
    std::exchange(m_roundEnded, {}).open();
}

bool Session::serveChannels()
{
    const qint64 consumed = m_wire->consumed();
    const bool ended = m_stream->hasEnded();
    Channel::Turn turn{.session = m_wire->session(),
                       .hop = m_hop,
                       .commands = std::ranges::count_if(m_channels, &Channel::isOpenCommand),
                       .mayOpen = !ended && std::ranges::none_of(m_channels, &Channel::awaitsReply),
                       .mayWrite = !ended && m_stream->backlog() < bufferLimit,
                       .isLast = ended};
    bool moved = false;
    for (const auto &channel : m_channels) {
        const bool wasOpen = channel->isOpenCommand();
        const Channel::Progress progress = channel->serve(turn);
        turn.commands += int(channel->isOpenCommand()) - int(wasOpen);
        if (progress == Channel::Progress::Broken) {
            char *message = nullptr;
            libssh2_session_last_error(turn.session, &message, nullptr, 0);
            lose(m_wire->farewell ? Tr::tr("it closed the connection, saying \"%1\"").arg(*m_wire->farewell)
                                  : Tr::tr("the SSH protocol failed (%1)").arg(printable(message)));
            return false;
        }
        moved = moved || progress == Channel::Progress::Some;
        turn.mayOpen = turn.mayOpen && !channel->awaitsReply();
    }
    std::erase_if(m_channels, [](const auto &channel) { return channel->isGone(); });
    return moved || m_wire->consumed() != consumed;
}

void Session::flush()
{
    if (const QByteArray bytes = m_wire->takeOutput(); !bytes.isEmpty())
        m_stream->write(bytes);
}

void Session::checkPulse()
{
    m_missedPulses = std::exchange(m_heardAtLastPulse, m_heard) == m_heard ? m_missedPulses + 1 : 0;
    if (m_missedPulses < missedPulsesAllowed)
        ping();
    else
        lose(Tr::tr("it has not answered for %1").arg(inSeconds(missedPulsesAllowed * m_limits.keepAlive)),
             true);
}

void Session::probeIfIdle()
{
    if (m_channels.empty())
        add(Channel::forProbe());
}

std::optional<SshFailure> Session::troubleOnTheWay(bool orSilent) const
{
    const Session *carrier = m_stream->carrier();
    if (!carrier)
        return std::nullopt;
    if (carrier->m_failure)
        return carrier->m_failure;
    if (auto earlier = carrier->troubleOnTheWay(orSilent))
        return earlier;
    if (orSilent && carrier->m_missedPulses > 0 && carrier->m_heard == carrier->m_heardAtLastPulse)
        return SshFailure{.hop = carrier->m_hop, .detail = Tr::tr("it has stopped answering")};
    return std::nullopt;
}

void Session::lose(const QString &detail, bool bySilence)
{
    if (!m_failure)
        m_failure = troubleOnTheWay(bySilence).value_or(SshFailure{.hop = m_hop, .detail = detail});
    *m_alive = false;
    m_pulse.stop();
    m_wire->cut();
    for (const auto &channel : std::exchange(m_channels, {}))
        channel->fail(*m_failure);
    std::exchange(m_roundEnded, {}).open();
}

} // namespace sw::ssh
