#include "tests/cloud/engine/EngineSuite.h"

using namespace sw;
using namespace sw::test;

/// Edits to a stack that is built: each is planned as the right action, carried out, and then planned no
/// more.
class ChangesTest : public EngineSuite {
    Q_OBJECT

    void verifyApplies(const QStringList &changes)
    {
        QCOMPARE(m_stack->planned(), changes);
        VERIFY_SUCCEEDED(m_stack->run());
        QCOMPARE(m_stack->planned(), QStringList());
    }

private slots:
    void networkingChangesInPlace();
    void driftIsPutBackAndOthersEntriesStay();
    void rulesAreMatchedByContent();
    void serverChangesInPlace();
    void replacedServerKeepsAddressesAndData();
    void replacedSubnetTakesItsPortsAlong();
    void renamedSubnetAndRouterAreHandedOver();
    void routersPortIsReplacedWithItsInterface();
    void cloudsDefaultsGiveWayAndAddressesAreHandedOn();
    void forEachTakesValuesThatOnlyApplyKnows();
    void planThatWouldStopHalfWayIsRefused();
    void likelyMistakesArePointedOutAndCanBeMended();
    void volumeGrowsInPlace();
    void protectionOutlivesItsBlock();
    void keptObjectIsForgotten();
    void imageNamesArePinnedAndMustBeClear();
};

void ChangesTest::networkingChangesInPlace()
{
    m_stack->write(
        network
        + "  gateway: {kind: router, tags: [a]}\n  vip: {kind: port, network: net, fixed_ips: [10.1.0.9]}\n");
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->edit("{kind: network}",
                  "{kind: network, name: \"Läden & [co]\", description: \"ours, 100%\", mtu: 1300}");
    m_stack->edit("cidr:", "dns: [10.9.9.9, 10.8.8.8], cidr:");
    m_stack->edit("tags: [a]", "tags: [b], external_network: public, subnets: [v4]");
    m_stack->edit("[10.1.0.9]", "[10.1.0.10], allowed_address_pairs: [10.1.0.0/28]");
    verifyApplies(
        {"create gateway.subnets[\"v4\"]", "update gateway", "update net", "update v4", "update vip outage"});

    m_stack->reveal("net");
    const QJsonObject seen = m_stack->someoneElse.object("GET network/networks/$net");
    QCOMPARE(seen["name"], "Läden & [co]");
    QVERIFY2(seen["description"].toString().startsWith("ours, 100% [stackwright "),
             qPrintable(seen["description"].toString()));
    QCOMPARE(m_stack->stored("vip").attributes["ip"], "10.1.0.10");

    m_stack->edit("dns: [10.9.9.9, 10.8.8.8], ", "");
    m_stack->edit(", external_network: public", "");
    verifyApplies({"update gateway outage", "update v4"});
}

void ChangesTest::driftIsPutBackAndOthersEntriesStay()
{
    m_stack->write("  net: {kind: network, tags: [ours]}\n  lax: {kind: network, ignore_changes: [name]}\n");
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->reveal("net");
    m_stack->reveal("lax");
    Probe &someone = m_stack->someoneElse;
    someone.object("PUT network/networks/$net", "{'network': {'name': 'renamed'}}");
    someone.object("PUT network/networks/$lax", "{'network': {'name': 'renamed'}}");
    someone.object("PUT network/networks/$net/tags", "{'tags': ['theirs']}");

    const auto review = m_stack->plan();
    VERIFY_OK(review);
    QCOMPARE(review->changes.value(0).reason, "It was changed outside Stackwright.");
    verifyApplies({"update net"});
    QCOMPARE(someone.names("network/networks?name=shop-net&tags=ours,theirs", "networks"), "$net");
    QCOMPARE(someone.names("network/networks?name=renamed", "networks"), "$lax");
}

