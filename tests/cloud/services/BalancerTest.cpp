#include "services/async/Blocking.h"
#include "services/recovery/StateKeeper.h"
#include "tests/cloud/engine/EngineSuite.h"

using namespace sw;
using namespace sw::test;
using namespace std::chrono_literals;

class BalancerTest : public EngineSuite {
    Q_OBJECT

    static QByteArray balancer(const QByteArray &fields)
    {
        return network + "  lb: {kind: load_balancer, subnet: v4, " + fields + "}\n";
    }

    static QString onBalancer(const QString &content) { return "lb.listeners[\"" + content + "\"]"; }

    int changesSent() const
    {
        return m_stack->requests("POST", "lbaas") + m_stack->requests("PUT", "lbaas")
               + m_stack->requests("DELETE", "lbaas");
    }

    int conflicts() const
    {
        const QJsonArray log = m_stack->cloud().requestLog();
        return int(std::count_if(log.begin(), log.end(),
                                 [](const QJsonValue &entry) { return entry["status"] == 409; }));
    }

    static inline const QByteArray oneOfEach =
        "listeners: [{protocol: tcp, port: 22, members: [10.1.0.20], monitor: TCP}]";

private slots:
    void webTierIsBuiltScaledRenamedAndRecovered()
    {
        m_stack->write(
            balancer("listeners: [{protocol: http, port: 80, members: [web, 10.1.0.99], member_port: 8080,"
                     " monitor: {url_path: /health}}]")
            + "  gateway: {kind: router, external_network: public, subnets: [v4]}\n"
              "  front: {kind: floating_ip, pool: public, port: '${lb.vip_port}'}\n"
            + server("web", "count: 1, networks: [net]"));
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(conflicts(), 0);
        // Both are ready once the pool is, and either may go first.
        const QString waited = (m_stack->story(onBalancer("HTTP 80 to 10.1.0.99"))
                                + m_stack->story(onBalancer("HTTP 80 monitor")))
                                   .join('\n');
        QVERIFY2(waited.contains("waiting for its turn"), qPrintable(waited));
        const Value::Map lb = m_stack->stored("lb").attributes;
        const QJsonObject front =
            m_stack->someoneElse.object("GET network/floatingips/" + m_stack->reveal("front"));
        QCOMPARE(front["port_id"], lb["vip_port"].asString());
        QCOMPARE(front["fixed_ip_address"], lb["ip"].asString());
        const QString pool = m_stack->stored(onBalancer("HTTP 80 pool")).id;
        const QJsonArray members = m_stack->someoneElse.list(
            "load-balancer/lbaas/pools/" + pool + "/members?name=shop-web-0", "members");
        QCOMPARE(members[0]["address"], m_stack->stored("web[0]").attributes["ip"].asString());
        QCOMPARE(members[0]["protocol_port"], 8080);
        QCOMPARE(m_stack->planned(), QStringList());

        m_stack->edit("count: 1", "count: 2");
        m_stack->edit(", 10.1.0.99", "");
        QCOMPARE(m_stack->planned(),
                 QStringList({"create lb.listeners[\"HTTP 80 to web[1]\"]", "create web[1]",
                              "delete lb.listeners[\"HTTP 80 to 10.1.0.99\"] outage"}));
        m_stack->cloud().clearRequestLog();
        VERIFY_SUCCEEDED(m_stack->run());
        QCOMPARE(changesSent(), 2);

        m_stack->edit("members: [web]", "members: '${web[*].ip}'");
        QCOMPARE(m_stack->planned(), QStringList());
        m_stack->edit("members: '${web[*].ip}'", "members: app");
        m_stack->edit("  web: {", "  app: {moved_from: web, ");
        m_stack->edit("  lb: {", "  edge: {moved_from: lb, ");
        m_stack->edit("${lb.", "${edge.");
        QCOMPARE(m_stack->planned(), QStringList());
        VERIFY_SUCCEEDED(m_stack->run());

        m_stack->loseState();
        QCOMPARE(codes(m_stack->recover().diagnostics()), QStringList());
        QCOMPARE(m_stack->planned(), QStringList());
    }

    void standaloneKindsAreBuiltAndLookedUp()
    {
        m_stack->write(balancer("name: edge, " + oneOfEach));
        VERIFY_SUCCEEDED(m_stack->apply());
        const QString member = m_stack->stored(onBalancer("TCP 22 to 10.1.0.20")).id;

        m_stack->edit(
            "  lb:",
            "  found: {kind: load_balancer, existing: edge}\n"
            "  ssh: {kind: lb_listener, existing: {protocol: tcp, port: 22, load_balancer: '${found}'}}\n"
            "  first: {kind: lb_member, existing: "
                + member.section('/', 1).toUtf8()
                + "}\n"
                  "  again: {kind: lb_member, existing: '"
                + member.toUtf8()
                + "'}\n"
                  "  check: {kind: lb_monitor, existing: {type: tcp}}\n"
                  "  spare: {kind: lb_member, pool: {existing: edge-tcp-22}, address: 10.1.0.21,"
                  " port: '${first.port}', weight: '${ssh.port + again.weight + check.delay}'}\n"
                  "  shared: {kind: lb_pool, load_balancer: lb, protocol: udp}\n"
                  "  dns: {kind: lb_listener, load_balancer: lb, protocol: udp, port: 22, default_pool: shared}\n"
                  "  lb:");
        QCOMPARE(m_stack->planned(), QStringList({"create dns", "create shared", "create spare"}));
        VERIFY_SUCCEEDED(m_stack->rehearse(true));
        VERIFY_SUCCEEDED(m_stack->run());
        QCOMPARE(m_stack->stored("spare").attributes["weight"], 28);
        QCOMPARE(m_stack->planned(), QStringList());
        m_stack->write(balancer("name: edge, " + oneOfEach));
        VERIFY_SUCCEEDED(m_stack->apply());
    }

