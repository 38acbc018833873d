#include "tests/services/ssh/SshSupport.h"

using namespace sw;
using namespace sw::test;

class SshCommandTest : public QObject {
    Q_OBJECT

private:
    TestSshd m_sshd;
    SshPool m_pool;
    std::shared_ptr<SshConnection> m_connection;

    Route route() const
    {
        QFETCH_GLOBAL(int, bastions);
        return Route(bastions + 1, m_sshd.hop());
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("bastions");
        QTest::newRow("direct") << 0;
        QTest::newRow("two bastions") << 2;
    }

    void initTestCase() { START_SSHD(m_sshd); }

    void init()
    {
        const SshAttempt attempt = reach(m_pool, route());
        VERIFY_CONNECTED(attempt);
        m_connection = attempt.connection;
    }

    void cleanup() { m_connection.reset(); }

    void keepsOutputErrorsAndStatusApart()
    {
        const Remote remote(*m_connection, R"(printf 'a\0b'; printf oops >&2; exit 7)");
        const SshExit exit = remote.finish();
        QCOMPARE(verdict(exit), "ok");
        QCOMPARE(exit.status, 7);
        QCOMPARE(remote.output, QByteArray("a\0b", 3));
        QCOMPARE(remote.errors, "oops");
    }

    void waitsForAStatusThatFollowsTheEndOfOutput()
    {
        QCOMPARE(Remote(*m_connection, "exec >&- 2>&-; sleep 0.1; exit 3").finish().status, 3);
    }

    void reportsASignalAsFailure()
    {
        const SshExit exit = Remote(*m_connection, "kill -KILL $$").finish();
        QCOMPARE(exit.signal, "KILL");
        QCOMPARE(exit.status, 137);
    }

    void runsSeveralAtOnce()
    {
        std::list<Remote> remotes;
        for (int number = 0; number < 8; ++number)
            remotes.emplace_back(*m_connection, "cat").process->write(QByteArray::number(number));
        while (!remotes.empty()) {
            remotes.back().process->closeInput();
            QCOMPARE(verdict(remotes.back().finish()), "ok");
            QCOMPARE(remotes.back().output, QByteArray::number(remotes.size() - 1));
            remotes.pop_back();
        }
    }

    void runsMoreInTurnThanTheHostAllowsAtOnce()
    {
        for (int number = 0; number < 15; ++number)
            QCOMPARE(outputOf(*m_connection, "echo -n hello"), "hello");
    }

    void givesAShellATerminalAndResizesIt()
    {
        SKIP_WITHOUT_SSHD_TERMINALS();
        const Remote shell(*m_connection, {.terminal = "vt220", .terminalSize = {100, 30}});
        shell.process->write("echo \"$TERM-$(stty size)\"\n");
        QTRY_VERIFY_WITH_TIMEOUT(shell.output.contains("vt220-30 100"), 30'000);
        shell.process->resize({132, 43});
        shell.process->write("stty size; exit 4\n");
        QCOMPARE(shell.finish().status, 4);
        QVERIFY(shell.output.contains("43 132"));
    }

    void cancellingEndsOnlyTheWait()
    {
        const Remote remote(*m_connection, "read word; echo $word");
        const Cancellation cancellation;
        Task<SshExit> waiting = remote.process->finished(cancellation);
        cancellation.request();
        QCOMPARE(runToEnd(std::move(waiting)).failure->cause, SshFailure::Cause::Cancelled);
        remote.process->write("later\n");
        QCOMPARE(verdict(remote.finish()), "ok");
        QCOMPARE(remote.output, "later\n");
    }

    void stopsTakingInputWhenTheCommandEnds()
    {
        const Remote remote(*m_connection, "head -c 1 >/dev/null");
        do
            remote.process->write(QByteArray(100'000, 'x'));
        while (runToEnd(remote.process->drained({})));
        QCOMPARE(remote.finish().status, 0);
    }

    void refusesACommandThatFitsNoPacket()
    {
        QVERIFY(outputOf(*m_connection, "echo " + QByteArray(40'000, 'x')).contains("longer than"));
        QCOMPARE(outputOf(*m_connection, "echo -n fine"), "fine");
    }

    void goesOnAfterAFloodingCommandIsDropped()
    {
        std::unique_ptr<SshProcess> flood;
        int calls = 0;
        flood = m_connection->start({.line = "yes", .onOutput = [&](const QByteArray &, bool) {
                                         ++calls;
                                         flood.reset();
                                     }});
        QTRY_VERIFY_WITH_TIMEOUT(!flood, 30'000);
        QCOMPARE(outputOf(*m_connection, "echo -n fine"), "fine");
        QCOMPARE(calls, 1);
    }

    void deliversWhatWasWrittenBeforeAllIsDestroyed()
    {
        const QString file = m_sshd.path(QUuid::createUuid().toString(QUuid::Id128));
        auto pool = std::make_unique<SshPool>();
        auto process = reach(*pool, route()).connection->start({.line = "cat >" + file.toUtf8()});
        pool.reset();
        process->write(QByteArray(1'000'000, 'x'));
        process.reset();
        QTRY_COMPARE_WITH_TIMEOUT(QFileInfo(file).size(), 1'000'000, 30'000);
    }
};

STACKWRIGHT_SUITE(SshCommandTest)
#include "SshCommandTest.moc"
