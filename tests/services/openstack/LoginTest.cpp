#include "tests/services/openstack/MockCloud.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>

using namespace sw;
using namespace sw::test;
using namespace std::chrono_literals;

class LoginTest : public QObject {
    Q_OBJECT

    static bool allSucceed(MockCloud &cloud)
    {
        std::vector<Task<ApiReply>> tasks(20);
        for (auto &task : tasks)
            task = cloud.client().send(createNetwork, {});
        return std::ranges::count_if(tasks, [](auto &task) { return runToEnd(std::move(task)).ok(); }) == 20;
    }

private slots:
    void sendsEachMethodsProof_data()
    {
        QTest::addColumn<CloudConfig>("config");
        QTest::addColumn<QByteArray>("auth");
        QTest::newRow("password by names")
            << CloudConfig{.username = "ada",
                           .password = "pw",
                           .userDomainName = "corp",
                           .projectName = "shop"}
            << quoted(
                   "{'identity': {'methods': ['password'], 'password': {'user': {'name': 'ada', 'password': 'pw', 'domain': {'name': 'corp'}}}},"
                   "'scope': {'project': {'name': 'shop', 'domain': {'id': 'default'}}}}");
        QTest::newRow("password by IDs")
            << CloudConfig{.password = "pw", .projectName = "shop", .userId = "u1", .projectId = "p1"}
            << quoted(
                   "{'identity': {'methods': ['password'], 'password': {'user': {'id': 'u1', 'password': 'pw'}}}, 'scope': {'project': {'id': 'p1'}}}");
        QTest::newRow("credential by ID has no scope")
            << CloudConfig{.projectName = "shop",
                           .method = AuthMethod::ApplicationCredential,
                           .credentialId = "c1",
                           .credentialSecret = "s"}
            << quoted(
                   "{'identity': {'methods': ['application_credential'], 'application_credential': {'id': 'c1', 'secret': 's'}}}");
        QTest::newRow("credential by name")
            << CloudConfig{.method = AuthMethod::ApplicationCredential,
                           .userId = "u1",
                           .credentialName = "ci",
                           .credentialSecret = "s"}
            << quoted(
                   "{'identity': {'methods': ['application_credential'], 'application_credential': {'name': 'ci', 'secret': 's', 'user': {'id': 'u1'}}}}");
        QTest::newRow("token")
            << CloudConfig{.method = AuthMethod::Token, .projectId = "p1", .token = "t"}
            << quoted(
                   "{'identity': {'methods': ['token'], 'token': {'id': 't'}}, 'scope': {'project': {'id': 'p1'}}}");
    }

    void sendsEachMethodsProof()
    {
        QFETCH(CloudConfig, config);
        QFETCH(QByteArray, auth);
        MockCloud cloud;
        config.authUrl = cloud.server.url() + "/identity/";
        config.timeout = cloud.config.timeout;
        cloud.config = config;
        const auto identity = runToEnd(cloud.client().login({}));
        VERIFY_OK(identity);
        QCOMPARE(cloud.logins.first().json()["auth"].toObject(), QJsonDocument::fromJson(auth).object());
        QCOMPARE(identity->keystone, cloud.server.url() + "/identity");
        QCOMPARE(identity->projectId + identity->userId + identity->region, "p1u1One");
    }

    void namesTheCause_data()
    {
        QTest::addColumn<QList<MockReply>>("replies");
        QTest::addColumn<QString>("code");
        const auto row = [](const char *name, const QList<MockReply> &replies, const char *code) {
            QTest::newRow(name) << replies << code;
        };
        row("wrong password", {unauthorized, unauthorized}, "wrong-password");
        row("no challenge header", QList<MockReply>(2, MockReply{401, unauthorized.body}), "wrong-password");
        row("right password", {unauthorized}, "unknown-project");
        row("second factor", QList<MockReply>(2, MockReply{401, "{}", {{"Openstack-Auth-Receipt", "r"}}}),
            "second-factor-required");
        row("dashboard", QList<MockReply>(99, MockReply{200, "<html>Log in</html>"}), "not-keystone");
        row("web server", {{404, "<html>Not Found</html>"}}, "not-keystone");
        row("other JSON", {{200, "{}"}}, "not-keystone");
        row("no project", {{201, quoted("{'token': {}}"), {{"X-Subject-Token", "t"}}}}, "project-required");
        row("echoed password", {{400, quoted("{'error': {'message': 'Bad: open-sesame'}}")}},
            "request-refused");
        row("brief outage", {{503, ""}, dropped, {502, ""}, dropped}, "ok");
        row("long outage", QList<MockReply>(99, MockReply{503, ""}), "service-failed");
        row("always dropped", QList<MockReply>(99, dropped), "cloud-unreachable");
    }