    void someoneElsesChangeIsWaitedOutAndDriftIsMended()
    {
        m_stack->write(
            balancer("tags: [lab_seconds=1.5], listeners: [{protocol: tcp, port: 22, connection_limit: 5}]"));
        VERIFY_SUCCEEDED(m_stack->apply());
        const QString listener = "load-balancer/lbaas/listeners/" + m_stack->stored(onBalancer("TCP 22")).id;
        m_stack->someoneElse.object("PUT " + listener, "{'listener': {'connection_limit': 7}}");
        QVERIFY(m_stack->cloud().waitUntil([&] {
            return m_stack->someoneElse.object("GET " + listener)["provisioning_status"] == "ACTIVE";
        }));
        QCOMPARE(m_stack->planned(), {"update " + onBalancer("TCP 22")});

        // Theirs lands between our look at the balancer and our request.
        setFaults("{'fault': 'late_request', 'method': 'PUT', 'path': 'loadbalancers', 'seconds': 1},"
                  "{'fault': 'delay', 'method': 'PUT', 'path': 'listeners', 'seconds': 1.7, 'times': 1}");
        ApiRequest theirs =
            m_stack->someoneElse.request("PUT load-balancer/lbaas/loadbalancers/" + m_stack->reveal("lb"),
                                         "{'loadbalancer': {'admin_state_up': true}}");
        theirs.repeatable = false;
        m_stack->cloud().call(theirs);
        VERIFY_SUCCEEDED(m_stack->run());
        QCOMPARE(conflicts(), 1);
        QCOMPARE(m_stack->planned(), QStringList());
    }

    void errorIsReportedAndABrokenBalancerStillGoes()
    {
        m_stack->write(balancer(
            "listeners: [{protocol: tcp, port: 22, members: [{address: 10.1.0.20, tags: [lab_fail]}]}]"));
        QCOMPARE(codes(m_stack->apply().diagnostics), {"lb_member-failed"});
        m_stack->edit(", tags: [lab_fail]", "");
        QCOMPARE(m_stack->planned(), {"replace " + onBalancer("TCP 22 to 10.1.0.20") + " outage"});
        VERIFY_SUCCEEDED(m_stack->run());

        m_stack->edit("listeners:", "tags: [lab_fail], listeners:");
        QCOMPARE(codes(m_stack->apply().diagnostics), {"load_balancer-failed"});
        m_stack->edit("10.1.0.20", "10.1.0.21");
        QCOMPARE(codes(m_stack->apply().diagnostics).last(), "load_balancer-failed");
    }

    void l7PoliciesKeepTheirOrder()
    {
        const auto policy = [](const QByteArray &key, const QByteArray &fields) {
            return "  " + key + ": {kind: lb_l7policy, name: " + key + ", listener: web, " + fields + "}\n";
        };
        const auto order = [this] {
            QMap<int, QString> names;
            for (const auto item : m_stack->someoneElse.list("load-balancer/lbaas/l7policies", "l7policies"))
                names[item.toObject().value("position").toInt()] = item.toObject().value("name").toString();
            return names.values().join(' ');
        };
        m_stack->write(
            balancer("tags: [web]")
            + "  web: {kind: lb_listener, load_balancer: lb, protocol: HTTP, port: 80}\n"
              "  api: {kind: lb_pool, load_balancer: lb, protocol: HTTP}\n"
            + policy("a", "position: 30, action: REJECT")
            + policy("b", "position: 2, action: REDIRECT_TO_POOL, redirect_pool: api")
            + policy(
                "c",
                "position: 1, action: REDIRECT_TO_URL, redirect_url: 'https://old.example', redirect_http_code: 301")
            + "  prefix: {kind: lb_l7rule, l7policy: b, type: PATH, compare_type: STARTS_WITH, value: /api}\n");
        setFaults("{'fault': 'drop_reply', 'method': 'POST', 'path': '/rules$', 'times': 1}");
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(m_stack->requests("POST", "/rules$"), 1);
        QCOMPARE(order(), "c b a");
        QCOMPARE(m_stack->planned(), QStringList());

        // The pool can go only after the policy that leads to it.
        m_stack->edit("protocol: HTTP}", "protocol: PROXY}");
        m_stack->edit("old.example", "new.example");
        QCOMPARE(m_stack->planned(), QStringList({"replace api outage", "replace b outage",
                                                  "replace prefix outage", "update c"}));
        VERIFY_SUCCEEDED(m_stack->run());
        QCOMPARE(order(), "c b a");
        m_stack->loseState();
        VERIFY_OK(m_stack->recover());
        QCOMPARE(m_stack->planned(), QStringList());

        // All that is on a broken balancer goes with it.
        m_stack->edit("tags: [web]", "tags: [lab_fail]");
        QCOMPARE(codes(m_stack->apply().diagnostics), {"load_balancer-failed"});
    }

