#pragma once

#include "services/ssh/Route.h"

#include <QDeadlineTimer>

#include <functional>

namespace sw::ssh {

/// Where the agent listens, given the value of SSH_AUTH_SOCK. On Windows it is a named pipe.
QString agentSocket(const QString &variable);

/// A client of ssh-agent. Calls block, but unlike libssh2's they can be given up.
class Agent {
public:
    explicit Agent(QString socket, std::function<bool()> isAbandoned = {});

    /// None if there is no agent or it does not answer.
    QList<PublicKey> keys();
    /// Signs a login request, and gives the signature as libssh2 wants it. The agent may ask its owner first.
    std::optional<QByteArray> sign(const PublicKey &key, const QByteArray &request);

private:
    QByteArray ask(const QByteArray &message, QDeadlineTimer deadline);

    QString m_path;
    std::function<bool()> m_isAbandoned;
};

} // namespace sw::ssh
