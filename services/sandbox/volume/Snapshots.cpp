#include "services/sandbox/volume/Snapshots.h"

#include "services/sandbox/core/Listing.h"
#include "services/sandbox/volume/Cinder.h"

namespace sw::simulation {
namespace {

constexpr Duration snapshotWork{1000};

void changeSnapshot(Cloud &cloud, const QString &id, const QJsonObject &changes)
{
    cloud.patch(Kind::Snapshot, id, merged(changes, {{"updated_at", preciseTimestamp(cloud)}}));
}

const Transition snapshotSettles{"snapshot-settles", [](Cloud &cloud, const QString &id) {
                                     changeSnapshot(cloud, id, {{"status", "available"}});
                                 }};
const Transition snapshotVanishes{"snapshot-vanishes",
                                  [](Cloud &cloud, const QString &id) { cloud.remove(Kind::Snapshot, id); }};

Response createSnapshot(Cloud &cloud, const Request &request)
{
    const QJsonObject given = request.envelope("snapshot");
    allowOnly(given, {"volume_id", "force", "name", "description", "metadata"});
    const QJsonObject volume = cloud.require(Kind::Volume, text(given, u"volume_id"));
    if (volume["status"] != "available" && (volume["status"] != "in-use" || !given["force"].toBool())) {
        refuse(400, QString("Invalid volume: Volume %1 status must be available, but current status is: %2.")
                        .arg(idOf(volume), text(volume, u"status")));
    }
    const QJsonValue none;
    const QJsonObject snapshot = merged({{"id", cloud.newId()},
                                         {"status", "creating"},
                                         {"volume_id", idOf(volume)},
                                         {"size", volume["size"]},
                                         {"name", none},
                                         {"description", none},
                                         {"metadata", QJsonObject()},
                                         {"created_at", preciseTimestamp(cloud)},
                                         {"updated_at", none}},
                                        volumeLabels(given));
    cloud.put(Kind::Snapshot, snapshot);
    cloud.schedule(snapshotWork, snapshotSettles, idOf(snapshot));
    return Response::wrapped(202, "snapshot", snapshot);
}

Response listSnapshots(Cloud &cloud, const Request &request)
{
    return Listing{.kind = Kind::Snapshot,
                   .collection = "snapshots",
                   .matches = cinderFilter(request, {"name", "status", "volume_id"}),
                   .unknownMarkerStatus = 404}
        .respond(cloud, request);
}

Response showSnapshot(Cloud &cloud, const Request &request)
{
    return Response::wrapped(200, "snapshot", cloud.require(Kind::Snapshot, request.arguments[0]));
}

Response updateSnapshot(Cloud &cloud, const Request &request)
{
    const QJsonObject given = request.envelope("snapshot");
    allowOnly(given, {"name", "description"});
    changeSnapshot(cloud, request.arguments[0], volumeLabels(given));
    return showSnapshot(cloud, request);
}

Response replaceSnapshotMetadata(Cloud &cloud, const Request &request)
{
    const QJsonObject labels = volumeLabels({{"metadata", request.envelope("metadata")}});
    changeSnapshot(cloud, idOf(cloud.require(Kind::Snapshot, request.arguments[0])), labels);
    return Response::json(200, labels);
}

Response deleteSnapshot(Cloud &cloud, const Request &request)
{
    const QJsonObject snapshot = cloud.require(Kind::Snapshot, request.arguments[0]);
    if (snapshot["status"] != "available" && snapshot["status"] != "error")
        refuse(
            400,
            "Invalid snapshot: Snapshot status must be available or error and must not be part of a group.");
    changeSnapshot(cloud, idOf(snapshot), {{"status", "deleting"}});
    // As Cinder does where its storage keeps a snapshot for the volumes that were made from it.
    const bool isBusy = snapshot["metadata"]["sandbox_delete"] == "after-clones"
                        && cloud.count(Kind::Volume, "snapshot_id", idOf(snapshot)) > 0;
    cloud.schedule(snapshotWork, isBusy ? snapshotSettles : snapshotVanishes, idOf(snapshot));
    return {202};
}

} // namespace

ServiceApi withSnapshots(ServiceApi cinder)
{
    cinder.routes += Routes{
        {"POST", "snapshots", createSnapshot},      {"GET", "snapshots", listSnapshots},
        {"GET", "snapshots/detail", listSnapshots}, {"GET", "snapshots/*", showSnapshot},
        {"PUT", "snapshots/*", updateSnapshot},     {"PUT", "snapshots/*/metadata", replaceSnapshotMetadata},
        {"DELETE", "snapshots/*", deleteSnapshot}};
    cinder.transitions << snapshotSettles << snapshotVanishes;
    return cinder;
}

} // namespace sw::simulation
