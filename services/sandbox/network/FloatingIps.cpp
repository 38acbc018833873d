#include "services/sandbox/network/Addresses.h"
#include "services/sandbox/network/Resource.h"
#include "services/sandbox/network/RouterInterfaces.h"

namespace sw::simulation {
namespace {

void allocateFloatingIp(Cloud &cloud, QJsonObject &address, const QJsonObject &given)
{
    if (given.contains("floating_ip_address"))
        refuseByPolicy("create_floatingip:floating_ip_address");
    const QString network = text(address, u"floating_network_id");
    if (!cloud.require(Kind::Network, network).value("router:external").toBool())
        refuseRequest("floatingip", QString("Network %1 is not a valid external network").arg(network));
    const QJsonArray wishes =
        given["subnet_id"].isString() ? listOf(picked(given, {"subnet_id"})) : usualWishes(cloud, network);
    address["floating_ip_address"] = assignAddresses(cloud, address, network, wishes).at(0)["ip_address"];
    address.remove("subnet_id");
}

QJsonObject fixedIpToServe(const QJsonObject &port, const QString &wanted)
{
    QList<QJsonObject> candidates = objects(port["fixed_ips"]);
    candidates.removeIf([&](const QJsonObject &fixed) {
        const QString address = text(fixed, u"ip_address");
        return address.contains(':') || (!wanted.isEmpty() && address != wanted);
    });
    if (candidates.isEmpty() && !wanted.isEmpty())
        refuseRequest("floatingip", QString("Port %1 does not have fixed ip %2").arg(idOf(port), wanted));
    if (candidates.isEmpty())
        refuseRequest(
            "floatingip",
            QString("Cannot add floating IP to port %1 that has no fixed IPv4 addresses").arg(idOf(port)));
    if (candidates.size() > 1) {
        refuseRequest("floatingip",
                      QString("Port %1 has multiple fixed IPv4 addresses. Must provide a specific IPv4 "
                              "address when assigning a floating IP")
                          .arg(idOf(port)));
    }
    return candidates.first();
}

void associate(Cloud &cloud, QJsonObject &address, const QString &wantedFixedIp)
{
    const QString port = text(address, u"port_id");
    const QString network = text(address, u"floating_network_id");
    const QJsonObject fixed = fixedIpToServe(cloud.require(Kind::Port, port), wantedFixedIp);
    const auto router = routerBetween(cloud, text(fixed, u"subnet_id"), network);
    if (!router) {
        refuse(
            404,
            QString(
                "External network %1 is not reachable from subnet %2.  Therefore, cannot associate Port %3 "
                "with a Floating IP.")
                .arg(network, text(fixed, u"subnet_id"), port),
            "ExternalGatewayForFloatingIPNotFound");
    }
    for (const QJsonObject &other : cloud.where(Kind::FloatingIp, "port_id", port)) {
        if (idOf(other) != idOf(address) && other["fixed_ip_address"] == fixed["ip_address"]) {
            refuse(
                409,
                QString(
                    "Cannot associate floating IP %1 with port %2 using fixed IP %3, as that fixed IP already "
                    "has a floating IP on external network %4.")
                    .arg(text(address, u"floating_ip_address"), port, text(fixed, u"ip_address"), network),
                "FloatingIPPortAlreadyAssociated");
        }
    }
    address = merged(address, {{"fixed_ip_address", fixed["ip_address"]}, {"router_id", *router}});
}

void prepareFloatingIp(Cloud &cloud, QJsonObject &address, const QJsonObject &given, const QJsonObject &old)
{
    if (old.isEmpty())
        allocateFloatingIp(cloud, address, given);
    if (address.value("port_id").isNull())
        address = merged(address, {{"fixed_ip_address", QJsonValue()}, {"router_id", QJsonValue()}});
    else if (given.contains("port_id") || given.contains("fixed_ip_address"))
        associate(cloud, address, text(given, u"fixed_ip_address"));
}

QJsonObject portOfFloatingIp(Cloud &cloud, const QJsonObject &address)
{
    const auto port = cloud.find(Kind::Port, text(address, u"port_id"));
    if (!port)
        return {{"port_details", QJsonValue()}};
    return {{"status", port->value("status")},
            {"port_details", picked(*port, {"name", "network_id", "mac_address", "admin_state_up", "status",
                                            "device_id", "device_owner"})}};
}

} // namespace

const Resource &floatingIps()
{
    static const Resource resource{
        .kind = Kind::FloatingIp,
        .singular = "floatingip",
        .settable = {{"floating_network_id", ""},
                     {"floating_ip_address", ""},
                     {"subnet_id", QJsonValue()},
                     {"port_id", QJsonValue()},
                     {"fixed_ip_address", QJsonValue()}},
        .required = {"floating_network_id"},
        .fixed = {"floating_network_id", "floating_ip_address", "subnet_id"},
        .computed = {{"status", "DOWN"}, {"router_id", QJsonValue()}},
        .prepare = prepareFloatingIp,
        .related = portOfFloatingIp,
    };
    return resource;
}

} // namespace sw::simulation
