#include "services/drivers/RouteDriver.h"

#include "model/Translation.h"
#include "model/values/Cidr.h"
#include "services/drivers/RestDriver.h"

#include <QJsonArray>

using namespace std::chrono_literals;

namespace sw {
namespace {

QString routeId(const QString &router, const QString &nexthop, const QString &destination)
{
    const auto hop = IpAddress::parse(nexthop);
    const auto range = Cidr::parse(destination);
    return QStringList{router, hop ? hop->toString() : nexthop, range ? range->toString() : destination}.join(
        '/');
}

QString routeId(const Record &wanted)
{
    return routeId(idIn(wanted, "router"), idIn(wanted, "nexthop"), idIn(wanted, "destination"));
}

QString routeId(const RemoteObject &router, const QJsonValue &route)
{
    return routeId(router.id, route["nexthop"].toString(), route["destination"].toString());
}

QList<RemoteObject> routesOn(const RemoteObject &router)
{
    QList<RemoteObject> routes;
    for (const QJsonValue route : router.json["routes"].toArray())
        routes += RemoteObject{"router_route", routeId(router, route)};
    return routes;
}

QJsonObject routeIn(const QString &id)
{
    return {{"nexthop", id.section('/', 1, 1)}, {"destination", id.section('/', 2)}};
}

ApiRequest routesRequest(const QStringList &below, const QJsonArray &routes)
{
    return requestFor(kindNamed("router"), "PUT", below,
                      QJsonObject{{"router", QJsonObject{{"routes", routes}}}});
}

/// For a Neutron before Train: the whole list, unless someone has changed the router since it was read.
Task<ApiReply> rewriteRoutes(const Errand *errand, QString id, bool present)
{
    const QString routerId = id.section('/', 0, 0);
    for (;;) {
        ApiReply reply = co_await errand->send(requestFor(kindNamed("router"), "GET", {routerId}));
        if (!reply.ok())
            co_return reply;
        const RemoteObject router = decodeObject(kindNamed("router"), reply.body["router"].toObject());
        QJsonArray routes;
        for (const QJsonValue route : router.json["routes"].toArray()) {
            if (routeId(router, route) != id)
                routes += route;
        }
        if (present)
            routes += routeIn(id);
        ApiRequest request = routesRequest({routerId}, routes);
        request.headers["If-Match"] =
            "revision_number=" + QByteArray::number(router.json["revision_number"].toInteger());
        reply = co_await errand->send(request);
        if (reply.status != 412 || errand->isOverdue())
            co_return reply;
        if (!co_await errand->pause(errand->clock->jitter(50ms, 1s)))
            co_return ApiReply{.outcome = ApiReply::Outcome::Cancelled, .problem = cancelled()};
    }
}

Task<ApiReply> changeRoute(const Errand *errand, QString id, bool present)
{
    const ApiReply reply = co_await errand->send(
        routesRequest({id.section('/', 0, 0), present ? "add_extraroutes" : "remove_extraroutes"},
                      QJsonArray() << routeIn(id)));
    if (reply.status != 404 || reply.isGone())
        co_return reply;
    co_return co_await rewriteRoutes(errand, id, present);
}

} // namespace

Task<Found> RouteDriver::read(const Errand *errand, QString id) const
{
    const Found router = co_await readObject(errand, &kindNamed("router"), id.section('/', 0, 0));
    if (!router)
        co_return router.diagnostics();
    for (const RemoteObject &route : routesOn(router->value_or(RemoteObject()))) {
        if (route.id == id)
            co_return std::optional(route);
    }
    co_return std::optional<RemoteObject>();
}

Task<Objects> RouteDriver::list(const Errand *errand) const
{
    const Objects routers = co_await driverFor("router").list(errand);
    if (!routers)
        co_return routers;
    QList<RemoteObject> routes;
    for (const RemoteObject &router : *routers)
        routes += routesOn(router);
    co_return routes;
}

Task<Objects> RouteDriver::findMade(const Errand *errand, Record wanted, Mark) const
{
    return findById(errand, routeId(wanted));
}

Task<Sent> RouteDriver::create(const Errand *errand, Record wanted, Mark) const
{
    Sent sent{co_await changeRoute(errand, routeId(wanted), true)};
    if (sent.reply.ok())
        sent.object = RemoteObject{kind().name, routeId(wanted)};
    if (sent.reply.errorType == "InvalidRoutes") {
        sent.reply.problem.code = "invalid-route";
        sent.reply.problem.hint = Tr::tr(
            "The next hop must be on one of the router's subnets, and not be the router's own address.");
    }
    // Neutron may have acted on a request that was being repeated when the run was stopped.
    if (sent.reply.outcome == ApiReply::Outcome::Cancelled)
        sent.reply.outcome = ApiReply::Outcome::Unknown;
    co_return sent;
}

Task<Status> RouteDriver::remove(const Errand *errand, Record record) const
{
    const ApiReply reply = co_await changeRoute(errand, record.id, false);
    co_return reply.ok() || reply.isGone() ? Status(Done{}) : Status(reply.problem);
}

} // namespace sw