void ChangesTest::rulesAreMatchedByContent()
{
    m_stack->write("  wall:\n    kind: security_group\n    rules:\n"
                   "      - {protocol: tcp, port: 22, from: 10.0.0.0/8}\n"
                   "      - {protocol: udp, port: 53, from_group: wall}\n"
                   "      - {direction: egress, to: 0.0.0.0/0}\n");
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->edit("{protocol: tcp, port: 22, from: 10.0.0.0/8}",
                  "{protocol: icmp, from: \"::/0\"}\n      - {protocol: 6, port: 22-22, from: 10.1.2.3/8}");
    verifyApplies({"create wall.rules[\"icmp from ::/0\"]"});

    // The same rule as a resource of its own is the same object.
    m_stack->edit("      - {protocol: udp, port: 53, from_group: wall}\n", "");
    m_stack->edit(
        "resources:\n",
        "resources:\n  dns: {kind: security_group_rule, security_group: wall, protocol: udp, port: 53, from_group: wall}\n");
    verifyApplies({});
    QCOMPARE(m_stack->cloud().census()["security_group_rules"], 5);
}

void ChangesTest::serverChangesInPlace()
{
    m_stack->write(network
                   + "  back: {kind: network}\n  back_v4: {kind: subnet, network: back, cidr: 10.2.0.0/24}\n"
                     "  wall: {kind: security_group}\n"
                   + server("web", "networks: [net]"));
    VERIFY_SUCCEEDED(m_stack->apply());
    const QString id = m_stack->reveal("web");

    m_stack->edit("networks: [net]",
                  "networks: [net, back], name: www, tags: [blue], security_groups: [wall]");
    m_stack->edit("metadata: {", "metadata: {role: web, ");
    verifyApplies({"update web"});
    QJsonObject seen = m_stack->someoneElse.object("GET compute/servers/$web");
    QCOMPARE(seen["name"], "www");
    QCOMPARE(seen.value("metadata")["role"], "web");
    m_stack->reveal("wall");
    QCOMPARE(m_stack->someoneElse.list("network/ports?device_id=$web&security_groups=$wall", "ports").size(),
             2);

    m_stack->edit("[net, back]", "[net]");
    m_stack->edit("m1.tiny", "m1.small");
    verifyApplies({"update web outage"});
    seen = m_stack->someoneElse.object("GET compute/servers/$web");
    QCOMPARE(seen["status"], "ACTIVE");
    QCOMPARE(seen.value("flavor")["original_name"], "m1.small");
    QCOMPARE(m_stack->cloud().census()["ports"], 1);
    QCOMPARE(m_stack->stored("web").id, id);
}

void ChangesTest::replacedServerKeepsAddressesAndData()
{
    m_stack->write(
        network
        + "  gateway: {kind: router, external_network: public, subnets: [v4]}\n"
          "  data: {kind: volume, size: 1}\n  front: {kind: floating_ip, pool: public, server: web}\n"
        + server("web", "networks: [net], volumes: [data], user_data: first"));
    VERIFY_SUCCEEDED(m_stack->apply());
    const StoredResource old = m_stack->stored("web");
    m_stack->reveal("front");
    m_stack->reveal("data");

    m_stack->edit("first", "{packages: [nginx]}");
    verifyApplies({"replace web data-loss", "replace web.volumes[\"data\"]"});
    const StoredResource successor = m_stack->stored("web");
    QVERIFY(successor.id != old.id);
    QCOMPARE(successor.attributes["ip"], old.attributes["ip"]);
    Probe &someone = m_stack->someoneElse;
    QCOMPARE(someone.object("GET network/floatingips/$front").value("fixed_ip_address"),
             old.attributes["ip"].asString());
    QCOMPARE(someone.object("GET volume/volumes/$data").value("attachments")[0]["server_id"], successor.id);
}

void ChangesTest::replacedSubnetTakesItsPortsAlong()
{
    m_stack->write(network + "  gateway: {kind: router, subnets: [v4]}\n" + server("web", "networks: [net]"));
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->edit("10.1.0.0/24", "10.5.0.0/24");
    verifyApplies({"replace gateway.subnets[\"v4\"] outage", "replace v4 outage", "update web outage"});
    QVERIFY(m_stack->stored("web").attributes["ip"].asString().startsWith("10.5.0."));
}

