#include "tests/cli/Hosts.h"

#include <csignal>

using namespace sw::test;

/// `stackwright ssh`, against a real sshd.
class RemoteShellTest : public QObject {
    Q_OBJECT

private:
    TestSshd m_bastion;
    TestSshd m_host;
    std::optional<HostProject> m_project;

private slots:
    void initTestCase()
    {
        START_SSHD(m_bastion);
        START_SSHD(m_host);
        m_project.emplace(hostResource("gate", m_bastion)
                          + hostResource("web", m_host, ", via: gate", ", count: 11"));
        VERIFY_STATUS(m_project->run("apply --auto-approve"), 0);
        VERIFY_STATUS(m_project->run("ssh web[0] -- true"), 0);
    }

    void passesOnOutputErrorsAndStatus()
    {
        const int logins = m_bastion.logins();
        const Outcome outcome =
            m_project->run("ssh web[0] -- cat - ; echo --json $HOME >&2; exit 42", "a\r\n\x1b[b");
        QCOMPARE(outcome.status, 42);
        QCOMPARE(outcome.out, "a\r\n\x1b[b");
        QCOMPARE(outcome.err, "--json " + QFileInfo(m_host.keyFile()).path() + '\n');
        QCOMPARE(m_bastion.logins(), logins + 1);
        QCOMPARE(m_project->run("ssh web[0] -- kill -TERM $$").status, 143);
        QCOMPARE(m_project->run("ssh web[0]", "tty; exit 3").out, "not a tty\n");
    }

    void carriesBinaryDataBothWays()
    {
        const QString script = R"(head -c 20000000 /dev/urandom >in; "$@" <in | cmp - in)";
        VERIFY_STATUS(m_project->runInShell(script, "ssh web[0] -- cat"), 0);
    }

    void endsWithItsReaderAndBeforeItsInput()
    {
        const Outcome piped =
            m_project->runInShell(R"("$@" | head -n 1; exit ${PIPESTATUS[0]})", "ssh web[0] -- yes");
        QCOMPARE(piped.status, 141);
        QCOMPARE(piped.out + piped.err, "y\n");
        VERIFY_STATUS(m_project->runInShell(R"(yes | "$@")", "ssh web[0] -- true"), 0);
    }

    void listsTheMachines()
    {
        const Outcome unknown = m_project->run("ssh web -- true");
        VERIFY_STATUS(unknown, 1);
        QCOMPARE(unknown.codes(), {"unknown-address"});
        VERIFY_CONTAINS(unknown.err.simplified(), "gate web[0] web[1] web[2]");
        VERIFY_CONTAINS(m_project->run("ssh").err, "web[10]");
        QCOMPARE(HostProject(hostResource("web", m_host)).run("ssh web").codes(), {"unknown-address"});
        QCOMPARE(m_project->run("ssh gate --cloud sandbox").codes(), {"simulated"});
    }

    void pinsAHostKeyAndRefusesAnother()
    {
        TestSshd sshd;
        START_SSHD(sshd);
        const HostProject project(hostResource("box", sshd));
        VERIFY_STATUS(project.run("apply --auto-approve"), 0);
        QCOMPARE(project.run("ssh box -- true").codes(), {"host-key-first-use"});
        QCOMPARE(project.run("ssh box -- true").err, "");
        sshd.kill();
        sshd.changeHostKey();
        START_SSHD(sshd);
        const Outcome outcome = project.run("ssh box -- true");
        VERIFY_STATUS(outcome, 1);
        QCOMPARE(outcome.codes(), {"host-key-changed"});
        QCOMPARE(sshd.logins(), 2);
    }

    void worksBesideAnApplyWithoutStoringAPin()
    {
        const HostProject project(
            hostResource("box", m_host) + hostResource("other", m_bastion)
            + "  setup: {kind: provision, hosts: [box], depends_on: [other], steps: [{run: "
              "'echo waiting; until [ -e ~/go ]; do sleep 0.05; done'}]}\n");
        const auto apply = project.start("apply --auto-approve");
        QVERIFY(apply->waitForLine("\\| waiting$"));
        QCOMPARE(project.run("ssh other -- true").codes(), {"host-key-first-use"});
        VERIFY_STATUS(project.run("ssh box -- touch ~/go"), 0);
        VERIFY_STATUS(apply->finish(), 0);
        QCOMPARE(project.run("ssh other -- true").codes(), {"host-key-first-use"});
    }

    void doesNotHoldUpAnApply()
    {
        const auto session = m_project->start("ssh web[1] -- echo in; cat");
        QVERIFY(session->waitForLine("^in$"));
        VERIFY_STATUS(m_project->run("apply --auto-approve"), 0);
        VERIFY_STATUS(session->finish(), 0);
    }

    void givesAShellTheTerminal()
    {
        SKIP_WITHOUT_SSHD_TERMINALS();
        OnTerminal terminal(*m_project, "ssh web[0] --wait-on-error");
        terminal.type("echo \"$TERM-$(stty size)\"\n");
        VERIFY_SHOWS(terminal, "vt220-30 200");
        QVERIFY(!terminal.isCooked());
        terminal.resize(132, 43);
        terminal.type(
            "sh -c 'until [ \"$(stty size)\" = \"43 132\" ]; do sleep 0.05; done; echo re$0; exec cat' sized\n");
        VERIFY_SHOWS(terminal, "resized");
        terminal.type("\x03");
        VERIFY_SHOWS(terminal, "^C");
        terminal.type("exit 5\n");
        QCOMPARE(terminal.finish(), 5);
        QVERIFY(terminal.isCooked());
    }

    void restoresTheTerminalAfterASignal_data()
    {
        QTest::addColumn<int>("number");
        QTest::addColumn<int>("status");
        QTest::newRow("TERM") << SIGTERM << 1;
        QTest::newRow("USR1") << SIGUSR1 << -1;
    }

    void restoresTheTerminalAfterASignal()
    {
        SKIP_WITHOUT_SSHD_TERMINALS();
        QFETCH(int, number);
        OnTerminal terminal(*m_project, "ssh gate --tty --wait-on-error -- tty; cat");
        VERIFY_SHOWS(terminal, "/dev/pts/");
        QVERIFY(!terminal.isCooked());
        terminal.signal(number);
        QTEST(terminal.finish(), "status");
        QVERIFY(terminal.isCooked());
    }

    void waitsForEnterAfterLosingTheHost()
    {
        SKIP_WITHOUT_SSHD_TERMINALS();
        TestSshd sshd;
        START_SSHD(sshd);
        const HostProject project(hostResource("box", sshd));
        VERIFY_STATUS(project.run("apply --auto-approve"), 0);
        OnTerminal terminal(project, "ssh box --tty --wait-on-error -- tty; cat");
        VERIFY_SHOWS(terminal, "/dev/pts/");
        sshd.kill();
        VERIFY_SHOWS(terminal, "[connection-lost]");
        VERIFY_SHOWS(terminal, "Press Enter");
        QVERIFY(terminal.isCooked() && terminal.isRunning());
        terminal.type("\n");
        QCOMPARE(terminal.finish(), 1);
        QCOMPARE(project.run("ssh box -- true").codes(), {"ssh-unreachable"});
    }
};

STACKWRIGHT_SUITE(RemoteShellTest)
#include "RemoteShellTest.moc"
