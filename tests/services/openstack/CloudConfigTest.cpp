#include "services/openstack/CloudConfig.h"
#include "services/openstack/CloudFiles.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QTemporaryDir>

using namespace sw;
using namespace sw::test;

namespace {

const QByteArray someLogin = "auth: {auth_url: 'https://id.test', username: ada, password: pw}";

} // namespace

class CloudConfigTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;
    QString m_formerFolder;
    QProcessEnvironment m_environment;

    QString put(const QString &name, const QByteArray &content, const QString &folder = ".config/openstack")
    {
        return writeFile(m_home->filePath(folder + u'/' + name), content);
    }

    void setVariables(const QString &variables)
    {
        for (const QString &variable : variables.split(u' ', Qt::SkipEmptyParts))
            m_environment.insert(variable.section(u'=', 0, 0), variable.section(u'=', 1));
    }

    Result<CloudConfig> load(const QString &name = {}) const { return loadCloudConfig(name, m_environment); }

    /// The name of the cloud that is loaded, or the code of the failure.
    QString chosen(const QString &name = {}) const
    {
        const auto config = load(name);
        return config ? config->name : config.diagnostics().last().code;
    }

private slots:
    void init()
    {
        m_home.emplace();
        m_formerFolder = QDir::currentPath();
        QVERIFY(QDir::setCurrent(m_home->path()));
        m_environment = {};
        m_environment.insert("HOME", m_home->path());
        // These keep the machine's own /etc/openstack out of the tests.
        m_environment.insert("XDG_CONFIG_DIRS", m_home->filePath("site"));
        for (const char *name : {"clouds.yaml", "secure.yaml", "clouds-public.yaml"})
            put(name, "", "site/openstack");
    }

    void cleanup() { QDir::setCurrent(m_formerFolder); }

    void firstFileFoundWins()
    {
        const auto cloud = [](const QByteArray &name) {
            return "clouds: {" + name + ": {" + someLogin + "}}";
        };
        put("clouds.json", "{\n\t\"clouds\": {\n\t\t\"json\": {" + someLogin + "}}\n}");
        QCOMPARE(chosen(), "json");
        put("clouds.yml", cloud("yml"));
        QCOMPARE(chosen(), "yml");
        put("clouds.yaml", cloud("xdg"), "xdg/openstack");
        m_environment.insert("XDG_CONFIG_HOME", m_home->filePath("xdg"));
        QCOMPARE(chosen(), "xdg");
        put("clouds.yaml", cloud("here"), ".");
        QCOMPARE(chosen(), "here");
        m_environment.insert("OS_CLIENT_CONFIG_FILE", put("mine", cloud("named")));
        QCOMPARE(chosen(), "named");
        m_environment.insert("OS_CLIENT_CONFIG_FILE", m_home->filePath("absent"));
        QCOMPARE(codes(load("here").diagnostics()), QStringList{"cloud-file-skipped"});
    }

    void knowsOtherPlatformsFolders()
    {
        setVariables("LOCALAPPDATA=C:/Local PROGRAMDATA=C:/Data");
        const QStringList windows = cloudFolders(m_environment, Platform::Windows);
        QCOMPARE(windows.value(1), "C:/Local/OpenStack/openstack");
        QCOMPARE(windows.value(3), "C:/Data/OpenStack/openstack");
        QCOMPARE(cloudFolders(m_environment, Platform::MacOS).value(1),
                 m_home->filePath("Library/Application Support/openstack"));
    }

    void mergesProfileCloudSecretsAndRegion()
    {
        put("clouds-public.yaml", "public-clouds:\n  acme:\n    interface: admin\n    cacert: ~/ca.pem\n"
                                  "    auth: {auth_url: 'https://{region_name}.test/v3', domain_name: corp}\n"
                                  "    regions: [north, {name: south, values: {api_timeout: 2.5}}]\n");
        put("clouds.yaml",
            "clouds:\n  prod:\n    profile: acme\n    endpoint-type: internalURL\n"
            "    volumev3_endpoint_override: https://disks.test/v3/%(project_id)s\n"
            "    compute_default_microversion: 2.60\n"
            "    auth: {username: ada, password: old, tenant_name: shop, user_domain_id: people}\n");
        put("secure.yaml", "clouds: {prod: {auth: {password: 0123}}}");
        QCOMPARE(load()->region, "north");
        setVariables("OS_REGION_NAME=south OS_PROJECT_NAME=ignored https_proxy=gate");
        const auto config = load("prod");
        VERIFY_OK(config);
        QCOMPARE(config->keystone(), "https://south.test");
        QCOMPARE(config->password, "0123");
        QCOMPARE(config->projectName, "shop");
        QCOMPARE(config->projectDomainName, "corp");
        QCOMPARE(config->userDomainId, "people");
        QCOMPARE(config->interfaceName, "internal");
        QCOMPARE(config->tls.caFile, m_home->filePath("ca.pem"));
        QCOMPARE(config->timeout->count(), 2500);
        QCOMPARE(config->services[Service::Volume].endpoint, "https://disks.test/v3/%(project_id)s");
        QCOMPARE(config->services[Service::Compute].fallbackMicroversion, 60);
        QCOMPARE(config->proxies.https, "gate");
    }

    void choosesCloud_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("variables");
        QTest::addColumn<QString>("expected");
        const QString openrc = "OS_AUTH_URL=https://id.test OS_USERNAME=ada OS_PASSWORD=pw ";
        QTest::newRow("name first") << "a" << "OS_CLOUD=b" << "a";
        QTest::newRow("then OS_CLOUD") << "" << openrc + "OS_CLOUD=b" << "b";
        QTest::newRow("then the variables") << "" << openrc << "envvars";
        QTest::newRow("renamed variables") << "" << openrc + "OS_CLOUD_NAME=ci" << "ci";
        QTest::newRow("name taken") << "" << openrc + "OS_CLOUD_NAME=a" << "cloud-name-taken";
        QTest::newRow("half an openrc") << "" << "OS_PROJECT_NAME=shop" << "missing-cloud-setting";
        QTest::newRow("others' variables") << "" << "OS_ACTIVITY_MODE=off" << "cloud-required";
        QTest::newRow("unknown") << "c" << "" << "unknown-cloud";
        QTest::newRow("sandbox") << "sandbox" << "" << "reserved-cloud-name";
        QTest::newRow("unlisted region") << "a" << "OS_REGION_NAME=Two" << "region-not-found";
    }

    void choosesCloud()
    {
        QFETCH(QString, name);
        QFETCH(QString, variables);
        put("clouds.yaml", "clouds: {a: &a {region_name: One, " + someLogin + "}, b: *a, sandbox: *a}");
        QCOMPARE(*availableClouds(m_environment), QStringList({"a", "b"}));
        setVariables(variables);
        QTEST(chosen(name), "expected");
    }

    void readsVariables()
    {
        QCOMPARE(chosen(), "no-cloud");
        setVariables(
            "OS_AUTH_URL=https://id.test OS_TOKEN=t OS_TENANT_ID=p1 OS_REGION_NAME=One OS_CERT=c OS_KEY=k");
        const auto config = load();
        VERIFY_OK(config);
        QCOMPARE(config->method, AuthMethod::Token);
        QCOMPARE(config->projectId + config->region + config->tls.certificateFile + config->tls.keyFile,
                 "p1Oneck");
        setVariables(
            "OS_AUTH_TYPE=v3applicationcredential OS_APPLICATION_CREDENTIAL_NAME=ci OS_APPLICATION_CREDENTIAL_SECRET=s");
        QVERIFY(toString(load().diagnostics()).contains("OS_USERNAME"));
        setVariables("OS_USERNAME=ada");
        QCOMPARE(load()->method, AuthMethod::ApplicationCredential);
    }

    void reportsDoubtfulSettings_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<QString>("codes");
        const auto row = [](const char *name, const QByteArray &settings, const char *codes) {
            QTest::newRow(name) << settings << codes;
        };
        row("verify off", someLogin + ", verify: False", "tls-not-verified");
        row("insecure", someLogin + ", insecure: true, verify: true", "tls-not-verified");
        row("secure", someLogin + ", insecure: false", "");
        row("unclear switch", someLogin + ", insecure: maybe", "invalid-cloud-setting");
        row("no timeout", someLogin + ", api_timeout: 0", "invalid-cloud-setting");
        row("plugin", someLogin + ", auth_type: v3oidcpassword", "unsupported-auth-type");
        row("no scheme", "auth: {auth_url: id.test, token: t}", "invalid-cloud-setting");
        row("unknown profile", "profile: acme, auth: {token: t}", "unknown-profile missing-cloud-setting");
        row("all at once", "auth: [x]", "missing-cloud-setting missing-cloud-setting");
    }

    void reportsDoubtfulSettings()
    {
        QFETCH(QByteArray, settings);
        put("clouds.yaml", "clouds: {a: {" + settings + "}}");
        QTEST(codes(load().diagnostics()).join(u' '), "codes");
    }

    void brokenFileShowsNoSecret()
    {
        const QString path = put("secure.yaml", "clouds:\n  a:\n    auth: {password: ${hunter2}: x}\n");
        const auto config = load();
        QVERIFY(!config);
        QCOMPARE(config.diagnostics().first().location.file, path);
        QVERIFY(!toString(config.diagnostics()).contains("hunter2"));
    }

    void projectKeyFollowsTheProjectAlone()
    {
        const CloudConfig base{.authUrl = QUrl("https://id.test/v3"), .password = "a", .projectName = "shop"};
        const auto keeps = [&](const auto &change) {
            CloudConfig changed = base;
            change(changed);
            return changed.projectKey() == base.projectKey();
        };
        QVERIFY(keeps([](CloudConfig &config) { config.authUrl = QUrl("https://ID.test:443/"); }));
        QVERIFY(keeps([](CloudConfig &config) { config.name = config.username = config.password = "b"; }));
        QVERIFY(!keeps([](CloudConfig &config) { config.authUrl.setPort(5000); }));
        QVERIFY(!keeps([](CloudConfig &config) { config.projectName = "other"; }));
        QVERIFY(!keeps([](CloudConfig &config) { config.projectDomainName = "corp"; }));
    }
};

STACKWRIGHT_SUITE(CloudConfigTest)
#include "CloudConfigTest.moc"
