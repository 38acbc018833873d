#include "services/async/Blocking.h"
#include "services/clouds/ConnectionCheck.h"
#include "services/clouds/Offerings.h"
#include "services/openstack/CloudClient.h"
#include "services/openstack/SessionSecrets.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QMessageAuthenticationCode>
#include <QUuid>
#include <QtEndian>

using namespace sw;

namespace {

/// The lab's clouds, and none that the developer has saved.
QProcessEnvironment labEnvironment()
{
    QProcessEnvironment environment;
    environment.insert("OS_CLIENT_CONFIG_FILE", qEnvironmentVariable("OS_CLIENT_CONFIG_FILE"));
    return environment;
}

CloudConfig labConfig(const QString &name)
{
    const auto config = loadCloudConfig(name, labEnvironment());
    return config ? *config : CloudConfig();
}

// The key of RFC 6238's examples, and its Base32.
constexpr const char *totpKey = "12345678901234567890";
constexpr const char *totpKeyInBase32 = "GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ";

QString currentPasscode()
{
    QByteArray step(8, 0);
    qToBigEndian<qint64>(QDateTime::currentSecsSinceEpoch() / 30, step.data());
    const QByteArray digest = QMessageAuthenticationCode::hash(step, totpKey, QCryptographicHash::Sha1);
    const quint32 number = qFromBigEndian<quint32>(digest.constData() + (digest.back() & 0xf)) & 0x7fffffffU;
    return QString::number(number % 1'000'000).rightJustified(6, u'0');
}

} // namespace

/// It creates nothing but tokens.
class LabCloudsTest : public QObject {
    Q_OBJECT

    SystemClock m_clock;

    ConnectionCheck check(const CloudConfig &config, const TypedSecrets &typed = {})
    {
        return runToEnd(checkConnection(config, typed, {}, std::make_shared<SessionSecrets>(), &m_clock));
    }

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariable("STACKWRIGHT_TEST_CLOUD") != u"lab")
            QSKIP("This needs the lab.");
    }

    void findsTheProjectAndTheRegion()
    {
        for (const char *cloud : {"lab", "lab-appcred"}) {
            CloudConfig config = labConfig(cloud);
            config.projectName.clear();
            const ConnectionCheck found = check(config);
            QVERIFY2(found.diagnostics.isEmpty(), qPrintable(toString(found.diagnostics)));
            QCOMPARE(found.identity.value().projectName, "demo");
            QCOMPARE(found.regions, QStringList({"RegionOne", "RegionTwo"}));
            QCOMPARE(found.services.size(), 4);
            config.region.clear();
            QCOMPARE(test::codes(check(config).diagnostics), {"region-required"});
        }
    }

    void tellsAWrongPasswordFromAWrongProject()
    {
        CloudConfig config = labConfig("lab");
        QCOMPARE(test::codes(check(config, {"mistyped"}).diagnostics), {"wrong-password"});
        config.projectName = "absent";
        const ConnectionCheck found = check(config);
        QCOMPARE(test::codes(found.diagnostics), {"unknown-project"});
        QCOMPARE(found.projects.value(0).name, "demo");
    }

    void readsWhatPickersOffer()
    {
        const QStringList subjects{"compute_zone", "external_network", "flavor",         "image",
                                   "keypair",      "network",          "security_group", "server",
                                   "volume",       "volume_type",      "volume_zone"};
        const auto offerings = runToEnd(
            readOfferings({.cloud = "lab", .processEnvironment = labEnvironment()}, subjects, &m_clock));
        VERIFY_OK(offerings);
        QCOMPARE(offerings->keys(), subjects);
        QCOMPARE(offerings->value("flavor").value(0).value, "m1.tiny");
        QVERIFY(offerings->value("flavor").value(0).detail.startsWith("1 vCPU"));
        QCOMPARE(offerings->value("external_network").value(0).value, "public");
        QCOMPARE(offerings->value("image").value(0).value, "debian-13");
        QCOMPARE(offerings->value("compute_zone").value(0).value, "nova");
        QCOMPARE(offerings->value("volume_zone").value(0).value, "nova");
    }
};

