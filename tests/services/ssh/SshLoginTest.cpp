#include "services/ssh/Keys.h"
#include "tests/services/ssh/SshSupport.h"

using namespace sw;
using namespace sw::test;

class SshLoginTest : public QObject {
    Q_OBJECT

private:
    TestSshd m_sshd;
    std::shared_ptr<KeyPassphrases> m_passphrases = std::make_shared<KeyPassphrases>();
    SshPool m_pool{m_passphrases};

    QString freshPath() const { return m_sshd.path(QUuid::createUuid().toString(QUuid::Id128)); }

    static Hop withKeys(const TestSshd &sshd, const QStringList &keyFiles)
    {
        Hop hop = sshd.hop();
        hop.keyFiles = keyFiles;
        return hop;
    }

    QStringList wrongKeys(int count) const
    {
        QStringList files;
        while (files.size() < count)
            TestSshd::makeKey(files.emplaceBack(freshPath()));
        return files;
    }

    static void addKeyTypes()
    {
        QTest::addColumn<QStringList>("type");
        QTest::newRow("ed25519") << QStringList{};
        QTest::newRow("ecdsa") << QStringList{"-t", "ecdsa", "-b", "384"};
        QTest::newRow("rsa") << QStringList{"-t", "rsa", "-b", "2048"};
    }

private slots:
    void initTestCase() { START_SSHD(m_sshd); }

    void logsInWithAGeneratedKey()
    {
        const auto key = generateKey();
        VERIFY_OK(key);
        m_sshd.authorize(key->publicKey);
        Hop hop = withKeys(m_sshd, {});
        hop.privateKey = key->privateKey;
        QCOMPARE(verdict(reach(m_pool, {hop})), "ok");
    }

    void logsInWithAFile_data()
    {
        addKeyTypes();
        QTest::newRow("ecdsa in PEM") << QStringList{"-t", "ecdsa", "-m", "PEM"};
        QTest::newRow("rsa in PEM") << QStringList{"-t", "rsa", "-b", "2048", "-m", "PEM"};
        QTest::newRow("rsa in PKCS8") << QStringList{"-t", "rsa", "-b", "2048", "-m", "PKCS8"};
        for (const char *cipher :
             {"aes256-gcm@openssh.com", "aes128-gcm@openssh.com", "aes128-cbc", "3des-cbc"})
            QTest::newRow(cipher) << QStringList{"-Z", cipher};
    }

    void logsInWithAFile()
    {
        QFETCH(QStringList, type);
        const QString file = freshPath();
        m_sshd.authorize(TestSshd::makeKey(file, type));
        QFile::remove(file + ".pub");
        const Hop hop = withKeys(m_sshd, {file});
        QCOMPARE(verdict(reach(m_pool, {hop})), "ok");

        QCOMPARE(QProcess::execute("ssh-keygen",
                                   type + QStringList{"-q", "-p", "-a", "1", "-N", "sésame", "-f", file}),
                 0);
        QCOMPARE(verdict(reach(m_pool, {hop})), "UnusableKey at 0");
        QCOMPARE(codes(runToEnd(unlockKey(file, "wrong", false, m_passphrases)).diagnostics()),
                 {"wrong-passphrase"});
        VERIFY_OK(runToEnd(unlockKey(file, "sésame", false, m_passphrases)));
        QCOMPARE(verdict(reach(m_pool, {hop})), "ok");
    }

    void logsInWithTheAgent_data() { addKeyTypes(); }
    void logsInWithTheAgent()
    {
        QFETCH(QStringList, type);
        const QString file = freshPath();
        m_sshd.authorize(TestSshd::makeKey(file, type));
        const TestAgent agent;
        QVERIFY(agent.add(file));
        Hop hop = withKeys(m_sshd, {});
        hop.agentSocket = agent.socket();
        QCOMPARE(verdict(reach(m_pool, {hop})), "Denied at 0");
        hop.keyFiles = {file + ".pub"};
        QCOMPARE(verdict(reach(m_pool, {hop})), "ok");
        hop.keyFiles.clear();
        hop.anyAgentKey = true;
        QCOMPARE(verdict(reach(m_pool, {hop})), "ok");
    }

    void logsInWithACertificate_data() { addKeyTypes(); }
    void logsInWithACertificate()
    {
        QFETCH(QStringList, type);
        const QString authority = freshPath();
        const QString file = freshPath();
        m_sshd.authorize(TestSshd::makeKey(authority), "cert-authority");
        TestSshd::makeKey(file, type);
        Hop hop = withKeys(m_sshd, {file});
        QCOMPARE(verdict(reach(m_pool, {hop})), "Denied at 0");
        QCOMPARE(QProcess::execute("ssh-keygen",
                                   {"-q", "-s", authority, "-I", "test", "-n", hop.user, file + ".pub"}),
                 0);
        QCOMPARE(verdict(reach(m_pool, {hop})), "ok");

        const TestAgent agent;
        QVERIFY(agent.add(file));
        hop.agentSocket = agent.socket();
        hop.keyFiles = {file + ".pub"};
        QCOMPARE(verdict(reach(m_pool, {hop})), "ok");
        hop.keyFiles.clear();
        hop.anyAgentKey = true;
        QCOMPARE(verdict(reach(m_pool, {hop})), "ok");
    }

