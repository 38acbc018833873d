#include "tests/cloud/contract/ContractTest.h"

using namespace sw::test;

namespace {

QString ingressRule(const QString &group, const QString &fields)
{
    return QString("{'security_group_id': '%1', 'direction': 'ingress', %2}").arg(group, fields);
}

QString oneRule(const QString &fields)
{
    return "{'security_group_rule': " + ingressRule("$group", fields) + '}';
}

QString udpRules(const QString &group, const QList<int> &ports)
{
    QStringList rules;
    for (const int port : ports)
        rules.append(ingressRule(
            group, QString("'protocol': 'udp', 'port_range_min': %1, 'port_range_max': %1").arg(port)));
    return "{'security_group_rules': [" + rules.join(',') + "]}";
}

} // namespace

void ContractTest::subnetGetsDefaults_data()
{
    QTest::addColumn<QString>("given");
    QTest::addColumn<QString>("expected");
    QTest::newRow("host bits are cleared")
        << "'ip_version': 4, 'cidr': '10.3.0.5/24'"
        << "{'cidr': '10.3.0.0/24', 'gateway_ip': '10.3.0.1', 'enable_dhcp': true, 'dns_nameservers': [], 'name': '',"
           " 'allocation_pools': [{'start': '10.3.0.2', 'end': '10.3.0.254'}]}";
    QTest::newRow("no gateway")
        << "'ip_version': 4, 'cidr': '10.4.0.0/24', 'gateway_ip': null"
        << "{'gateway_ip': null, 'allocation_pools': [{'start': '10.4.0.1', 'end': '10.4.0.254'}]}";
    QTest::newRow("last address as gateway")
        << "'ip_version': 4, 'cidr': '10.5.0.0/23', 'gateway_ip': '10.5.1.254'"
        << "{'allocation_pools': [{'start': '10.5.0.1', 'end': '10.5.1.253'}]}";
    QTest::newRow("name servers keep their order")
        << "'ip_version': 4, 'cidr': '10.6.0.0/24', 'dns_nameservers': ['10.6.0.9', '10.6.0.8']"
        << "{'dns_nameservers': ['10.6.0.9', '10.6.0.8']}";
    QTest::newRow("IPv6")
        << "'ip_version': 6, 'cidr': 'FD00:0::/64'"
        << "{'cidr': 'fd00::/64', 'gateway_ip': 'fd00::',"
           " 'allocation_pools': [{'start': 'fd00::1', 'end': 'fd00::ffff:ffff:ffff:ffff'}]}";
}

void ContractTest::subnetGetsDefaults()
{
    QFETCH(QString, given);
    QFETCH(QString, expected);
    COMPARE_FIELDS(
        m_probe->object("POST network/subnets", "{'subnet': {'network_id': '$spare', " + given + "}}"),
        expected);
}

void ContractTest::ruleIsNormalised_data()
{
    QTest::addColumn<QString>("given");
    QTest::addColumn<QString>("expected");
    QTest::newRow("every port is no range")
        << "'protocol': 'SCTP', 'port_range_min': 1, 'port_range_max': 65535"
        << "{'protocol': 'sctp', 'port_range_min': null, 'port_range_max': null, 'ethertype': 'IPv4', 'description': ''}";
    QTest::newRow("host bits stay")
        << "'remote_ip_prefix': '10.1.2.3/8'"
        << "{'remote_ip_prefix': '10.1.2.3/8', 'normalized_cidr': '10.0.0.0/8', 'protocol': null}";
    QTest::newRow("an address is a range")
        << "'remote_ip_prefix': '10.1.2.3'" << "{'remote_ip_prefix': '10.1.2.3/32'}";
    QTest::newRow("a number stays one") << "'protocol': 112" << "{'protocol': '112'}";
    QTest::newRow("ICMP over IPv6") << "'protocol': 'icmp', 'ethertype': 'IPv6'"
                                    << "{'protocol': 'ipv6-icmp'}";
    QTest::newRow("ICMP type alone") << "'protocol': 'icmp', 'port_range_min': 8"
                                     << "{'port_range_min': 8, 'port_range_max': null}";
}

