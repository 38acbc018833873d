#include "tests/cli/Hosts.h"

#include <QScopedValueRollback>
#include <QStandardPaths>

using namespace sw::test;

/// Exports, read by the real ssh and Ansible.
class ExportTest : public QObject {
    Q_OBJECT

private:
    TestSshd m_outer;
    TestSshd m_inner;
    TestSshd m_host;
    std::optional<HostProject> m_project;

    static Outcome tool(const Project &project, const QStringList &command)
    {
        QProcessEnvironment environment = project.environment;
        environment.insert("LC_ALL", "C.UTF-8");
        environment.insert("ANSIBLE_SSH_ARGS", "-o ControlMaster=auto -o ControlPersist=1s");
        environment.insert("ANSIBLE_SSH_USETTY", "0");
        environment.insert("ANSIBLE_INVENTORY_UNPARSED_FAILED", "1");
        return Running(command, project.path("."), environment).finish();
    }

    static Outcome exportTo(Project &project, const QString &format, const QString &path)
    {
        const QScopedValueRollback options(project.options, project.options + QStringList{"--out", path});
        return project.run("export " + format);
    }

    static QString homeOf(const TestSshd &sshd) { return QFileInfo(sshd.keyFile()).path(); }

private slots:
    void initTestCase()
    {
        START_SSHD(m_outer);
        START_SSHD(m_inner);
        START_SSHD(m_host);
        m_project.emplace(hostResource("outer", m_outer) + hostResource("inner", m_inner, ", via: outer")
                          + hostResource("web", m_host, ", via: inner", ", count: 2")
                          + hostResource("my-db", m_outer, {}, ", for_each: ['EU west', eu-west]"));
        VERIFY_STATUS(m_project->run("apply --auto-approve"), 0);
    }

    void sshGoesThroughTheBastions_data()
    {
        QTest::addColumn<QString>("path");
        QTest::newRow("plain") << "out/config";
        QTest::newRow("awkward") << "it's 100% \"mine\" $HOME/config";
    }

    void sshGoesThroughTheBastions()
    {
        QFETCH(QString, path);
        VERIFY_STATUS(exportTo(*m_project, "ssh-config", path), 0);
        const int logins = m_outer.logins() + m_inner.logins();
        const Outcome outcome =
            tool(*m_project, {"ssh", "-F", path, "-o", "BatchMode=yes", "web-1", "echo $HOME"});
        QCOMPARE(outcome.err + outcome.out, homeOf(m_host) + '\n');
        QCOMPARE(m_outer.logins() + m_inner.logins(), logins + 2);
    }

    void ansibleReachesAGroup_data()
    {
        QTest::addColumn<QString>("path");
        QTest::newRow("YAML") << "inventory.yml";
        QTest::newRow("INI, awkward") << "it's 100% \"mine\"/hosts.ini";
    }

    void ansibleReachesAGroup()
    {
        if (QStandardPaths::findExecutable("ansible").isEmpty())
            QSKIP("This needs ansible.");
        QFETCH(QString, path);
        VERIFY_STATUS(exportTo(*m_project, "ansible", path), 0);
        const Outcome outcome =
            tool(*m_project, {"ansible", "-i", path, "web:my_db", "-m", "raw", "-a", "echo $HOME"});
        VERIFY_STATUS(outcome, 0);
        QVERIFY2(!outcome.err.contains("WARNING"), qPrintable(outcome.err));
        QCOMPARE(outcome.out.count(homeOf(m_host)), 2);
        QCOMPARE(outcome.out.count(homeOf(m_outer)), 2);
        VERIFY_CONTAINS(outcome.out, "my-db-eu-west-2 | CHANGED");
    }