    void logsInWithAPassword_data()
    {
        QTest::addColumn<QByteArray>("config");
        QTest::addColumn<QByteArray>("method");
        QTest::newRow("password") << QByteArray() << QByteArray("password");
        QTest::newRow("keyboard-interactive")
            << QByteArray("UsePAM yes\nKbdInteractiveAuthentication yes\nPasswordAuthentication no")
            << QByteArray("keyboard-interactive");
        QTest::newRow("keyboard-interactive after a key") << QByteArray(
            "UsePAM yes\nKbdInteractiveAuthentication yes\nAuthenticationMethods publickey,keyboard-interactive")
                                                          << QByteArray("keyboard-interactive");
        QTest::newRow("after a key") << QByteArray("AuthenticationMethods publickey,password")
                                     << QByteArray("password");
    }

    void logsInWithAPassword()
    {
        if (!TestSshd::canCheckPasswords())
            QSKIP(
                "sshd checks passwords only as root, and the test needs a mount namespace for its shadow file.");
        QFETCH(QByteArray, config);
        QFETCH(QByteArray, method);
        TestSshd sshd(config);
        sshd.acceptPassword();
        START_SSHD(sshd);
        Hop hop = config.contains("publickey") ? sshd.hop() : withKeys(sshd, wrongKeys(7));
        hop.password = "wrong horse";
        const SshAttempt wrong = reach(m_pool, {hop});
        QCOMPARE(verdict(wrong), "Denied at 0");
        QVERIFY(wrong.failure.detail.contains("the password") && !wrong.failure.detail.contains("horse"));
        QTRY_VERIFY2_WITH_TIMEOUT(sshd.log().contains("Disconnected from authenticating"),
                                  sshd.log().constData(), 10'000);
        QCOMPARE(sshd.log().count("Failed " + method), 1);
        hop.password = TestSshd::password;
        QCOMPARE(verdict(reach(m_pool, {hop})), "ok");
        QTRY_VERIFY_WITH_TIMEOUT(sshd.log().contains("Accepted " + method), 30'000);
    }

    void saysWhatItTriedAndOffersEachKeyOnce()
    {
        TestSshd sshd;
        START_SSHD(sshd);
        const QString file = wrongKeys(1).first();
        const QString locked = freshPath();
        TestSshd::makeKey(locked, {"-a", "1", "-N", "sesame"});
        const TestAgent agent;
        QVERIFY(agent.add(file));
        Hop hop = withKeys(sshd, {file});
        hop.agentSocket = agent.socket();
        hop.anyAgentKey = true;
        hop.defaultKeyFiles = {freshPath(), file, locked};
        const SshAttempt attempt = reach(m_pool, {hop});
        QCOMPARE(verdict(attempt), "Denied at 0");
        QCOMPARE(attempt.failure.detail,
                 QString("tried %1; could not unlock %2; it accepts publickey").arg(file, locked));
        QCOMPARE(sshd.log().count("Failed publickey"), 1);
    }

    void reachesAKeyBeyondMaxAuthTries()
    {
        const QStringList wrong = wrongKeys(20);
        QCOMPARE(verdict(reach(m_pool, {withKeys(m_sshd, wrong.first(8) << m_sshd.keyFile())})), "ok");
        QCOMPARE(verdict(reach(m_pool, {withKeys(m_sshd, wrong.first(6))})), "Denied at 0");
        const qsizetype before = m_sshd.log().count("Connection from");
        QCOMPARE(verdict(reach(m_pool, {withKeys(m_sshd, wrong)})), "Denied at 0");
        QCOMPARE(m_sshd.log().count("Connection from") - before, 3);
    }

    void passesOverWhatIsNotThere()
    {
        Hop hop = withKeys(m_sshd, {freshPath()});
        hop.agentSocket = freshPath();
        hop.anyAgentKey = true;
        const SshAttempt attempt = reach(m_pool, {hop});
        QCOMPARE(verdict(attempt), "UnusableKey at 0");
        QVERIFY(attempt.failure.detail.contains(hop.keyFiles.first()));
        hop.keyFiles.clear();
        hop.defaultKeyFiles = {freshPath(), m_sshd.keyFile()};
        QCOMPARE(verdict(reach(m_pool, {hop})), "ok");
    }

    void readsAKeyThatWasSavedOnWindows()
    {
        const QByteArray text = "\xef\xbb\xbf\n" + readFile(m_sshd.keyFile()).trimmed().replace("\n", "\r\n");
        QCOMPARE(verdict(reach(m_pool, {withKeys(m_sshd, {writeFile(freshPath(), text)})})), "ok");
    }
};

STACKWRIGHT_SUITE(SshLoginTest)
#include "SshLoginTest.moc"
