#include "tests/services/machines/HostStack.h"

using namespace sw;
using namespace sw::test;

/// Getting into hosts, and refusing to.
class ReachingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<HostStack> m_stack;

    static inline const QByteArray job = "  job: {kind: provision, hosts: [box], steps: [echo here]}\n";

    void listAsKnown(const PublicKey &key) const
    {
        writeFile(m_stack->path("home/.ssh/known_hosts"),
                  "[127.0.0.1]:" + QByteArray::number(m_stack->sshd.port()) + ' ' + key.toString().toUtf8()
                      + '\n');
    }

private slots:
    void init()
    {
        m_stack = std::make_unique<HostStack>();
        START_SSHD(m_stack->sshd);
        m_stack->write(HostStack::host("box", m_stack->sshd) + job);
    }

    void cleanup() { m_stack.reset(); }

    void firstUseIsSaidAloudAndAChangedHostKeyStopsTheRun()
    {
        TestSshd &sshd = m_stack->sshd;
        const RunResult first = m_stack->apply();
        QCOMPARE(codes(first.diagnostics), {"host-key-first-use"});
        VERIFY_CONTAINS(first.diagnostics[0].message, sshd.hostKey().fingerprint());
        m_stack->options.rerun = {"job"};
        QCOMPARE(codes(m_stack->apply().diagnostics), QStringList());

        sshd.kill();
        sshd.changeHostKey();
        QVERIFY(sshd.start());
        const Diagnostic error = firstError(m_stack->apply());
        QCOMPARE(error.code, "host-key-changed");
        QCOMPARE(sshd.logins(), 2);

        VERIFY_CONTAINS(error.hint, sshd.hostKey().toString());
        m_stack->write(HostStack::host("box", sshd, "host_key: " + sshd.hostKey().toString().toUtf8() + ',')
                       + job);
        VERIFY_APPLIED(m_stack->apply());
        m_stack->write(HostStack::host("box", sshd) + job);
        QCOMPARE(codes(m_stack->apply().diagnostics), QStringList());
    }

    void aGivenOrListedKeyIsCheckedFromTheStart()
    {
        const PublicKey other = TestSshd::makeKey(m_stack->path("other"));
        listAsKnown(other);
        VERIFY_CONTAINS(firstError(m_stack->apply()).message, "not the one in known_hosts");
        listAsKnown(m_stack->sshd.hostKey());
        m_stack->write(HostStack::host("box", m_stack->sshd, "host_key: " + other.toString().toUtf8() + ',')
                       + job);
        VERIFY_CONTAINS(firstError(m_stack->apply()).message, "not the one in \"host_key\"");
        QCOMPARE(m_stack->sshd.logins(), 0);
        m_stack->write(HostStack::host("box", m_stack->sshd) + job);
        QCOMPARE(codes(m_stack->apply().diagnostics), QStringList());
    }

    void aWrongKeyFailsWithoutRetries()
    {
        TestSshd::makeKey(m_stack->path("other"));
        m_stack->edit(m_stack->sshd.keyFile().toUtf8(), "other");
        m_stack->edit("[echo here]", "[{run: echo here, on_failure: continue, retries: 5}]");
        const Diagnostic error = firstError(m_stack->apply());
        QCOMPARE(error.code, "ssh-denied");
        VERIFY_CONTAINS(error.message, m_stack->path("other"));
        QVERIFY(m_stack->details.filter("waiting for SSH").isEmpty());
    }

    void thoseWhoLogInTogetherShareARefusal()
    {
        TestSshd::makeKey(m_stack->path("other"));
        listAsKnown(m_stack->sshd.hostKey());
        m_stack->edit(m_stack->sshd.keyFile().toUtf8(), "other");
        m_stack->edit("kind: provision,", "kind: provision, count: 8,");
        const RunResult result = m_stack->apply();
        QCOMPARE(result.failed, 8);
        QCOMPARE(firstError(result).code, "ssh-denied");
        // Three would be all that OpenSSH 9.8 takes.
        const qsizetype refusals = m_stack->sshd.log().count("Failed publickey");
        QVERIFY2(refusals == 1 || refusals == 2, m_stack->sshd.log().constData());
    }

    void aFolderIsUploadedToAHostThatRunsOneCommandAtATime()
    {
        TestSshd strict("MaxSessions 1");
        START_SSHD(strict);
        for (int number = 0; number < 12; ++number)
            writeFile(m_stack->path("from/" + QString::number(number)), "text");
        m_stack->write(
            HostStack::host("box", strict)
            + "  job: {kind: provision, hosts: [box], steps: [{upload: {from: from, to: $DIR/to}}]}\n");
        VERIFY_APPLIED(m_stack->apply());
        QCOMPARE(QDir(m_stack->path("to")).entryList(QDir::Files).size(), 12);
        QCOMPARE(strict.logins(), 1);
    }

    void thePlanTellsOfKeysThatAreLockedOrMissing()
    {
        m_stack->edit(m_stack->sshd.keyFile().toUtf8(), "locked");
        QCOMPARE(m_stack->plan().diagnostics().size(), 1);
        m_stack->sshd.authorize(
            TestSshd::makeKey(m_stack->path("locked"), {"-t", "ed25519", "-N", "sesame"}));
        QCOMPARE(m_stack->plan()->lockedKeys, {m_stack->path("locked")});
        QCOMPARE(firstError(m_stack->apply()).code, "ssh-key-unusable");
    }

    void anSshdThatStartsLateIsWaitedForByStage()
    {
        m_stack->sshd.stop();
        m_stack->onEvent = [this](const RunEvent &event) {
            if (event.detail.startsWith("box: waiting for SSH: connection refused at 127.0.0.1:"))
                QVERIFY(m_stack->sshd.start());
        };
        VERIFY_APPLIED(m_stack->apply());

        m_stack->onEvent = {};
        m_stack->sshd.stop();
        m_stack->options.rerun = {"job"};
        m_stack->edit("kind: provision,", "kind: provision, timeouts: {update: 1s},");
        const Diagnostic error = firstError(m_stack->apply());
        QCOMPARE(error.code, "ssh-unreachable");
        VERIFY_CONTAINS(error.message, "connection refused");
    }

    void theUsersSshConfigGivesTheRoute()
    {
        TestSshd bastion;
        START_SSHD(bastion);
        const auto entry = [](const QByteArray &alias, const TestSshd &sshd) {
            return "Host " + alias + "\n  HostName 127.0.0.1\n  User " + TestSshd::user().toUtf8()
                   + "\n  Port " + QByteArray::number(sshd.port()) + "\n  IdentityFile "
                   + sshd.keyFile().toUtf8() + '\n';
        };
        writeFile(m_stack->path("home/.ssh/config"),
                  entry("gate", bastion) + entry("inner", m_stack->sshd) + "  ProxyJump gate\n");
        m_stack->write("  box: {kind: host, address: inner}\n" + job);
        VERIFY_APPLIED(m_stack->apply());
        QCOMPARE(m_stack->lines.last(), "box| here");
        QVERIFY(bastion.logins() > 0);
    }

    void thirtyHostsRunTogetherBehindOneBastion()
    {
        TestSshd bastion;
        START_SSHD(bastion);
        listAsKnown(m_stack->sshd.hostKey());
        // No host's step ends before all have begun.
        m_stack->write(
            HostStack::host("gate", bastion) + HostStack::host("box", m_stack->sshd, "via: gate,")
            + "  job:\n    kind: provision\n    hosts: [box]\n    steps:\n      - touch $DIR/${self.name}\n"
              "      - wait_for: {command: 'set -- $DIR/shop-box-*; test $# = 30'}\n");
        m_stack->edit("box: {kind: host,", "box: {kind: host, count: 30,");
        VERIFY_APPLIED(m_stack->apply());
        QCOMPARE(m_stack->sshd.logins(), 30);
        QCOMPARE(bastion.logins(), 1);
    }
};

STACKWRIGHT_SUITE(ReachingTest)
#include "ReachingTest.moc"
