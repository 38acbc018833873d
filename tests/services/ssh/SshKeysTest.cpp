#include "services/ssh/Keys.h"
#include "tests/services/ssh/SshSupport.h"

using namespace sw;
using namespace sw::test;

/// Against a real Secret Service.
class SshKeysTest : public QObject {
    Q_OBJECT

private:
    QTemporaryDir m_folder;
    std::shared_ptr<KeyPassphrases> m_passphrases;

    QString lockedKey(const QString &name, const QStringList &arguments = {})
    {
        TestSshd::makeKey(m_folder.filePath(name), QStringList{"-a", "1", "-N", "sesame"} + arguments);
        return m_folder.filePath(name);
    }

    QStringList toAskFor(const QList<Hop> &hops)
    {
        const auto locked = runToEnd(lockedKeys(hops, m_passphrases));
        return locked ? *locked : codes(locked.diagnostics());
    }

    static QByteArray keygen(const QStringList &arguments)
    {
        QProcess process;
        process.start("ssh-keygen", arguments);
        process.waitForFinished();
        return process.readAll();
    }

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("PRIVATE_KEYRING_PID"))
            QSKIP("This would use your own keychain. CTest runs it in a private session.");
    }

    void init() { m_passphrases = std::make_shared<KeyPassphrases>(); }

    void generatesKeysThatOpenSshReads()
    {
        const auto key = generateKey();
        VERIFY_OK(key);
        QVERIFY(key->publicKey != generateKey()->publicKey);
        const QString file = writeFile(m_folder.filePath("generated"), key->privateKey);
        QFile::setPermissions(file, QFile::ReadOwner);
        QCOMPARE(keygen({"-y", "-f", file}).trimmed(), key->publicKey.toString());
        QCOMPARE(keygen({"-l", "-f", file}).split(' ').value(1), key->publicKey.fingerprint());
    }

    void parsesOnlyWholePublicKeys()
    {
        const QString line = generateKey()->publicKey.toString();
        QCOMPARE(PublicKey::parse("  " + line + "\tme@here\r\n")->toString(), line);
        for (const QString &bad : {QString(), line.chopped(4), line + '!', "ssh-rsa " + line.section(' ', 1)})
            QVERIFY2(!PublicKey::parse(bad), qPrintable(bad));
    }

    void remembersAPassphraseOnlyWhenAsked()
    {
        TestSshd sshd;
        START_SSHD(sshd);
        Hop hop = sshd.hop();
        const QString file = lockedKey("remembered");
        hop.keyFiles = {file};
        sshd.authorize(*PublicKey::parse(readFile(file + ".pub")));
        QCOMPARE(toAskFor({hop, hop}), {file});
        VERIFY_OK(runToEnd(unlockKey(file, "sesame", false, m_passphrases)));
        QCOMPARE(toAskFor({hop}), {});

        init();
        QCOMPARE(toAskFor({hop}), {file});
        const Status remembered = runToEnd(unlockKey(file, "sesame", true, m_passphrases));
        QCOMPARE(codes(remembered.diagnostics()), {});
        init();
        QCOMPARE(toAskFor({hop}), {});
        SshPool pool(m_passphrases);
        QCOMPARE(verdict(reach(pool, {hop})), "ok");

        init();
        keygen({"-p", "-a", "1", "-P", "sesame", "-N", "changed", "-f", file});
        QCOMPARE(toAskFor({hop}), {file});
    }

    void asksForADefaultKeyOnlyAsALastResort()
    {
        const QString locked = lockedKey("default");
        const QString open = lockedKey("open", {"-N", ""});
        const QStringList defaults{m_folder.filePath("missing"), locked};
        QCOMPARE(toAskFor({{.defaultKeyFiles = defaults}}), {locked});
        QCOMPARE(toAskFor({{.defaultKeyFiles = {locked, open}}}), {});
        QCOMPARE(toAskFor({{.defaultKeyFiles = defaults, .password = "x"}}), {});
        const TestAgent agent;
        const Hop withAgent{.agentSocket = agent.socket(), .anyAgentKey = true, .defaultKeyFiles = defaults};
        QCOMPARE(toAskFor({withAgent}), {locked});
        QVERIFY(agent.add(open));
        QCOMPARE(toAskFor({withAgent}), {});
    }

    void leavesToTheAgentWhatItCannotRead()
    {
        const QString file = lockedKey("chacha", {"-N", ""});
        const TestAgent agent;
        QVERIFY(agent.add(file));
        keygen({"-p", "-a", "1", "-Z", "chacha20-poly1305@openssh.com", "-N", "sesame", "-f", file});
        QCOMPARE(toAskFor({{.keyFiles = {file}, .agentSocket = agent.socket()}}), {});
        QCOMPARE(toAskFor({{.keyFiles = {file}}}), {"unsupported-key-cipher"});

        keygen({"-p", "-Z", "aes256-ctr", "-P", "sesame", "-N", "sesame", "-f", file});
        VERIFY_OK(runToEnd(unlockKey(file, "sesame", false, m_passphrases)));
    }

    void namesFilesThatAreNoKeys()
    {
        const QString good = lockedKey("good", {"-N", ""});
        const QByteArrayList lines = readFile(good).split('\n');
        QCOMPARE(toAskFor({{.keyFiles = {m_folder.filePath("missing")}}}), {"missing-key"});
        QCOMPARE(toAskFor({{.keyFiles = {m_folder.path()}}}), {"missing-key"});
        QCOMPARE(toAskFor({{.keyFiles = {good + ".pub"}}}), {"not-a-key"});
        for (const QByteArray &text :
             {QByteArray(), (lines.first(3) + lines.last(2)).join('\n'),
              QByteArray("-----BEGIN RSA PRIVATE KEY-----\nAAAA\n-----END RSA PRIVATE KEY-----")})
            QCOMPARE(toAskFor({{.keyFiles = {writeFile(m_folder.filePath("bad"), text)}}}), {"not-a-key"});
    }
};

STACKWRIGHT_SUITE(SshKeysTest)
#include "SshKeysTest.moc"
