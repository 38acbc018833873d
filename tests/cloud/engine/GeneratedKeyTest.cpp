#include "services/async/Blocking.h"
#include "tests/cloud/engine/EngineSuite.h"

#include <QProcess>

using namespace sw;
using namespace sw::test;

/// A key pair without a public key, on the sandbox and on the lab.
class GeneratedKeyTest : public EngineSuite {
    Q_OBJECT

    QString privateKey()
    {
        const auto stored = runToEnd(m_stack->newWorkspace().stored(true, {}));
        return stored ? stored->outputs.value(0).value.asString() : QString();
    }

    /// The public half as the real ssh-keygen derives it from the output.
    QString derivedPublicKey()
    {
        const QString file = writeFile(m_stack->path("key"), privateKey().toUtf8());
        QFile::setPermissions(file, QFile::ReadOwner | QFile::WriteOwner);
        QProcess keygen;
        keygen.start("ssh-keygen", {"-y", "-f", file});
        keygen.waitForFinished();
        return QString::fromUtf8(keygen.readAllStandardOutput()).trimmed().section(' ', 0, 1);
    }

    QString publicKeyInCloud()
    {
        return m_stack->someoneElse.object("GET compute/os-keypairs/shop-key")["public_key"]
            .toString()
            .trimmed();
    }

    static inline const QByteArray output = "outputs: {private: '${key.private_key}'}\n";

private slots:
    void itsPrivateHalfSurvivesALostReplyAndIsEncrypted()
    {
        m_stack->write("  key: {kind: keypair}\n" + output);
        VERIFY_OK(m_stack->plan());
        setFaults("{'fault': 'drop_reply', 'method': 'POST', 'path': '/os-keypairs', 'times': 1}");
        // Stopped while it looks for what the request has made.
        m_stack->onEvent = [this](const RunEvent &event) {
            if (event.state == NodeState::Retrying)
                m_stack->cancel();
        };
        QCOMPARE(m_stack->run().outcome, RunResult::Outcome::Cancelled);
        m_stack->onEvent = {};
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(m_stack->requests("POST", "/os-keypairs"), 1);
        QCOMPARE(derivedPublicKey(), publicKeyInCloud());
        QCOMPARE(m_stack->planned(), QStringList());
        const QByteArray secretLine = privateKey().section('\n', 3, 3).toUtf8();
        QVERIFY(secretLine.size() > 40);
        QVERIFY(!readFile(m_stack->path(".stackwright/state.db")).contains(secretLine));
    }

    void nothingIsSentWhereItCouldNotBeStored()
    {
        m_stack->write("  key: {kind: keypair}\n  net: {kind: network}\n");
        m_stack->options.processEnvironment.remove("STACKWRIGHT_PASSPHRASE");
        QCOMPARE(m_stack->apply().outcome, RunResult::Outcome::Failed);
        QCOMPARE(m_stack->cloud().census(), QJsonObject());
    }

    void aPairThatHasGoneComesBackWithTheKeyThatItsServersTrust()
    {
        m_stack->write("  key: {kind: keypair}\n" + server("web", "keypair: key, networks: []") + output);
        VERIFY_SUCCEEDED(m_stack->apply());
        const QString before = publicKeyInCloud();
        QVERIFY(m_stack->someoneElse.send("DELETE compute/os-keypairs/shop-key").ok());
        QCOMPARE(m_stack->planned(), {"create key"});
        VERIFY_SUCCEEDED(m_stack->run());
        QCOMPARE(publicKeyInCloud(), before);
        QCOMPARE(derivedPublicKey(), before);
    }

    void givingOrWithdrawingAKeyReplacesThePair()
    {
        const QByteArray given =
            QByteArray("  key: {kind: keypair, public_key: ") + Deployment::publicKey + "}\n" + output;
        m_stack->write(given);
        VERIFY_SUCCEEDED(m_stack->apply());
        m_stack->write("  key: {kind: keypair}\n" + output);
        QCOMPARE(m_stack->planned(), {"replace key"});
        VERIFY_SUCCEEDED(m_stack->run());
        QCOMPARE(derivedPublicKey(), publicKeyInCloud());
        m_stack->write(given);
        QCOMPARE(m_stack->planned(), {"replace key"});
        VERIFY_SUCCEEDED(m_stack->run());
        QCOMPARE(privateKey(), "");
    }
};

STACKWRIGHT_SUITE(GeneratedKeyTest)
#include "GeneratedKeyTest.moc"
