#pragma once

#include "services/ssh/Doorbell.h"
#include "services/ssh/SshPool.h"

namespace sw::ssh {

class Session;

/// What a session runs over: a socket, or a tunnel through another session. Nothing in it blocks.
class Stream {
public:
    virtual ~Stream() = default;

    /// The bell rings when there is something to read, room to write, or an end.
    virtual void watch(Doorbell bell) = 0;
    virtual QByteArray read() = 0;
    virtual void write(const QByteArray &bytes) = 0;
    /// What has been written and has yet to leave.
    virtual qsizetype backlog() const = 0;
    /// Whether all has been read that will ever come.
    virtual bool hasEnded() const = 0;
    /// The session that a tunnel runs through.
    virtual const Session *carrier() const { return nullptr; }
};

struct Dialled {
    std::unique_ptr<Stream> stream; ///< Null on failure.
    SshFailure failure;
};

Task<Dialled> dialTcp(QString address, int port, Duration patience);

/// "10 s", for messages.
inline QString inSeconds(Duration duration)
{
    return QString::number(double(duration.count()) / 1000) + " s";
}

} // namespace sw::ssh
