#include "tests/services/openstack/MockCloud.h"
#include "tests/support/Suite.h"

using namespace sw;
using namespace sw::test;
using namespace std::chrono_literals;
using Outcome = ApiReply::Outcome;

class RequestTest : public QObject {
    Q_OBJECT

private slots:
    void unknownOutcomeRepeatsOnlyWhatIsRepeatable_data()
    {
        QTest::addColumn<MockReply>("failure");
        QTest::newRow("dropped connection") << dropped;
        QTest::newRow("cut body") << MockReply{201, quoted("{'network': {}}"), {}, MockReply::Manner::Cut};
        QTest::newRow("cut 202") << MockReply{202, "Accepted", {}, MockReply::Manner::Cut};
        QTest::newRow("cut refusal") << MockReply{409, "Conflict", {}, MockReply::Manner::Cut};
        QTest::newRow("half of the JSON") << MockReply{202, quoted("{'server': {")};
        QTest::newRow("a web page") << MockReply{200, "<html>Welcome</html>"};
        QTest::newRow("empty 200") << MockReply{200, ""};
        QTest::newRow("500") << MockReply{500, quoted("{'computeFault': {'message': 'Oops'}}")};
        QTest::newRow("503 with Retry-After") << MockReply{503, "<h1>Busy</h1>", {{"Retry-After", "1"}}};
        QTest::newRow("504") << MockReply{504, ""};
    }

