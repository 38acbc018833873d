#include "services/sandbox/network/RouterInterfaces.h"

#include "services/sandbox/network/Addresses.h"
#include "services/sandbox/network/Ports.h"
#include "services/sandbox/network/Resource.h"

namespace sw::simulation {
namespace {

QString firstSubnetOf(const QJsonObject &port)
{
    return port["fixed_ips"][0]["subnet_id"].toString();
}

Response describeInterface(const QString &router, const QJsonObject &port)
{
    const QString subnet = firstSubnetOf(port);
    return Response::json(200, {{"id", router},
                                {"tenant_id", projectId},
                                {"port_id", idOf(port)},
                                {"network_id", port["network_id"]},
                                {"subnet_id", subnet},
                                {"subnet_ids", listOf(subnet)}});
}

QJsonObject interfaceChoice(const Request &request)
{
    const QJsonObject choice = picked(request.body(), {"subnet_id", "port_id"});
    if (choice.isEmpty())
        refuseRequest("router", "Either subnet_id or port_id must be specified");
    return choice;
}

void checkJoinable(Cloud &cloud, const QString &router, const QJsonObject &subnet)
{
    for (const QJsonObject &joined : subnetsOfRouter(cloud, router)) {
        if (idOf(joined) == idOf(subnet))
            refuseRequest("router", QString("Router already has a port on subnet %1").arg(idOf(subnet)));
        if (rangeOf(joined).overlaps(rangeOf(subnet))) {
            refuseRequest("router",
                          QString("Cidr %1 of subnet %2 overlaps with cidr %3 of subnet %4")
                              .arg(text(subnet, u"cidr"), idOf(subnet), text(joined, u"cidr"), idOf(joined)));
        }
    }
}

QJsonObject newGatewayPort(Cloud &cloud, const QString &router, const QString &subnetId)
{
    const QJsonObject subnet = cloud.require(Kind::Subnet, subnetId);
    if (subnet["gateway_ip"].isNull())
        refuseRequest("router", "Subnet for router interface must have a gateway IP");
    checkJoinable(cloud, router, subnet);
    const QJsonObject address{{"subnet_id", subnetId}, {"ip_address", subnet["gateway_ip"]}};
    return ports().create(cloud, {{"network_id", subnet["network_id"]},
                                  {"fixed_ips", listOf(address)},
                                  {"device_owner", routerInterfaceOwner},
                                  {"port_security_enabled", false}});
}

QJsonObject joinablePort(Cloud &cloud, const QString &router, const QString &id)
{
    const QJsonObject port = cloud.require(Kind::Port, id);
    if (const QString device = text(port, u"device_id"); !device.isEmpty()) {
        refuse(409,
               QString("Unable to complete operation on port %1 for network %2. Port already has an attached "
                       "device %3.")
                   .arg(id, text(port, u"network_id"), device),
               "PortInUse");
    }
    if (firstSubnetOf(port).isEmpty())
        refuseRequest("router", "Router port must have at least one fixed IP");
    checkJoinable(cloud, router, cloud.require(Kind::Subnet, firstSubnetOf(port)));
    return port;
}

Response addRouterInterface(Cloud &cloud, const Request &request)
{
    const QString router = idOf(cloud.require(Kind::Router, request.arguments[0]));
    const QJsonObject choice = interfaceChoice(request);
    if (choice.size() > 1)
        refuseRequest("router", "Cannot specify both subnet-id and port-id");
    const QJsonObject port = choice.contains("port_id")
                                 ? joinablePort(cloud, router, text(choice, u"port_id"))
                                 : newGatewayPort(cloud, router, text(choice, u"subnet_id"));
    bindPort(cloud, idOf(port), router, routerInterfaceOwner);
    return describeInterface(router, port);
}

QJsonObject chosenInterface(Cloud &cloud, const QString &router, const QJsonObject &choice)
{
    const bool byPort = choice.contains("port_id");
    const QString wanted = text(choice, byPort ? u"port_id" : u"subnet_id");
    for (const QJsonObject &port : portsOfDevice(cloud, router)) {
        if ((byPort ? idOf(port) : firstSubnetOf(port)) == wanted)
            return port;
    }
    if (byPort)
        refuse(404, QString("Router %1 does not have an interface with id %2").arg(router, wanted),
               "RouterInterfaceNotFound");
    cloud.require(Kind::Subnet, wanted);
    refuse(404, QString("Router %1 has no interface on subnet %2").arg(router, wanted),
           "RouterInterfaceNotFoundForSubnet");
}

void checkInterfaceIsUnused(Cloud &cloud, const QJsonObject &router, const QJsonObject &subnet)
{
    const Cidr range = rangeOf(subnet);
    const QString message = QString("Router interface for subnet %1 on router %2 cannot be deleted, as it is "
                                    "required by one or more ")
                                .arg(idOf(subnet), idOf(router));
    for (const QJsonObject &address : cloud.where(Kind::FloatingIp, "router_id", idOf(router))) {
        if (range.contains(addressIn(address["fixed_ip_address"], "fixed_ip_address")))
            refuse(409, message + "floating IPs.", "RouterInterfaceInUseByFloatingIP");
    }
    for (const QJsonObject &route : objects(router["routes"])) {
        if (range.contains(addressIn(route["nexthop"], "routes")))
            refuse(409, message + "routes.", "RouterInterfaceInUseByRoute");
    }
}

Response removeRouterInterface(Cloud &cloud, const Request &request)
{
    const QJsonObject router = cloud.require(Kind::Router, request.arguments[0]);
    const QJsonObject port = chosenInterface(cloud, idOf(router), interfaceChoice(request));
    checkInterfaceIsUnused(cloud, router, cloud.require(Kind::Subnet, firstSubnetOf(port)));
    cloud.remove(Kind::Port, idOf(port));
    return describeInterface(idOf(router), port);
}

} // namespace

Routes routerInterfaceRoutes()
{
    return {{"PUT", "routers/*/add_router_interface", addRouterInterface},
            {"PUT", "routers/*/remove_router_interface", removeRouterInterface}};
}

QList<QJsonObject> subnetsOfRouter(Cloud &cloud, const QString &router)
{
    QList<QJsonObject> holders = portsOfDevice(cloud, router);
    holders.append(cloud.require(Kind::Router, router));
    QList<QJsonObject> joined;
    for (const QJsonObject &holder : std::as_const(holders)) {
        for (const QString &subnet : texts(holder["_subnets"]))
            joined.append(cloud.require(Kind::Subnet, subnet));
    }
    return joined;
}

std::optional<QString> routerBetween(Cloud &cloud, const QString &subnet, const QString &externalNetwork)
{
    for (const QJsonObject &port : cloud.where(Kind::Port, "device_owner", routerInterfaceOwner)) {
        const QJsonObject router = cloud.find(Kind::Router, text(port, u"device_id")).value_or(QJsonObject());
        if (firstSubnetOf(port) == subnet && router["external_gateway_info"]["network_id"] == externalNetwork)
            return idOf(router);
    }
    return std::nullopt;
}

} // namespace sw::simulation