    void namesTheCause()
    {
        QFETCH(QList<MockReply>, replies);
        MockCloud cloud;
        cloud.loginScript = replies;
        QTEST(cloud.login(), "code");
        QVERIFY(!toString(cloud.loginProblems).contains("open-sesame"));
        QVERIFY(cloud.clock.elapsed() <= 30s);
    }

    void unreachableCloudFailsWithinSeconds()
    {
        MockCloud cloud;
        cloud.server.close();
        QCOMPARE(cloud.login(), "cloud-unreachable");
        QVERIFY(cloud.loginProblems.first().message.contains(cloud.server.url()));
        QVERIFY(cloud.clock.elapsed() <= 4s);
    }

    void silentCloudIsTriedOnce()
    {
        MockCloud cloud;
        cloud.config.timeout.reset();
        cloud.clock.shortestDeadline = 15s;
        cloud.loginScript = {heldBack};
        auto login = cloud.client().login({});
        QTRY_COMPARE(cloud.server.held(), 1);
        cloud.clock.passDeadlines();
        QVERIFY(toString(runToEnd(std::move(login)).diagnostics()).contains("within 15 s"));
    }

    void wrongPasswordIsNotTriedOverAndOver()
    {
        MockCloud cloud;
        cloud.loginScript = QList<MockReply>(99, unauthorized);
        for (int i = 0; i < 10; ++i)
            QCOMPARE(cloud.send(readNetworks).problem.code, "wrong-password");
        QCOMPARE(cloud.logins.size(), 2);
    }

    void renewsOnceBeforeExpiry()
    {
        MockCloud cloud;
        QVERIFY(allSucceed(cloud));
        cloud.clock.advance(45min);
        QVERIFY(allSucceed(cloud));
        QCOMPARE(cloud.logins.size(), 1);
        cloud.clock.advance(6min);
        QVERIFY(allSucceed(cloud));
        QCOMPARE(cloud.logins.size(), 2);
        QCOMPARE(cloud.calls.last().headers["x-auth-token"], "token-2");
    }

    void keepsValidTokenWhileKeystoneIsDown()
    {
        MockCloud cloud;
        QCOMPARE(cloud.login(), "ok");
        cloud.loginScript = QList<MockReply>(99, MockReply{503, ""});
        cloud.clock.advance(51min);
        QVERIFY(allSucceed(cloud));
        QCOMPARE(cloud.calls.last().headers["x-auth-token"], "token-1");
    }

    void renewsOnceAfterRevocation()
    {
        MockCloud cloud;
        int created = 0;
        cloud.api = [&](const SeenRequest &request) {
            const bool revoked = request.headers["x-auth-token"] == "token-1";
            created += revoked ? 0 : 1;
            return revoked ? unauthorized : MockReply();
        };
        QVERIFY(allSucceed(cloud));
        QCOMPARE(cloud.logins.size(), 2);
        QCOMPARE(created, 20);
    }

    void stopsWhenNewTokenIsRejectedToo()
    {
        MockCloud cloud;
        cloud.script = QList<MockReply>(99, unauthorized);
        QCOMPARE(cloud.send(createNetwork).problem.code, "token-rejected");
        QCOMPARE(cloud.calls.size(), 2);
    }

    void sharedWorkOutlivesItsStarter_data()
    {
        QTest::addColumn<bool>("duringLogin");
        QTest::newRow("login") << true;
        QTest::newRow("discovery") << false;
    }

    void sharedWorkOutlivesItsStarter()
    {
        QFETCH(bool, duringLogin);
        MockCloud cloud;
        (duringLogin ? cloud.loginScript : cloud.versionScript) = {{503, "", {}, MockReply::Manner::Hold}};
        const ApiRequest servers{.path = {"servers"}};
        const Cancellation stop;
        auto destroyed = cloud.client().send(servers, cloud.caller());
        auto cancelled = cloud.client().send(servers, cloud.caller(stop));
        auto patient = cloud.client().send(servers, cloud.caller());
        QTRY_COMPARE(cloud.server.held(), 1);
        destroyed = {};
        stop.request();
        QCOMPARE(runToEnd(std::move(cancelled)).outcome, ApiReply::Outcome::Cancelled);
        cloud.server.release();
        QVERIFY(runToEnd(std::move(patient)).ok());
        QCOMPARE(cloud.logins.size() + cloud.discoveries.size(), 3);
        QCOMPARE(cloud.retries.size(), 1);
    }

    void clientMayGoDuringLogin()
    {
        MockCloud cloud;
        cloud.loginScript = {heldBack};
        auto client = std::make_unique<CloudClient>(cloud.config, &cloud.clock);
        auto sending = client->send(readNetworks, {});
        QTRY_COMPARE(cloud.server.held(), 1);
        sending = {};
        client.reset();
        cloud.server.release();
        QCOMPARE(cloud.login(), "ok");
    }
};

STACKWRIGHT_SUITE(LoginTest)
#include "LoginTest.moc"