/// With a user and a project of its own, which it removes.
class LabPasscodeTest : public QObject {
    Q_OBJECT

    SystemClock m_clock;
    CloudClient m_admin{labConfig("lab-admin"), &m_clock};
    CloudConfig m_user;
    QList<QStringList> m_made;

    ApiReply send(const QByteArray &method, const QStringList &path,
                  const std::optional<QJsonObject> &body = {})
    {
        return runToEnd(
            m_admin.send({.service = Service::Identity, .method = method, .path = path, .body = body}, {}));
    }

    QString make(const QString &kind, const QJsonObject &fields)
    {
        const ApiReply reply = send("POST", {kind + 's'}, QJsonObject{{kind, fields}});
        const QString id = reply.body[kind]["id"].toString();
        if (reply.ok())
            m_made.prepend({kind + 's', id});
        return id;
    }

    QStringList logIn(const CloudConfig &config, const std::shared_ptr<SessionSecrets> &secrets)
    {
        CloudClient client(config, &m_clock, {.secrets = secrets});
        return test::codes(runToEnd(client.login({})).diagnostics());
    }

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariable("STACKWRIGHT_TEST_CLOUD") != u"lab")
            QSKIP("This needs the lab.");
        const QString name = "passcode-" + QUuid::createUuid().toString(QUuid::Id128).left(8);
        m_user = {.name = "mfa",
                  .authUrl = labConfig("lab-admin").authUrl,
                  .username = name,
                  .password = "p-" + name,
                  .projectName = name};
        m_user.region = labConfig("lab-admin").region;
        const QJsonObject rules{
            {"multi_factor_auth_enabled", true},
            {"multi_factor_auth_rules", QJsonArray{QJsonValue(QJsonArray{"password", "totp"})}}};
        const QString project = make("project", {{"name", name}});
        const QString user =
            make("user", {{"name", name}, {"password", m_user.password}, {"options", rules}});
        make("credential", {{"type", "totp"}, {"user_id", user}, {"blob", totpKeyInBase32}});
        QCOMPARE(m_made.size(), 3);
        const ApiReply roles = runToEnd(m_admin.send(
            {.service = Service::Identity, .path = {"roles"}, .query = {{"name", "member"}}}, {}));
        QVERIFY(send("PUT",
                     {"projects", project, "users", user, "roles", roles.body["roles"][0]["id"].toString()})
                    .ok());
        QVERIFY2(logIn(m_user, nullptr) == QStringList{"second-factor-required"},
                 "Keystone asks for no passcode. Was it started with totp among its [auth] methods?");
    }

    void cleanupTestCase()
    {
        for (const QStringList &path : std::as_const(m_made))
            QVERIFY(send("DELETE", path).ok());
    }

    void onePasscodeServesSeveralClients()
    {
        const auto secrets = std::make_shared<SessionSecrets>();
        QCOMPARE(
            test::codes(runToEnd(signIn(m_user, {.passcode = "12345"}, secrets, &m_clock, {})).diagnostics()),
            {"wrong-passcode"});
        VERIFY_OK(runToEnd(signIn(m_user, {.passcode = currentPasscode()}, secrets, &m_clock, {})));
        CloudConfig elsewhere = m_user;
        elsewhere.projectName = "admin";
        QCOMPARE(logIn(m_user, secrets), QStringList());
        QCOMPARE(logIn(elsewhere, secrets), {"unknown-project"});
        QCOMPARE(logIn(m_user, secrets), QStringList());
        QCOMPARE(runToEnd(checkConnection(m_user, {}, {}, secrets, &m_clock)).projects.value(0).name,
                 m_user.projectName);
    }

    void takesAGivenPasscodeEitherWay()
    {
        for (const bool bothAtOnce : {false, true}) {
            CloudConfig config = m_user;
            config.alwaysPasscode = bothAtOnce;
            config.passcode = currentPasscode();
            QCOMPARE(logIn(config, nullptr), QStringList());
        }
    }
};

STACKWRIGHT_SUITE(LabCloudsTest)
STACKWRIGHT_SUITE(LabPasscodeTest)
#include "LabCloudsTest.moc"
