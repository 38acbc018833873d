#pragma once

#include "services/ssh/ByteQueue.h"
#include "services/ssh/Doorbell.h"

#include <libssh2.h>

#include <condition_variable>
#include <mutex>

namespace sw::ssh {

/// A libssh2 session that reads and writes memory, so that a socket and a tunnel are alike to it. Sending
/// always succeeds: after a partial send, libssh2 would serve no other channel until that call was repeated.
/// One thread at a time calls libssh2, and any thread the rest.
class Wire {
public:
    Wire();
    ~Wire();
    Q_DISABLE_COPY_MOVE(Wire)

    LIBSSH2_SESSION *session() const { return m_session; }
    static Wire &of(void **abstract) { return *static_cast<Wire *>(*abstract); }

    /// Makes reading wait for input, for a thread of its own. The bell rings when there is output or room.
    void startWaiting(Doorbell bell);
    void stopWaiting();

    void feed(const QByteArray &bytes);
    /// A waiting read fails once the input is used up.
    void endInput();
    /// Every read fails from now on.
    void cut();
    bool isCut() const;
    QByteArray takeOutput();

    qsizetype unread() const;
    qint64 consumed() const;
    /// Whether a read has failed.
    bool ranDry() const;
    /// The first bytes that came.
    QByteArray greeting() const;

    /// For the thread that calls libssh2: what the peer said as it disconnected, if it did.
    std::optional<QString> farewell;
    /// For the same thread: the answer to the next keyboard-interactive prompt.
    QByteArray answer;

private:
    static ssize_t receive(libssh2_socket_t, void *buffer, size_t size, int, void **abstract);
    static ssize_t send(libssh2_socket_t, const void *buffer, size_t size, int, void **abstract);

    LIBSSH2_SESSION *m_session = nullptr;
    mutable std::mutex m_mutex;
    std::condition_variable m_fed;
    Doorbell m_bell;
    ByteQueue m_input;
    QByteArray m_output;
    QByteArray m_greeting;
    qint64 m_consumed = 0;
    bool m_waits = false;
    bool m_ended = false;
    bool m_cut = false;
    bool m_ranDry = false;
};

/// A peer's words, cut short and without control characters.
QString printable(const QByteArray &bytes);

} // namespace sw::ssh
