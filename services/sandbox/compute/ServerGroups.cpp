#include "services/sandbox/compute/Nova.h"
#include "services/sandbox/compute/Server.h"

namespace sw::simulation {
namespace {

constexpr int mostGroupsListed = 100;

QJsonObject viewServerGroup(Cloud &cloud, const QJsonObject &group)
{
    return merged(group,
                  {{"members", column(cloud.where(Kind::Server, "server_groups", idOf(group)), u"id")}});
}

Response createServerGroup(Cloud &cloud, const Request &request)
{
    const QJsonObject given = request.envelope("server_group");
    allowOnly(given, {"name", "policy", "rules"});
    checkName(given["name"]);
    const QString policy = text(given, u"policy");
    if (!QStringList{"affinity", "anti-affinity", "soft-affinity", "soft-anti-affinity"}.contains(policy))
        refuseField("policy", QString("'%1' is not one of the policies.").arg(policy));
    if (!given["rules"].toObject().isEmpty() && policy != "anti-affinity")
        refuse(400, "Only anti-affinity policy supports rules.");

    const QJsonObject group = merged(
        {{"id", cloud.newId()}, {"rules", QJsonObject()}, {"project_id", projectId}, {"user_id", userId}},
        given);
    cloud.put(Kind::ServerGroup, group);
    return Response::wrapped(200, "server_group", viewServerGroup(cloud, group));
}

/// This list alone is paged by offset, and never says that there is more.
Response listServerGroups(Cloud &cloud, const Request &request)
{
    const auto query = request.query();
    for (const QString &key : query.keys()) {
        if (key != "limit" && key != "offset")
            refuse(400, QString("Invalid input for query parameters %1.").arg(key));
    }
    const int limit = query.value("limit").toInt();
    int toSkip = query.value("offset").toInt();
    QJsonArray groups;
    for (const auto &[id, group] : cloud.all(Kind::ServerGroup)) {
        if (toSkip-- <= 0)
            groups.append(viewServerGroup(cloud, group));
        if (groups.size() == mostGroupsListed || (limit > 0 && groups.size() == limit))
            break;
    }
    return Response::wrapped(200, "server_groups", groups);
}

Response showServerGroup(Cloud &cloud, const Request &request)
{
    return Response::wrapped(200, "server_group",
                             viewServerGroup(cloud, cloud.require(Kind::ServerGroup, request.arguments[0])));
}

Response deleteServerGroup(Cloud &cloud, const Request &request)
{
    const QString id = idOf(cloud.require(Kind::ServerGroup, request.arguments[0]));
    for (const QJsonObject &member : cloud.where(Kind::Server, "server_groups", id))
        cloud.patch(Kind::Server, idOf(member), {{"server_groups", QJsonArray()}});
    cloud.remove(Kind::ServerGroup, id);
    return {204};
}

} // namespace

NovaPart serverGroupApi()
{
    return {{{"POST", "os-server-groups", createServerGroup},
             {"GET", "os-server-groups", listServerGroups},
             {"GET", "os-server-groups/*", showServerGroup},
             {"DELETE", "os-server-groups/*", deleteServerGroup}}};
}

} // namespace sw::simulation
