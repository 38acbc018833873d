#pragma once

#include "services/async/Clock.h"
#include "services/ssh/Route.h"

#include <QSize>

namespace sw {

class KeyPassphrases;

struct SshFailure {
    enum class Cause {
        UnknownName,
        NoRoute, ///< Also no answer in time.
        Refused,
        Dropped,      ///< It closed or fell silent before the login.
        Incompatible, ///< It is no SSH server, or shares no algorithm with us.
        NoForwarding, ///< The hop before it does not forward connections.
        UnknownHostKey,
        WrongHostKey,
        UnusableKey, ///< One of `keyFiles` is missing, locked or no key.
        Denied,
        Lost, ///< The connection ended after the login.
        Cancelled,
    };

    Cause cause = Cause::Lost;
    qsizetype hop = 0;     ///< Which of the route.
    QString detail;        ///< A phrase for people, with no secret. For Denied, what was tried.
    PublicKey shown;       ///< For the two causes about host keys.
    int refusedLogins = 0; ///< The connections to that hop on which a key or password was tried in vain.
};

struct SshCommand {
    QByteArray line;  ///< For the login shell. Empty starts that shell.
    QString terminal; ///< Such as "xterm-256color"; empty for none.
    QSize terminalSize;
    /// Called from the event loop of the thread that started it. The host is held back while calls are slow.
    std::function<void(const QByteArray &bytes, bool isError)> onOutput;
};

struct SshExit {
    int status = 0;
    QString signal;                    ///< "KILL", if one ended it.
    std::optional<SshFailure> failure; ///< Set when its outcome is unknown.
};

/// A running command. Destroying it closes its channel, after what has been written, and ends its calls.
class SshProcess {
public:
    virtual ~SshProcess() = default;

    /// Queues input without waiting.
    virtual void write(const QByteArray &bytes) = 0;
    /// Waits until little input is queued. False if the command has ended, or on cancellation.
    virtual Task<bool> drained(Cancellation cancellation) = 0;
    virtual void closeInput() = 0;
    virtual void resize(QSize terminalSize) = 0;
    /// Ends after the last output. Cancelling ends only the wait, so it can be awaited again.
    virtual Task<SshExit> finished(Cancellation cancellation) = 0;
};

/// A login on a host. Destroying it logs out.
class SshConnection {
public:
    virtual ~SshConnection() = default;

    virtual bool isAlive() const = 0;
    /// Several may run at once. A failure to start is told by finished().
    virtual std::unique_ptr<SshProcess> start(SshCommand command) = 0;
};

struct SshAttempt {
    std::shared_ptr<SshConnection> connection; ///< Null on failure.
    SshFailure failure;
};

struct SshLimits {
    Duration connect = std::chrono::seconds(10); ///< For each hop.
    Duration login = std::chrono::seconds(30);
    Duration keepAlive = std::chrono::seconds(15); ///< A host that misses four is lost.
};

/// Makes connections on threads of its own. It, its connections and its processes are used from one thread
/// with an event loop, and may be destroyed in any order. Routes share the connections to equal bastions.
class SshPool {
public:
    explicit SshPool(std::shared_ptr<KeyPassphrases> passphrases = {}, SshLimits limits = {});
    ~SshPool();
    Q_DISABLE_COPY_MOVE(SshPool)

    /// One attempt, which gives a connection of its own to the last hop.
    Task<SshAttempt> connect(Route route, Cancellation cancellation);

private:
    class Workers;
    std::unique_ptr<Workers> m_workers;
};

} // namespace sw
