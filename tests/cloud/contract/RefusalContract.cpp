#include "tests/cloud/contract/ContractTest.h"

using namespace sw::test;

namespace {

void refusal(const char *name, const QString &expected, const QString &line, const QString &body = {})
{
    QTest::newRow(name) << line << body << expected;
}

void refusedSubnet(const char *name, const QString &expected, const QString &fields)
{
    refusal(name, expected, "POST network/subnets",
            "{'subnet': {'network_id': '$net', 'ip_version': 4, " + fields + "}}");
}

void refusedPort(const char *name, const QString &expected, const QString &fields)
{
    refusal(name, expected, "POST network/ports", "{'port': {'network_id': '$net', " + fields + "}}");
}

void refusedRule(const char *name, const QString &expected, const QString &fields)
{
    refusal(name, expected, "POST network/security-group-rules",
            "{'security_group_rule': {'security_group_id': '$group', 'direction': 'ingress', " + fields
                + "}}");
}

void refusedServer(const char *name, const QString &expected, const QString &fields)
{
    refusal(name, expected, "POST compute/servers",
            "{'server': {'name': '$mark-no', 'imageRef': '$image', 'flavorRef': '1', " + fields + "}}");
}

void addSubnetRefusals()
{
    refusedSubnet("overlapping range", "400 InvalidInput", "'cidr': '10.1.0.128/25'");
    refusedSubnet("malformed range", "400 InvalidInput", "'cidr': '10.2.0.0/33'");
    refusedSubnet("range of the other version", "400 InvalidInput", "'cidr': 'fd00::/64'");
    refusedSubnet("pool outside the range", "400 OutOfBoundsAllocationPool",
                  "'cidr': '10.2.0.0/24', 'allocation_pools': [{'start': '10.2.0.2', 'end': '10.2.1.9'}]");
    refusedSubnet("gateway in a pool", "409 GatewayConflictWithAllocationPools",
                  "'cidr': '10.2.0.0/24', 'allocation_pools': [{'start': '10.2.0.1', 'end': '10.2.0.9'}]");
    refusedSubnet("name server by name", "400 HTTPBadRequest",
                  "'cidr': '10.2.0.0/24', 'dns_nameservers': ['dns']");
    refusal("new range", "400 HTTPBadRequest", "PUT network/subnets/$subnet",
            "{'subnet': {'cidr': '10.2.0.0/24'}}");
    refusal("moving a gateway in use", "409 GatewayIpInUse", "PUT network/subnets/$subnet",
            "{'subnet': {'gateway_ip': null}}");
    refusal("subnet in use", "409 SubnetInUse", "DELETE network/subnets/$subnet");
}

void addNetworkRefusals()
{
    refusal("unknown network", "404 NetworkNotFound", "GET network/networks/$nothing");
    refusal("tags in a create", "400 HTTPBadRequest", "POST network/networks",
            "{'network': {'tags': ['a']}}");
    refusal("shared network", "403 PolicyNotAuthorized", "POST network/networks",
            "{'network': {'shared': true}}");
    refusal("huge MTU", "400 InvalidInput", "POST network/networks", "{'network': {'mtu': 9000}}");
    refusal("unknown filter", "400 HTTPBadRequest", "GET network/networks?colour=red");
    refusal("unknown Neutron marker", "404 NetworkNotFound", "GET network/networks?limit=1&marker=$nothing");
    refusal("network in use", "409 NetworkInUse", "DELETE network/networks/$net");
}

void addPortRefusals()
{
    refusedPort("taken address", "409 IpAddressAlreadyAllocated",
                "'fixed_ips': [{'ip_address': '10.1.0.10'}]");
    refusedPort("foreign address", "400 InvalidIpForNetwork", "'fixed_ips': [{'ip_address': '10.9.0.10'}]");
    refusedPort("taken MAC", "409 MacAddressInUse", "'mac_address': 'fa:16:3e:ff:00:01'");
    refusedPort("unknown group on a port", "404 SecurityGroupNotFound", "'security_groups': ['$nothing']");
    refusedPort("groups without port security", "400 PortSecurityAndIPRequiredForSecurityGroups",
                "'security_groups': ['$group'], 'port_security_enabled': false");
    refusal("port on the external network", "403 HTTPForbidden", "POST network/ports",
            "{'port': {'network_id': '$public'}}");
    refusal("port security off with groups", "409 PortSecurityPortHasSecurityGroup",
            "PUT network/ports/$port", "{'port': {'port_security_enabled': false}}");
    refusal("new MAC", "403 PolicyNotAuthorized", "PUT network/ports/$port",
            "{'port': {'mac_address': 'fa:16:3e:ff:00:02'}}");
    refusal("port of a router", "409 ServicePortInUse", "DELETE network/ports/$gateway");
}

void addRouterRefusals()
{
    refusal("internal gateway", "400 BadRequest", "POST network/routers",
            "{'router': {'external_gateway_info': {'network_id': '$net'}}}");
    refusal("subnet joined twice", "400 BadRequest", "PUT network/routers/$router/add_router_interface",
            "{'subnet_id': '$subnet'}");
    refusal("port joined twice", "409 PortInUse", "PUT network/routers/$router/add_router_interface",
            "{'port_id': '$gateway'}");
    refusal("interface with a floating IP", "409 RouterInterfaceInUseByFloatingIP",
            "PUT network/routers/$router/remove_router_interface", "{'subnet_id': '$subnet'}");
    refusal("gateway with a floating IP", "409 RouterExternalGatewayInUseByFloatingIp",
            "PUT network/routers/$router", "{'router': {'external_gateway_info': null}}");
    refusal("unreachable next hop", "400 InvalidRoutes", "PUT network/routers/$router",
            "{'router': {'routes': [{'destination': '10.8.0.0/24', 'nexthop': '10.9.0.1'}]}}");
    refusal("router in use", "409 RouterInUse", "DELETE network/routers/$router");
    refusal("second floating IP on a port", "409 FloatingIPPortAlreadyAssociated", "POST network/floatingips",
            "{'floatingip': {'floating_network_id': '$public', 'port_id': '$port'}}");
    refusal("chosen floating IP", "403 PolicyNotAuthorized", "POST network/floatingips",
            "{'floatingip': {'floating_network_id': '$public', 'floating_ip_address': '203.0.113.9'}}");
    refusal("internal floating IP", "400 BadRequest", "POST network/floatingips",
            "{'floatingip': {'floating_network_id': '$net'}}");
}

void addGroupRefusals()
{
    refusal("second default group", "409 SecurityGroupDefaultAlreadyExists", "POST network/security-groups",
            "{'security_group': {'name': 'default'}}");
    refusal("group in use", "409 SecurityGroupInUse", "DELETE network/security-groups/$group");
    refusal("stateless while in use", "409 SecurityGroupInUse", "PUT network/security-groups/$group",
            "{'security_group': {'stateful': false}}");
    refusedRule("ports without a protocol", "400 SecurityGroupProtocolRequiredWithPorts",
                "'port_range_min': 1, 'port_range_max': 2");
    refusedRule("backward ports", "400 SecurityGroupInvalidPortRange",
                "'protocol': 'tcp', 'port_range_min': 2, 'port_range_max': 1");
    refusedRule("unknown protocol", "400 SecurityGroupRuleInvalidProtocol", "'protocol': 'pigeon'");
    refusedRule("IPv6 range in an IPv4 rule", "400 SecurityGroupRuleParameterConflict",
                "'remote_ip_prefix': '::/0'");
}

void addServerRefusals()
{
    refusal("unknown server", "404 itemNotFound", "GET compute/servers/$nothing");
    refusal("flavor by name", "404 itemNotFound", "GET compute/flavors/m1.tiny");
    refusal("unknown Nova marker", "400 badRequest", "GET compute/servers?marker=$nothing");
    refusedServer("bound port", "409 conflictingRequest", "'networks': [{'port': '$port'}]");
    refusedServer("unknown port", "400 badRequest", "'networks': [{'port': '$nothing'}]");
    refusedServer("no networks", "400 badRequest", "'tags': []");
    refusedServer("unknown keypair", "400 badRequest", "'networks': 'none', 'key_name': '$nothing'");
    refusedServer("unknown zone", "400 badRequest", "'networks': 'none', 'availability_zone': 'moon'");
    refusedServer("data volume without a root mapping", "400 badRequest",
                  "'networks': 'none', 'block_device_mapping_v2': "
                  "[{'uuid': '$volume', 'source_type': 'volume', 'destination_type': 'volume'}]");
    refusedServer("slash in a tag", "400 badRequest", "'networks': 'none', 'tags': ['a/b']");
    refusedServer("slash in a metadata key", "400 badRequest",
                  "'networks': 'none', 'metadata': {'a/b': 'c'}");
    refusedServer("number in metadata", "400 badRequest", "'networks': 'none', 'metadata': {'a': 1}");
    refusal("resize to the same flavor", "400 badRequest", "POST compute/servers/$server/action",
            "{'resize': {'flavorRef': '1'}}");
    refusal("confirming no resize", "409 conflictingRequest", "POST compute/servers/$server/action",
            "{'confirmResize': null}");
    refusal("attaching a bound port", "409 conflictingRequest", "POST compute/servers/$server/os-interface",
            "{'interfaceAttachment': {'port_id': '$port'}}");
    refusal("detaching a free volume", "404 itemNotFound",
            "DELETE compute/servers/$server/os-volume_attachments/$volume");
}

void addOtherRefusals()
{
    refusal("taken keypair name", "409 conflictingRequest", "POST compute/os-keypairs",
            "{'keypair': {'name': '$mark', 'public_key': '$key'}}");
    refusal("dot in a keypair name", "400 badRequest", "POST compute/os-keypairs",
            "{'keypair': {'name': '$mark.2', 'public_key': '$key'}}");
    refusal("invalid public key", "400 badRequest", "POST compute/os-keypairs",
            "{'keypair': {'name': '$mark-2', 'public_key': 'ssh-ed25519 AAAA'}}");
    refusal("server groups by name", "400 badRequest", "GET compute/os-server-groups?name=a");
    refusal("unknown volume", "404 itemNotFound", "GET volume/volumes/$nothing");
    refusal("unknown Cinder marker", "404 itemNotFound", "GET volume/volumes?marker=$nothing");
    refusal("unknown Cinder filter", "400 badRequest", "GET volume/volumes?description=a");
    refusal("unknown volume type", "404 itemNotFound", "POST volume/volumes",
            "{'volume': {'size': 1, 'volume_type': 'gold'}}");
    refusal("empty volume", "400 badRequest", "POST volume/volumes", "{'volume': {'size': 0}}");
    refusal("growing by nothing", "400 badRequest", "POST volume/volumes/$volume/action",
            "{'os-extend': {'new_size': 1}}");
}

} // namespace

void ContractTest::refuses_data()
{
    QTest::addColumn<QString>("line");
    QTest::addColumn<QString>("body");
    QTest::addColumn<QString>("expected");
    addSubnetRefusals();
    addNetworkRefusals();
    addPortRefusals();
    addRouterRefusals();
    addGroupRefusals();
    addServerRefusals();
    addOtherRefusals();
}

void ContractTest::refuses()
{
    QFETCH(QString, line);
    QFETCH(QString, body);
    const sw::ApiReply reply = m_probe->send(line, body);
    QTEST(verdict(reply), "expected");
    QVERIFY(!reply.message.isEmpty());
    QVERIFY(reply.requestId.startsWith("req-"));
}
