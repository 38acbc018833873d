#include "services/sandbox/network/Addresses.h"
#include "services/sandbox/network/Ports.h"
#include "services/sandbox/network/Resource.h"
#include "services/sandbox/network/RouterInterfaces.h"

#include <algorithm>

namespace sw::simulation {
namespace {

void setGateway(Cloud &cloud, QJsonObject &router, const QJsonObject &wanted, const QJsonValue &former)
{
    for (const QString key : {"enable_snat", "external_fixed_ips"}) {
        if (wanted.contains(key))
            refuseByPolicy("create_router:external_gateway_info:" + key);
    }
    const QString network = text(wanted, u"network_id");
    if (network != former["network_id"].toString()
        && cloud.count(Kind::FloatingIp, "router_id", idOf(router)) > 0) {
        refuse(409,
               QString("Gateway cannot be updated for router %1, since a gateway to external network %2 is "
                       "required by one or more floating IPs.")
                   .arg(idOf(router), former["network_id"].toString()),
               "RouterExternalGatewayInUseByFloatingIp");
    }
    if (!network.isEmpty() && !cloud.require(Kind::Network, network).value("router:external").toBool())
        refuseRequest("router", QString("Network %1 is not an external network").arg(network));

    const QJsonArray addresses = assignAddresses(cloud, router, network, usualWishes(cloud, network));
    const QJsonObject gateway{
        {"network_id", network}, {"enable_snat", true}, {"external_fixed_ips", addresses}};
    router["external_gateway_info"] = network.isEmpty() ? QJsonValue() : gateway;
}

void checkRoutes(Cloud &cloud, const QJsonObject &router)
{
    const QList<QJsonObject> connected = subnetsOfRouter(cloud, idOf(router));
    for (const QJsonObject &route : objects(router["routes"])) {
        rangeIn(route["destination"], "routes");
        const IpAddress hop = addressIn(route["nexthop"], "routes");
        if (std::ranges::none_of(connected,
                                 [&](const QJsonObject &subnet) { return rangeOf(subnet).contains(hop); }))
            refuse(400, "Invalid format for routes: the nexthop is not connected with router.",
                   "InvalidRoutes");
        for (const QJsonObject &port : portsOfDevice(cloud, idOf(router))) {
            if (column(objects(port["fixed_ips"]), u"ip_address").contains(hop.toString()))
                refuse(400, "Invalid format for routes: the nexthop is used by router.", "InvalidRoutes");
        }
    }
}

void prepareRouter(Cloud &cloud, QJsonObject &router, const QJsonObject &given, const QJsonObject &old)
{
    if (given.contains("external_gateway_info"))
        setGateway(cloud, router, given["external_gateway_info"].toObject(), old["external_gateway_info"]);
    if (given.contains("routes") && old.isEmpty())
        refuse(400, "Attribute 'routes' not allowed in POST");
    if (given.contains("routes"))
        checkRoutes(cloud, router);
}

void releaseRouter(Cloud &cloud, const QJsonObject &router)
{
    if (!portsOfDevice(cloud, idOf(router)).isEmpty())
        refuse(409, QString("Router %1 still has ports").arg(idOf(router)), "RouterInUse");
}

Response changeExtraRoutes(bool adding, Cloud &cloud, const Request &request)
{
    QList<QJsonObject> routes = objects(cloud.require(Kind::Router, request.arguments[0]).value("routes"));
    for (const QJsonObject &route : objects(request.envelope("router").value("routes"))) {
        routes.removeAll(route);
        if (adding)
            routes += route;
    }
    QJsonArray all;
    for (const QJsonObject &route : std::as_const(routes))
        all += route;
    const QJsonObject router = routers().update(cloud, request.arguments[0], {{"routes", all}});
    return Response::wrapped(200, "router", routers().view(cloud, router));
}

} // namespace

Routes extraRouteRoutes()
{
    return {{"PUT", "routers/*/add_extraroutes", std::bind_front(changeExtraRoutes, true)},
            {"PUT", "routers/*/remove_extraroutes", std::bind_front(changeExtraRoutes, false)}};
}

const Resource &routers()
{
    static const Resource resource{
        .kind = Kind::Router,
        .singular = "router",
        .settable = {{"name", ""},
                     {"admin_state_up", true},
                     {"external_gateway_info", QJsonValue()},
                     {"routes", QJsonArray()},
                     {"availability_zone_hints", QJsonArray()}},
        .fixed = {"availability_zone_hints"},
        .computed = {{"status", "ACTIVE"}, {"availability_zones", QJsonArray()}, {"flavor_id", QJsonValue()}},
        .prepare = prepareRouter,
        .release = releaseRouter,
    };
    return resource;
}

} // namespace sw::simulation
