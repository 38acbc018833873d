#include "services/async/Blocking.h"
#include "services/openstack/CloudClient.h"
#include "services/openstack/Session.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QNetworkAccessManager>

using namespace sw;

namespace {

/// Shows which token the client uses, so that the test can revoke it.
class TokenWatcher final : public QNetworkAccessManager {
public:
    explicit TokenWatcher(QByteArray *token) : m_token(token) {}

protected:
    QNetworkReply *createRequest(Operation operation, const QNetworkRequest &request,
                                 QIODevice *body) override
    {
        *m_token = request.rawHeader("X-Auth-Token");
        return QNetworkAccessManager::createRequest(operation, request, body);
    }

private:
    QByteArray *m_token;
};

CloudConfig labCloud(const QString &name = "lab")
{
    const auto config = loadCloudConfig(name, QProcessEnvironment::systemEnvironment());
    return config ? *config : CloudConfig();
}

} // namespace

/// The client against the lab's real services. It creates nothing but tokens.
class LiveClientTest : public QObject {
    Q_OBJECT

    SystemClock m_clock;

    Result<CloudIdentity> login(const CloudConfig &config)
    {
        CloudClient client(config, &m_clock);
        return runToEnd(client.login({}));
    }

    CloudConfig withNewToken()
    {
        Session session(labCloud(), &m_clock, {});
        const auto grant = runToEnd(session.grant({}));
        CloudConfig config{.authUrl = labCloud().authUrl,
                           .method = AuthMethod::Token,
                           .token = grant ? grant->token : QByteArray()};
        config.region = labCloud().region;
        return config;
    }

    bool revoke(const QByteArray &token)
    {
        Session session(labCloud(), &m_clock, {});
        const HttpRequest request{.method = "DELETE",
                                  .url = QUrl(labCloud().keystone() + "/v3/auth/tokens"),
                                  .headers = {{"X-Subject-Token", token}}};
        return runToEnd(session.send({.service = Service::Identity, .http = request}, {})).ok();
    }

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariable("STACKWRIGHT_TEST_CLOUD") != u"lab")
            QSKIP("This suite needs the lab.");
        VERIFY_OK(loadCloudConfig("lab", QProcessEnvironment::systemEnvironment()));
    }

    void everyMethodReachesTheProject()
    {
        CloudConfig rescoped = withNewToken();
        rescoped.projectName = "demo";
        for (const CloudConfig &config : {labCloud(), labCloud("lab-appcred"), withNewToken(), rescoped}) {
            const auto identity = login(config);
            VERIFY_OK(identity);
            QCOMPARE(identity->projectName, "demo");
            QCOMPARE(identity->region, "RegionOne");
        }
    }

    void refusalsAreToldApart()
    {
        CloudConfig config = labCloud();
        config.projectName = "nowhere";
        QCOMPARE(test::codes(login(config).diagnostics()), QStringList{"unknown-project"});
        config = labCloud();
        config.password = "mistyped";
        QCOMPARE(test::codes(login(config).diagnostics()), QStringList{"wrong-password"});
        config = labCloud("lab-appcred");
        config.credentialSecret = "mistyped";
        QCOMPARE(test::codes(login(config).diagnostics()), QStringList{"wrong-credential"});
        config.credentialId = "0123";
        QCOMPARE(test::codes(login(config).diagnostics()), QStringList{"wrong-credential"});
        config = labCloud();
        config.authUrl.setPort(8774);
        QCOMPARE(test::codes(login(config).diagnostics()), QStringList{"not-keystone"});
    }

    void revokedTokenCannotLogIn()
    {
        CloudConfig config = withNewToken();
        QVERIFY(revoke(config.token.toUtf8()));
        QCOMPARE(test::codes(login(config).diagnostics()), QStringList{"token-expired"});
        config.projectName = "demo";
        QCOMPARE(test::codes(login(config).diagnostics()), QStringList{"token-expired"});
    }

    void revokedTokenIsReplaced()
    {
        QByteArray token;
        CloudClient client(labCloud(), &m_clock,
                           {.network = [&] { return std::make_unique<TokenWatcher>(&token); }});
        // Only Keystone sees a revocation at once; the other services cache tokens.
        const ApiRequest catalog{.service = Service::Identity, .path = {"auth", "catalog"}};
        QVERIFY(runToEnd(client.send(catalog, {})).ok());
        const QByteArray first = token;
        QVERIFY(revoke(first));
        QVERIFY(runToEnd(client.send(catalog, {})).ok());
        QVERIFY(token != first);
    }

    void agreesOnMicroversions()
    {
        CloudClient client(labCloud(), &m_clock);
        for (const auto &[service, expected] :
             {std::pair{Service::Compute, 79}, {Service::Volume, 60}, {Service::Network, 0}}) {
            const auto version = runToEnd(client.microversion(service, {}));
            VERIFY_OK(version);
            QCOMPARE(*version, expected);
        }
        // Flavors have descriptions from 2.55 on.
        const ApiReply flavors = runToEnd(client.list({.path = {"flavors"}}, "flavors", {}));
        QVERIFY(flavors.body["flavors"][0].toObject().contains("description"));
    }

    void listsAndMisses_data()
    {
        QTest::addColumn<Service>("service");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("collection");
        QTest::addColumn<int>("least");
        QTest::newRow("Nova") << Service::Compute << "flavors" << "flavors" << 3;
        QTest::newRow("Nova by offset") << Service::Compute << "os-server-groups" << "server_groups" << 0;
        QTest::newRow("Neutron") << Service::Network << "networks" << "networks" << 1;
        QTest::newRow("Cinder") << Service::Volume << "types" << "volume_types" << 1;
        QTest::newRow("Glance") << Service::Image << "images" << "images" << 2;
    }

    void listsAndMisses()
    {
        QFETCH(Service, service);
        QFETCH(QString, path);
        QFETCH(QString, collection);
        QFETCH(int, least);
        CloudClient client(labCloud(), &m_clock);
        const ApiReply list = runToEnd(
            client.list({.service = service, .path = {path}, .query = {{"limit", "1"}}}, collection, {}));
        QVERIFY2(list.ok(), qPrintable(list.problem.toString()));
        QVERIFY(list.body[collection].toArray().size() >= least);

        const ApiReply missing = runToEnd(
            client.send({.service = service, .path = {path, "00000000-0000-4000-8000-000000000000"}}, {}));
        QVERIFY2(missing.isGone(), qPrintable(missing.problem.toString()));
        QVERIFY(missing.requestId.startsWith("req-"));
        const ApiReply noRoute =
            runToEnd(client.send({.service = service, .path = {"no-such", "route"}}, {}));
        QCOMPARE(noRoute.problem.code, "route-not-found");
    }
};

STACKWRIGHT_SUITE(LiveClientTest)
#include "LiveClientTest.moc"
