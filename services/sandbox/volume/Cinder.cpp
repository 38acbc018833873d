#include "services/sandbox/volume/Cinder.h"

#include "services/sandbox/core/Listing.h"
#include "services/sandbox/volume/Snapshots.h"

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

QString volumeTypeName(Cloud &cloud, const QString &wanted)
{
    if (wanted.isEmpty())
        return defaultVolumeType;
    if (cloud.count(Kind::VolumeType, "name", wanted) > 0)
        return wanted;
    return text(cloud.require(Kind::VolumeType, wanted), u"name");
}

QJsonObject takenFromImage(Cloud &cloud, const QString &id, int size)
{
    const QJsonObject image = cloud.require(Kind::Image, id, 400);
    if (image["status"] != "active")
        refuse(400, QString("Invalid input received: Image %1 is not active.").arg(id));
    if (size < image["min_disk"].toInt()) {
        refuse(
            400,
            QString(
                "Invalid input received: Volume size %1GB cannot be smaller than the image minDisk size %2GB.")
                .arg(size)
                .arg(image["min_disk"].toInt()));
    }
    return {{"volume_image_metadata", QJsonObject{{"image_id", id}, {"image_name", image["name"]}}}};
}

/// What a new volume takes from its image, snapshot or source volume.
QJsonObject inheritanceOf(Cloud &cloud, const QJsonObject &given, int size)
{
    if (const QString image = text(given, u"imageRef"); !image.isEmpty())
        return takenFromImage(cloud, image, size);
    const bool isRestored = given["snapshot_id"].isString();
    const QString key = isRestored ? "snapshot_id" : "source_volid";
    if (!given[key].isString())
        return {};
    const QJsonObject source = cloud.require(isRestored ? Kind::Snapshot : Kind::Volume, text(given, key));
    if (source["status"] != "available" && source["status"] != "in-use") {
        refuse(
            400,
            QString(
                "Invalid volume: Originating source status must be one of 'available,in-use' values, not %1")
                .arg(text(source, u"status")));
    }
    if (size < source["size"].toInt()) {
        refuse(
            400,
            QString(
                "Invalid input received: Volume size '%1'GB cannot be smaller than its source, which is %2GB.")
                .arg(size)
                .arg(source["size"].toInt()));
    }
    const QJsonObject original =
        isRestored ? cloud.require(Kind::Volume, text(source, u"volume_id")) : source;
    return merged(picked(original, {"volume_image_metadata", "volume_type"}), {{key, idOf(source)}});
}

Response createVolume(Cloud &cloud, const Request &request)
{
    const QJsonObject given = request.envelope("volume");
    const int size = sizeIn(given, "size");
    const QString zone = given["availability_zone"].toString(zoneName);
    if (zone != zoneName && !cloud.isCopy())
        refuse(400, QString("Availability zone '%1' is invalid.").arg(zone));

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
    volume = merged(merged(volume, inheritanceOf(cloud, given, size)), volumeLabels(given));
    const QJsonObject type = cloud.where(Kind::VolumeType, "name", text(volume, u"volume_type")).value(0);
    volume["multiattach"] = type["extra_specs"]["multiattach"].toString().endsWith("True");
    cloud.put(Kind::Volume, volume);
    cloud.schedule(volumeWork, volumeSettles, idOf(volume));
    return Response::wrapped(202, "volume", published(volume));
}

Response listVolumes(Cloud &cloud, const Request &request)
{
    Listing listing{Kind::Volume, "volumes",
                    cinderFilter(request, {"name", "status", "bootable", "availability_zone", "size"})};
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
    if (volume["status"] != "available" || cloud.count(Kind::Snapshot, "volume_id", idOf(volume)) > 0) {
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
    cloud.put(Kind::VolumeType, {{"id", "ffffffff-0000-4000-8000-000000000001"},
                                 {"name", "multiattach"},
                                 {"is_public", true},
                                 {"description", "For several servers at once"},
                                 {"extra_specs", QJsonObject{{"multiattach", "<is> True"}}}});
}

} // namespace

ServiceApi cinder()
{
    return withSnapshots(
        {.name = "volume",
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
         .seed = seedVolumeTypes});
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
    QJsonObject labels = picked(given, {"name", "description", "metadata"});
    for (const char *key : {"name", "description"}) {
        if (given[key].isString())
            labels[key] = given[key].toString().trimmed();
    }
    return labels;
}

std::function<bool(const QJsonObject &)> cinderFilter(const Request &request, const QStringList &keys)
{
    const auto query = request.query();
    static const QStringList common{"metadata", "limit", "marker", "sort", "created_at", "updated_at"};
    for (const QString &key : query.keys()) {
        if (!keys.contains(key) && !common.contains(key))
            refuse(400, QString("Invalid filters %1 are found in query options.").arg(key));
    }
    const QJsonObject metadata = QJsonDocument::fromJson(query.value("metadata").toUtf8()).object();
    return [query, keys, metadata](const QJsonObject &object) {
        for (const QString &key : keys) {
            if (query.contains(key) && object[key].toVariant().toString() != query.value(key))
                return false;
        }
        return picked(object["metadata"].toObject(), metadata.keys()) == metadata;
    };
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
