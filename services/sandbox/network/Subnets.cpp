#include "services/sandbox/network/Addresses.h"
#include "services/sandbox/network/Resource.h"
#include "services/sandbox/network/RouterInterfaces.h"

namespace sw::simulation {
namespace {

void checkNewRange(Cloud &cloud, const QJsonObject &subnet, const Cidr &range)
{
    if (subnet["ip_version"] != range.address.version) {
        refuseInput(QString("Cidr '%1' does not match the ip_version '%2'")
                        .arg(range.toString())
                        .arg(subnet["ip_version"].toInt()));
    }
    if (subnet["enable_dhcp"].toBool() && range.prefix > range.address.bitCount() - 2)
        refuseInput("Subnet has a prefix length that is incompatible with DHCP service enabled");

    const QString network = idOf(parentNetwork(cloud, subnet));
    for (const QJsonObject &other : cloud.where(Kind::Subnet, "network_id", network)) {
        if (rangeOf(other).overlaps(range)) {
            refuseInput(QString("Requested subnet with cidr: %1 for network: %2 overlaps with another subnet")
                            .arg(range.toString(), network));
        }
    }
}

/// Every host address but the gateway's.
QJsonArray usualPools(const Cidr &range, const std::optional<IpAddress> &gateway)
{
    QJsonArray pools;
    const auto add = [&](const IpAddress &start, const IpAddress &end) {
        if (start <= end)
            pools.append(QJsonObject{{"start", start.toString()}, {"end", end.toString()}});
    };
    const IpAddress first = offsetAddress(range.address, 1);
    const IpAddress last = range.host(range.address.version == 4 ? -2 : -1).value_or(range.address);
    if (gateway && first <= *gateway && *gateway <= last) {
        add(first, offsetAddress(*gateway, -1));
        add(offsetAddress(*gateway, 1), last);
    } else {
        add(first, last);
    }
    return pools;
}

void checkPools(const QJsonValue &pools, const Cidr &range, const std::optional<IpAddress> &gateway)
{
    QList<std::pair<IpAddress, IpAddress>> earlier;
    for (const QJsonObject &pool : objects(pools)) {
        const IpAddress start = addressIn(pool["start"], "allocation_pools");
        const IpAddress end = addressIn(pool["end"], "allocation_pools");
        const QString name = start.toString() + '-' + end.toString();
        if (end < start)
            refuse(400, QString("The allocation pool %1 is not valid.").arg(name), "InvalidAllocationPool");
        if (!isHostAddress(range, start) || !isHostAddress(range, end)) {
            refuse(400,
                   QString("The allocation pool %1 spans beyond the subnet cidr %2.")
                       .arg(name, range.toString()),
                   "OutOfBoundsAllocationPool");
        }
        if (gateway && start <= *gateway && *gateway <= end) {
            refuse(409,
                   QString("Gateway ip %1 conflicts with allocation pool %2.").arg(gateway->toString(), name),
                   "GatewayConflictWithAllocationPools");
        }
        for (const auto &[otherStart, otherEnd] : earlier) {
            if (start <= otherEnd && otherStart <= end)
                refuse(409, QString("Found overlapping allocation pools at %1.").arg(name),
                       "OverlappingAllocationPools");
        }
        earlier.append({start, end});
    }
}

void checkGatewayIsUnused(Cloud &cloud, const QJsonObject &subnet)
{
    for (const QJsonObject &port : portsOnSubnet(cloud, idOf(subnet))) {
        const bool holdsGateway =
            column(objects(port["fixed_ips"]), u"ip_address").contains(subnet["gateway_ip"]);
        if (holdsGateway && port["device_owner"] == routerInterfaceOwner) {
            refuse(409,
                   QString("Current gateway ip %1 already in use by port %2. Unable to update.")
                       .arg(text(subnet, u"gateway_ip"), idOf(port)),
                   "GatewayIpInUse");
        }
    }
}

void checkDhcpOptions(const QJsonObject &subnet)
{
    for (const auto server : subnet["dns_nameservers"].toArray())
        addressIn(server, "dns_nameservers");
    for (const QJsonObject &route : objects(subnet["host_routes"])) {
        rangeIn(route["destination"], "host_routes");
        addressIn(route["nexthop"], "host_routes");
    }
}

/// Ports that are there already gain and lose an autoconfigured address with its subnet.
void autoconfigurePorts(Cloud &cloud, const QJsonObject &subnet, bool present)
{
    if (!isAutoconfigured(subnet))
        return;
    for (QJsonObject port : cloud.where(Kind::Port, "network_id", text(subnet, u"network_id"))) {
        if (port.value("device_owner") == routerInterfaceOwner)
            continue;
        QJsonArray addresses;
        for (const QJsonObject &fixed : objects(port.value("fixed_ips"))) {
            if (fixed["subnet_id"] != idOf(subnet))
                addresses += fixed;
        }
        if (present)
            addresses += autoconfiguredAddress(subnet, port);
        port["fixed_ips"] = addresses;
        holdAddresses(port, addresses);
        cloud.put(Kind::Port, port);
    }
}

void prepareSubnet(Cloud &cloud, QJsonObject &subnet, const QJsonObject &given, const QJsonObject &old)
{
    if (const QString typed = text(subnet, u"cidr"); !Cidr::parse(typed))
        refuseInput(QString("'%1' is not a valid CIDR").arg(typed));
    const Cidr range = rangeOf(subnet);
    checkDhcpOptions(subnet);
    if (old.isEmpty()) {
        checkNewRange(cloud, subnet, range);
        subnet["cidr"] = range.toString();
        autoconfigurePorts(cloud, subnet, true);
        if (!given.contains("gateway_ip"))
            subnet["gateway_ip"] =
                offsetAddress(range.address, range.address.version == 4 ? 1 : 0).toString();
    } else if (subnet.value("gateway_ip") != old["gateway_ip"]) {
        checkGatewayIsUnused(cloud, old);
    }

    std::optional<IpAddress> gateway;
    if (!subnet.value("gateway_ip").isNull())
        gateway = addressIn(subnet.value("gateway_ip"), "gateway_ip");
    if (gateway && range.contains(*gateway) && !isHostAddress(range, *gateway))
        refuseInput("Gateway is not valid on subnet");
    if (old.isEmpty() && given["allocation_pools"].toArray().isEmpty())
        subnet["allocation_pools"] = usualPools(range, gateway);
    checkPools(subnet.value("allocation_pools"), range, gateway);
}

void releaseSubnet(Cloud &cloud, const QJsonObject &subnet)
{
    autoconfigurePorts(cloud, subnet, false);
    if (!portsOnSubnet(cloud, idOf(subnet)).isEmpty()) {
        refuse(409,
               QString("Unable to complete operation on subnet %1: One or more ports have an IP allocation "
                       "from this subnet.")
                   .arg(idOf(subnet)),
               "SubnetInUse");
    }
}

} // namespace

const Resource &subnets()
{
    static const Resource resource{
        .kind = Kind::Subnet,
        .singular = "subnet",
        .settable = {{"name", ""},
                     {"network_id", ""},
                     {"cidr", ""},
                     {"ip_version", 4},
                     {"gateway_ip", QJsonValue()},
                     {"enable_dhcp", true},
                     {"allocation_pools", QJsonArray()},
                     {"dns_nameservers", QJsonArray()},
                     {"host_routes", QJsonArray()},
                     {"service_types", QJsonArray()},
                     {"ipv6_ra_mode", QJsonValue()},
                     {"ipv6_address_mode", QJsonValue()}},
        .required = {"network_id", "ip_version", "cidr"},
        .fixed = {"network_id", "ip_version", "cidr", "ipv6_ra_mode", "ipv6_address_mode"},
        .computed = {{"subnetpool_id", QJsonValue()}, {"router:external", false}},
        .prepare = prepareSubnet,
        .release = releaseSubnet,
    };
    return resource;
}

} // namespace sw::simulation
