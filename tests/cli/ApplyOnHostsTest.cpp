#include "tests/cli/Hosts.h"

using namespace sw::test;

/// What the command line adds to an apply that runs steps: output, reruns and passphrases. It has a real
/// Secret Service.
class ApplyOnHostsTest : public QObject {
    Q_OBJECT

private:
    TestSshd m_sshd;

    static QByteArray provision(const QByteArray &steps)
    {
        return "  setup:\n    kind: provision\n    hosts: [box]\n    steps: " + steps + '\n';
    }

private slots:
    void initTestCase() { START_SSHD(m_sshd); }

    void printsOutputAndRerunsOnRequest()
    {
        const HostProject project(hostResource("box", m_sshd) + provision("[{run: seq 3}]"));
        VERIFY_CONTAINS(project.run("apply --auto-approve").out, "setup box | 2\nsetup box | 3\n");
        VERIFY_STATUS(project.run("plan --detailed-exitcode"), 0);
        VERIFY_STATUS(project.run("plan --detailed-exitcode --rerun setup"), 2);

        const Outcome again = project.run("apply --auto-approve --json --rerun setup");
        VERIFY_STATUS(again, 0);
        QStringList lines;
        for (const QJsonObject &event : again.events()) {
            if (event["event"] == "output" && event["address"] == "setup" && event["host"] == "box")
                lines += event["lines"].toVariant().toStringList();
        }
        VERIFY_CONTAINS(lines.join(' '), "1 2 3");
    }

    void showsLocalCommandsWhole()
    {
        HostProject project({});
        project.write(
            "stackwright: 1\nname: shop\nvariables:\n  token: {sensitive: true, default: hunter2}\nresources:\n"
            + hostResource("box", m_sshd)
            + provision(R"([{local: "echo one\n\techo two\n"}, {local: "echo ${var.token}\necho four"}])"));
        const Outcome plan = project.run("plan");
        VERIFY_CONTAINS(plan.out, "steps[0].local:\n        echo one\n            echo two\n");
        VERIFY_CONTAINS(plan.out, "steps[1].local:\n        echo ${var.token}\n        echo four\n");
        QVERIFY(!plan.out.contains("hunter2"));
    }

    void asksForAPassphraseUntilItIsInTheKeychain()
    {
        if (qEnvironmentVariableIsEmpty("PRIVATE_KEYRING_PID"))
            QSKIP("This would use your own keychain. CTest runs it in a private session.");
        TestSshd sshd;
        sshd.authorize(TestSshd::makeKey(sshd.keyFile(), {"-a", "1", "-N", "sesame"}));
        START_SSHD(sshd);
        HostProject project(hostResource("box", sshd) + provision("[{run: echo worked}]"));
        project.environment.insert("DBUS_SESSION_BUS_ADDRESS",
                                   qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS"));
        const Outcome unattended = project.run("apply --auto-approve");
        VERIFY_STATUS(unattended, 1);
        QCOMPARE(unattended.codes().filter("locked") + unattended.codes().filter("unusable"),
                 QStringList({"key-locked", "ssh-key-unusable"}));

        OnTerminal apply(project, "apply --auto-approve");
        VERIFY_SHOWS(apply, "Passphrase of");
        apply.type("mistyped\n");
        VERIFY_SHOWS(apply, "does not open");
        VERIFY_SHOWS(apply, "Passphrase of");
        apply.type("sesame\n");
        VERIFY_SHOWS(apply, "keychain?");
        apply.type("\n");
        VERIFY_SHOWS(apply, "setup box | worked");
        QCOMPARE(apply.finish(), 0);
        QVERIFY(!apply.screen.contains("sesame") && !apply.screen.contains("mistyped"));

        OnTerminal interrupted(project, "ssh box -- true");
        VERIFY_SHOWS(interrupted, "Passphrase of");
        interrupted.type("\x03");
        QCOMPARE(interrupted.finish(), 1);
        QVERIFY(interrupted.isCooked());

        OnTerminal ssh(project, "ssh box -- exit 9");
        VERIFY_SHOWS(ssh, "Passphrase of");
        ssh.type("sesame\n");
        VERIFY_SHOWS(ssh, "keychain?");
        ssh.type("y\n");
        QCOMPARE(ssh.finish(), 9);
        VERIFY_STATUS(project.run("apply --auto-approve --rerun setup"), 0);
    }
};

STACKWRIGHT_SUITE(ApplyOnHostsTest)
#include "ApplyOnHostsTest.moc"