    void lostRepliesMakeNoDuplicates()
    {
        m_stack->write(balancer(oneOfEach));
        setFaults("{'fault': 'drop_reply', 'service': 'load-balancer', 'method': 'POST'}");
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(m_stack->requests("POST", "lbaas"), 5);
        QCOMPARE(m_stack->planned(), QStringList());

        setFaults("{'fault': 'drop_reply', 'service': 'load-balancer', 'method': 'DELETE', 'times': 1},"
                  "{'fault': 'drop_reply', 'path': 'loadbalancers', 'method': 'DELETE', 'times': 1}");
        VERIFY_SUCCEEDED(m_stack->destroy());
    }

    void crashAtAnyMomentMakesNoDuplicates()
    {
        if (TestCloud::isLab())
            QSKIP("The sandbox covers this.");
        m_stack->write(balancer(oneOfEach));
        for (int event = 1;; ++event) {
            VERIFY_OK(m_stack->plan());
            const bool ended = m_stack->runUntilCrash(event, event % 3 * 20ms).has_value();
            VERIFY_SUCCEEDED(m_stack->apply());
            QCOMPARE(m_stack->planned(), QStringList());
            QCOMPARE(
                m_stack->cloud().census(),
                m_stack->someoneElse
                    .json("{'networks': 1, 'subnets': 1, 'ports': 1, 'load_balancers': 1, 'lb_listeners': 1,"
                          " 'lb_pools': 1, 'lb_members': 1, 'lb_monitors': 1}")
                    .toObject());
            VERIFY_SUCCEEDED(m_stack->destroy());
            if (ended)
                break;
        }
    }

    void adoptedBalancerBringsWhatIsOnIt()
    {
        m_stack->write(balancer(oneOfEach));
        VERIFY_SUCCEEDED(m_stack->apply());
        const QByteArray id = m_stack->reveal("lb").toUtf8();
        VERIFY_OK(
            runToEnd(StateKeeper({m_stack->options, m_stack->cloud().clock(), m_stack->cloud().sandbox()}, {})
                         .forget("lb")));

        m_stack->edit("  lb: {", "  taken: {name: shop-lb, adopt: " + id + ", ");
        QCOMPARE(m_stack->planned(), QStringList());
        VERIFY_SUCCEEDED(m_stack->run());
        m_stack->loseState();
        QCOMPARE(codes(m_stack->recover().diagnostics()), QStringList());
        QCOMPARE(m_stack->planned(), QStringList());
    }

    void othersListenerIsNotDeleted()
    {
        m_stack->write(balancer("name: edge"));
        VERIFY_SUCCEEDED(m_stack->apply());
        m_stack->reveal("lb");
        m_stack->someoneElse.create(
            "theirs", "load-balancer/lbaas/listeners",
            "{'listener': {'loadbalancer_id': '$lb', 'protocol': 'TCP', 'protocol_port': 1}}");
        QCOMPARE(codes(m_stack->destroy().diagnostics), {"load-balancer-in-use"});
    }

    void missingServiceIsAnErrorAtTheResourceThatNeedsIt()
    {
        if (!TestCloud::isLab())
            QSKIP("The sandbox has every service.");
        m_stack->write(network + "  lb: {kind: load_balancer, subnet: v4, region: RegionTwo}\n");
        const Diagnostics problems = m_stack->plan().diagnostics();
        QCOMPARE(codes(problems), {"region-not-found"});
        QCOMPARE(problems[0].location.line, 6);
        QCOMPARE(problems[0].message,
                 "Cloud \"lab\" has no Load Balancing service in region \"RegionTwo\", which lb needs.");
        VERIFY_OK(m_stack->plan(PlanMode::Destroy));
    }

    void unusedServicesAreNeverAsked()
    {
        m_stack->write(network);
        VERIFY_OK(m_stack->plan());
        VERIFY_SUCCEEDED(m_stack->rehearse(false));
        VERIFY_SUCCEEDED(m_stack->run());
        VERIFY_SUCCEEDED(m_stack->destroy());
        for (const QJsonValue request : m_stack->cloud().requestLog())
            QVERIFY2(request["service"] == "network" || request["service"] == "identity",
                     qPrintable(request["service"].toString() + request["path"].toString()));
    }
};

STACKWRIGHT_SUITE(BalancerTest)
#include "BalancerTest.moc"
