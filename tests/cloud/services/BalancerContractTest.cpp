#include "tests/cloud/contract/ContractTest.h"

using namespace sw;
using namespace sw::test;

/// What the drivers rely on Octavia and Designate to do. Where the sandbox and the lab differ, the sandbox is
/// wrong.
class BalancerContractTest : public QObject {
    Q_OBJECT

    bool settles() const
    {
        return m_probe->cloud().waitUntil([this] {
            return m_probe->object("GET load-balancer/lbaas/loadbalancers/$lb")["provisioning_status"]
                   == "ACTIVE";
        });
    }

    void add(const QString &name, const QString &collection, const QString &body, const QString &expected)
    {
        COMPARE_FIELDS(m_probe->create(name, "load-balancer/lbaas/" + collection, body), expected);
        QVERIFY(settles());
    }

    std::unique_ptr<Probe> m_probe;

private slots:
    void initTestCase()
    {
        m_probe = std::make_unique<Probe>();
        m_probe->remember("nothing", "00000000-0000-4000-8000-000000000000");
        m_probe->create("net", "network/networks", "{'network': {'name': '$mark'}}");
        m_probe->create("subnet", "network/subnets",
                        "{'subnet': {'network_id': '$net', 'ip_version': 4, 'cidr': '10.1.0.0/24'}}");
        add("lb", "loadbalancers",
            "{'loadbalancer': {'vip_subnet_id': '$subnet', 'vip_address': '10.1.0.9', 'tags': ['lab_seconds=1']}}",
            "{'provisioning_status': 'PENDING_CREATE', 'vip_network_id': '$net', 'name': '', 'listeners': []}");
        add("listener", "listeners",
            "{'listener': {'loadbalancer_id': '$lb', 'protocol': 'HTTP', 'protocol_port': 80}}",
            "{'provisioning_status': 'PENDING_CREATE', 'loadbalancers': [{'id': '$lb'}], 'connection_limit': -1,"
            " 'timeout_client_data': 50000, 'allowed_cidrs': null, 'insert_headers': {}, 'default_pool_id': null}");
        add("pool", "pools",
            "{'pool': {'listener_id': '$listener', 'protocol': 'HTTP', 'lb_algorithm': 'SOURCE_IP'}}",
            "{'listeners': [{'id': '$listener'}], 'loadbalancers': [{'id': '$lb'}], 'session_persistence': null}");
        add("member", "pools/$pool/members", "{'member': {'address': '10.1.0.20', 'protocol_port': 8080}}",
            "{'weight': 1, 'backup': false, 'subnet_id': null, 'tags': []}");
        add("monitor", "healthmonitors",
            "{'healthmonitor': {'pool_id': '$pool', 'type': 'HTTP', 'delay': 5, 'timeout': 3, 'max_retries': 3}}",
            "{'pools': [{'id': '$pool'}], 'url_path': '/', 'expected_codes': '200', 'max_retries_down': 3}");

        COMPARE_FIELDS(
            m_probe->create("zone", "dns/zones", "{'name': '$mark.example.', 'email': 'a@b.example'}"),
            "{'status': 'PENDING', 'action': 'CREATE', 'type': 'PRIMARY', 'ttl': 3600, 'description': null}");
        COMPARE_FIELDS(
            m_probe->create("www", "dns/zones/$zone/recordsets",
                            "{'name': 'WWW.$mark.example.', 'type': 'A', 'records': ['10.1.0.9'],"
                            " 'description': 'a [mark]'}"),
            "{'status': 'PENDING', 'name': 'WWW.$mark.example.', 'ttl': null, 'zone_id': '$zone'}");
        QVERIFY(m_probe->waitForStatus("dns/zones/$zone/recordsets/$www", "ACTIVE"));
    }

    void cleanupTestCase()
    {
        QVERIFY(m_probe->cleanUp());
        QCOMPARE(m_probe->cloud().census(), QJsonObject());
    }

    void censusCountsEachKind()
    {
        COMPARE_FIELDS(
            m_probe->cloud().census(),
            "{'load_balancers': 1, 'lb_listeners': 1, 'lb_pools': 1, 'lb_members': 1, 'lb_monitors': 1,"
            " 'dns_zones': 1, 'dns_recordsets': 1, 'ports': 1}");
    }

