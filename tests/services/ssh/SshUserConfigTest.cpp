#include "services/ssh/Keys.h"
#include "services/ssh/UserConfig.h"
#include "tests/support/Suite.h"
#include "tests/support/TestSshd.h"

using namespace sw;
using namespace sw::test;

class SshUserConfigTest : public QObject {
    Q_OBJECT

private:
    std::optional<QTemporaryDir> m_home;

    QString write(const QString &name, QString text)
    {
        return writeFile(m_home->filePath(".ssh/" + name), text.replace("HOME", m_home->path()).toUtf8());
    }

    QString routeTo(const QString &name)
    {
        const auto route = configuredRoute(name, m_home->path());
        QStringList parts;
        for (const ConfiguredHost &host : route ? *route : QList<ConfiguredHost>())
            parts.append(QString("%1@%2:%3").arg(host.user, host.hostName).arg(host.port));
        for (const Diagnostic &diagnostic : route.diagnostics())
            parts.append(QString("%1 on line %2").arg(diagnostic.code).arg(diagnostic.location.line));
        return parts.join(' ');
    }

private slots:
    void init() { m_home.emplace(); }

    void agreesWithOpenSsh_data()
    {
        QTest::addColumn<QString>("config");
        QTest::newRow("empty") << "";
        QTest::newRow("first wins")
            << "Port 1\nHost web\n User a\n Port 2\n User b\nHost *\n User c\n HostName %h.lan";
        QTest::newRow("patterns") << "Host db w?b*\n User a\nHost *.x !web.x\n Port 5\nHost !db\n Port 6";
        QTest::newRow("case") << "HOST WEB\n user a\nhost web\n hOsTnAmE real\n HostKeyAlias Pin";
        QTest::newRow("commas are no separators") << "Host web,db\n User a";
        QTest::newRow("equals") << "Host=web\nUser = a\n\tPort\t=2\nHostName= real\r\nIdentitiesOnly=Yes";
        QTest::newRow("quotes")
            << "Host \"web\" 'db'\n User \"a b\"\n IdentityFile \"/k/my key\"\n IdentityFile /k/a\\ b";
        QTest::newRow("comments") << "# Host web\nHost web # db\n  # User b\n User a#1 # it's me\n Port 3";
        QTest::newRow("keys add up") << "IdentityFile /k/1\nHost web\n IdentityFile /k/2\n IdentityFile /k/1";
        QTest::newRow("include") << "Include HOME/.ssh/d/*.conf HOME/.ssh/missing\nUser last\nPort 9";
        QTest::newRow("include in a block")
            << "Host db\n Include HOME/.ssh/d/*.conf\n HostName back\nHost *\n Port 9";
        QTest::newRow("match")
            << "Host web\n HostName real\nMatch host real\n User a\nMatch !originalhost db,x\n Port 4\n"
               "Match all\n User z";
    }

    void agreesWithOpenSsh()
    {
        QFETCH(QString, config);
        write("d/1.conf", "Host web db\n User one\nHost nobody\n Port 7");
        write("d/2.conf", "Host *\n User two\n IdentityFile /k/two");
        write("d/.3.conf", "HostName hidden");
        const QString file = write("config", config);
        for (const char *name : {"web", "db", "web.x", "a.x"}) {
            QProcess ssh;
            ssh.start("ssh", {"-G", "-F", file, name});
            QVERIFY(ssh.waitForFinished());
            QVERIFY2(ssh.exitCode() == 0, ssh.readAllStandardError().constData());
            QHash<QString, QStringList> theirs;
            for (const QString &line : QString(ssh.readAll()).split('\n')) {
                if (!line.contains("~/.ssh/id_"))
                    theirs[line.section(' ', 0, 0)].append(line.section(' ', 1));
            }
            const auto route = configuredRoute(name, m_home->path());
            VERIFY_OK(route);
            QCOMPARE(codes(route.diagnostics()), {});
            const ConfiguredHost ours = route->last();
            QCOMPARE(ours.hostName, theirs["hostname"].value(0));
            QCOMPARE(ours.user.isEmpty() ? TestSshd::user() : ours.user, theirs["user"].value(0));
            QCOMPARE(ours.port == 0 ? 22 : ours.port, theirs["port"].value(0).toInt());
            QCOMPARE(ours.identityFiles, theirs["identityfile"]);
            QCOMPARE(ours.identitiesOnly, theirs["identitiesonly"].value(0) == "yes");
            QCOMPARE(ours.hostKeyAlias, theirs["hostkeyalias"].value(0));
        }
    }

