#pragma once

#include "model/diagnostics/Result.h"
#include "services/ssh/Channel.h"
#include "services/ssh/Login.h"
#include "services/ssh/Stream.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <atomic>

namespace sw::ssh {

/// One connection, on the worker's thread. It moves bytes between its stream and libssh2, and serves its
/// channels in rounds, with the event loop running in between.
class Session {
public:
    Session(std::unique_ptr<Stream> stream, qsizetype hop, SshLimits limits);
    ~Session();
    Q_DISABLE_COPY_MOVE(Session)

    Task<LoginOutcome> logIn(LoginRequest request, QThreadPool *threads);
    void add(const std::shared_ptr<Channel> &channel);
    /// Asks for a sign of life.
    void ping();
    /// Looks after each round. False if the deadline passes or the connection ends first.
    Task<bool> until(std::function<bool()> condition, QDeadlineTimer deadline);
    /// Waits, though not for long, until released channels have delivered what was written to them.
    Task<Done> settle();

    const std::optional<SshFailure> &failure() const { return m_failure; }
    qint64 bytesHeard() const { return m_heard; }
    /// For other threads.
    std::shared_ptr<const std::atomic<bool>> aliveFlag() const { return m_alive; }

private:
    void serve();
    bool serveChannels();
    void flush();
    void checkPulse();
    void probeIfIdle();
    /// The failure of a bastion on the way, if one has ended or, with `orSilent`, stopped answering.
    std::optional<SshFailure> troubleOnTheWay(bool orSilent) const;
    void lose(const QString &detail, bool bySilence = false);

    std::unique_ptr<Stream> m_stream;
    qsizetype m_hop;
    SshLimits m_limits;
    std::shared_ptr<Wire> m_wire;
    std::vector<std::shared_ptr<Channel>> m_channels;
    std::shared_ptr<std::atomic<bool>> m_alive = std::make_shared<std::atomic<bool>>(false);
    std::optional<SshFailure> m_failure;
    qint64 m_heard = 0;
    qint64 m_heardAtLastPulse = 0;
    int m_missedPulses = 0;
    Gate m_roundEnded;
    QTimer m_pulse;
    QTimer m_idleInput;
    Listener m_listener;
};

struct Reached {
    std::shared_ptr<Session> session; ///< Null on failure.
    SshFailure failure;
};

} // namespace sw::ssh
