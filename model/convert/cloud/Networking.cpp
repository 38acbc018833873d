#include "model/Translation.h"
#include "model/convert/cloud/Transcript.h"
#include "model/plan/Diff.h"
#include "model/values/Cidr.h"

#include <QJsonArray>

#include <algorithm>

namespace sw::convert::cloud {
namespace {

/// All of the range but its gateway.
Value usualPools(const Cidr &range, const std::optional<IpAddress> &gateway)
{
    const auto first = range.host(1);
    const auto last = range.host(range.address.version == 4 ? -2 : -1);
    const auto pool = [](const IpAddress &start, const IpAddress &end) {
        return Value::Map{{"start", start.toString()}, {"end", end.toString()}};
    };
    if (!first || !last)
        return {};
    if (!gateway || gateway < first || gateway > last)
        return Value::List{pool(*first, *last)};
    Value::List pools;
    if (gateway > first)
        pools += pool(*first, gateway->neighbour(false));
    if (gateway < last)
        pools += pool(gateway->neighbour(true), *last);
    return pools;
}

bool holdsOnlyGateways(const Holdings &holdings, const RemoteObject &port)
{
    const Value addresses = port.attributes.value("fixed_ips");
    return std::ranges::all_of(addresses.asList(), [&](const Value &fixed) {
        const RemoteObject *subnet = holdings.find("subnet", fixed["subnet"].asString());
        return !subnet || subnet->attributes.value("gateway") == fixed["ip_address"];
    });
}

/// Sets `server` or `port`. True if that alone means the fixed address that the floating one leads to.
bool aimAt(Transcript &transcript, const RemoteObject &address, Node &target)
{
    const Holdings &holdings = transcript.holdings();
    const QString id = told(address, "port_id");
    for (const RemoteObject *balancer : holdings.all("load_balancer")) {
        if (told(*balancer, "vip_port_id") == id) {
            target.set("port", Node::expression(transcript.reference(balancer->kind, balancer->id).text
                                                + ".vip_port"));
            return told(*balancer, "vip_address") == told(address, "fixed_ip_address");
        }
    }
    const RemoteObject *port = holdings.find("port", id);
    if (!port)
        return false;
    const bool isFirstAddress = port->attributes.value("ipv4") == told(address, "fixed_ip_address");
    const RemoteObject *server = holdings.find("server", told(*port, "device_id"));
    if (server && !transcript.isTaken(port) && isFirstAddress) {
        target.set("server", transcript.reference(server->kind, server->id));
        return holdings.on("port", server->id).first() == port;
    }
    target.set("port", transcript.reference(port->kind, id));
    const Value addresses = port->attributes.value("fixed_ips");
    return std::ranges::count_if(
               addresses.asList(),
               [](const Value &fixed) { return !fixed["ip_address"].asString().contains(':'); })
           == 1;
}

} // namespace

bool followsFromMac(const Holdings &holdings, const QString &subnetId)
{
    const RemoteObject *subnet = holdings.find("subnet", subnetId);
    const QString modes =
        subnet ? told(*subnet, "ipv6_address_mode") + told(*subnet, "ipv6_ra_mode") : QString();
    return modes.contains("slaac") || modes.contains("stateless");
}

QStringList requestableAddresses(const Holdings &holdings, const RemoteObject &port)
{
    const RemoteObject *network = holdings.find("network", told(port, "network_id"));
    if (!network || !holdings.isOwn(*network))
        return {};
    QStringList addresses;
    for (const QJsonValue fixed : port.json["fixed_ips"].toArray()) {
        if (!followsFromMac(holdings, fixed["subnet_id"].toString()))
            addresses += fixed["ip_address"].toString();
    }
    return addresses;
}

Node addressPairsOf(const RemoteObject &port)
{
    std::list<Node> pairs;
    for (const QJsonValue pair : port.json["allowed_address_pairs"].toArray()) {
        const Node address = Node::literal(pair["ip_address"].toString());
        const QString mac = pair["mac_address"].toString();
        pairs.push_back(mac.isEmpty() || mac == told(port, "mac_address")
                            ? address
                            : Node::map({{"ip_address", address}, {"mac_address", Node::literal(mac)}}));
    }
    return listOrNothing(pairs);
}

Node securityGroupsOf(Transcript &transcript, const RemoteObject &port)
{
    if (port.attributes.value("port_security_enabled") == false)
        return {};
    Node groups = Node::list();
    for (const QString &id : port.json["security_groups"].toVariant().toStringList()) {
        if (groups.append(transcript.reference("security_group", id)).isNull()) {
            transcript.leaveOut(port, "security_groups",
                                Tr::tr("You cannot see the %1 %2 that it names.").arg("security_group", id));
            return {};
        }
    }
    groups.members.sort([](const Node &first, const Node &second) { return first.text < second.text; });
    const Node *existing = groups.members.size() == 1 ? groups.members.front().find("existing") : nullptr;
    return existing && existing->text == u"default" ? Node() : groups;
}

void writeSubnet(Transcript &transcript, const RemoteObject &subnet)
{
    Overrides overrides;
    if (const auto range = Cidr::parse(told(subnet, "cidr"))) {
        const auto gateway = IpAddress::parse(told(subnet, "gateway_ip"));
        // For IPv6, Neutron takes the range's own address.
        if (gateway && gateway == range->host(range->address.version == 4 ? 1 : 0))
            overrides["gateway"] = {};
        if (satisfies(*kindNamed(subnet.kind).field("allocation_pools"),
                      subnet.attributes.value("allocation_pools"), usualPools(*range, gateway)))
            overrides["allocation_pools"] = {};
    }
    transcript.write(subnet, overrides);
}

void writePort(Transcript &transcript, const RemoteObject &port)
{
    const Holdings &holdings = transcript.holdings();
    std::list<Node> addresses;
    for (const QString &address : requestableAddresses(holdings, port))
        addresses.push_back(Node::literal(address));
    Overrides overrides{
        {"fixed_ips", listOrNothing(addresses)},
        {"security_groups", isRouterInterface(port) ? Node() : securityGroupsOf(transcript, port)},
        {"allowed_address_pairs", addressPairsOf(port)}};
    const RemoteObject *network = holdings.find("network", told(port, "network_id"));
    const Value secured = port.attributes.value("port_security_enabled");
    const bool isInherited = isRouterInterface(port) || !secured.isBool()
                             || (network && network->attributes.value("port_security_enabled") == secured);
    overrides["port_security_enabled"] = isInherited ? Node() : Node::of(secured);
    if (told(port, "mac_address").startsWith("fa:16:3e:") || !network || !holdings.isOwn(*network))
        overrides["mac_address"] = {};
    // Nova names a server's ports in the DNS, and clears the name when the server goes.
    if (told(port, "device_owner").startsWith("compute:"))
        overrides["dns_name"] = {};
    transcript.write(port, overrides);
}

void takeRouterParts(Transcript &transcript, const RemoteObject &router)
{
    const Holdings &holdings = transcript.holdings();
    for (const RemoteObject *port : holdings.on("port", router.id)) {
        if (isRouterInterface(*port) && !holdsOnlyGateways(holdings, *port))
            transcript.take(*port, transcript.keyOf(&router) + "_port");
    }
}

void writeRouter(Transcript &transcript, const RemoteObject &router)
{
    std::list<Node> subnets;
    QStringList unseen;
    Found ownPorts;
    for (const RemoteObject *port : transcript.holdings().on("port", router.id)) {
        if (transcript.isTaken(port)) {
            ownPorts += port;
            continue;
        }
        for (const QString &id : isRouterInterface(*port) ? port->supports : QStringList()) {
            if (const Node subnet = transcript.reference("subnet", id); subnet.isNull())
                unseen += id;
            else
                subnets.push_back(subnet);
        }
    }
    subnets.sort([](const Node &first, const Node &second) { return first.text < second.text; });
    std::list<Node> routes;
    for (const QJsonValue route : router.json["routes"].toArray())
        routes.push_back(Node::map({{"destination", Node::literal(route["destination"].toString())},
                                    {"nexthop", Node::literal(route["nexthop"].toString())}}));
    Node &resource =
        transcript.write(router, {{"subnets", listOrNothing(subnets)}, {"routes", listOrNothing(routes)}});
    for (const QString &id : std::as_const(unseen))
        transcript.leaveOut(router, "subnets",
                            Tr::tr("You cannot see the %1 %2 that it names.").arg("subnet", id), &resource);
    for (const RemoteObject *port : std::as_const(ownPorts)) {
        transcript.writeLink("router_interface", transcript.keyOf(port) + "_interface",
                             Node::map({{"router", Node::literal(transcript.keyOf(&router))},
                                        {"port", Node::literal(transcript.keyOf(port))}}));
    }
}

void writeFloatingIp(Transcript &transcript, const RemoteObject &address)
{
    const QString port = told(address, "port_id");
    Node target = Node::map({});
    const bool isPlain = !port.isEmpty() && aimAt(transcript, address, target);
    Overrides overrides{{"subnet", {}}};
    if (isPlain)
        overrides[target.members.front().key] = target.members.front();
    Node &resource = transcript.write(address, overrides);
    resource.comment = nameOf(address);
    if (port.isEmpty() || isPlain)
        return;
    if (target.members.empty()) {
        transcript.leaveOut(address, "port",
                            Tr::tr("You cannot see the %1 %2 that it names.").arg("port", port), &resource);
        return;
    }
    const QString key = transcript.keyOf(&address);
    target.members.emplace_front(Node::literal(key)).key = "floating_ip";
    target.set("fixed_ip_address", Node::literal(told(address, "fixed_ip_address")));
    transcript.writeLink("floating_ip_association", key + "_association", target);
}

} // namespace sw::convert::cloud
