#pragma once

#include "services/async/Blocking.h"
#include "services/ssh/SshPool.h"
#include "tests/support/Suite.h"
#include "tests/support/TestSshd.h"

#include <QTcpServer>

namespace sw::test {

/// A command whose output is kept.
struct Remote {
    Remote(SshConnection &connection, SshCommand command);
    Remote(SshConnection &connection, const QByteArray &line) : Remote(connection, SshCommand{.line = line})
    {
    }
    Q_DISABLE_COPY_MOVE(Remote)

    SshExit finish() const { return runToEnd(process->finished({})); }

    QByteArray output;
    QByteArray errors;
    std::unique_ptr<SshProcess> process;
};

SshAttempt reach(SshPool &pool, const Route &route);
/// All at once. Those that fail are left out, with a warning.
QList<std::shared_ptr<SshConnection>> reachAll(SshPool &pool, const QList<Route> &routes);
QByteArray outputOf(SshConnection &connection, const QByteArray &line);
/// "ok", or the cause and the hop, as in "Denied at 1".
QString verdict(const SshAttempt &attempt);
QString verdict(const SshExit &exit);
/// A port on loopback with nothing behind it.
int closedPort();
/// An equal hop for that port.
Hop at(Hop hop, int port);

/// A port on loopback that never answers a connection, since its queue is full.
class BlackHole {
public:
    BlackHole();
    ~BlackHole();
    Q_DISABLE_COPY_MOVE(BlackHole)

    int port() const { return m_server.serverPort(); }
    /// Whether some socket is trying to connect.
    bool isDialled() const;

private:
    QTcpServer m_server;
    std::unique_ptr<QTcpSocket> m_filler;
};

class TestAgent {
public:
    TestAgent();
    ~TestAgent();
    Q_DISABLE_COPY_MOVE(TestAgent)

    QString socket() const { return m_folder.filePath("agent"); }
    /// A key with no passphrase, and its certificate.
    bool add(const QString &keyFile) const;

private:
    QTemporaryDir m_folder;
    QProcess m_process;
};

} // namespace sw::test

#define VERIFY_CONNECTED(attempt) QVERIFY2((attempt).connection, qPrintable((attempt).failure.detail))
