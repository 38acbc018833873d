#include "services/clouds/SavedClouds.h"
#include "services/async/Blocking.h"
#include "services/clouds/Credentials.h"
#include "services/openstack/CloudFiles.h"
#include "services/openstack/SessionSecrets.h"
#include "services/secrets/Keychain.h"
#include "tests/services/clouds/Home.h"

using namespace sw;

namespace {

struct SavingHome : test::Home {
    Status save(const CloudConfig &config, const QString &formerName = {}) const
    {
        return runToEnd(saveCloud(config, formerName, environment, secrets));
    }

    /// As the next process would find it: the secret, or why there is none.
    QString secretOf(const QString &name) const
    {
        const auto config = loadCloudConfig(name, environment);
        const auto complete = config ? runToEnd(withSecret(*config, nullptr)) : config;
        return complete ? complete->secret() : complete.diagnostics().first().code;
    }

    QByteArray file() const { return test::readFile(savedCloudsPath(environment)); }

    std::shared_ptr<SessionSecrets> secrets = std::make_shared<SessionSecrets>();
    CloudConfig acme{
        .name = "acme", .authUrl = QUrl("https://id.test/v3"), .username = "ada", .password = "pä$$ \"word"};
};

bool keychainHolds(const QString &cloud)
{
    return runToEnd(keychain::read("cloud:" + cloud)).outcome == keychain::Reply::Outcome::Done;
}

} // namespace

/// Against a real Secret Service.
class SavedCloudsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("PRIVATE_KEYRING_PID"))
            QSKIP("This would use your own keychain. CTest runs it in a private session.");
    }

    void keepsTheSecretOutOfTheFile()
    {
        SavingHome home;
        home.acme.authUrl.setUserInfo("ada:in-the-address");
        home.acme.passcode = "123456";
        QCOMPARE(home.save(home.acme).diagnostics(), Diagnostics());
        QCOMPARE(home.secretOf("acme"), home.acme.password);
        for (const char *secret : {"$$", "in-the-address", "123456"})
            QVERIFY2(!home.file().contains(secret), secret);
    }

    void theSecretFollowsARenameAndAnotherProject()
    {
        const SavingHome home;
        VERIFY_OK(home.save(home.acme));
        CloudConfig edited = home.acme;
        edited.name = "shop";
        edited.projectName = "shop";
        edited.password.clear();
        VERIFY_OK(home.save(edited, "acme"));
        QCOMPARE(*availableClouds(home.environment), {"shop"});
        QCOMPARE(home.secretOf("shop"), home.acme.password);
        QVERIFY(!keychainHolds("acme"));
    }

    void theSecretNeverFollowsToAnotherHost()
    {
        const SavingHome home;
        VERIFY_OK(home.save(home.acme));
        const QByteArray asSaved = home.file();
        home.write("stackwright/saved-clouds.json", QByteArray(asSaved).replace("id.test", "other.test"));
        QCOMPARE(home.secretOf("acme"), "secret-required");
        QVERIFY(!runToEnd(withSecret(*loadCloudConfig("acme", home.environment), home.secrets)));

        home.write("stackwright/saved-clouds.json", asSaved);
        CloudConfig edited = home.acme;
        edited.authUrl.setHost("other.test");
        edited.password.clear();
        VERIFY_OK(home.save(edited, "acme"));
        QCOMPARE(home.secretOf("acme"), "secret-required");
        QVERIFY(!keychainHolds("acme"));
    }

    void removingACloudRemovesItsSecret()
    {
        const SavingHome home;
        VERIFY_OK(home.save(home.acme));
        QCOMPARE(runToEnd(removeCloud("acme", home.environment, home.secrets)).diagnostics(), Diagnostics());
        QCOMPARE(*availableClouds(home.environment), QStringList());
        QVERIFY(!keychainHolds("acme"));
        QCOMPARE(home.secrets->secret(home.acme), "");
    }

    void removesACloudThatNeverHadASecret()
    {
        SavingHome home;
        home.acme.name = "bare";
        home.acme.password.clear();
        VERIFY_OK(home.save(home.acme));
        QCOMPARE(runToEnd(removeCloud("bare", home.environment, home.secrets)).diagnostics(), Diagnostics());
    }

    void overwritesNothing()
    {
        const SavingHome home;
        VERIFY_OK(home.save(home.acme));
        CloudConfig other = home.acme;
        other.password = "another";
        for (const char *name : {"acme", "sandbox", "", "--json", "a\nb"}) {
            other.name = name;
            QCOMPARE(test::codes(home.save(other).diagnostics()), {"invalid-cloud-name"});
        }
        QCOMPARE(home.secretOf("acme"), home.acme.password);
        home.write("stackwright/saved-clouds.json", R"({"format": 2})");
        QCOMPARE(test::codes(home.save(home.acme).diagnostics()), {"saved-clouds-too-new"});
        QCOMPARE(home.file(), R"({"format": 2})");
    }
};

STACKWRIGHT_SUITE(SavedCloudsTest)
#include "SavedCloudsTest.moc"
