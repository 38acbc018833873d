#include "services/ssh/Wire.h"

#include <cerrno>
#include <cstring>

namespace sw::ssh {
namespace {

constexpr qsizetype greetingSize = 1024;

void noteFarewell(LIBSSH2_SESSION *, int, const char *message, int size, const char *, int, void **abstract)
{
    Wire::of(abstract).farewell = printable(QByteArray(message, size));
}

template <typename Function>
void setCallback(LIBSSH2_SESSION *session, int which, Function *function)
{
    libssh2_session_callback_set2(session, which, reinterpret_cast<libssh2_cb_generic *>(function));
}

} // namespace

Wire::Wire()
{
    [[maybe_unused]] static const int initialised = libssh2_init(0);
    m_session = libssh2_session_init_ex(nullptr, nullptr, nullptr, this);
    Q_CHECK_PTR(m_session);
    libssh2_session_set_blocking(m_session, 0);
    // The deadlines are ours. When libssh2's own passes, it forgets a request that may yet be answered.
    libssh2_session_set_read_timeout(m_session, std::numeric_limits<int>::max());
    setCallback(m_session, LIBSSH2_CALLBACK_RECV, &Wire::receive);
    setCallback(m_session, LIBSSH2_CALLBACK_SEND, &Wire::send);
    setCallback(m_session, LIBSSH2_CALLBACK_DISCONNECT, &noteFarewell);
}

Wire::~Wire()
{
    cut();
    // With reads failing, only the remains of a packet can make it ask for another call.
    for (int tries = 0; tries < 100 && libssh2_session_free(m_session) == LIBSSH2_ERROR_EAGAIN; ++tries) {
    }
}

void Wire::startWaiting(Doorbell bell)
{
    const std::lock_guard lock(m_mutex);
    m_waits = true;
    m_bell = std::move(bell);
}

void Wire::stopWaiting()
{
    const std::lock_guard lock(m_mutex);
    m_waits = false;
    m_bell = {};
}

void Wire::feed(const QByteArray &bytes)
{
    const std::lock_guard lock(m_mutex);
    if (m_greeting.size() < greetingSize)
        m_greeting += bytes.left(greetingSize);
    m_input.append(bytes);
    m_fed.notify_one();
}

void Wire::endInput()
{
    const std::lock_guard lock(m_mutex);
    m_ended = true;
    m_fed.notify_one();
}

void Wire::cut()
{
    const std::lock_guard lock(m_mutex);
    m_cut = true;
    m_fed.notify_one();
}

bool Wire::isCut() const
{
    const std::lock_guard lock(m_mutex);
    return m_cut;
}

QByteArray Wire::takeOutput()
{
    const std::lock_guard lock(m_mutex);
    return std::exchange(m_output, {});
}

qsizetype Wire::unread() const
{
    const std::lock_guard lock(m_mutex);
    return m_input.size();
}

qint64 Wire::consumed() const
{
    const std::lock_guard lock(m_mutex);
    return m_consumed;
}

bool Wire::ranDry() const
{
    const std::lock_guard lock(m_mutex);
    return m_ranDry;
}

QByteArray Wire::greeting() const
{
    const std::lock_guard lock(m_mutex);
    return m_greeting;
}

ssize_t Wire::receive(libssh2_socket_t, void *buffer, size_t size, int, void **abstract)
{
    Wire &wire = of(abstract);
    std::unique_lock lock(wire.m_mutex);
    if (wire.m_waits && wire.m_input.isEmpty()) {
        wire.m_bell.ring();
        wire.m_fed.wait(lock, [&wire] { return !wire.m_input.isEmpty() || wire.m_ended || wire.m_cut; });
    }
    if (wire.m_cut || (wire.m_waits && wire.m_input.isEmpty())) {
        wire.m_ranDry = true;
        return -ECONNRESET;
    }
    // Even at the end of the input, since an error would hide the output that libssh2 still holds.
    if (wire.m_input.isEmpty())
        return -EAGAIN;
    const QByteArrayView bytes = wire.m_input.front();
    const qsizetype count = std::min(bytes.size(), qsizetype(size));
    std::memcpy(buffer, bytes.data(), count);
    wire.m_input.drop(count);
    wire.m_consumed += count;
    return count;
}

ssize_t Wire::send(libssh2_socket_t, const void *buffer, size_t size, int, void **abstract)
{
    Wire &wire = of(abstract);
    const std::lock_guard lock(wire.m_mutex);
    wire.m_output.append(static_cast<const char *>(buffer), qsizetype(size));
    wire.m_bell.ring();
    return ssize_t(size);
}

QString printable(const QByteArray &bytes)
{
    QString text = QString::fromUtf8(bytes.left(120));
    text.removeIf([](QChar character) { return !character.isPrint(); });
    return text.trimmed();
}

} // namespace sw::ssh