    void followsTheUsersOwnJumpHostsAndChecksStrictly()
    {
        TestSshd sshd;
        START_SSHD(sshd);
        HostProject project("  box: {kind: host, address: mine}\n");
        const QString config =
            "Host mine\n Port %1\n IdentityFile %2\n ProxyJump jump\n"
            "Host jump\n Port %3\n IdentityFile %4\nHost *\n HostName 127.0.0.1\n User %5\n";
        writeFile(project.path(".ssh/config"), config.arg(sshd.port())
                                                   .arg(sshd.keyFile())
                                                   .arg(m_outer.port())
                                                   .arg(m_outer.keyFile(), TestSshd::user())
                                                   .toUtf8());
        VERIFY_STATUS(project.run("apply --auto-approve"), 0);
        VERIFY_STATUS(project.run("export ssh-config --out config"), 0);
        const QStringList ssh{"ssh", "-F", "config", "box", "true"};
        VERIFY_STATUS(tool(project, ssh), 0);
        sshd.kill();
        sshd.changeHostKey();
        START_SSHD(sshd);
        VERIFY_STATUS(project.run("export ssh-config --out config"), 0);
        VERIFY_CONTAINS(tool(project, ssh).err, "Host key verification failed");
    }

    void saysWhatItLeavesOut()
    {
        TestSshd gone;
        START_SSHD(gone);
        gone.kill();
        const HostProject project(hostResource("guarded", m_host, ", password: hunter2")
                                  + hostResource("gone", gone)
                                  + hostResource("odd", m_host).replace("client_key", "{{ key }}"));
        VERIFY_STATUS(project.run("apply --auto-approve"), 0);
        const Outcome outcome = project.run("export ansible --out out/ --json");
        VERIFY_STATUS(outcome, 3);
        QCOMPARE(outcome.codes().count("export-left-out"), 3);
        QCOMPARE(outcome.json()["names"].toArray(), QJsonArray({"gone", "guarded"}));
        QByteArray written;
        for (const QString &file : outcome.json()["files"].toVariant().toStringList())
            written += readFile(file);
        QVERIFY(written.contains(m_host.hostKey().toString().toUtf8()));
        QVERIFY(!written.contains("hunter2") && !written.contains("{{"));
    }

    void writesAGeneratedKeyForItsOwnerAlone()
    {
        Project project(R"(stackwright: 1
name: shop
resources:
  net: {kind: network}
  net_v4: {kind: subnet, network: net, cidr: 10.0.0.0/24}
  key: {kind: keypair}
  web: {kind: server, count: 2, image: debian-13, flavor: m1.small, networks: [net], keypair: key}
outputs:
  public: ${key.public_key}
)");
        project.environment.insert("STACKWRIGHT_PASSPHRASE", "for the state");
        VERIFY_STATUS(project.run("apply --auto-approve"), 0);
        for (int time = 0; time < 2; ++time) {
            const Outcome outcome = project.run("export ssh-config --out config");
            VERIFY_STATUS(outcome, 3);
            VERIFY_CONTAINS(outcome.out, "config.key, a generated private key");
            VERIFY_CONTAINS(outcome.err, "simulated");
        }
        QVERIFY(!(QFile::permissions(project.path("config.key")) & (QFile::ReadGroup | QFile::ReadOther)));
        const Outcome derived = tool(project, {"ssh-keygen", "-y", "-f", "config.key"});
        VERIFY_STATUS(derived, 0);
        VERIFY_CONTAINS(project.run("output public").out, derived.out.trimmed());
        VERIFY_CONTAINS(tool(project, {"ssh", "-G", "-F", "config", "shop-web-1"}).out, "/config.key\n");

        project.environment.insert("STACKWRIGHT_PASSPHRASE", "another");
        VERIFY_STATUS(project.run("export ssh-config --out locked"), 1);
    }

    void replacesOnlyItsOwnFiles()
    {
        const QString own = writeFile(m_project->path("mine.known_hosts"), "precious");
        QFile::link("nowhere", m_project->path("link"));
        for (const char *path : {"stack.yaml", "mine.known_hosts", "mine", "link"})
            QCOMPARE(exportTo(*m_project, "ssh-config", path).codes().value(0), "export-would-overwrite");
        QCOMPARE(readFile(own), "precious");
        QVERIFY(!QFile::exists(m_project->path("mine")));
        QCOMPARE(m_project->run("export ansible").codes(), {"missing-argument"});
        QCOMPARE(m_project->run("export ansible --out hosts.json").codes(), {"invalid-option"});
        QCOMPARE(m_project->run("export docker-context --out docker").codes(), {"no-docker-context"});
        QCOMPARE(HostProject(hostResource("box", m_host)).run("export ansible --out x").codes(),
                 {"no-machines"});
    }
};

STACKWRIGHT_SUITE(ExportTest)
#include "ExportTest.moc"
