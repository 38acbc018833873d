#include "services/ssh/Channel.h"

#include "model/Translation.h"
#include "services/ssh/Encoding.h"
#include "services/ssh/Wire.h"

#include <array>

namespace sw::ssh {
namespace {

/// What one channel may move each way before the others have their turn.
constexpr qsizetype turnSize = qsizetype(64) * 1024;
/// It must fit into one packet.
constexpr qsizetype longestCommand = 32000;

/// As a shell reports it. Only these signals have one number everywhere.
int statusAfter(const QString &signal)
{
    static const QHash<QString, int> numbers{{"HUP", 1},   {"INT", 2},   {"QUIT", 3}, {"ILL", 4},
                                             {"ABRT", 6},  {"FPE", 8},   {"KILL", 9}, {"SEGV", 11},
                                             {"PIPE", 13}, {"ALRM", 14}, {"TERM", 15}};
    return 128 + numbers.value(signal, 127);
}

} // namespace

std::shared_ptr<Channel> Channel::forCommand(const SshCommand &command)
{
    auto channel = std::make_shared<Channel>();
    channel->m_kind = Kind::Command;
    channel->m_request = command.line;
    channel->m_terminal = command.terminal.toUtf8();
    channel->m_size = channel->m_sentSize =
        command.terminalSize.isEmpty() ? QSize(80, 24) : command.terminalSize;
    return channel;
}

std::shared_ptr<Channel> Channel::forTunnel(const QString &address, int port)
{
    auto channel = std::make_shared<Channel>();
    channel->m_kind = Kind::Tunnel;
    channel->m_request =
        packString(address.toUtf8()) + packNumber(port) + packString("127.0.0.1") + packNumber(65535);
    return channel;
}

std::shared_ptr<Channel> Channel::forProbe()
{
    auto channel = std::make_shared<Channel>();
    channel->m_released = true;
    return channel;
}

void Channel::watch(Doorbell bell)
{
    const std::lock_guard lock(m_mutex);
    m_user = std::move(bell);
}

void Channel::write(const QByteArray &bytes)
{
    const std::lock_guard lock(m_mutex);
    if (!m_inputClosed && !m_exit)
        m_input.append(bytes);
    m_session.ring();
}

void Channel::closeInput()
{
    const std::lock_guard lock(m_mutex);
    m_inputClosed = true;
    m_session.ring();
}

void Channel::resize(QSize terminalSize)
{
    const std::lock_guard lock(m_mutex);
    if (!m_terminal.isEmpty() && !terminalSize.isEmpty())
        m_size = terminalSize;
    m_session.ring();
}

void Channel::release()
{
    const std::lock_guard lock(m_mutex);
    m_released = true;
    m_output.clear();
    m_outputSize = 0;
    m_session.ring();
}

qsizetype Channel::backlog() const
{
    const std::lock_guard lock(m_mutex);
    return m_input.size();
}

QList<Channel::Piece> Channel::takeOutput()
{
    const std::lock_guard lock(m_mutex);
    if (std::exchange(m_outputSize, 0) >= bufferLimit)
        m_session.ring();
    return std::exchange(m_output, {});
}

bool Channel::wasOpened() const
{
    const std::lock_guard lock(m_mutex);
    return m_opened;
}

bool Channel::hasEnded() const
{
    const std::lock_guard lock(m_mutex);
    return m_exit.has_value();
}

Channel::Refusal Channel::refusal() const
{
    const std::lock_guard lock(m_mutex);
    return m_refusal;
}

std::optional<SshExit> Channel::exit() const
{
    const std::lock_guard lock(m_mutex);
    return m_output.isEmpty() ? m_exit : std::nullopt;
}

void Channel::attach(Doorbell bell)
{
    const std::lock_guard lock(m_mutex);
    m_session = std::move(bell);
}

void Channel::fail(const SshFailure &failure)
{
    const std::lock_guard lock(m_mutex);
    if (!m_exit)
        m_exit = SshExit{.status = -1, .failure = failure};
    m_stage = Stage::Gone;
    m_input = {};
    m_user.ring();
}

bool Channel::awaitsReply() const
{
    const std::lock_guard lock(m_mutex);
    return m_stage > Stage::Queued && m_stage < Stage::Running;
}

bool Channel::isOpenCommand() const
{
    const std::lock_guard lock(m_mutex);
    return m_kind == Kind::Command && m_opened && m_stage != Stage::Gone;
}

bool Channel::isClosing() const
{
    const std::lock_guard lock(m_mutex);
    return m_stage == Stage::Closing;
}

bool Channel::isGone() const
{
    const std::lock_guard lock(m_mutex);
    return m_stage == Stage::Gone;
}

QDeadlineTimer Channel::deliveryTime() const
{
    const std::lock_guard lock(m_mutex);
    return m_deliveryTime;
}

Channel::Progress Channel::serve(const Turn &turn)
{
    const std::lock_guard lock(m_mutex);
    const Stage before = m_stage;
    m_moved = false;
    const int code = advance(turn);
    if (m_exit)
        m_input = {};
    m_moved = m_moved || m_stage != before;
    if (m_moved)
        m_user.ring();
    if (code < 0 && code != LIBSSH2_ERROR_EAGAIN)
        return Progress::Broken;
    return m_moved ? Progress::Some : Progress::None;
}

int Channel::advance(const Turn &turn)
{
    switch (m_stage) {
    case Stage::Queued:
        if (m_request.size() > longestCommand) {
            refuse(turn, Tr::tr("the command is longer than %1 bytes").arg(longestCommand));
            return 0;
        }
        if (m_awaitsRoom && m_released) {
            m_stage = Stage::Gone;
            return 0;
        }
        if (!turn.mayOpen || (m_awaitsRoom && turn.commands > 0 && turn.commands >= m_commandsAhead))
            return 0;
        m_isLastTry = m_awaitsRoom && m_commandsAhead == 0 && turn.commands == 0;
        m_commandsAhead = turn.commands;
        return open(turn);
    case Stage::Opening:
        return open(turn);
    case Stage::AskingTerminal:
    case Stage::Starting:
        return start(turn);
    case Stage::Running:
        if (const int code = receive(turn.isLast); code < 0 && code != LIBSSH2_ERROR_EAGAIN)
            return code;
        if (const int code = noticeEnd(); m_exit || (code < 0 && code != LIBSSH2_ERROR_EAGAIN))
            return code;
        return turn.mayWrite ? send() : 0;
    case Stage::Closing:
        return close();
    case Stage::Gone:
        break;
    }
    return 0;
}

int Channel::open(const Turn &turn)
{
    const QByteArrayView type = m_kind == Kind::Command  ? "session"
                                : m_kind == Kind::Tunnel ? "direct-tcpip"
                                                         : "keepalive@openssh.com";
    const QByteArrayView destination = m_kind == Kind::Tunnel ? QByteArrayView(m_request) : QByteArrayView();
    m_stage = Stage::Opening;
    m_channel = libssh2_channel_open_ex(turn.session, type.data(), unsigned(type.size()),
                                        LIBSSH2_CHANNEL_WINDOW_DEFAULT, LIBSSH2_CHANNEL_PACKET_DEFAULT,
                                        destination.data(), unsigned(destination.size()));
    if (m_channel) {
        m_opened = true;
        m_stage = m_kind != Kind::Command ? Stage::Running
                  : m_terminal.isEmpty()  ? Stage::Starting
                                          : Stage::AskingTerminal;
        return 0;
    }
    char *message = nullptr;
    const int code = libssh2_session_last_error(turn.session, &message, nullptr, 0);
    if (code != LIBSSH2_ERROR_CHANNEL_FAILURE)
        return code;
    // Under MaxSessions it waits for another command to end. sshd may still count one that has just closed,
    // so even a refusal with none ahead is final only the second time.
    if (m_kind == Kind::Command && !m_isLastTry) {
        m_awaitsRoom = true;
        m_stage = Stage::Queued;
        m_moved = true;
        return 0;
    }
    // Its own wording is all that libssh2 keeps of the reason.
    m_refusal = QByteArray(message).contains("connect failed") ? Refusal::Failed : Refusal::Prohibited;
    refuse(turn,
           Tr::tr("it allows no more commands on this connection (see MaxSessions in its sshd_config)"));
    return 0;
}

int Channel::start(const Turn &turn)
{
    const bool wantsTerminal = m_stage == Stage::AskingTerminal;
    const int code =
        wantsTerminal
            ? libssh2_channel_request_pty_ex(m_channel, m_terminal.constData(), unsigned(m_terminal.size()),
                                             nullptr, 0, m_sentSize.width(), m_sentSize.height(), 0, 0)
        : m_request.isEmpty() ? libssh2_channel_shell(m_channel)
                              : libssh2_channel_process_startup(m_channel, "exec", 4, m_request.constData(),
                                                                unsigned(m_request.size()));
    if (code == 0)
        m_stage = wantsTerminal ? Stage::Starting : Stage::Running;
    if (code != LIBSSH2_ERROR_CHANNEL_REQUEST_DENIED)
        return code;
    refuse(turn, wantsTerminal ? Tr::tr("it refused a terminal") : Tr::tr("it refused to start the command"));
    return 0;
}

void Channel::refuse(const Turn &turn, const QString &detail)
{
    m_exit = SshExit{.status = -1,
                     .failure =
                         SshFailure{.cause = SshFailure::Cause::Refused, .hop = turn.hop, .detail = detail}};
    m_stage = m_channel ? Stage::Closing : Stage::Gone;
}

int Channel::send()
{
    if (m_size != m_sentSize) {
        if (const int code = libssh2_channel_request_pty_size(m_channel, m_size.width(), m_size.height()))
            return code;
        m_sentSize = m_size;
    }
    for (qsizetype sent = 0; sent < turnSize && !m_input.isEmpty();) {
        const QByteArrayView bytes = m_input.front();
        const ssize_t count = libssh2_channel_write(m_channel, bytes.data(), bytes.size());
        if (count <= 0)
            return int(count);
        m_input.drop(count);
        m_deliveryTime.setRemainingTime(std::chrono::seconds(5));
        sent += count;
        m_moved = true;
    }
    if (!m_input.isEmpty())
        return 0;
    if (m_released) {
        m_stage = Stage::Closing;
    } else if (m_inputClosed && !m_eofSent) {
        if (const int code = libssh2_channel_send_eof(m_channel))
            return code;
        m_eofSent = true;
    }
    return 0;
}

int Channel::receive(bool isLast)
{
    std::array<char, turnSize> buffer;
    // What is not read does not widen the window, which holds the host back. Reading nothing still lets
    // libssh2 take in the packets of all channels.
    const size_t room = m_outputSize < bufferLimit || isLast ? buffer.size() : 0;
    for (const int stream : {0, SSH_EXTENDED_DATA_STDERR}) {
        const ssize_t count = libssh2_channel_read_ex(m_channel, stream, buffer.data(), room);
        if (count < 0 && count != LIBSSH2_ERROR_EAGAIN)
            return int(count);
        m_moved = m_moved || count > 0;
        if (count > 0 && !m_released) {
            m_output.append({QByteArray(buffer.data(), count), stream != 0});
            m_outputSize += count;
        }
        if (m_kind != Kind::Command)
            break;
    }
    return 0;
}

int Channel::noticeEnd()
{
    if (libssh2_channel_eof(m_channel) != 1)
        return 0;
    SshExit exit;
    if (m_kind == Kind::Command) {
        // The status may come after the end of the output.
        if (const int code = libssh2_channel_wait_closed(m_channel);
            code != 0 || libssh2_channel_eof(m_channel) != 1)
            return code;
        char *signal = nullptr;
        libssh2_channel_get_exit_signal(m_channel, &signal, nullptr, nullptr, nullptr, nullptr, nullptr);
        exit.signal = printable(signal);
        std::free(signal);
        exit.status =
            exit.signal.isEmpty() ? libssh2_channel_get_exit_status(m_channel) : statusAfter(exit.signal);
    }
    m_exit = exit;
    m_stage = Stage::Closing;
    return 0;
}

int Channel::close()
{
    // The first call takes any packet for the host's answer, which comes only when the command has ended.
    int code = libssh2_channel_close(m_channel);
    if (code == 0)
        code = libssh2_channel_wait_eof(m_channel);
    if (code == 0)
        code = libssh2_channel_wait_closed(m_channel);
    if (code != 0)
        return code;
    libssh2_channel_free(std::exchange(m_channel, nullptr));
    m_stage = Stage::Gone;
    return 0;
}

} // namespace sw::ssh
