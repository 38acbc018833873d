#include "services/sandbox/volume/Cinder.h"

#include "services/sandbox/core/Listing.h"

#include <QJsonDocument>

namespace sw::simulation {
namespace {

constexpr Duration volumeWork{1000};
const QString defaultVolumeType = QStringLiteral("__DEFAULT__");

/// Ends a creation or a growth.
void settleVolume(Cloud &cloud, const QString &id)
{
    const QJsonObject volume = cloud.find(Kind::Volume, id).value_or(QJsonObject());
    setVolumeStatus(cloud, id, volume["attachments"].toArray().isEmpty() ? "available" : "in-use",
                    {{"size", volume["_size"]},
                     {"bootable", volume.contains("volume_image_metadata") ? "true" : "false"}});
}

const Transition volumeSettles{"volume-settles", settleVolume};
const Transition volumeVanishes{"volume-vanishes",
                                [](Cloud &cloud, const QString &id) { cloud.remove(Kind::Volume, id); }};

int sizeIn(const QJsonObject &fields, const QString &key)
{
    const int size = fields[key].isString() ? fields[key].toString().toInt() : fields[key].toInt();
    if (size < 1)
        refuseField(key, "It must be an integer of at least 1.");
    return size;
}

QJsonObject volumeLabels(const QJsonObject &given)
{
    for (const char *key : {"name", "description"}) {
        if (given[key].toString().size() > 255)
            refuseField(key, "It is too long.");
    }
    const QJsonObject metadata = given["metadata"].toObject();
    for (auto item = metadata.begin(); item != metadata.end(); ++item) {
        if (!item->isString() || item->toString().size() > 255 || item.key().isEmpty()
            || item.key().size() > 255)
            refuseField("metadata", "Keys and values must be strings of at most 255 characters.");
    }
    return picked(given, {"name", "description", "metadata"});
}

QString volumeTypeName(Cloud &cloud, const QString &wanted)
{
    if (wanted.isEmpty())
        return defaultVolumeType;
    if (cloud.count(Kind::VolumeType, "name", wanted) > 0)
        return wanted;
    return text(cloud.require(Kind::VolumeType, wanted), u"name");
}

Response createVolume(Cloud &cloud, const Request &request)
{
    const QJsonObject given = request.envelope("volume");
    const int size = sizeIn(given, "size");
    const QString zone = given["availability_zone"].toString(zoneName);
    if (zone != zoneName && !cloud.isCopy())
        refuse(400, QString("Availability zone '%1' is invalid.").arg(zone));
    if (const QString snapshot = text(given, u"snapshot_id"); !snapshot.isEmpty())
        refuse(404, QString("Snapshot %1 could not be found.").arg(snapshot));

    const QJsonValue none;
    QJsonObject volume{
        {"id", cloud.newId()},
        {"status", "creating"},
        {"size", size},
        {"_size", size},
        {"name", none},
        {"description", none},
        {"metadata", QJsonObject()},
        {"availability_zone", zone},
        {"volume_type", volumeTypeName(cloud, text(given, u"volume_type"))},
        {"snapshot_id", none},
        {"source_volid", none},
        {"bootable", "false"},
        {"encrypted", false},
        {"multiattach", false},
        {"attachments", QJsonArray()},
        {"user_id", userId},
        {"os-vol-tenant-attr:tenant_id", projectId},
        {"created_at", preciseTimestamp(cloud)},
        {"updated_at", none},
    };
    if (const QString source = text(given, u"source_volid"); !source.isEmpty())
        volume["source_volid"] = idOf(cloud.require(Kind::Volume, source));
    if (const QString image = text(given, u"imageRef"); !image.isEmpty()) {
        const QString name = text(cloud.require(Kind::Image, image, 400), u"name");
        volume["volume_image_metadata"] = QJsonObject{{"image_id", image}, {"image_name", name}};
    }
    volume = merged(volume, volumeLabels(given));
    cloud.put(Kind::Volume, volume);
    cloud.schedule(volumeWork, volumeSettles, idOf(volume));
    return Response::wrapped(202, "volume", published(volume));
}

Listing volumeListing(const Request &request)
{
    const auto query = request.query();
    static const QStringList known{"name",  "status", "metadata", "bootable",   "availability_zone", "size",
                                   "limit", "marker", "sort",     "created_at", "updated_at"};
    for (const QString &key : query.keys()) {
        if (!known.contains(key))
            refuse(400, QString("Invalid filters %1 are found in query options.").arg(key));
    }
    const QJsonObject metadata = QJsonDocument::fromJson(query.value("metadata").toUtf8()).object();
    return {Kind::Volume, "volumes", [query, metadata](const QJsonObject &volume) {
                for (const char *key : {"name", "status", "bootable", "availability_zone", "size"}) {
                    if (query.contains(key) && volume[key].toVariant().toString() != query.value(key))
                        return false;
                }
                return picked(volume["metadata"].toObject(), metadata.keys()) == metadata;
            }};
}

Response listVolumes(Cloud &cloud, const Request &request)
{
    Listing listing = volumeListing(request);
    listing.unknownMarkerStatus = 404;
    if (!request.url.path().endsWith("/detail"))
        listing.view = [](const QJsonObject &volume) { return picked(volume, {"id", "name"}); };
    return listing.respond(cloud, request);
}

Response showVolume(Cloud &cloud, const Request &request)
{
    return Response::wrapped(200, "volume", published(cloud.require(Kind::Volume, request.arguments[0])));
}

Response updateVolume(Cloud &cloud, const Request &request)
{
    const QJsonObject given = request.envelope("volume");
    allowOnly(given, {"name", "description", "metadata"});
    const QJsonObject volume = cloud.require(Kind::Volume, request.arguments[0]);
    setVolumeStatus(cloud, idOf(volume), text(volume, u"status"), volumeLabels(given));
    return showVolume(cloud, request);
}

Response extendVolume(Cloud &cloud, const Request &request)
{
    const QJsonObject volume = cloud.require(Kind::Volume, request.arguments[0]);
    const int size = sizeIn(request.envelope("os-extend"), "new_size");
    if (size <= volume["size"].toInt()) {
        refuse(400, QString("Invalid input received: New size for extend must be greater than current size. "
                            "(current: %1, extended: %2).")
                        .arg(volume["size"].toInt())
                        .arg(size));
    }
    if (volume["status"] != "available" && volume["status"] != "in-use") {
        refuse(
            400,
            QString(
                "Invalid volume: Volume %1 status must be 'available' or 'in-use' to extend, currently %2.")
                .arg(idOf(volume), text(volume, u"status")));
    }
    setVolumeStatus(cloud, idOf(volume), "extending", {{"_size", size}});
    cloud.schedule(volumeWork, volumeSettles, idOf(volume));
    return {202};
}

Response deleteVolume(Cloud &cloud, const Request &request)
{
    const QJsonObject volume = cloud.require(Kind::Volume, request.arguments[0]);
    if (volume["status"] != "available") {
        refuse(400,
               "Invalid volume: Volume status must be available or error or error_restoring or "
               "error_extending or error_managing and must not be migrating, attached, belong to a group "
               "or have snapshots.");
    }
    setVolumeStatus(cloud, idOf(volume), "deleting");
    cloud.schedule(volumeWork, volumeVanishes, idOf(volume));
    return {202};
}

Response listVolumeTypes(Cloud &cloud, const Request &request)
{
    return Listing{Kind::VolumeType, "volume_types"}.respond(cloud, request);
}

Response showVolumeType(Cloud &cloud, const Request &request)
{
    return Response::wrapped(200, "volume_type", cloud.require(Kind::VolumeType, request.arguments[0]));
}

void seedVolumeTypes(Cloud &cloud)
{
    cloud.put(Kind::VolumeType, {{"id", cloud.newId()},
                                 {"name", defaultVolumeType},
                                 {"is_public", true},
                                 {"description", "Default Volume Type"},
                                 {"extra_specs", QJsonObject()}});
}

} // namespace

ServiceApi cinder()
{
    return {.name = "volume",
            .version = "v3",
            .microversion = 71,
            .versions =
                [](const QJsonObject &entry) { return Response::wrapped(300, "versions", listOf(entry)); },
            .errorBody = faultBody,
            .routes = {{"POST", "volumes", createVolume},
                       {"GET", "volumes", listVolumes},
                       {"GET", "volumes/detail", listVolumes},
                       {"GET", "volumes/*", showVolume},
                       {"PUT", "volumes/*", updateVolume},
                       {"POST", "volumes/*/action", extendVolume},
                       {"DELETE", "volumes/*", deleteVolume},
                       {"GET", "types", listVolumeTypes},
                       {"GET", "types/*", showVolumeType}},
            .transitions = {volumeSettles, volumeVanishes},
            .seed = seedVolumeTypes};
}

void setVolumeStatus(Cloud &cloud, const QString &id, const QString &status, const QJsonObject &changes)
{
    cloud.patch(Kind::Volume, id,
                merged(changes, {{"status", status}, {"updated_at", preciseTimestamp(cloud)}}));
}

QString preciseTimestamp(const Cloud &cloud)
{
    return cloud.now().toString("yyyy-MM-dd'T'HH:mm:ss'.000000'");
}

} // namespace sw::simulation
