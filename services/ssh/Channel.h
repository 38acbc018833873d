#pragma once

#include "services/ssh/ByteQueue.h"
#include "services/ssh/Doorbell.h"
#include "services/ssh/SshPool.h"

#include <QDeadlineTimer>

#include <libssh2.h>

#include <mutex>

namespace sw::ssh {

/// A command or a tunnel: the buffers between its user, on any thread, and the session that serves it.
class Channel {
public:
    struct Piece {
        QByteArray bytes;
        bool isError = false;
    };

    enum class Refusal { None, Prohibited, Failed };

    /// What the session allows in one round.
    struct Turn {
        LIBSSH2_SESSION *session = nullptr;
        qsizetype hop = 0;
        qsizetype commands = 0; ///< How many have a channel on the host.
        bool mayOpen = false;
        bool mayWrite = false;
        bool isLast = false; ///< The connection has ended, so all output is taken, whatever the user's pace.
    };

    enum class Progress { None, Some, Broken };

    static std::shared_ptr<Channel> forCommand(const SshCommand &command);
    static std::shared_ptr<Channel> forTunnel(const QString &address, int port);
    /// One that every server refuses. Without a channel, libssh2 has no call that reads what has come.
    static std::shared_ptr<Channel> forProbe();

    // For the user.
    void watch(Doorbell bell);
    void write(const QByteArray &bytes);
    void closeInput();
    void resize(QSize terminalSize);
    /// Closes it after what has been written, and drops its output.
    void release();
    qsizetype backlog() const;
    QList<Piece> takeOutput();
    bool wasOpened() const;
    bool hasEnded() const;
    Refusal refusal() const;
    /// Set once it has ended and its output has been taken.
    std::optional<SshExit> exit() const;

    // For the session.
    void attach(Doorbell bell);
    Progress serve(const Turn &turn);
    void fail(const SshFailure &failure);
    /// libssh2 can wait for only one channel's replies at a time.
    bool awaitsReply() const;
    bool isOpenCommand() const;
    bool isClosing() const;
    bool isGone() const;
    /// Until when its last input may still be on the way to the command.
    QDeadlineTimer deliveryTime() const;

private:
    enum class Kind { Command, Tunnel, Probe };
    enum class Stage { Queued, Opening, AskingTerminal, Starting, Running, Closing, Gone };

    /// Each of these gives libssh2's code.
    int advance(const Turn &turn);
    int open(const Turn &turn);
    int start(const Turn &turn);
    int send();
    int receive(bool isLast);
    int noticeEnd();
    int close();
    void refuse(const Turn &turn, const QString &detail);

    mutable std::mutex m_mutex;
    Kind m_kind = Kind::Probe;
    Stage m_stage = Stage::Queued;
    QByteArray m_request; ///< A command's line, or a tunnel's destination.
    QByteArray m_terminal;
    QSize m_size;
    QSize m_sentSize;
    LIBSSH2_CHANNEL *m_channel = nullptr;
    Doorbell m_user;
    Doorbell m_session;
    ByteQueue m_input;
    QDeadlineTimer m_deliveryTime;
    QList<Piece> m_output;
    qsizetype m_outputSize = 0;
    std::optional<SshExit> m_exit;
    Refusal m_refusal = Refusal::None;
    qsizetype m_commandsAhead = 0; ///< When it was last asked for.
    bool m_awaitsRoom = false;
    bool m_isLastTry = false;
    bool m_opened = false;
    bool m_inputClosed = false;
    bool m_eofSent = false;
    bool m_released = false;
    bool m_moved = false;
};

} // namespace sw::ssh
