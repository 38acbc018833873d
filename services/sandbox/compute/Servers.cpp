#include "services/sandbox/compute/Interfaces.h"
#include "services/sandbox/compute/Nova.h"
#include "services/sandbox/compute/Server.h"
#include "services/sandbox/compute/VolumeAttachments.h"
#include "services/sandbox/core/Listing.h"

#include <QRegularExpression>

#include <algorithm>

namespace sw::simulation {
namespace {

constexpr Duration shutdownTime{800};
constexpr Duration shownAsDeleted{100};

const Transition serverVanishes{"server-vanishes",
                                [](Cloud &cloud, const QString &id) { cloud.remove(Kind::Server, id); }};

void dismantleServer(Cloud &cloud, const QString &id)
{
    unplugAll(cloud, id);
    releaseVolumes(cloud, id);
    setServerState(cloud, id, "deleted");
    cloud.schedule(shownAsDeleted, serverVanishes, id);
}

const Transition serverShutsDown{"server-shuts-down", dismantleServer};
const Transition serverIsKept{
    "server-is-kept", [](Cloud &cloud, const QString &id) { setServerState(cloud, id, "soft-delete"); }};

/// As in Nova, a filter that a member may not use is ignored.
Listing serverListing(const Request &request)
{
    const auto query = request.query();
    const QRegularExpression name(query.value("name"), QRegularExpression::CaseInsensitiveOption);
    if (!name.isValid())
        refuse(400, "Invalid input for query parameters name.");
    const QStringList all = query.value("tags").split(',', Qt::SkipEmptyParts);
    const QStringList any = query.value("tags-any").split(',', Qt::SkipEmptyParts);
    const QStringList statuses = query.values("status");
    return {Kind::Server, "servers", [=](const QJsonObject &server) {
                const QStringList tags = texts(server["tags"]);
                const auto has = [&](const QString &tag) { return tags.contains(tag, Qt::CaseInsensitive); };
                return std::ranges::all_of(all, has) && (any.isEmpty() || std::ranges::any_of(any, has))
                       && (statuses.isEmpty()
                           || statuses.contains(text(server, u"status"), Qt::CaseInsensitive))
                       && name.match(text(server, u"name")).hasMatch();
            }};
}

Response listServerNames(Cloud &cloud, const Request &request)
{
    Listing listing = serverListing(request);
    listing.view = [](const QJsonObject &server) { return picked(server, {"id", "name"}); };
    return listing.respond(cloud, request);
}

Response listServers(Cloud &cloud, const Request &request)
{
    Listing listing = serverListing(request);
    listing.view = [&](const QJsonObject &server) {
        QJsonObject view = viewServer(cloud, server);
        // Nova names the group only when asked for the one server.
        view.remove("server_groups");
        return view;
    };
    return listing.respond(cloud, request);
}

Response showServer(Cloud &cloud, const Request &request)
{
    return Response::wrapped(200, "server",
                             viewServer(cloud, cloud.require(Kind::Server, request.arguments[0])));
}

Response updateServer(Cloud &cloud, const Request &request)
{
    const QJsonObject given = request.envelope("server");
    allowOnly(given, {"name", "description", "accessIPv4", "accessIPv6"});
    changeServer(cloud, request.arguments[0], serverLabels(given));
    return showServer(cloud, request);
}

/// The handler of "servers/*/tags" or "servers/*/metadata". A PUT replaces all, and a POST adds.
Response handleLabel(const QString &key, Cloud &cloud, const Request &request)
{
    const QJsonObject server = cloud.require(Kind::Server, request.arguments[0]);
    if (request.method == "GET")
        return Response::wrapped(200, key, server[key]);

    const QJsonValue given = request.body().value(key);
    QJsonObject label = serverLabels({{key, given.isUndefined() ? QJsonValue() : given}});
    if (key == "metadata")
        requireUnlocked(server);
    requireVmState(server, "update " + key, {"active", "stopped", "paused", "suspended"});
    if (request.method == "POST")
        label[key] = merged(server[key].toObject(), given.toObject());
    changeServer(cloud, idOf(server), label);
    return Response::json(200, label);
}

Response deleteMetadataItem(Cloud &cloud, const Request &request)
{
    const QJsonObject server = cloud.require(Kind::Server, request.arguments[0]);
    QJsonObject metadata = server["metadata"].toObject();
    if (metadata.take(request.arguments[1]).isUndefined())
        refuse(404, "Metadata item was not found");
    requireVmState(server, "delete metadata", {"active", "stopped", "paused", "suspended"});
    changeServer(cloud, idOf(server), {{"metadata", metadata}});
    return {204};
}

Response deleteServer(Cloud &cloud, const Request &request)
{
    const QJsonObject server = cloud.require(Kind::Server, request.arguments[0]);
    // As Nova does under reclaim_instance_interval.
    beginDelete(cloud, server,
                server["metadata"]["sandbox_delete"] == "deferred"
                    && server["OS-SRV-USG:launched_at"].isString());
    return {204};
}

} // namespace

void beginDelete(Cloud &cloud, const QJsonObject &server, bool deferred)
{
    requireUnlocked(server);
    if (text(server, taskStateKey).endsWith("deleting") || server[vmStateKey] == "deleted")
        return;
    cloud.cancelTransitions(idOf(server));
    beginTask(cloud, server, deferred ? "soft-deleting" : "deleting");
    cloud.schedule(shutdownTime, deferred ? serverIsKept : serverShutsDown, idOf(server));
}

NovaPart serverApi()
{
    const auto tags = std::bind_front(handleLabel, QString("tags"));
    const auto metadata = std::bind_front(handleLabel, QString("metadata"));
    return {{{"GET", "servers", listServerNames},
             {"GET", "servers/detail", listServers},
             {"GET", "servers/*", showServer},
             {"PUT", "servers/*", updateServer},
             {"DELETE", "servers/*", deleteServer},
             {"GET", "servers/*/tags", tags},
             {"PUT", "servers/*/tags", tags},
             {"GET", "servers/*/metadata", metadata},
             {"PUT", "servers/*/metadata", metadata},
             {"POST", "servers/*/metadata", metadata},
             {"DELETE", "servers/*/metadata/*", deleteMetadataItem}},
            {serverShutsDown, serverIsKept, serverVanishes}};
}

} // namespace sw::simulation
