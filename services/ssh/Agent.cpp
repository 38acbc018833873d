#include "services/ssh/Agent.h"

#include "services/ssh/Encoding.h"

#include <QDir>
#include <QLocalSocket>

namespace sw::ssh {
namespace {

enum AgentMessage : char { ListKeys = 11, KeyList = 12, SignRequest = 13, Signature = 14 };

constexpr qsizetype largestAgentReply = qsizetype(256) * 1024;
constexpr int abandonCheckMilliseconds = 50;

QByteArray algorithmOfRequest(const QByteArray &request)
{
    Unpacker fields(request);
    fields.string(); // Session.
    fields.bytes(1);
    for (int skipped = 0; skipped < 3; ++skipped) // User, service and method.
        fields.string();
    fields.bytes(1);
    return fields.string();
}

} // namespace

QString agentSocket(const QString &variable)
{
#ifdef Q_OS_WIN
    // The sockets of Git's own agent are emulated, and only its own programs can open them.
    const QString named = QDir::toNativeSeparators(variable);
    return named.startsWith(R"(\\.\pipe\)") ? named : R"(\\.\pipe\openssh-ssh-agent)";
#else
    return variable;
#endif
}

Agent::Agent(QString socket, std::function<bool()> isAbandoned)
    : m_path(std::move(socket)), m_isAbandoned(std::move(isAbandoned))
{
}

QList<PublicKey> Agent::keys()
{
    Unpacker reply(ask(QByteArray(1, ListKeys), QDeadlineTimer(std::chrono::seconds(5))));
    if (reply.bytes(1) != QByteArray(1, KeyList))
        return {};
    QList<PublicKey> keys;
    for (quint32 left = reply.number(); left > 0 && !reply.atEnd(); --left) {
        const PublicKey key{reply.string()};
        reply.string(); // Comment.
        if (reply.isIntact() && !key.type().isEmpty())
            keys.append(key);
    }
    return keys;
}

std::optional<QByteArray> Agent::sign(const PublicKey &key, const QByteArray &request)
{
    const QByteArray algorithm = algorithmOfRequest(request);
    const quint32 flags = algorithm.startsWith("rsa-sha2-512")   ? 4
                          : algorithm.startsWith("rsa-sha2-256") ? 2
                                                                 : 0;
    Unpacker reply(ask(char(SignRequest) + packString(key.blob) + packString(request) + packNumber(flags),
                       QDeadlineTimer(std::chrono::minutes(2))));
    if (reply.bytes(1) != QByteArray(1, Signature))
        return std::nullopt;
    Unpacker signature(reply.string());
    // A security key's signature has flags and a counter behind it.
    const QByteArray bytes = signature.string().startsWith("sk-") ? signature.rest() : signature.string();
    return bytes.isEmpty() ? std::nullopt : std::optional(bytes);
}

QByteArray Agent::ask(const QByteArray &message, QDeadlineTimer deadline)
{
    if (m_path.isEmpty())
        return {};
    QLocalSocket socket;
    socket.connectToServer(m_path);
    if (!socket.waitForConnected(1000))
        return {};
    socket.write(packString(message));
    socket.flush();
    QByteArray received;
    while (socket.state() == QLocalSocket::ConnectedState && received.size() < largestAgentReply
           && !deadline.hasExpired() && !(m_isAbandoned && m_isAbandoned())) {
        if (!socket.waitForReadyRead(abandonCheckMilliseconds))
            continue;
        received += socket.readAll();
        if (QByteArray reply = Unpacker(received).string(); !reply.isEmpty())
            return reply;
    }
    return {};
}

} // namespace sw::ssh
