#include "tests/cloud/engine/EngineSuite.h"

using namespace sw;
using namespace sw::test;

/// What a stack did not make is never changed or deleted.
class OwnershipTest : public EngineSuite {
    Q_OBJECT

private slots:
    void lookupsAreOnlyRead();
    void namesakesAndCopiedMarksAreLeftAlone();
    void strangersPortIsNamedAndLeft();
    void strangersSubnetIsNotTakenAlong();
    void lostStateBuildsNothingTwice();
};

void OwnershipTest::lookupsAreOnlyRead()
{
    Probe &someone = m_stack->someoneElse;
    someone.create("net", "network/networks", "{'network': {'name': 'theirs'}}");
    someone.create("v4", "network/subnets",
                   "{'subnet': {'network_id': '$net', 'cidr': '10.3.0.0/24', 'ip_version': 4}}");
    someone.create("wall", "network/security-groups", "{'security_group': {'name': 'theirs'}}");
    someone.create(
        "rule", "network/security-group-rules",
        "{'security_group_rule': {'security_group_id': '$wall', 'direction': 'ingress', 'protocol': 'icmp',"
        " 'remote_ip_prefix': '10.0.0.0/8'}}");
    const QJsonObject before = m_stack->cloud().census();

    m_stack->write(
        "  net: {kind: network, existing: theirs}\n"
        "  v4: {kind: subnet, existing: {network: \"${net}\"}}\n"
        "  ours: {kind: port, network: net, security_groups: [{existing: theirs}]}\n"
        "  ping: {kind: security_group_rule, security_group: {existing: theirs}, protocol: icmp, from: 10.0.0.0/8}\n"
        "outputs: {range: \"${v4.cidr}\"}\n");
    QCOMPARE(m_stack->planned(), QStringList({"create ours", "create ping"}));
    const RunResult result = m_stack->run();
    VERIFY_SUCCEEDED(result);
    QCOMPARE(result.outputs.value(0).value, "10.3.0.0/24");
    QCOMPARE(m_stack->planned(), QStringList());
    VERIFY_SUCCEEDED(m_stack->destroy());
    QCOMPARE(m_stack->cloud().census(), before);
}

void OwnershipTest::namesakesAndCopiedMarksAreLeftAlone()
{
    Probe &someone = m_stack->someoneElse;
    someone.create("group", "compute/os-server-groups",
                   "{'server_group': {'name': 'shop-spread', 'policy': 'affinity'}}");
    m_stack->write("  net: {kind: network}\n  spread: {kind: server_group, policy: affinity}\n");
    VERIFY_OK(m_stack->plan());
    setFaults("{'fault': 'drop_reply', 'method': 'POST', 'path': '/os-server-groups$', 'times': 1}");
    VERIFY_SUCCEEDED(m_stack->run());
    m_stack->reveal("net");
    someone.remember("copied", someone.object("GET network/networks/$net").value("description").toString());
    someone.create("copy", "network/networks", "{'network': {'name': 'shop-net', 'description': '$copied'}}");

    QCOMPARE(m_stack->planned(), QStringList());
    VERIFY_SUCCEEDED(m_stack->destroy());
    QCOMPARE(someone.names("network/networks?name=shop-net", "networks"), "$copy");
    QCOMPARE(someone.names("compute/os-server-groups", "server_groups"), "$group");
}

void OwnershipTest::strangersPortIsNamedAndLeft()
{
    m_stack->write(network);
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->reveal("net");
    m_stack->someoneElse.create("port", "network/ports",
                                "{'port': {'network_id': '$net', 'name': 'printer'}}");

    const RunResult blocked = m_stack->destroy();
    QCOMPARE(codes(blocked.diagnostics), {"subnet-in-use"});
    QVERIFY2(blocked.diagnostics[0].hint.contains("\"printer\""), qPrintable(blocked.diagnostics[0].hint));
    QCOMPARE(m_stack->someoneElse.names("network/ports?network_id=$net", "ports"), "$port");
}

void OwnershipTest::strangersSubnetIsNotTakenAlong()
{
    m_stack->write("  net: {kind: network}\n");
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->reveal("net");
    Probe &someone = m_stack->someoneElse;
    someone.create("v4", "network/subnets",
                   "{'subnet': {'network_id': '$net', 'cidr': '10.3.0.0/24', 'ip_version': 4}}");
    QCOMPARE(codes(m_stack->destroy().diagnostics), {"network-in-use"});
    QCOMPARE(verdict(someone.send("DELETE network/subnets/$v4")), "204");
}

void OwnershipTest::lostStateBuildsNothingTwice()
{
    m_stack->write("  net: {kind: network}\n  data: {kind: volume, size: 1}\n");
    VERIFY_SUCCEEDED(m_stack->apply());
    const QString volume = m_stack->stored("data").id;

    m_stack->options.stateDirectory = m_stack->path("empty");
    const auto review = m_stack->plan();
    m_stack->options.stateDirectory.clear();
    QCOMPARE(codes(review.diagnostics()), {"unknown-lineage"});
    QVERIFY(review.diagnostics()[0].hint.contains(volume));
}

STACKWRIGHT_SUITE(OwnershipTest)
#include "OwnershipTest.moc"
