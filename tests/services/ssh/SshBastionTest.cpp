#include "tests/services/ssh/SshSupport.h"

using namespace sw;
using namespace sw::test;
using namespace std::chrono_literals;

class SshBastionTest : public QObject {
    Q_OBJECT

private:
    TestSshd m_host{"MaxStartups 10"};

private slots:
    void initTestCase() { START_SSHD(m_host); }

    void servesThirtyHostsWithOneLogin()
    {
        TestSshd outer;
        TestSshd inner;
        START_SSHD(outer);
        START_SSHD(inner);
        SshPool pool;
        QList<Route> routes;
        for (int number = 0; number < 30; ++number)
            routes.append({outer.hop(), inner.hop(), m_host.hop(QString("web[%1]").arg(number))});
        const auto connections = reachAll(pool, routes);
        QCOMPARE(connections.size(), 30);
        std::list<Remote> remotes;
        for (const auto &connection : connections)
            remotes.emplace_back(*connection, "seq 20000 | tail -n 10000");
        for (const Remote &remote : remotes) {
            QCOMPARE(verdict(remote.finish()), "ok");
            QCOMPARE(remote.output.size(), 60'000);
        }
        QCOMPARE(outer.logins(), 1);
        QCOMPARE(inner.logins(), 1);
    }

    void namesTheHopThatFailed()
    {
        TestSshd closed("AllowTcpForwarding no");
        START_SSHD(closed);
        SshPool pool;
        const Hop good = m_host.hop();
        Hop impostor = good;
        impostor.hostKeys = {closed.hostKey()};
        Hop stranger = good;
        stranger.keyFiles = {closed.keyFile()};
        QCOMPARE(verdict(reach(pool, {at(good, closedPort()), good})), "Refused at 0");
        QCOMPARE(verdict(reach(pool, {good, at(good, closedPort()), good})), "Refused at 1");
        QCOMPARE(verdict(reach(pool, {good, impostor, good})), "WrongHostKey at 1");
        QCOMPARE(verdict(reach(pool, {stranger, good, good})), "Denied at 0");
        QCOMPARE(verdict(reach(pool, {good, good, stranger})), "Denied at 2");
        QCOMPARE(verdict(reach(pool, {closed.hop(), good})), "NoForwarding at 1");
    }

    void connectsAgainAfterABastionIsKilledMidCommand()
    {
        TestSshd bastion;
        START_SSHD(bastion);
        SshPool pool;
        const Route route{m_host.hop("outer"), bastion.hop(), m_host.hop()};
        const SshAttempt first = reach(pool, route);
        VERIFY_CONNECTED(first);
        const Remote remote(*first.connection, "echo started; cat");
        QTRY_COMPARE_WITH_TIMEOUT(remote.output, "started\n", 30'000);
        bastion.kill();
        QCOMPARE(verdict(remote.finish()), "Lost at 1");
        QVERIFY(!first.connection->isAlive());
        QCOMPARE(verdict(reach(pool, route)), "Refused at 1");
        START_SSHD(bastion);
        QCOMPARE(verdict(reach(pool, route)), "ok");
    }

    void blamesTheHostWhenOnlyItIsLost_data()
    {
        QTest::addColumn<bool>("freezes");
        QTest::newRow("killed") << false;
        QTest::newRow("silent") << true;
    }

    void blamesTheHostWhenOnlyItIsLost()
    {
        QFETCH(bool, freezes);
        TestSshd host;
        START_SSHD(host);
        SshPool pool({}, {.keepAlive = 300ms});
        const SshAttempt attempt = reach(pool, {m_host.hop(), host.hop()});
        VERIFY_CONNECTED(attempt);
        const Remote remote(*attempt.connection, "cat");
        freezes ? host.freeze() : host.kill();
        QCOMPARE(verdict(remote.finish()), "Lost at 1");
    }

    void blamesASilentBastion()
    {
        TestSshd bastion;
        START_SSHD(bastion);
        SshPool pool({}, {.keepAlive = 300ms});
        const SshAttempt attempt = reach(pool, {bastion.hop(), m_host.hop()});
        VERIFY_CONNECTED(attempt);
        const Remote remote(*attempt.connection, "cat");
        bastion.freeze();
        QCOMPARE(verdict(remote.finish()), "Lost at 0");
    }

    void replacesAConnectionThatDiedUnnoticed()
    {
        TestSshd bastion;
        START_SSHD(bastion);
        SshPool pool({}, {.connect = 1s});
        const Route route{bastion.hop(), m_host.hop()};
        QCOMPARE(verdict(reach(pool, route)), "ok");
        bastion.freeze();
        bastion.stop();
        START_SSHD(bastion);
        QCOMPARE(verdict(reach(pool, route)), "ok");
        QCOMPARE(bastion.logins(), 2);
    }

    void passesHostsThatDoNotAnswer()
    {
        TestSshd bastion;
        START_SSHD(bastion);
        SshPool pool({}, {.connect = 1h});
        const std::array<BlackHole, 3> holes;
        std::vector<Task<SshAttempt>> stuck;
        stuck.reserve(holes.size());
        for (const BlackHole &hole : holes)
            stuck.push_back(pool.connect({bastion.hop(), at(m_host.hop(), hole.port())}, {}));
        QCOMPARE(reachAll(pool, QList<Route>(8, {bastion.hop(), m_host.hop()})).size(), 8);
        QVERIFY(std::ranges::all_of(stuck, &Task<SshAttempt>::isRunning));
        QCOMPARE(bastion.logins(), 4);
    }

    void givesUpOnAHostWithoutHarmingItsNeighbours()
    {
        SshPool pool({}, {.connect = 2s});
        const Route route{m_host.hop("bastion"), m_host.hop()};
        const SshAttempt neighbour = reach(pool, route);
        VERIFY_CONNECTED(neighbour);
        const BlackHole hole;
        QCOMPARE(verdict(reach(pool, {route[0], at(route[1], hole.port())})), "NoRoute at 1");
        QCOMPARE(outputOf(*neighbour.connection, "echo -n fine"), "fine");
        QCOMPARE(verdict(reach(pool, route)), "ok");
    }

    void servesOthersBesideAFloodAndAHostThatDoesNotRead()
    {
        TestSshd frozen;
        START_SSHD(frozen);
        SshPool pool;
        const Hop bastion = m_host.hop("bastion");
        const auto connections = reachAll(pool, {{bastion, m_host.hop()}, {bastion, frozen.hop()}});
        QCOMPARE(connections.size(), 2);
        qint64 flooded = 0;
        const auto flood =
            connections[0]->start({.line = "cat /dev/zero", .onOutput = [&](const QByteArray &bytes, bool) {
                                       flooded += bytes.size();
                                   }});
        const Remote sink(*connections[1], "echo ready; cat >/dev/null");
        QTRY_VERIFY_WITH_TIMEOUT(flooded > 0 && !sink.output.isEmpty(), 30'000);
        frozen.freeze();
        sink.process->write(QByteArray(20'000'000, 'x'));

        const SshAttempt third = reach(pool, {bastion, m_host.hop()});
        VERIFY_CONNECTED(third);
        QCOMPARE(outputOf(*third.connection, "echo -n fine"), "fine");
        frozen.kill();
    }
};

STACKWRIGHT_SUITE(SshBastionTest)
#include "SshBastionTest.moc"