void ChangesTest::renamedSubnetAndRouterAreHandedOver()
{
    m_stack->write(network
                   + "  gateway: {kind: router, external_network: public, subnets: [v4]}\n"
                     "  front: {kind: floating_ip, pool: public, server: web}\n"
                   + server("web", "networks: [net]"));
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->edit("gateway:", "edge:");
    verifyApplies({"create edge", "create edge.subnets[\"v4\"]", "delete gateway outage",
                   "delete gateway.subnets[\"v4\"] outage", "replace front.server[\"web\"] outage"});
    m_stack->edit("v4:", "v5:");
    m_stack->edit("[v4]", "[v5]");
    verifyApplies({"create edge.subnets[\"v5\"]", "create v5", "delete edge.subnets[\"v4\"] outage",
                   "delete v4 outage", "replace front.server[\"web\"] outage", "update web outage"});
}

void ChangesTest::routersPortIsReplacedWithItsInterface()
{
    m_stack->write(network
                   + "  a: {kind: router}\n  b: {kind: router}\n"
                     "  leg: {kind: port, network: net, fixed_ips: [10.1.0.1]}\n"
                     "  link: {kind: router_interface, router: a, port: leg}\n");
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->edit("router: a", "router: b");
    verifyApplies({"replace leg outage", "replace link outage"});

    m_stack->reveal("net");
    m_stack->someoneElse.create("port", "network/ports",
                                "{'port': {'network_id': '$net', 'name': 'theirs'}}");
    m_stack->edit("port: leg", "port: {existing: theirs}");
    QCOMPARE(m_stack->planned(), {"port-not-ours"});
}

void ChangesTest::cloudsDefaultsGiveWayAndAddressesAreHandedOn()
{
    m_stack->write(network
                   + "  p: {kind: port, network: net, fixed_ips: [10.1.0.7]}\n"
                     "  q: {kind: port, network: net, fixed_ips: [10.1.0.8]}\n");
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->edit("cidr:", "gateway: 10.1.0.100, cidr:");
    m_stack->edit("[10.1.0.8]", "[10.1.0.9]");
    m_stack->edit("[10.1.0.7]", "[10.1.0.8], port_security_enabled: false");
    verifyApplies({"update p outage", "update q outage", "update v4 outage"});
    QCOMPARE(m_stack->stored("v4").attributes["allocation_pools"].asList().size(), 2);
}

void ChangesTest::forEachTakesValuesThatOnlyApplyKnows()
{
    m_stack->write("  net: {kind: network, for_each: [a, b]}\n"
                   "  v4: {kind: subnet, for_each: '${net}', network: '${each.value}', cidr: 10.1.0.0/24}\n"
                   "  edge: {kind: router, for_each: {a: '${v4.a.id}'}, subnets: ['${each.value}']}\n");
    VERIFY_SUCCEEDED(m_stack->apply());
    QCOMPARE(m_stack->stored("v4[\"b\"]").attributes["network"], m_stack->stored("net[\"b\"]").id);
    QCOMPARE(m_stack->planned(), QStringList());
}

void ChangesTest::planThatWouldStopHalfWayIsRefused()
{
    const QByteArray port = "  vip: {kind: port, network: net}\n";
    m_stack->write(network + port);
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->write("  net: {kind: network}\n" + port);
    QCOMPARE(m_stack->planned(), {"subnet-in-use"});
    m_stack->write(network + QByteArray(port).replace("}", ", keep: true}"));
    QCOMPARE(m_stack->planned(PlanMode::Destroy), QStringList({"kept-needs-more", "kept-needs-more"}));
    m_stack->write(network + port);
}

void ChangesTest::likelyMistakesArePointedOutAndCanBeMended()
{
    const QByteArray web = server("web", "networks: [net]");
    m_stack->write("  net: {kind: network}\n  front: {kind: floating_ip, pool: public, server: web}\n" + web);
    QCOMPARE(codes(m_stack->plan().diagnostics()),
             QStringList({"network-without-router", "network-without-subnet"}));
    QCOMPARE(m_stack->run().failed, 1);

    m_stack->write(network + web);
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->edit("web:", "api:");
    QCOMPARE(codes(m_stack->plan().diagnostics()), {"looks-renamed"});
}