void ContractTest::ruleIsNormalised()
{
    QFETCH(QString, given);
    QFETCH(QString, expected);
    COMPARE_FIELDS(m_probe->object("POST network/security-group-rules", oneRule(given)), expected);
}

void ContractTest::duplicateRuleIsNamed()
{
    m_probe->create("rule", "network/security-group-rules",
                    oneRule("'protocol': 'tcp', 'description': 'first'"));
    const sw::ApiReply twin = m_probe->send("POST network/security-group-rules",
                                            oneRule("'protocol': '6', 'remote_ip_prefix': '0.0.0.0/0'"));
    QCOMPARE(verdict(twin), "409 SecurityGroupRuleExists");
    QVERIFY(twin.message.contains(m_probe->expand("Rule id is $rule")));
}

void ContractTest::bulkRulesAreAllOrNothing()
{
    const QString path = "network/security-group-rules";
    QCOMPARE(m_probe->send("POST " + path, udpRules("$group", {7})).status, 201);
    QCOMPARE(m_probe->send("POST " + path, udpRules("$group", {8, 7})).status, 409);
    QCOMPARE(m_probe->list(path + "?security_group_id=$group&protocol=udp", "security_group_rules").size(),
             1);
}

void ContractTest::neutronFilters_data()
{
    QTest::addColumn<QString>("collection");
    QTest::addColumn<QString>("query");
    QTest::addColumn<QString>("expected");
    QTest::newRow("whole description") << "networks" << "description=$mark-net" << "$net";
    QTest::newRow("no prefix") << "networks" << "description=$mark-ne" << "";
    QTest::newRow("case is ignored") << "networks" << "description=$mark-NET" << "$net";
    QTest::newRow("repeated is or") << "networks" << "description=$mark-net&description=$mark-spare"
                                    << "$net $spare";
    QTest::newRow("different is and") << "networks" << "name=$mark&id=$spare" << "";
    QTest::newRow("by device") << "ports" << "device_id=$server" << "$port";
    QTest::newRow("the gateway is hidden") << "ports" << "device_id=$router" << "$gateway";
    QTest::newRow("by subnet") << "ports" << "device_id=$router&fixed_ips=subnet_id=$subnet" << "$gateway";
    QTest::newRow("by another subnet") << "ports" << "device_id=$router&fixed_ips=subnet_id=$nothing" << "";
    QTest::newRow("by network") << "subnets" << "network_id=$net" << "$subnet";
    QTest::newRow("by port") << "floatingips" << "port_id=$port" << "$floating";
}

void ContractTest::neutronFilters()
{
    QFETCH(QString, collection);
    QFETCH(QString, query);
    QTEST(m_probe->names("network/" + collection + '?' + query, collection), "expected");
}

void ContractTest::listsArePagedAtOneHundred()
{
    const QJsonObject group = m_probe->create("crowded", "network/security-groups",
                                              "{'security_group': {'name': '$mark-crowded'}}");
    COMPARE_FIELDS(group["security_group_rules"][0].toObject(),
                   "{'direction': 'egress', 'protocol': null, 'description': null}");
    QList<int> ports;
    while (ports.size() < 99)
        ports.append(1000 + int(ports.size()));
    m_probe->object("POST network/security-group-rules", udpRules("$crowded", ports));

    const QString path = "network/security-group-rules?security_group_id=$crowded";
    QCOMPARE(m_probe->send("GET " + path).body.value("security_group_rules").toArray().size(), 100);
    QCOMPARE(m_probe->list(path, "security_group_rules").size(), 101);
}