    void unknownOutcomeRepeatsOnlyWhatIsRepeatable()
    {
        QFETCH(MockReply, failure);
        MockCloud cloud;
        ApiRequest bare = createNetwork;
        bare.body.reset();
        ApiRequest large = createNetwork;
        large.body = QJsonObject{{"data", QString(300'000, u'x')}};
        const ApiRequest removal{
            .service = Service::Network, .method = "PUT", .path = {"routers", "r", "x"}, .repeatable = false};
        for (const ApiRequest &request : {createNetwork, bare, large}) {
            cloud.calls.clear();
            cloud.script = {failure};
            QCOMPARE(cloud.send(request).outcome, Outcome::Unknown);
            QCOMPARE(cloud.calls.size(), 1);
        }
        cloud.script = {dropped};
        QCOMPARE(cloud.send(removal).outcome, Outcome::Unknown);
        QVERIFY(cloud.retries.isEmpty());

        cloud.calls.clear();
        cloud.script = {failure, failure};
        QVERIFY(cloud.send(readNetworks).ok());
        QCOMPARE(cloud.calls.size(), 3);
        QCOMPARE(cloud.retries.size(), 2);
        QVERIFY(cloud.retries.last().cause.contains("Networking"));
    }

    void acceptsSuccessWithoutJson()
    {
        MockCloud cloud;
        cloud.script = {{202, ""}, {202, "202 Accepted"}, {204, ""}};
        for (int i = 0; i < 3; ++i)
            QVERIFY(cloud.send(createNetwork).ok());
    }

    void honoursRetryAfter_data()
    {
        QTest::addColumn<HttpHeaders>("headers");
        QTest::addColumn<int>("seconds");
        QTest::newRow("seconds") << HttpHeaders{{"Retry-After", "40"}} << 40;
        QTest::newRow("date") << HttpHeaders{{"Retry-After", "Tue, 01 Jan 2030 00:00:50 GMT"}} << 50;
        QTest::newRow("date on another clock")
            << HttpHeaders{{"Retry-After", "Wed, 01 Jan 2020 00:01:00 GMT"},
                           {"Date", "Wed, 01 Jan 2020 00:00:00 GMT"}}
            << 60;
        QTest::newRow("nonsense") << HttpHeaders{{"Retry-After", "-5"}} << 0;
    }

    void honoursRetryAfter()
    {
        QFETCH(HttpHeaders, headers);
        QFETCH(int, seconds);
        MockCloud cloud;
        cloud.script = {{429, "", headers}};
        QVERIFY(cloud.send(createNetwork).ok());
        QCOMPARE(cloud.retries.size(), 1);
        QCOMPARE(cloud.retries.first().delay / 1s, seconds);
        QCOMPARE(cloud.calls.last().json(), *createNetwork.body);
    }

    void givesUpAfterItsTime()
    {
        MockCloud cloud;
        cloud.api = [](const SeenRequest &) { return MockReply{503, ""}; };
        QCOMPARE(cloud.send(readNetworks).problem.code, "service-failed");
        QVERIFY(cloud.clock.elapsed() > 130s && cloud.clock.elapsed() <= 150s);
        QVERIFY(cloud.retries.last().delay > 10 * cloud.retries.first().delay);

        cloud.script = {{429, "", {{"Retry-After", "3000"}}}};
        const ApiReply limited = cloud.send(readNetworks);
        QCOMPARE(limited.problem.code, "rate-limited");
        QVERIFY(limited.retryAfter == 3000s);
    }

    void createIsRepeatedWhileRefusedAtTheDoor()
    {
        MockCloud cloud;
        MockServer neutron;
        cloud.config.services[Service::Network].endpoint = neutron.url();
        const quint16 port = neutron.serverPort();
        neutron.close();
        const Caller caller{
            .onRetry = [&](const RetryNotice &) { neutron.listen(QHostAddress::LocalHost, port); }};
        QVERIFY(runToEnd(cloud.client().send(createNetwork, caller)).ok());
        QCOMPARE(neutron.seen.size(), 1);
    }

    void lostChangeStaysUnknownWhenTheServiceGoesAway()
    {
        MockCloud cloud;
        cloud.api = [&](const SeenRequest &) {
            cloud.server.close();
            return dropped;
        };
        const ApiReply reply =
            cloud.send({.service = Service::Network, .method = "DELETE", .path = {"ports", "p"}});
        QCOMPARE(reply.problem.code, "cloud-unreachable");
        QCOMPARE(reply.outcome, Outcome::Unknown);
    }

    void deadlineEndsSilence()
    {
        MockCloud cloud;
        cloud.script = {heldBack};
        auto sending = cloud.client().send(createNetwork, {});
        QTRY_COMPARE(cloud.server.held(), 1);
        cloud.clock.passDeadlines();
        const ApiReply reply = runToEnd(std::move(sending));
        QCOMPARE(reply.outcome, Outcome::Unknown);
        QCOMPARE(reply.problem.code, "request-timed-out");
        QVERIFY(cloud.send(readNetworks).ok());
        QCOMPARE(cloud.calls.size(), 2);
    }

    void boundsTheReply()
    {
        MockCloud cloud;
        cloud.options.replyBytes = 100'000;
        cloud.script = {{200, "{}" + QByteArray(2'000'000, ' ')}};
        QCOMPARE(cloud.send(readNetworks).problem.code, "reply-too-large");
        QVERIFY(cloud.send(readNetworks).ok());
    }

    void cancellingSparesOnlyChangesOnTheWire()
    {
        MockCloud cloud;
        cloud.options.connections = 2;
        cloud.script = {heldBack, heldBack};
        const Cancellation stop;
        auto change = cloud.client().send(createNetwork, {stop});
        auto read = cloud.client().send(readNetworks, {stop});
        auto queued = cloud.client().send(createNetwork, {stop});
        QTRY_COMPARE(cloud.server.held(), 2);
        stop.request();
        QCOMPARE(runToEnd(std::move(read)).outcome, Outcome::Cancelled);
        QCOMPARE(runToEnd(std::move(queued)).outcome, Outcome::Cancelled);
        cloud.server.release();
        QVERIFY(runToEnd(std::move(change)).ok());
        QCOMPARE(cloud.calls.size(), 2);
    }

    void destroyedRequestsFreeTheirPlaces()
    {
        MockCloud cloud;
        cloud.options.connections = 1;
        cloud.script = {heldBack};
        auto flying = cloud.client().send(readNetworks, {});
        auto waiting = cloud.client().send(createNetwork, {});
        auto last = cloud.client().send(readNetworks, {});
        QTRY_COMPARE(cloud.server.held(), 1);
        flying = {};
        waiting = {};
        QVERIFY(runToEnd(std::move(last)).ok());
        QCOMPARE(cloud.calls.size(), 2);
    }

    void dropsHarmNoOtherRequest()
    {
        MockCloud cloud;
        cloud.api = [](const SeenRequest &request) {
            return request.json()["n"].toInt() % 5 == 0 ? dropped : MockReply();
        };
        std::vector<Task<ApiReply>> tasks;
        ApiRequest request = createNetwork;
        for (int n = 0; n < 200; ++n) {
            request.body = QJsonObject{{"n", n}};
            tasks.push_back(cloud.client().send(request, {}));
        }
        for (int n = 0; n < 200; ++n)
            QCOMPARE(runToEnd(std::move(tasks[n])).outcome, n % 5 == 0 ? Outcome::Unknown : Outcome::Success);
        QCOMPARE(cloud.calls.size(), 200);
    }

    void followsOnlySafeRedirects()
    {
        MockCloud cloud;
        MockServer stranger;
        cloud.script = {{307, "", {{"Location", stranger.url().toLatin1() + "/x"}}}};
        QCOMPARE(cloud.send(readNetworks).problem.code, "redirect-refused");
        QVERIFY(stranger.seen.isEmpty());

        cloud.script = {{302, "", {{"Location", "/moved"}}}};
        QCOMPARE(cloud.send(createNetwork).outcome, Outcome::Unknown);
        QCOMPARE(cloud.calls.size(), 2);

        cloud.script = {{302, "", {{"Location", "/moved"}}}};
        QVERIFY(cloud.send(readNetworks).ok());
        QCOMPARE(cloud.calls.last().target, "/moved");

        cloud.script = {{308, "<h1>Moved</h1>", {{"Location", "/moved"}}}};
        QVERIFY(cloud.send(createNetwork).ok());
        QCOMPARE(cloud.calls.last().json(), *createNetwork.body);

        cloud.api = [](const SeenRequest &) { return MockReply{302, "", {{"Location", "/again"}}}; };
        QCOMPARE(cloud.send(readNetworks).problem.code, "redirect-refused");
    }

    void textStaysTextInAddresses()
    {
        MockCloud cloud;
        QVERIFY(cloud
                    .send({.service = Service::Network,
                           .path = {"a/../b?#", "50%41 é"},
                           .query = {{"name", "a+b&c=%20;"}, {"x y", ""}}})
                    .ok());
        QCOMPARE(cloud.calls.first().target,
                 "/network/v2.0/a%2F..%2Fb%3F%23/50%2541%20%C3%A9?name=a%2Bb%26c%3D%2520%3B&x%20y=");
        for (const char *name : {"", ".", ".."})
            QCOMPARE(cloud.send({.service = Service::Network, .method = "DELETE", .path = {"ports", name}})
                         .problem.code,
                     "invalid-name");
        QCOMPARE(cloud.calls.size(), 1);
    }

    void keepsTheServicesWords_data()
    {
        QTest::addColumn<Service>("service");
        QTest::addColumn<MockReply>("error");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *name, Service service, int status,
                            const QByteArray &body) -> QTestData & {
            return QTest::newRow(name)
                   << service << MockReply{status, quoted(body), {{"X-Openstack-Request-Id", "req-7"}}};
        };
        using enum Service;
        row("Nova", Compute, 404, "{'itemNotFound': {'message': 'No <vm>'}}")
            << "not-found" << "itemNotFound" << "No <vm>";
        row("Nova's quota", Compute, 403, "{'forbidden': {'message': 'Quota exceeded for cores'}}")
            << "quota-exceeded" << "forbidden" << "Quota exceeded for cores";
        row("Nova's policy", Compute, 403, "{'forbidden': {'message': 'Policy says no'}}")
            << "forbidden" << "forbidden" << "Policy says no";
        row("Cinder's quota", Volume, 413, "{'overLimit': {'message': 'Too big', 'retryAfter': '0'}}")
            << "quota-exceeded" << "overLimit" << "Too big";
        row("Neutron's quota", Network, 409, "{'NeutronError': {'type': 'OverQuota', 'message': 'Full'}}")
            << "quota-exceeded" << "OverQuota" << "Full";
        row("Neutron", Network, 409,
            "{'NeutronError': {'type': 'SubnetInUse', 'message': 'In\\n\\u001buse'}}")
            << "conflict" << "SubnetInUse" << "In use";
        row("Keystone", Identity, 403, "{'error': {'title': 'Forbidden', 'message': 'No'}}")
            << "forbidden" << "Forbidden" << "No";
        row("Glance", Image, 404, "{'message': 'No image<br />', 'title': 'Not Found'}")
            << "not-found" << "Not Found" << "No image";
        row("unknown route", Compute, 404, "{'message': 'Nothing', 'title': 'Not Found'}")
            << "route-not-found" << "" << "Nothing";
        row("balancer's 404", Network, 404, "<head><title>x</title></head><h1>Not Found</h1>")
            << "route-not-found" << "" << "Not Found";
        row("balancer's 413", Volume, 413, "<h1>Too Large</h1>") << "request-refused" << "" << "Too Large";
    }

    void keepsTheServicesWords()
    {
        QFETCH(Service, service);
        QFETCH(MockReply, error);
        MockCloud cloud;
        cloud.script = {error};
        const ApiReply reply = cloud.send({.service = service, .path = {"things"}});
        QCOMPARE(reply.outcome, Outcome::Refused);
        QTEST(reply.problem.code, "code");
        QTEST(reply.errorType, "type");
        QTEST(reply.message, "message");
        QCOMPARE(reply.isGone(), reply.problem.code == u"not-found");
        QCOMPARE(reply.problem.message, QStringLiteral("%1 (%2, HTTP %3, request req-7)")
                                            .arg(reply.message, serviceTitle(service))
                                            .arg(error.status));
    }
};

STACKWRIGHT_SUITE(RequestTest)
#include "RequestTest.moc"
