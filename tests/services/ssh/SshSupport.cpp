#include "tests/services/ssh/SshSupport.h"

#include <QTcpSocket>

namespace sw::test {
namespace {

QString verdictOn(const SshFailure &failure)
{
    static const QStringList names{"UnknownName",  "NoRoute",      "Refused",        "Dropped",
                                   "Incompatible", "NoForwarding", "UnknownHostKey", "WrongHostKey",
                                   "UnusableKey",  "Denied",       "Lost",           "Cancelled"};
    return QString("%1 at %2").arg(names.value(int(failure.cause))).arg(failure.hop);
}

} // namespace

Remote::Remote(SshConnection &connection, SshCommand command)
{
    command.onOutput = [this](const QByteArray &bytes, bool isError) {
        (isError ? errors : output) += bytes;
    };
    process = connection.start(command);
}

SshAttempt reach(SshPool &pool, const Route &route)
{
    return runToEnd(pool.connect(route, {}));
}

QList<std::shared_ptr<SshConnection>> reachAll(SshPool &pool, const QList<Route> &routes)
{
    std::list<Task<SshAttempt>> attempts;
    for (const Route &route : routes)
        attempts.push_back(pool.connect(route, {}));
    QList<std::shared_ptr<SshConnection>> connections;
    for (Task<SshAttempt> &task : attempts) {
        const SshAttempt attempt = runToEnd(std::move(task));
        if (attempt.connection)
            connections.append(attempt.connection);
        else
            qWarning() << verdict(attempt) << attempt.failure.detail;
    }
    return connections;
}

QByteArray outputOf(SshConnection &connection, const QByteArray &line)
{
    const Remote remote(connection, line);
    const SshExit exit = remote.finish();
    return exit.failure ? exit.failure->detail.toUtf8() : remote.output;
}

QString verdict(const SshAttempt &attempt)
{
    return attempt.connection ? "ok" : verdictOn(attempt.failure);
}

QString verdict(const SshExit &exit)
{
    return exit.failure ? verdictOn(*exit.failure) : "ok";
}

int closedPort()
{
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

Hop at(Hop hop, int port)
{
    hop.port = port;
    return hop;
}

BlackHole::BlackHole() : m_filler(std::make_unique<QTcpSocket>())
{
    m_server.setListenBacklogSize(0);
    m_server.listen(QHostAddress::LocalHost);
    m_server.pauseAccepting();
    m_filler->connectToHost(QHostAddress::LocalHost, m_server.serverPort());
    m_filler->waitForConnected();
}

BlackHole::~BlackHole() = default;

bool BlackHole::isDialled() const
{
    const QByteArray synSent = QString(":%1 02 ").arg(port(), 4, 16, QChar('0')).toUpper().toLatin1();
    return readFile("/proc/net/tcp").contains(synSent);
}

TestAgent::TestAgent()
{
    m_process.start("ssh-agent", {"-D", "-a", socket()});
    m_process.waitForReadyRead();
}

TestAgent::~TestAgent()
{
    m_process.kill();
    m_process.waitForFinished();
}

bool TestAgent::add(const QString &keyFile) const
{
    return QProcess::execute("env", {"SSH_AUTH_SOCK=" + socket(), "ssh-add", "-q", keyFile}) == 0;
}

} // namespace sw::test
