#include "services/sandbox/network/Neutron.h"

#include "services/sandbox/core/Listing.h"
#include "services/sandbox/network/Resource.h"
#include "services/sandbox/network/RouterInterfaces.h"

#include <algorithm>

namespace sw::simulation {
namespace {

/// A filter on a list of objects is written "key=value", as in "fixed_ips=subnet_id=ID".
bool attributeMatches(const QJsonValue &value, const QString &wanted)
{
    if (value.isArray()) {
        const QJsonArray items = value.toArray();
        return std::any_of(items.begin(), items.end(),
                           [&](const QJsonValue &item) { return attributeMatches(item, wanted); });
    }
    if (value.isObject())
        return value[wanted.section('=', 0, 0)] == wanted.section('=', 1);
    return value.toVariant().toString().compare(wanted, Qt::CaseInsensitive) == 0;
}

/// All filters must match, each with any of its values.
QList<std::pair<QString, QStringList>> filtersOf(const Resource &resource, const Request &request)
{
    static const QStringList notFilters{"limit", "marker", "fields", "sort_key", "sort_dir"};
    static const QStringList common{"id", "project_id", "tenant_id", "description", "revision_number"};
    const auto query = request.query();
    QList<std::pair<QString, QStringList>> filters;
    for (const QString &key : query.uniqueKeys()) {
        if (key == "tags") {
            for (const QString &tag : query.value(key).split(','))
                filters.append({key, {tag}});
        } else if (common.contains(key) || resource.settable.contains(key)
                   || resource.computed.contains(key)) {
            filters.append({key, query.values(key)});
        } else if (!notFilters.contains(key)) {
            refuse(400, QString("['%1'] is invalid attribute for filtering").arg(key));
        }
    }
    return filters;
}

Response listResources(const Resource &resource, Cloud &cloud, const Request &request)
{
    const auto filters = filtersOf(resource, request);
    const QStringList fields = request.query().values("fields");
    const auto matches = [&](const QJsonObject &object) {
        return std::ranges::all_of(filters, [&](const auto &filter) {
            const QJsonValue value = object[filter.first];
            return std::ranges::any_of(
                filter.second, [&](const QString &wanted) { return attributeMatches(value, wanted); });
        });
    };
    const auto view = [&](const QJsonObject &object) {
        const QJsonObject whole = resource.view(cloud, object);
        return fields.isEmpty() ? whole : picked(whole, fields);
    };
    return Listing{resource.kind, resource.plural(), matches, view, 404}.respond(cloud, request);
}

Response createResources(const Resource &resource, Cloud &cloud, const Request &request)
{
    const auto create = [&](const QJsonObject &given) {
        return resource.view(cloud, resource.create(cloud, given));
    };
    const QString plural = resource.plural();
    const QList<QJsonObject> bulk = objects(request.body().value(plural));
    if (bulk.isEmpty())
        return Response::wrapped(201, resource.singular, create(request.envelope(resource.singular)));

    QJsonArray created;
    for (const QJsonObject &given : bulk) {
        if (given["security_group_id"] != bulk.first()["security_group_id"])
            refuse(400, "Only allowed to update rules for one security profile at a time",
                   "SecurityGroupNotSingleGroupRules");
        created.append(create(given));
    }
    return Response::wrapped(201, plural, created);
}

Response showResource(const Resource &resource, Cloud &cloud, const Request &request)
{
    const QJsonObject object = cloud.require(resource.kind, request.arguments[0]);
    return Response::wrapped(200, resource.singular, resource.view(cloud, object));
}

Response updateResource(const Resource &resource, Cloud &cloud, const Request &request)
{
    const int revision = cloud.require(resource.kind, request.arguments[0]).value("revision_number").toInt();
    if (!request.ifMatch.isEmpty() && request.ifMatch != "revision_number=" + QByteArray::number(revision))
        refuse(412, QString("Constrained to another revision than %1").arg(revision),
               "RevisionNumberConstraintFailed");
    resource.update(cloud, request.arguments[0], request.envelope(resource.singular));
    return showResource(resource, cloud, request);
}

Response deleteResource(const Resource &resource, Cloud &cloud, const Request &request)
{
    resource.destroy(cloud, request.arguments[0]);
    return {204};
}

Response tagResource(const Resource &resource, Cloud &cloud, const Request &request)
{
    requireOwned(cloud.require(resource.kind, request.arguments[0]));
    const QJsonObject tags{{"tags", request.body().value("tags").toArray()}};
    cloud.patch(resource.kind, request.arguments[0], tags);
    return Response::json(200, tags);
}

Routes routesOf(const Resource &resource, const QString &path)
{
    const auto bound = [&resource](auto handler) { return std::bind_front(handler, std::cref(resource)); };
    return {{"GET", path, bound(listResources)},
            {"POST", path, bound(createResources)},
            {"GET", path + "/*", bound(showResource)},
            {"PUT", path + "/*", bound(updateResource)},
            {"DELETE", path + "/*", bound(deleteResource)},
            {"PUT", path + "/*/tags", bound(tagResource)}};
}

QJsonObject neutronError(const Refusal &refusal)
{
    const QString type =
        refusal.type.isEmpty() ? "HTTP" + reasonPhrase(refusal.status).remove(' ') : refusal.type;
    return {{"NeutronError", QJsonObject{{"type", type}, {"message", refusal.message}, {"detail", ""}}}};
}

void seedNetworking(Cloud &cloud)
{
    addPool(cloud, "public", "203.0.113.0/24");
    const QString group = idOf(securityGroups().create(cloud, {{"description", "Default security group"}}));
    cloud.patch(Kind::SecurityGroup, group, {{"name", "default"}});
    for (const char *ethertype : {"IPv4", "IPv6"}) {
        securityGroupRules().create(cloud, {{"security_group_id", group},
                                            {"direction", "ingress"},
                                            {"ethertype", ethertype},
                                            {"remote_group_id", group}});
    }
}

} // namespace

ServiceApi neutron()
{
    Routes routes = routerInterfaceRoutes() + extraRouteRoutes();
    for (const auto resource :
         {networks, subnets, ports, routers, floatingIps, securityGroups, securityGroupRules})
        routes += routesOf(resource(), resource().plural().replace('_', '-'));
    for (const auto resource : {firewallGroups, firewallPolicies, firewallRules})
        routes += routesOf(resource(), "fwaas/" + resource().plural());
    return {.name = "network",
            .version = "v2.0",
            .versions =
                [](const QJsonObject &entry) { return Response::wrapped(200, "versions", listOf(entry)); },
            .errorBody = neutronError,
            .routes = routes,
            .seed = seedNetworking};
}

void addPool(Cloud &cloud, const QString &name, const QString &range)
{
    const QString network = idOf(networks().create(cloud, {{"name", name}}));
    const QString subnet = idOf(subnets().create(cloud, {{"name", name},
                                                         {"network_id", network},
                                                         {"ip_version", 4},
                                                         {"cidr", range},
                                                         {"enable_dhcp", false}}));
    const QJsonObject external{
        {"project_id", operatorProjectId}, {"tenant_id", operatorProjectId}, {"router:external", true}};
    cloud.patch(Kind::Network, network, merged(external, {{"mtu", 1500}, {"is_default", name == "public"}}));
    cloud.patch(Kind::Subnet, subnet, external);
}

QString defaultGroupId(Cloud &cloud)
{
    QList<QJsonObject> groups = cloud.where(Kind::SecurityGroup, "name", "default");
    groups.removeIf([](const QJsonObject &group) { return group["project_id"] != projectId; });
    return idOf(groups.value(0));
}

} // namespace sw::simulation
