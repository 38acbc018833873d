#include "services/sandbox/balancing/Octavia.h"

#include "services/sandbox/balancing/Collections.h"
#include "services/sandbox/core/Listing.h"

namespace sw::simulation {
namespace {

const QString provisioningKey = QStringLiteral("provisioning_status");

/// Ends whatever is pending on a balancer. As on the lab, a tag can make it fail.
void settleBalancer(Cloud &cloud, const QString &id)
{
    for (const Collection &collection : balancingCollections()) {
        for (const QJsonObject &object : cloud.where(collection.kind, balancerKey, id)) {
            const QString status = text(object, provisioningKey);
            if (status == "PENDING_DELETE") {
                discardBalancing(cloud, collection.kind, object);
            } else if (status.startsWith("PENDING")) {
                const bool fails = texts(object["tags"]).contains("lab_fail");
                cloud.patch(collection.kind, idOf(object),
                            {{provisioningKey, fails ? "ERROR" : "ACTIVE"},
                             {"operating_status", fails ? "OFFLINE" : "ONLINE"},
                             {"updated_at", cloud.timestamp().chopped(1)}});
            }
        }
    }
}

const Transition balancerSettles{"balancer-settles", settleBalancer};

void scheduleSettling(Cloud &cloud, const QString &balancer)
{
    Duration work{500};
    for (const QString &tag : texts(cloud.require(Kind::LoadBalancer, balancer).value("tags"))) {
        if (tag.startsWith("lab_seconds="))
            work = Duration(qint64(1000 * tag.section('=', 1).toDouble()));
    }
    cloud.schedule(work, balancerSettles, balancer);
}

void lockBalancer(Cloud &cloud, const QString &id, bool forItself)
{
    const QString status = text(cloud.require(Kind::LoadBalancer, id), provisioningKey);
    if (status != "ACTIVE") {
        refuse(409, forItself ? QString("Invalid state %1 of loadbalancer resource %2").arg(status, id)
                              : QString("Load Balancer %1 is immutable and cannot be updated.").arg(id));
    }
    cloud.patch(Kind::LoadBalancer, id, {{provisioningKey, "PENDING_UPDATE"}});
}

QJsonObject settableIn(const Collection &collection)
{
    return merged(collection.settable, {{"name", ""}, {"tags", QJsonArray()}, {"admin_state_up", true}});
}

/// With defaults in place of nulls.
QJsonObject checkedInput(const Collection &collection, const Request &request, const QStringList &alsoAllowed)
{
    QJsonObject given = request.envelope(collection.singular);
    const QJsonObject settable = settableIn(collection);
    for (const QString &key : given.keys()) {
        if (!settable.contains(key) && !alsoAllowed.contains(key))
            refuse(400, QString("Unknown attribute for argument %1: %2").arg(collection.singular, key));
        if (given.value(key).toString().size() > 255)
            refuseField(key, "Value should have a maximum character requirement of 255");
        if (given.value(key).isNull() && settable.contains(key))
            given[key] = settable[key];
    }
    return given;
}

QJsonObject balancingView(Cloud &cloud, const Collection &collection, const QJsonObject &object)
{
    QJsonObject view =
        published(collection.related ? merged(object, collection.related(cloud, object)) : object);
    view.remove("pool_id");
    view.remove("l7policy_id");
    return view;
}

Response storePending(Cloud &cloud, const Collection &collection, QJsonObject object, bool isNew)
{
    object[provisioningKey] = isNew ? "PENDING_CREATE" : "PENDING_UPDATE";
    collection.prepare(cloud, object, isNew);
    cloud.put(collection.kind, object);
    scheduleSettling(cloud, text(object, balancerKey));
    return Response::wrapped(isNew ? 201 : 200, collection.singular,
                             balancingView(cloud, collection, object));
}

QJsonObject requestedObject(Cloud &cloud, const Collection &collection, const Request &request)
{
    if (!collection.holderKey.isEmpty())
        cloud.require(collection.holder, request.arguments.first());
    return cloud.require(collection.kind, request.arguments.last());
}

Response createBalancing(const Collection &collection, Cloud &cloud, const Request &request)
{
    QJsonObject given = checkedInput(collection, request, collection.fixed);
    if (!collection.holderKey.isEmpty())
        given[collection.holderKey] = request.arguments.first();
    for (const QString &key : collection.required) {
        if (!given.contains(key))
            refuseField(key, "Value: 'None'. Mandatory field missing.");
    }
    QJsonObject object = merged(settableIn(collection), {{"id", cloud.newId()},
                                                         {"project_id", projectId},
                                                         {"operating_status", "OFFLINE"},
                                                         {"created_at", cloud.timestamp().chopped(1)}});
    for (const QString &key : collection.fixed)
        object[key] = QJsonValue();
    object[balancerKey] = collection.balancerOf ? collection.balancerOf(cloud, given) : idOf(object);
    if (collection.balancerOf)
        lockBalancer(cloud, text(object, balancerKey), false);
    return storePending(cloud, collection, merged(object, given), true);
}

Response showBalancing(const Collection &collection, Cloud &cloud, const Request &request)
{
    return Response::wrapped(200, collection.singular,
                             balancingView(cloud, collection, requestedObject(cloud, collection, request)));
}

Response listBalancing(const Collection &collection, Cloud &cloud, const Request &request)
{
    auto filters = request.query();
    filters.remove("limit");
    filters.remove("marker");
    if (!collection.holderKey.isEmpty())
        filters.insert(collection.holderKey,
                       idOf(cloud.require(collection.holder, request.arguments.first())));
    const auto matches = [&](const QJsonObject &object) {
        return std::all_of(filters.keyBegin(), filters.keyEnd(),
                           [&](const QString &key) { return object[key] == filters.value(key); });
    };
    const auto view = [&](const QJsonObject &object) { return balancingView(cloud, collection, object); };
    return Listing{collection.kind, collection.plural(), matches, view}.respond(cloud, request);
}

Response updateBalancing(const Collection &collection, Cloud &cloud, const Request &request)
{
    const QJsonObject given = checkedInput(collection, request, {});
    const QJsonObject object = requestedObject(cloud, collection, request);
    lockBalancer(cloud, text(object, balancerKey), collection.kind == Kind::LoadBalancer);
    QJsonObject changed = merged(object, given);
    if ((given["redirect_url"].isString() || given["redirect_prefix"].isString())
        && !given.contains("redirect_http_code"))
        changed["redirect_http_code"] = QJsonValue();
    return storePending(cloud, collection, changed, false);
}

Response deleteBalancing(const Collection &collection, Cloud &cloud, const Request &request)
{
    const QJsonObject object = requestedObject(cloud, collection, request);
    const QString balancer = text(object, balancerKey);
    const bool isBalancer = collection.kind == Kind::LoadBalancer;
    if (isBalancer && request.query().value("cascade") != "true"
        && cloud.count(Kind::Listener, balancerKey, balancer) + cloud.count(Kind::Pool, balancerKey, balancer)
               > 0)
        refuse(400,
               QString("Validation failure: Cannot delete Load Balancer %1 - it has children").arg(balancer));
    if (const auto users = cloud.where(Kind::L7Policy, "redirect_pool_id", idOf(object)); !users.isEmpty())
        refuse(409, QString("Pool %1 is in use by L7 policy %2").arg(idOf(object), idOf(users.first())));
    if (!isBalancer || object[provisioningKey] != "ERROR")
        lockBalancer(cloud, balancer, isBalancer);
    cloud.patch(collection.kind, idOf(object), {{provisioningKey, "PENDING_DELETE"}});
    scheduleSettling(cloud, balancer);
    return {204};
}

QJsonObject octaviaError(const Refusal &refusal)
{
    return {{"faultcode", refusal.status < 500 ? "Client" : "Server"},
            {"faultstring", refusal.message},
            {"debuginfo", QJsonValue()}};
}

} // namespace

ServiceApi octavia()
{
    Routes routes;
    for (const Collection &collection : balancingCollections()) {
        const auto holder = std::ranges::find(balancingCollections(), collection.holder, &Collection::kind);
        const QString path = "lbaas/"
                             + (collection.holderKey.isEmpty() ? QString() : holder->plural() + "/*/")
                             + collection.plural();
        const auto on = [&](auto *handle) { return std::bind_front(handle, std::cref(collection)); };
        routes += Routes{{"POST", path, on(createBalancing)},
                         {"GET", path, on(listBalancing)},
                         {"GET", path + "/*", on(showBalancing)},
                         {"PUT", path + "/*", on(updateBalancing)},
                         {"DELETE", path + "/*", on(deleteBalancing)}};
    }
    return {.name = "load-balancer",
            .version = "v2",
            .versions =
                [](const QJsonObject &entry) { return Response::wrapped(200, "versions", listOf(entry)); },
            .errorBody = octaviaError,
            .routes = routes,
            .transitions = {balancerSettles}};
}

void furnishBalancers(Cloud &cloud, const ProjectCopy &copy)
{
    for (const Collection &collection : balancingCollections()) {
        for (QJsonObject object : objects(copy.collections.value(collection.plural()))) {
            if (collection.kind == Kind::Monitor)
                object["pool_id"] = object.value("pools")[0]["id"];
            object[balancerKey] = object.value("loadbalancers")[0]["id"].toString(idOf(object));
            for (const auto &[kind, key] : balancingParents().asKeyValueRange()) {
                if (const auto above = cloud.find(kind, text(object, key)))
                    object[balancerKey] = text(*above, balancerKey);
            }
            object["project_id"] = projectId;
            if (object.value(provisioningKey) != "ERROR")
                object[provisioningKey] = "ACTIVE";
            cloud.put(collection.kind, object);
        }
    }
}

} // namespace sw::simulation