    void addressIsHeldByAPortOfTheProject()
    {
        const QString port =
            m_probe->object("GET load-balancer/lbaas/loadbalancers/$lb")["vip_port_id"].toString();
        COMPARE_FIELDS(m_probe->object("GET network/ports/" + port),
                       "{'device_owner': 'Octavia', 'device_id': 'lb-$lb',"
                       " 'fixed_ips': [{'subnet_id': '$subnet', 'ip_address': '10.1.0.9'}]}");
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *name, const QString &line, const QString &body,
                            const QString &expected, const QString &words = {}) {
            QTest::newRow(name) << line << body << expected << words;
        };
        const QString lbaas = "load-balancer/lbaas/";
        row("missing balancer", "GET " + lbaas + "loadbalancers/$nothing", {}, "404 Client");
        row("missing member", "GET " + lbaas + "pools/$pool/members/$nothing", {}, "404 Client");
        row("members of a missing pool", "GET " + lbaas + "pools/$nothing/members", {}, "404 Client");
        row("unknown route", "GET " + lbaas + "nonsense/$nothing", {}, "404");
        row("balancer with children", "DELETE " + lbaas + "loadbalancers/$lb", {}, "400 Client", "children");
        row("port in use", "POST " + lbaas + "listeners",
            "{'listener': {'loadbalancer_id': '$lb', 'protocol': 'TCP', 'protocol_port': 80}}", "409 Client",
            "Another Listener");
        row("second pool", "POST " + lbaas + "pools",
            "{'pool': {'listener_id': '$listener', 'protocol': 'HTTP', 'lb_algorithm': 'SOURCE_IP'}}",
            "409 Client");
        row("second monitor", "POST " + lbaas + "healthmonitors",
            "{'healthmonitor': {'pool_id': '$pool', 'type': 'TCP', 'delay': 5, 'timeout': 3, 'max_retries': 3}}",
            "409 Client", "already has a health monitor");
        row("same member", "POST " + lbaas + "pools/$pool/members",
            "{'member': {'address': '10.1.0.20', 'protocol_port': 8080}}", "409 Client");
        row("fixed field", "PUT " + lbaas + "listeners/$listener", "{'listener': {'protocol_port': 81}}",
            "400 Client");
        row("subnet with a balancer", "DELETE network/subnets/$subnet", {}, "409 SubnetInUse");

        const auto recordset = [&](const char *name, const QString &fields, const QString &expected) {
            row(name, "POST dns/zones/$zone/recordsets", '{' + fields + '}', expected);
        };
        row("missing zone", "GET dns/zones/$nothing", {}, "404 zone_not_found");
        row("missing record set", "GET dns/zones/$zone/recordsets/$nothing", {}, "404 recordset_not_found");
        row("same zone", "POST dns/zones", "{'name': '$mark.EXAMPLE.', 'email': 'a@b.example'}",
            "409 duplicate_zone");
        row("no final dot", "POST dns/zones", "{'name': 'x.example', 'email': 'a@b.example'}",
            "400 invalid_object");
        row("long description", "PATCH dns/zones/$zone", "{'description': '" + QString(161, 'x') + "'}",
            "400 invalid_object");
        recordset("same record set", "'name': 'www.$mark.example.', 'type': 'A', 'records': ['10.1.0.1']",
                  "409 duplicate_recordset");
        recordset("alias beside an address",
                  "'name': 'www.$mark.example.', 'type': 'CNAME', 'records': ['a.example.']",
                  "400 invalid_recordset_location");
        recordset("outside the zone", "'name': 'a.example.', 'type': 'A', 'records': ['10.1.0.1']",
                  "400 invalid_recordset_location");
        recordset("zone in another case", "'name': 'a.$mark.Example.', 'type': 'A', 'records': ['10.1.0.1']",
                  "400 invalid_recordset_location");
        recordset("text without quotes", "'name': '$mark.example.', 'type': 'TXT', 'records': ['a b']",
                  "400 invalid_object");
    }

    void refuses()
    {
        QFETCH(QString, line);
        QFETCH(QString, body);
        QFETCH(QString, expected);
        QFETCH(QString, words);
        const ApiReply reply = m_probe->send(line, body);
        QCOMPARE(verdict(reply), expected);
        QVERIFY2(reply.message.contains(words), qPrintable(reply.message));
    }

    void balancerIsImmutableWhileAnythingOnItIsPending()
    {
        const QString member = "load-balancer/lbaas/pools/$pool/members/$member";
        COMPARE_FIELDS(m_probe->object("PUT " + member, "{'member': {'weight': 5}}"),
                       "{'provisioning_status': 'PENDING_UPDATE'}");
        const ApiReply refused = m_probe->send("DELETE " + member);
        QCOMPARE(refused.status, 409);
        QVERIFY(refused.message.contains("immutable"));
        QVERIFY(settles());
        m_probe->object("PUT " + member, "{'member': {'weight': null}}");
        QVERIFY(settles());
        COMPARE_FIELDS(m_probe->object("GET " + member), "{'provisioning_status': 'ACTIVE', 'weight': 1}");
    }

    void recordsetsAreFoundAcrossZones()
    {
        QCOMPARE(m_probe->names("dns/recordsets?description=*[mark*", "recordsets"), "$www");
        QCOMPARE(m_probe->names("dns/recordsets?name=www.$mark.example.", "recordsets"), "$www");
        QCOMPARE(m_probe->list("dns/zones/$zone/recordsets", "recordsets").size(), 3);
    }

    void poolTakesItsMembersAndMonitorAlong()
    {
        QVERIFY(m_probe->send("DELETE load-balancer/lbaas/pools/$pool").ok());
        QVERIFY(settles());
        QVERIFY(m_probe->send("GET load-balancer/lbaas/healthmonitors/$monitor").isGone());
        QVERIFY(m_probe->send("GET load-balancer/lbaas/pools/$pool/members/$member").isGone());
        COMPARE_FIELDS(m_probe->object("GET load-balancer/lbaas/listeners/$listener"),
                       "{'default_pool_id': null}");
    }
};

STACKWRIGHT_SUITE(BalancerContractTest)
#include "BalancerContractTest.moc"