void ChangesTest::volumeGrowsInPlace()
{
    m_stack->write("  data: {kind: volume, size: 1}\n");
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->edit("size: 1", "size: 2, description: grown, metadata: {tier: cold}");
    verifyApplies({"update data"});
    m_stack->reveal("data");
    QCOMPARE(m_stack->someoneElse.object("GET volume/volumes/$data").value("size"), 2);
    m_stack->edit("size: 2", "size: 1");
    QCOMPARE(m_stack->planned(), {"replace data data-loss"});
}

void ChangesTest::protectionOutlivesItsBlock()
{
    m_stack->write(
        "  net: {kind: network}\n  v4: {kind: subnet, network: net, cidr: 10.1.0.0/24, protect: true}\n");
    VERIFY_SUCCEEDED(m_stack->apply());
    QCOMPARE(m_stack->planned(PlanMode::Destroy), {"protected"});
    m_stack->edit("{kind: network}", "{kind: network, availability_zone_hints: [other]}");
    QCOMPARE(m_stack->planned(), {"protected"});
    m_stack->write("  net: {kind: network}\n");
    QCOMPARE(m_stack->planned(), {"protected"});

    m_stack->write(QByteArray(network).replace("10.1.", "10.2."));
    QCOMPARE(m_stack->planned(), {"protected"});

    m_stack->write(network);
    verifyApplies({"update v4"});
    QCOMPARE(m_stack->planned(PlanMode::Destroy), QStringList({"delete net outage", "delete v4 outage"}));
}

void ChangesTest::keptObjectIsForgotten()
{
    m_stack->write("  net: {kind: network, keep: true}\n");
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->reveal("net");
    const auto review = m_stack->plan(PlanMode::Destroy);
    VERIFY_OK(review);
    QCOMPARE(review->forgotten, {"net"});
    VERIFY_SUCCEEDED(m_stack->run());
    QCOMPARE(m_stack->stored("net").id, "");
    QCOMPARE(verdict(m_stack->someoneElse.send("DELETE network/networks/$net")), "204");
}

void ChangesTest::imageNamesArePinnedAndMustBeClear()
{
    const std::shared_ptr<Sandbox> sandbox = m_stack->cloud().sandbox();
    m_stack->write(server("web", "networks: []"));
    m_stack->edit("stub", "stbu");
    const auto unknown = m_stack->plan();
    QCOMPARE(codes(unknown.diagnostics()), {"not-found"});
    QVERIFY2(unknown.diagnostics()[0].hint.contains("\"stub\""), qPrintable(unknown.diagnostics()[0].hint));
    if (!sandbox)
        return; // A project member publishes no images on the lab.

    m_stack->edit("stbu", "stub");
    VERIFY_SUCCEEDED(m_stack->apply());
    const QString id = m_stack->stored("web").id;
    const Result<QString> namesake = sandbox->addImage("stub");
    VERIFY_OK(namesake);
    const auto pinned = m_stack->plan();
    VERIFY_OK(pinned);
    QCOMPARE(pinned->changes.size(), 0);
    QCOMPARE(codes(pinned.diagnostics()), {"pin-outdated"});

    m_stack->edit("networks: []", "networks: [], user_data: anew");
    const auto ambiguous = m_stack->plan();
    QCOMPARE(codes(ambiguous.diagnostics()), {"ambiguous-name"});
    QCOMPARE(ambiguous.diagnostics()[0].location.line, 4);
    QVERIFY(ambiguous.diagnostics()[0].hint.contains(*namesake));

    m_stack->edit(", user_data: anew", "");
    m_stack->edit("stub", namesake->toUtf8());
    verifyApplies({"update web data-loss"});
    QCOMPARE(m_stack->stored("web").id, id);
}

STACKWRIGHT_SUITE(ChangesTest)
#include "ChangesTest.moc"