    void expandsTokensAsOpenSshDoes()
    {
        // ssh -G expands them in ControlPath, though not in IdentityFile.
        const QString path = "/k/%h-%n-%p-%r-%u-%i-%l-%L-%k-%C-%%-${PATH}x";
        const QString file = write("config", "Include more\nHostName Real\nPort 2\nUser a\nControlPath "
                                                 + path + "\nIdentityFile " + path + "\nIdentityFile %d/b");
        write("more", "IdentityFile ~/.ssh/a");
        QProcess ssh;
        ssh.start("ssh", {"-G", "-F", file, "web"});
        QVERIFY(ssh.waitForFinished());
        const QString theirs = QString(ssh.readAll()).section("\ncontrolpath ", 1).section('\n', 0, 0);
        const auto route = configuredRoute("web", m_home->path());
        VERIFY_OK(route);
        QCOMPARE(route->last().identityFiles,
                 QStringList({m_home->filePath(".ssh/a"), QDir::cleanPath(theirs), m_home->filePath("b")}));
    }

    void followsJumpsAndNamesWhatItCannot_data()
    {
        QTest::addColumn<QString>("config");
        QTest::addColumn<QString>("expected");
        QTest::newRow("list")
            << "Host web\n ProxyJump u@a:1,[::1]:2,ssh://v@b:3\nHost a\n User x\n Port 9\n HostName real"
            << "u@real:1 @::1:2 v@b:3 @web:0";
        QTest::newRow("only the first follows its own")
            << "Host web\n ProxyJump a,b\nHost a b\n ProxyJump c" << "@c:0 @a:0 @b:0 @web:0";
        QTest::newRow("none") << "Host a\n ProxyJump none\nHost *\n ProxyJump a" << "@a:0 @web:0";
        QTest::newRow("tokens") << "Host web\n User me\n ProxyJump %r@gate.%h" << "me@gate.web:0 me@web:0";
        QTest::newRow("loop") << "Host *\n ProxyJump a" << "ssh-config-loop on line 2";
        QTest::newRow("growing loop") << "Host *\n ProxyJump a.%h" << "ssh-config-loop on line 2";
        QTest::newRow("command") << "\nProxyCommand nc 'x %h\nProxyJump a"
                                 << "@web:0 ssh-config-unsupported on line 2";
        QTest::newRow("command that loses") << "Host web\nProxyJump a\nProxyCommand nc" << "@a:0 @web:0";
        QTest::newRow("match that may matter")
            << "Match exec false\n User a\n Port 2" << "@web:0 ssh-config-match on line 1";
        QTest::newRow("match that cannot")
            << "User a\nMatch exec false\n User b\n Compression yes\nMatch host db exec false\n Port 2"
            << "a@web:0";
        QTest::newRow("bad port") << "\nPort 99999" << "ssh-config-invalid on line 2";
        QTest::newRow("bad jump") << "ProxyJump a:b:c" << "ssh-config-invalid on line 1";
        QTest::newRow("bad token") << "HostName %z" << "ssh-config-invalid on line 1";
        QTest::newRow("open quote") << "User \"a" << "ssh-config-invalid on line 1";
        QTest::newRow("include loop") << "Include config config" << "ssh-config-invalid on line 1";
        QTest::newRow("another host's mistake") << "Host db\n Port x\n User \"" << "@web:0";
    }

    void followsJumpsAndNamesWhatItCannot()
    {
        QFETCH(QString, config);
        write("config", config);
        QTEST(routeTo("web"), "expected");
    }

    void readsKnownHosts_data()
    {
        QTest::addColumn<bool>("hashed");
        QTest::newRow("plain") << false;
        QTest::newRow("hashed") << true;
    }

    void readsKnownHosts()
    {
        QFETCH(bool, hashed);
        QList<PublicKey> keys;
        QString text =
            "# web %1\n\nweb,10.0.0.1 %1 a comment\r\n[web]:2222\t%2\n*.lan,!bad.lan %3\nold.lan %4\n"
            "@revoked * %4\n@cert-authority * %5\n";
        while (keys.size() < 5)
            text = text.arg(keys.emplaceBack(generateKey()->publicKey).toString());
        const QString file = write("known_hosts", text);
        if (hashed) {
            QProcess keygen;
            keygen.start("ssh-keygen", {"-H", "-f", file});
            QVERIFY(keygen.waitForFinished() && !readFile(file).contains("10.0.0.1"));
        }
        write("known_hosts", "web ssh-ed25519 broken\nweb\n" + readFile(file));
        const auto trusted = [this](const QString &name, int port) {
            return knownHostKeys(name, port, m_home->path()).trusted;
        };
        QCOMPARE(trusted("WEB", 22), {keys[0]});
        QCOMPARE(trusted("10.0.0.1", 22), {keys[0]});
        QCOMPARE(trusted("web", 2222), {keys[1]});
        QCOMPARE(trusted("web", 23), {});
        QCOMPARE(trusted("old.lan", 22), {keys[2]});
        QCOMPARE(trusted("bad.lan", 22), {});
        QCOMPARE(knownHostKeys("any", 23, m_home->path()).revoked, {keys[3]});
    }
};

STACKWRIGHT_SUITE(SshUserConfigTest)
#include "SshUserConfigTest.moc"
