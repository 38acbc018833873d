#include "tests/cloud/kinds/KindSuite.h"

using namespace sw;
using namespace sw::test;

/// Firewalls, and security groups without the cloud's default rules.
class FilteringTest : public KindSuite {
    Q_OBJECT

private slots:
    void groupLetsOutOnlyWhatItsRulesSay()
    {
        m_stack->write("  wall: {kind: security_group, delete_default_rules: true,\n"
                       "         rules: [{direction: egress, to: 0.0.0.0/0}]}\n");
        // A run that could not delete them leaves that to the next.
        setFaults("{'fault': 'refuse', 'status': 403, 'method': 'DELETE', 'path': 'security-group-rules'}");
        QVERIFY(hasErrors(m_stack->apply().diagnostics));
        setFaults("");
        verifyBuilds();
        const Value::List rules = inCloud("network/security-groups", "wall")["security_group_rules"].asList();
        QCOMPARE(rules.size(), 1);
        QCOMPARE(rules.first()["remote_ip_prefix"], "0.0.0.0/0");
        verifyRecovers();
    }

    void firewallGuardsARoutersPort()
    {
        m_stack->write(
            network
            + "  outside: {kind: network, existing: {external: true}}\n"
              "  edge: {kind: router, external_network: '${outside.id}'}\n"
              "  uplink: {kind: router_interface, router: edge, subnet: v4}\n"
              "  ssh: {kind: firewall_rule, action: allow, protocol: tcp, destination_port: 22,\n"
              "        source_ip_address: 192.0.2.7}\n"
              "  rest: {kind: firewall_rule, protocol: any}\n"
              "  inward: {kind: firewall_policy, firewall_rules: [ssh, rest]}\n"
              "  wall: {kind: firewall_group, ingress_policy: inward, firewall_ports: ['${uplink.port}']}\n");
        if (!m_stack->someoneElse.send("GET network/fwaas/firewall_rules").ok()) {
            const QStringList refusal = m_stack->planned();
            m_stack->write(network);
            QCOMPARE(refusal, {"no-firewall-service"});
            QSKIP("This cloud has no firewall extension.");
        }
        setFaults("{'fault': 'drop_reply', 'method': 'POST', 'path': 'fwaas'}");
        verifyBuilds();
        setFaults("");
        const auto ids = [this](const QString &first, const QString &second) {
            return Value(Value::List{m_stack->stored(first).id, m_stack->stored(second).id});
        };
        QCOMPARE(inCloud("network/fwaas/firewall_policies", "inward")["firewall_rules"], ids("ssh", "rest"));
        const QJsonArray ports = m_stack->someoneElse.list(
            "network/ports?device_owner=network:router_interface&device_id=" + m_stack->reveal("edge"),
            "ports");
        QCOMPARE(inCloud("network/fwaas/firewall_groups", "wall")["ports"],
                 Value::List{ports[0]["id"].toString()});
        verifyRecovers();

        m_stack->edit("[ssh, rest]", "[rest, ssh]");
        verifyApplies({"update inward"});
        QCOMPARE(inCloud("network/fwaas/firewall_policies", "inward")["firewall_rules"], ids("rest", "ssh"));

        // A rule can go only once its policy has let go of it.
        m_stack->edit("[rest, ssh]", "[ssh]");
        m_stack->edit("  rest: {kind: firewall_rule, protocol: any}\n", "");
        verifyApplies({"delete rest", "update inward"});
    }
};

STACKWRIGHT_SUITE(FilteringTest)
#include "FilteringTest.moc"
