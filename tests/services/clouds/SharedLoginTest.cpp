#include "services/clouds/ConnectionCheck.h"
#include "services/openstack/SessionSecrets.h"
#include "tests/services/clouds/FakeKeystone.h"
#include "tests/services/clouds/Home.h"
#include "tests/services/openstack/MockCloud.h"

using namespace sw;

namespace {

struct LoginScene {
    /// As a plan or a picker does, with a client of its own. Gives the failure's code, or "ok".
    QString logIn(const CloudConfig &config)
    {
        const auto complete = runToEnd(withSecret(config, secrets));
        if (!complete)
            return complete.diagnostics().first().code;
        CloudClient client(*complete, &clock, {.secrets = secrets});
        const auto identity = runToEnd(client.login({}));
        return identity ? "ok" : identity.diagnostics().first().code;
    }
    QString logIn() { return logIn(config); }

    QString type(const TypedSecrets &typed)
    {
        const auto signedIn = runToEnd(signIn(config, typed, secrets, &clock, {}));
        return signedIn ? "ok" : signedIn.diagnostics().first().code;
    }

    ConnectionCheck check(const TypedSecrets &typed)
    {
        return runToEnd(checkConnection(config, typed, {}, secrets, &systemClock));
    }

    test::FakeKeystone keystone;
    test::HastyClock clock = [] {
        test::HastyClock hasty;
        hasty.shortestDeadline = std::chrono::seconds(15);
        return hasty;
    }();
    SystemClock systemClock;
    CloudConfig config = keystone.config();
    std::shared_ptr<SessionSecrets> secrets = std::make_shared<SessionSecrets>();
};

} // namespace

class SharedLoginTest : public QObject {
    Q_OBJECT

private slots:
    void aTypedPasswordStaysWithItsHost()
    {
        LoginScene scene;
        QCOMPARE(scene.logIn(), "secret-required");
        QCOMPARE(scene.type({scene.keystone.password}), "ok");
        QCOMPARE(scene.logIn(), "ok");
        const test::FakeKeystone other;
        QCOMPARE(scene.logIn(other.config()), "secret-required");
    }

    void aWrongPasswordIsNotSentAgain()
    {
        LoginScene scene;
        scene.config.password = "stale";
        for (int client = 0; client < 5; ++client)
            QCOMPARE(scene.logIn(), "wrong-password");
        QCOMPARE(scene.keystone.refusals, 2);
        QCOMPARE(scene.type({"mistyped"}), "wrong-password");
        QCOMPARE(scene.keystone.refusals, 3);
        QCOMPARE(scene.type({scene.keystone.password}), "ok");
        QCOMPARE(scene.logIn(), "ok");
    }

    void theUserMayTryARefusedPasswordAgain()
    {
        LoginScene scene;
        scene.config.password = "after the lockout";
        QCOMPARE(scene.logIn(), "wrong-password");
        scene.keystone.password = scene.config.password;
        QCOMPARE(scene.type({}), "ok");
        QCOMPARE(scene.logIn(), "ok");
    }

    void onePasscodeServesEveryClientAndProject()
    {
        LoginScene scene;
        scene.keystone.needsPasscode = true;
        scene.keystone.passcodes = {"123456"};
        scene.keystone.projects += "blog";
        QCOMPARE(scene.type({scene.keystone.password}), "second-factor-required");
        QCOMPARE(scene.logIn(), "second-factor-required");
        QCOMPARE(scene.type({.passcode = "000000"}), "wrong-passcode");
        QCOMPARE(scene.type({.passcode = "123 456"}), "ok");
        const int passwordsSeen = scene.keystone.passwordsSeen;
        QCOMPARE(scene.logIn(), "ok");
        scene.config.projectName = "absent";
        QCOMPARE(scene.logIn(), "unknown-project");
        scene.config.projectName = "blog";
        QCOMPARE(scene.logIn(), "ok");
        QCOMPARE(scene.keystone.passwordsSeen, passwordsSeen);
    }

    void asksForANewPasscode_data()
    {
        QTest::addColumn<bool>("revoked");
        QTest::newRow("revoked") << true;
        QTest::newRow("about to expire") << false;
    }

    void asksForANewPasscode()
    {
        QFETCH(bool, revoked);
        LoginScene scene;
        scene.keystone.needsPasscode = true;
        scene.keystone.passcodes = {"111111", "222222"};
        QCOMPARE(scene.type({scene.keystone.password, "111111"}), "ok");
        if (revoked)
            scene.keystone.revokeTokens();
        else
            scene.clock.advance(std::chrono::minutes(55));
        QCOMPARE(scene.logIn(), "second-factor-required");
        QCOMPARE(scene.type({.passcode = "222222"}), "ok");
        QCOMPARE(scene.logIn(), "ok");
        QCOMPARE(scene.keystone.refusals, 0);
    }

    void takesThePasscodeOfAScript_data()
    {
        QTest::addColumn<QByteArray>("type");
        QTest::addColumn<QString>("passcode");
        QTest::addColumn<QString>("expected");
        const QByteArray both = "v3multifactor, auth_methods: [v3password, v3totp]";
        QTest::newRow("by receipt") << QByteArray("password") << "123456" << "ok";
        QTest::newRow("both at once") << both << "123456" << "ok";
        QTest::newRow("none given") << both << "" << "second-factor-required";
        QTest::newRow("either may be wrong") << both << "000000" << "wrong-factors";
        QTest::newRow("passcode only") << QByteArray("v3totp") << "000000" << "wrong-passcode";
    }

    void takesThePasscodeOfAScript()
    {
        QFETCH(QByteArray, type);
        QFETCH(QString, passcode);
        LoginScene scene;
        scene.keystone.needsPasscode = true;
        scene.keystone.passcodes = {"123456"};
        test::Home home;
        home.environment.insert("OS_PASSCODE", passcode);
        home.write("clouds.yaml", scene.keystone.cloudsYaml("password: open-sesame")
                                      .replace("{auth:", "{auth_type: " + type + ", auth:"));
        const auto config = loadCloudConfig("acme", home.environment);
        VERIFY_OK(config);
        QTEST(scene.logIn(*config), "expected");
        QTEST(scene.logIn(*config), "expected");
        QVERIFY(scene.keystone.refusals <= 1);
    }

    void aCheckLeadsFromProjectToRegion()
    {
        LoginScene scene;
        scene.keystone.projects = {"shop", "blog"};
        scene.keystone.regions = {"North", "South"};
        scene.config.projectName.clear();
        QVERIFY(!scene.check({"mistyped"}).signedIn);
        QCOMPARE(scene.keystone.refusals, 1);

        ConnectionCheck check = scene.check({scene.keystone.password});
        QCOMPARE(test::codes(check.diagnostics), {"project-required"});
        QCOMPARE(check.projects.value(0).name, "blog");
        scene.config.projectId = check.projects.first().id;
        check = scene.check({});
        QCOMPARE(test::codes(check.diagnostics), {"region-required"});
        QCOMPARE(check.regions, scene.keystone.regions);
        scene.config.region = "South";
        scene.config.services[Service::Volume].type = "absent";
        check = scene.check({});
        QCOMPARE(check.identity.value().projectName, "blog");
        QCOMPARE(check.services.size(), 3);
        QCOMPARE(test::codes(check.diagnostics), {"service-not-found"});
    }
};

STACKWRIGHT_SUITE(SharedLoginTest)
#include "SharedLoginTest.moc"