void ContractTest::portGetsDefaultsAndUpdates()
{
    m_probe->remember("default", m_probe->names("network/security-groups?name=default", "security_groups"));
    const QJsonObject port =
        m_probe->create("plain", "network/ports", "{'port': {'network_id': '$net', 'tags': ['lost']}}");
    COMPARE_FIELDS(port, "{'status': 'DOWN', 'device_id': '', 'security_groups': ['$default'], 'tags': []}");
    QVERIFY(port["fixed_ips"][0]["ip_address"].toString().startsWith("10.1.0."));

    m_probe->remember("mac", port["mac_address"].toString());
    COMPARE_FIELDS(
        m_probe->object(
            "PUT network/ports/$plain",
            "{'port': {'name': 'new', 'security_groups': [], 'fixed_ips': [{'subnet_id': '$subnet'}],"
            " 'allowed_address_pairs': [{'ip_address': '10.7.0.0/24'}]}}"),
        "{'name': 'new', 'security_groups': [],"
        " 'allowed_address_pairs': [{'ip_address': '10.7.0.0/24', 'mac_address': '$mac'}]}");
    QCOMPARE(m_probe->object("GET network/ports/$plain").value("fixed_ips"), port["fixed_ips"]);
}

void ContractTest::floatingIpNeedsARouterAndOutlivesItsPort()
{
    m_probe->create("island", "network/subnets",
                    "{'subnet': {'network_id': '$spare', 'ip_version': 4, 'cidr': '10.20.0.0/24'}}");
    m_probe->create("stranded", "network/ports",
                    "{'port': {'network_id': '$spare', 'fixed_ips': [{'ip_address': '10.20.0.5'}]}}");
    m_probe->create("address", "network/floatingips", "{'floatingip': {'floating_network_id': '$public'}}");
    const auto associate = [&] {
        return m_probe->send("PUT network/floatingips/$address", "{'floatingip': {'port_id': '$stranded'}}");
    };
    const auto route = [&](const QString &verb) {
        return verdict(m_probe->send("PUT network/routers/$router/" + verb + "_router_interface",
                                     "{'subnet_id': '$island'}"));
    };

    QCOMPARE(verdict(associate()), "404 ExternalGatewayForFloatingIPNotFound");
    QCOMPARE(route("add"), "200");
    COMPARE_FIELDS(associate().body.value("floatingip").toObject(),
                   "{'fixed_ip_address': '10.20.0.5', 'router_id': '$router', 'status': 'DOWN'}");
    QCOMPARE(verdict(m_probe->send("DELETE network/ports/$stranded")), "204");
    COMPARE_FIELDS(m_probe->object("GET network/floatingips/$address"),
                   "{'port_id': null, 'fixed_ip_address': null, 'router_id': null}");
    QCOMPARE(route("remove"), "200");
    QCOMPARE(route("remove"), "404 RouterInterfaceNotFoundForSubnet");
}

void ContractTest::deletionsCascade()
{
    m_probe->create("doomed", "network/networks", "{'network': {}}");
    m_probe->create("child", "network/subnets",
                    "{'subnet': {'network_id': '$doomed', 'ip_version': 4, 'cidr': '10.1.0.0/24'}}");
    COMPARE_FIELDS(m_probe->object("GET network/networks/$doomed"),
                   "{'subnets': ['$child'], 'mtu': 1450, 'status': 'ACTIVE'}");
    m_probe->object("DELETE network/networks/$doomed");
    QCOMPARE(verdict(m_probe->send("GET network/subnets/$child")), "404 SubnetNotFound");

    m_probe->create("remote", "network/security-groups", "{'security_group': {'name': '$mark-remote'}}");
    m_probe->create("trust", "network/security-group-rules", oneRule("'remote_group_id': '$remote'"));
    m_probe->object("DELETE network/security-groups/$remote");
    QCOMPARE(verdict(m_probe->send("GET network/security-group-rules/$trust")),
             "404 SecurityGroupRuleNotFound");
}
