#include "services/openstack/CloudFiles.h"
#include "services/openstack/CloudSelection.h"
#include "services/openstack/CloudSettings.h"
#include "tests/services/clouds/Home.h"

using namespace sw;

namespace {

struct HomeWithFormatOne : test::Home {
    HomeWithFormatOne()
    {
        write("stackwright/saved-clouds.json",
              test::readFile(TESTS_DIRECTORY "/formats/clouds-1/stackwright/saved-clouds.json"));
    }
};

} // namespace

/// Saved clouds beside those of clouds.yaml.
class CloudListTest : public QObject {
    Q_OBJECT

private slots:
    void opensFormatOne()
    {
        const HomeWithFormatOne home;
        QCOMPARE(*availableClouds(home.environment), (QStringList{"acme", "ci"}));
        const auto acme = loadCloudConfig("acme", home.environment);
        VERIFY_OK(acme);
        QVERIFY(acme->saved && acme->alwaysPasscode);
        QCOMPARE(acme->region, "North");
        QCOMPARE(acme->services[Service::Volume].fallbackMicroversion, 44);
        // The keychain holds this beside the secret, so it is part of the format.
        QCOMPARE(acme->account(), "0254e11ca8e3790f43c64905df670024c324a1ac76b6afe90414f7c889ef53a4");
        const auto file = readSavedClouds(home.environment);
        for (const CloudEntry &entry : listClouds(home.environment).entries)
            QCOMPARE(settingsWithoutSecrets(entry.config.value()),
                     file->content["clouds"][entry.name].toObject());
    }

    void aSavedCloudHidesItsNamesake()
    {
        const HomeWithFormatOne home;
        home.write("clouds.yaml",
                   "clouds:\n"
                   "  acme: {auth: {auth_url: 'https://other.test', username: bob, password: p}}\n"
                   "  ci: {auth: {auth_url: 'https://id.acme.test:5000', application_credential_id: 5f0c}}");
        const auto acme = loadCloudConfig("acme", home.environment);
        VERIFY_OK(acme);
        QCOMPARE(acme->username, "ada");
        QCOMPARE(acme->secret(), "");
        QCOMPARE(test::codes(acme.diagnostics()), {"cloud-hidden"});
        QCOMPARE(loadCloudConfig("ci", home.environment).diagnostics(), Diagnostics());
        QCOMPARE(availableClouds(home.environment)->size(), 2);
        QCOMPARE(std::ranges::count(listClouds(home.environment).entries, true, &CloudEntry::hidden), 2);
    }

    void aBrokenCloudsFileLeavesTheSavedOnes()
    {
        const HomeWithFormatOne home;
        home.write("clouds.yaml", "clouds: [");
        const auto ci = loadCloudConfig("ci", home.environment);
        VERIFY_OK(ci);
        QVERIFY(!ci.diagnostics().isEmpty() && !hasErrors(ci.diagnostics()));
        QVERIFY(!loadCloudConfig("other", home.environment));
    }

    void neverGuessesPastAnUnreadableFile_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("code");
        QTest::newRow("cut short") << QByteArray("{\"format\": 1, \"clo") << "saved-clouds-damaged";
        QTest::newRow("other JSON") << QByteArray("[]") << "saved-clouds-damaged";
        QTest::newRow("newer") << QByteArray("{\"format\": 2}") << "saved-clouds-too-new";
    }

    void neverGuessesPastAnUnreadableFile()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, code);
        const test::Home home;
        home.write("stackwright/saved-clouds.json", content);
        home.write("clouds.yaml", "clouds: {a: {auth: {auth_url: 'https://a.test', token: t}}}");
        QCOMPARE(test::codes(loadCloudConfig("a", home.environment).diagnostics()), {code});
        QCOMPARE(test::codes(availableClouds(home.environment).diagnostics()), {code});
    }

    void looksOnlyWhereTheEnvironmentSays() { QCOMPARE(savedCloudsPath(QProcessEnvironment()), ""); }
};

STACKWRIGHT_SUITE(CloudListTest)
#include "CloudListTest.moc"
