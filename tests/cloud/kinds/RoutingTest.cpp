#include "tests/cloud/kinds/KindSuite.h"

using namespace sw;
using namespace sw::test;

/// Static routes, floating addresses and IPv6.
class RoutingTest : public KindSuite {
    Q_OBJECT

    QStringList destinations()
    {
        QStringList all;
        const Value routes = inCloud("network/routers", "edge")["routes"];
        for (const Value &route : routes.asList())
            all += route["destination"].asString();
        all.sort();
        return all;
    }

private slots:
    void routesChangedTogetherLoseNothing_data();
    void routesChangedTogetherLoseNothing();
    void routeFollowsItsPortAndItsInterface();
    void floatingAddressFollowsAFixedOne();
    void serverGetsAddressesOfBothVersions();
};

void RoutingTest::routesChangedTogetherLoseNothing_data()
{
    QTest::addColumn<QByteArray>("faults");
    QTest::newRow("a lost reply") << QByteArray(
        "{'fault': 'drop_reply', 'path': 'extraroutes$', 'times': 2}");
    QTest::newRow("a cloud before Train")
        << QByteArray("{'fault': 'refuse', 'path': 'extraroutes$', 'status': 404}");
}

void RoutingTest::routesChangedTogetherLoseNothing()
{
    QFETCH(QByteArray, faults);
    setFaults(faults);
    m_stack->write(
        network
        + "  edge: {kind: router, subnets: [v4], routes: [{destination: 10.9.0.0/16, nexthop: 10.1.0.9}]}\n"
          "  pods: {kind: router_route, count: 6, router: edge, nexthop: 10.1.0.8,\n"
          "         destination: '10.20.${count.index}.0/24'}\n");
    verifyBuilds();
    QCOMPARE(destinations().size(), 7);
    verifyRecovers();

    m_stack->reveal("edge");
    setFaults("");
    const QString theirs = "{'router': {'routes': [{'destination': '10.99.0.0/16', 'nexthop': '10.1.0.7'}]}}";
    m_stack->someoneElse.object("PUT network/routers/$edge/add_extraroutes", theirs);
    setFaults(faults);
    m_stack->edit("count: 6", "count: 3");
    m_stack->edit("10.20.", "10.30.");
    verifyBuilds();
    const QStringList left = destinations();
    setFaults("");
    m_stack->someoneElse.object("PUT network/routers/$edge/remove_extraroutes", theirs);
    QCOMPARE(left,
             QStringList({"10.30.0.0/24", "10.30.1.0/24", "10.30.2.0/24", "10.9.0.0/16", "10.99.0.0/16"}));
}

void RoutingTest::routeFollowsItsPortAndItsInterface()
{
    m_stack->write(
        network
        + "  vpn: {kind: port, network: net}\n"
          "  edge: {kind: router, subnets: [v4], routes: [{destination: 10.9.0.0/16, nexthop: '${vpn.ip}'},\n"
          "                                               {destination: 10.8.0.0/16, nexthop: 10.1.0.8}]}\n");
    verifyBuilds();
    m_stack->edit("10.1.0.0/24", "10.1.0.0/23");
    verifyApplies({"replace edge.routes[\"10.8.0.0/16 via 10.1.0.8\"] outage",
                   "replace edge.routes[\"10.9.0.0/16 via vpn\"] outage",
                   "replace edge.subnets[\"v4\"] outage", "replace v4 outage", "replace vpn outage"});
    QCOMPARE(destinations().size(), 2);

    m_stack->edit("nexthop: 10.1.0.8", "nexthop: 10.77.0.8");
    QCOMPARE(codes(m_stack->apply().diagnostics), {"invalid-route"});
}

void RoutingTest::floatingAddressFollowsAFixedOne()
{
    m_stack->write(network
                   + "  edge: {kind: router, external_network: public, subnets: [v4]}\n"
                     "  vip: {kind: port, network: net, fixed_ips: [10.1.0.9]}\n"
                     "  front: {kind: floating_ip, pool: public, port: vip}\n");
    verifyBuilds();
    m_stack->edit("[10.1.0.9]", "[10.1.0.10]");
    verifyApplies({"replace front.port[\"vip\"] outage", "update vip outage"});
    QCOMPARE(inCloud("network/floatingips", "front")["fixed_ip_address"], "10.1.0.10");
    m_stack->edit("[10.1.0.10]", "[10.1.0.10, 10.1.0.11]");
    verifyApplies({"update vip outage"});
}

void RoutingTest::serverGetsAddressesOfBothVersions()
{
    m_stack->write(
        network
        + "  v6: {kind: subnet, network: net, cidr: 'fd00:1::/64', ipv6_address_mode: slaac, ipv6_ra_mode: slaac}\n"
          "  edge: {kind: router, subnets: [v4, v6], routes: [{destination: 'FD00:9::/48', nexthop: 'fd00:1:0::9'}]}\n"
          "  vip: {kind: port, network: net, mac_address: 'fa:16:3e:01:02:03', fixed_ips: [10.1.0.9]}\n"
        + server("web", "networks: [net]"));
    verifyBuilds();
    QCOMPARE(m_stack->stored("vip").attributes["ipv6"], "fd00:1::f816:3eff:fe01:203");
    const Value joined = m_stack->stored("web").attributes["networks"].asList().value(0);
    QVERIFY(joined["ipv4"].asString().startsWith("10.1.0."));
    QVERIFY(joined["ipv6"].asString().startsWith("fd00:1::f816:3eff:"));
    QCOMPARE(destinations(), {"fd00:9::/48"});

    m_stack->edit("[10.1.0.9]", "[10.1.0.10]");
    verifyApplies({"update vip outage"});
    QCOMPARE(m_stack->stored("vip").attributes["ipv6"], "fd00:1::f816:3eff:fe01:203");
}

STACKWRIGHT_SUITE(RoutingTest)
#include "RoutingTest.moc"
