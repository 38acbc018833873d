#include "tests/services/ssh/SshSupport.h"

#include <QLocalServer>
#include <QTcpSocket>

using namespace sw;
using namespace sw::test;
using namespace std::chrono_literals;

class SshConnectTest : public QObject {
    Q_OBJECT

private:
    TestSshd m_sshd;

    static QString verdictOfCancelling(const Route &route, const std::function<bool()> &isUnderWay)
    {
        SshPool pool({}, {.connect = 1h, .login = 1h});
        const Cancellation cancellation;
        Task<SshAttempt> attempt = pool.connect(route, cancellation);
        if (!QTest::qWaitFor(isUnderWay, 30'000))
            return "never under way";
        cancellation.request();
        return verdict(runToEnd(std::move(attempt)));
    }

private slots:
    void initTestCase() { START_SSHD(m_sshd); }

    void triesNoLoginBeforeTheHostKeyIsTrusted()
    {
        TestSshd sshd;
        START_SSHD(sshd);
        SshPool pool;
        Hop hop = sshd.hop();
        sshd.kill();
        sshd.changeHostKey();
        START_SSHD(sshd);
        const SshAttempt changed = reach(pool, {hop});
        QCOMPARE(verdict(changed), "WrongHostKey at 0");
        QCOMPARE(changed.failure.shown, sshd.hostKey());

        hop.hostKeys.clear();
        const SshAttempt unknown = reach(pool, {hop});
        QCOMPARE(verdict(unknown), "UnknownHostKey at 0");
        QCOMPARE(unknown.failure.shown, sshd.hostKey());
        QTRY_COMPARE_WITH_TIMEOUT(sshd.log().count("Disconnected from 127.0.0.1"), 2, 30'000);
        QVERIFY2(!sshd.log().contains("authenticating user"), sshd.log().constData());
    }

    void asksForTheTypeOfHostKeyThatItTrusts()
    {
        const PublicKey ecdsa = TestSshd::makeKey(m_sshd.path("host_ecdsa"), {"-t", "ecdsa"});
        const PublicKey rsa = TestSshd::makeKey(m_sshd.path("host_rsa"), {"-t", "rsa", "-b", "2048"});
        TestSshd sshd(QString("HostKey %1\nHostKey %2")
                          .arg(m_sshd.path("host_ecdsa"), m_sshd.path("host_rsa"))
                          .toUtf8());
        START_SSHD(sshd);
        SshPool pool;
        Hop hop = sshd.hop();
        for (const PublicKey &key : {ecdsa, rsa, sshd.hostKey()}) {
            hop.hostKeys = {key};
            QCOMPARE(verdict(reach(pool, {hop})), "ok");
        }
        hop.hostKeys.clear();
        QCOMPARE(reach(pool, {hop}).failure.shown.type(), "ssh-ed25519");
    }

    void reachesNamesAndIpv6()
    {
        if (!QTcpServer().listen(QHostAddress::LocalHostIPv6))
            QSKIP("Loopback has no IPv6 address here.");
        TestSshd sshd("ListenAddress ::1");
        START_SSHD(sshd);
        SshPool pool;
        Hop hop = sshd.hop();
        for (const char *address : {"::1", "localhost"}) {
            hop.address = address;
            QCOMPARE(verdict(reach(pool, {hop, hop})), "ok");
        }
    }

    void tellsWhyNothingAnswered()
    {
        SshPool pool({}, {.connect = 300ms});
        const BlackHole hole;
        QCOMPARE(verdict(reach(pool, {at(m_sshd.hop(), hole.port())})), "NoRoute at 0");
        QCOMPARE(verdict(reach(pool, {at(m_sshd.hop(), closedPort())})), "Refused at 0");
        // Qt refuses an empty name without asking a name server.
        QCOMPARE(verdict(reach(pool, {Hop()})), "UnknownName at 0");
    }

    void tellsWhatAnsweredInstead_data()
    {
        QTest::addColumn<QByteArray>("greeting");
        QTest::addColumn<bool>("closes");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("detail");
        QTest::newRow("closes") << QByteArray() << true << "Dropped at 0"
                                << "closed";
        QTest::newRow("silent") << QByteArray() << false << "Dropped at 0"
                                << "said nothing";
        QTest::newRow("busy") << QByteArray("Exceeded MaxStartups\r\n") << true << "Dropped at 0"
                              << "MaxStartups";
        QTest::newRow("stalls") << QByteArray("SSH-2.0-x\r\n") << false << "Dropped at 0"
                                << "did not finish";
        QTest::newRow("web") << QByteArray("HTTP/1.1 400 \x1b\r\n\r\n") << true << "Incompatible at 0"
                             << "\"HTTP/1.1 400\"";
        QTest::newRow("mail") << QByteArray("220 mail\r\n") << false << "Incompatible at 0"
                              << "220 mail";
    }

    void tellsWhatAnsweredInstead()
    {
        QFETCH(QByteArray, greeting);
        QFETCH(bool, closes);
        QFETCH(QString, detail);
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        connect(&server, &QTcpServer::newConnection, [&] {
            QTcpSocket *socket = server.nextPendingConnection();
            socket->write(greeting);
            if (closes)
                connect(socket, &QTcpSocket::readyRead, socket, &QTcpSocket::disconnectFromHost);
        });
        SshPool pool({}, {.login = closes ? 30s : 1s});
        const SshAttempt attempt = reach(pool, {at(m_sshd.hop(), server.serverPort())});
        QTEST(verdict(attempt), "expected");
        QVERIFY2(attempt.failure.detail.contains(detail), qPrintable(attempt.failure.detail));
    }

    void refusesWeakAlgorithms()
    {
        TestSshd sshd("Ciphers aes128-cbc");
        START_SSHD(sshd);
        SshPool pool;
        const SshAttempt attempt = reach(pool, {sshd.hop()});
        QCOMPARE(verdict(attempt), "Incompatible at 0");
        QVERIFY2(attempt.failure.detail.contains("algorithms"), qPrintable(attempt.failure.detail));
    }

    void staysBelowMaxStartups()
    {
        TestSshd sshd("MaxStartups 10");
        START_SSHD(sshd);
        SshPool pool;
        QCOMPARE(reachAll(pool, QList<Route>(25, {sshd.hop()})).size(), 25);
    }

    void keepsAnIdleConnectionThatIsAskedAndRekeyed()
    {
        TestSshd sshd("RekeyLimit default 1s\nClientAliveInterval 1\nLogLevel DEBUG1");
        START_SSHD(sshd);
        SshPool pool;
        const SshAttempt attempt = reach(pool, {sshd.hop()});
        VERIFY_CONNECTED(attempt);
        QTRY_VERIFY_WITH_TIMEOUT(sshd.log().count("SSH2_MSG_NEWKEYS received") >= 2, 30'000);
        QCOMPARE(outputOf(*attempt.connection, "echo -n fine"), "fine");
    }

    void losesASilentHostButNotAQuietOne()
    {
        TestSshd sshd("LogLevel DEBUG1");
        START_SSHD(sshd);
        SshPool pool({}, {.keepAlive = 250ms});
        const SshAttempt idle = reach(pool, {sshd.hop()});
        const SshAttempt busy = reach(pool, {sshd.hop()});
        QVERIFY(idle.connection && busy.connection);
        const Remote remote(*busy.connection, "cat");
        QTRY_VERIFY_WITH_TIMEOUT(sshd.log().count("keepalive@libssh2.org") > 6, 30'000);
        QVERIFY(idle.connection->isAlive() && busy.connection->isAlive());

        sshd.freeze();
        QCOMPARE(verdict(remote.finish()), "Lost at 0");
        QVERIFY(!busy.connection->isAlive());
        QTRY_VERIFY_WITH_TIMEOUT(!idle.connection->isAlive(), 30'000);
        QCOMPARE(verdict(Remote(*idle.connection, "true").finish()), "Lost at 0");
    }

    void tellsWhenAHostAllowsNoCommandOrTerminal()
    {
        TestSshd closed("MaxSessions 0");
        TestSshd plain("PermitTTY no");
        START_SSHD(closed);
        START_SSHD(plain);
        SshPool pool;
        const SshAttempt attempt = reach(pool, {closed.hop()});
        VERIFY_CONNECTED(attempt);
        QVERIFY(outputOf(*attempt.connection, "true").contains("MaxSessions"));
        const SshExit shell = Remote(*reach(pool, {plain.hop()}).connection, {.terminal = "xterm"}).finish();
        QCOMPARE(verdict(shell), "Refused at 0");
    }

    void commandsWaitForRoomUnderMaxSessions()
    {
        TestSshd sshd("MaxSessions 1");
        START_SSHD(sshd);
        SshPool pool;
        const SshAttempt attempt = reach(pool, {sshd.hop()});
        VERIFY_CONNECTED(attempt);
        const Remote first(*attempt.connection, "cat");
        const Remote second(*attempt.connection, "true");
        auto abandoned = attempt.connection->start({.line = "touch abandoned"});
        const Remote last(*attempt.connection, "true");
        QTRY_VERIFY(sshd.log().count("no more sessions") >= 3);
        abandoned.reset();
        first.process->closeInput();
        for (const Remote *remote : {&first, &second, &last})
            QCOMPARE(verdict(remote->finish()), "ok");
        QVERIFY(!QFile::exists(sshd.path("abandoned")));
    }

    void cancelsWhileConnecting()
    {
        const BlackHole hole;
        const Hop hop = at(m_sshd.hop(), hole.port());
        QCOMPARE(verdictOfCancelling({hop}, [&] { return hole.isDialled(); }), "Cancelled at 0");
        QVERIFY(!hole.isDialled());
        QCOMPARE(verdictOfCancelling({m_sshd.hop(), hop}, [&] { return hole.isDialled(); }),
                 "Cancelled at 1");
    }

    void cancelsWhileShakingHands()
    {
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        const Hop hop = at(m_sshd.hop(), silent.serverPort());
        const auto hasCalled = [&] { return silent.nextPendingConnection() != nullptr; };
        QCOMPARE(verdictOfCancelling({hop}, hasCalled), "Cancelled at 0");
        QCOMPARE(verdictOfCancelling({m_sshd.hop(), hop, hop}, hasCalled), "Cancelled at 2");
    }

    void cancelsWhileTheAgentIsSilent()
    {
        QLocalServer agent;
        QVERIFY(agent.listen(m_sshd.path("silent-agent")));
        Hop hop = m_sshd.hop();
        hop.agentSocket = agent.fullServerName();
        QCOMPARE(verdictOfCancelling({hop}, [&] { return agent.hasPendingConnections(); }), "Cancelled at 0");
    }

    void logsOutWhenDestroyed()
    {
        TestSshd sshd;
        START_SSHD(sshd);
        SshPool pool;
        QCOMPARE(outputOf(*reach(pool, {sshd.hop()}).connection, "echo -n fine"), "fine");
        QTRY_VERIFY_WITH_TIMEOUT(sshd.log().contains("Disconnected from user"), 30'000);
    }
};

STACKWRIGHT_SUITE(SshConnectTest)
#include "SshConnectTest.moc"
