#include "model/kinds/Kind.h"
#include "services/async/Blocking.h"
#include "tests/cloud/kinds/KindSuite.h"

#include <QDirIterator>

using namespace sw;
using namespace sw::test;

/// There is one credential whatever fails, and we know its secret.
class CredentialTest : public KindSuite {
    Q_OBJECT

    QString secret()
    {
        const Result<StoredStack> stored = runToEnd(m_stack->newWorkspace().stored(true, {}));
        const Value value = stored ? stored->resources.value(0).attributes.value("secret") : Value();
        return value.holdsSecret() ? value.asString() : QString();
    }

    /// The cloud's tally of projects leaves these out, since they belong to a user.
    qsizetype credentialsInCloud()
    {
        const ApiReply reply = m_stack->cloud().call({.service = Service::Identity,
                                                      .path = kindNamed("application_credential").path,
                                                      .query = {{"name", "shop-ci"}}});
        return reply.ok() ? reply.body["application_credentials"].toArray().size() : -1;
    }

    void verifyIsOneThatLogsIn()
    {
        QCOMPARE(credentialsInCloud(), 1);
        QCOMPARE(secret().size(), 64);
        if (!TestCloud::isLab())
            return;
        Result<CloudConfig> config = loadCloudConfig("lab-appcred", QProcessEnvironment::systemEnvironment());
        VERIFY_OK(config);
        config->credentialId = m_stack->stored("ci").id;
        config->credentialSecret = secret();
        CloudClient client(*config, m_stack->cloud().clock(), {});
        VERIFY_OK(runToEnd(client.login({})));
    }

    static inline const QByteArray credential = "  ci: {kind: application_credential}\n";

private slots:
    void lostReplyLeavesOneWithAKnownSecret();
    void crashDuringTheCreateKeepsTheSecret();
    void recoveredOneIsReplacedForItsLostSecret();
};

void CredentialTest::lostReplyLeavesOneWithAKnownSecret()
{
    m_stack->write(credential + "outputs:\n  login: ${ci.id}:${ci.secret}\n");
    setFaults("{'fault': 'drop_reply', 'method': 'POST', 'path': 'application_credentials$', 'times': 1}");
    const RunResult result = m_stack->apply();
    VERIFY_SUCCEEDED(result);
    verifyIsOneThatLogsIn();
    QVERIFY(result.outputs.value(0).value.holdsSecret());
    QVERIFY(result.outputs.value(0).value.asString().endsWith(secret()));
    QCOMPARE(m_stack->planned(), QStringList());

    const QByteArray plain = secret().toUtf8();
    for (QDirIterator files(m_stack->path({}), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();)
        QVERIFY2(!readFile(files.next()).contains(plain), qPrintable(files.filePath()));
    VERIFY_SUCCEEDED(m_stack->destroy());
    QCOMPARE(credentialsInCloud(), 0);
}

void CredentialTest::crashDuringTheCreateKeepsTheSecret()
{
    m_stack->write(credential);
    setFaults(
        "{'fault': 'hold_reply', 'method': 'POST', 'path': 'application_credentials$', 'seconds': 5, 'times': 1}");
    VERIFY_OK(m_stack->plan());
    QVERIFY(!m_stack->runUntilCrash(1, std::chrono::seconds(2)));
    verifyBuilds();
    QCOMPARE(m_stack->requests("POST", "application_credentials$"), 1);
    verifyIsOneThatLogsIn();
}

void CredentialTest::recoveredOneIsReplacedForItsLostSecret()
{
    m_stack->write(credential);
    verifyBuilds();
    m_stack->loseState();
    QVERIFY(codes(m_stack->recover().diagnostics()).contains("secret-lost"));
    verifyApplies({"replace ci outage"});
    verifyIsOneThatLogsIn();
}

STACKWRIGHT_SUITE(CredentialTest)
#include "CredentialTest.moc"
