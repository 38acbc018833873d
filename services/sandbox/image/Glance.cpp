#include "services/sandbox/image/Glance.h"

#include "services/sandbox/core/Listing.h"

#include <QJsonDocument>

namespace sw::simulation {
namespace {

bool imageMatches(const QJsonObject &image, const QMultiMap<QString, QString> &query)
{
    static const QStringList notFilters{"limit", "marker", "sort", "sort_key", "sort_dir"};
    for (const auto &[key, wanted] : query.asKeyValueRange()) {
        const bool matches = key == "tag" ? image["tags"].toArray().contains(wanted)
                                          : image[key].toVariant().toString() == wanted;
        if (!matches && !notFilters.contains(key))
            return false;
    }
    return true;
}

Response listImages(Cloud &cloud, const Request &request)
{
    const auto query = request.query();
    const Listing listing{Kind::Image, "images",
                          [&](const QJsonObject &image) { return imageMatches(image, query); }};
    QJsonObject page = listing.page(cloud, request);
    // Glance alone gives its link as a relative "next".
    for (const QJsonObject &next : objects(page.take("images_links")))
        page["next"] = text(next, u"href").mid(endpointOf("image").size());
    return Response::json(200, merged(page, {{"first", "/v2/images"}, {"schema", "/v2/schemas/images"}}));
}

Response showImage(Cloud &cloud, const Request &request)
{
    return Response::json(200, cloud.require(Kind::Image, request.arguments[0]));
}

QJsonObject blankImage(const Cloud &cloud, const QString &id)
{
    const QJsonValue none;
    return {{"id", id},
            {"name", none},
            {"status", "queued"},
            {"visibility", "shared"},
            {"owner", projectId},
            {"disk_format", none},
            {"container_format", none},
            {"size", none},
            {"checksum", none},
            {"os_hash_algo", none},
            {"os_hash_value", none},
            {"min_disk", 0},
            {"min_ram", 0},
            {"protected", false},
            {"os_hidden", false},
            {"tags", QJsonArray()},
            {"self", "/v2/images/" + id},
            {"created_at", cloud.timestamp()},
            {"updated_at", cloud.timestamp()}};
}

void checkImageKey(const QString &key, const QJsonValue &value)
{
    static const QStringList readOnly{"status",        "size",  "checksum", "os_hash_algo",
                                      "os_hash_value", "owner", "self"};
    if (readOnly.contains(key))
        refuse(403, QString("Attribute '%1' is read-only.").arg(key));
    if (key == "visibility" && value == "public")
        refuse(403, "You are not authorized to complete publicize_image action.");
}

QJsonObject ownImage(Cloud &cloud, const Request &request)
{
    const QJsonObject image = cloud.require(Kind::Image, request.arguments[0]);
    if (image["owner"] != projectId)
        refuse(403, "You are not authorized to complete this action.");
    return image;
}

Response createImage(Cloud &cloud, const Request &request)
{
    const QJsonObject given = request.body();
    for (const QString &key : given.keys())
        checkImageKey(key, given[key]);
    const QString id = given.contains("id") ? idOf(given) : cloud.newId();
    if (cloud.find(Kind::Image, id))
        refuse(409, QString("Image with identifier %1 already exists!").arg(id));
    const QJsonObject image = merged(blankImage(cloud, id), given);
    cloud.put(Kind::Image, image);
    return Response::json(201, image);
}

Response storeImageData(Cloud &cloud, const Request &request)
{
    const QJsonObject image = ownImage(cloud, request);
    if (image["status"] != "queued")
        refuse(
            409,
            QString("Image status transition from %1 to saving is not allowed").arg(text(image, u"status")));
    const QJsonObject data = request.body();
    cloud.patch(Kind::Image, idOf(image),
                {{"status", "active"},
                 {"size", data["size"]},
                 {"checksum", data["md5"]},
                 {"os_hash_algo", "sha512"},
                 {"os_hash_value", data["sha512"]},
                 {"updated_at", cloud.timestamp()}});
    return {204};
}

Response patchImage(Cloud &cloud, const Request &request)
{
    QJsonObject image = ownImage(cloud, request);
    for (const QJsonObject &step : objects(QJsonDocument::fromJson(request.content).array())) {
        const QString key = text(step, u"path").mid(1).replace("~1", "/").replace("~0", "~");
        checkImageKey(key, step["value"]);
        if (key.endsWith("_format") && image.value("status") != "queued")
            refuse(403, QString("Attribute %1 can be only replaced for a queued image.").arg(key));
        if (step["op"] != "add" && !image.contains(key))
            refuse(409, QString("Property %1 does not exist.").arg(key));
        if (step["op"] == "remove")
            image.remove(key);
        else
            image[key] = step["value"];
    }
    image["updated_at"] = cloud.timestamp();
    cloud.put(Kind::Image, image);
    return Response::json(200, image);
}

Response deleteImage(Cloud &cloud, const Request &request)
{
    const QJsonObject image = ownImage(cloud, request);
    if (image["protected"].toBool())
        refuse(403, QString("Image %1 is protected and cannot be deleted.").arg(idOf(image)));
    cloud.remove(Kind::Image, idOf(image));
    return {204};
}

QJsonObject glanceError(const Refusal &refusal)
{
    const QString title = reasonPhrase(refusal.status);
    return {{"message", refusal.message + "<br /><br />\n\n\n"},
            {"code", QString::number(refusal.status) + ' ' + title},
            {"title", title}};
}

void seedImages(Cloud &cloud)
{
    publishImage(cloud, "stub");
    publishImage(cloud, "debian-13", {{"os_distro", "debian"}});
    publishImage(cloud, "ubuntu-24.04", {{"os_distro", "ubuntu"}});
}

} // namespace

ServiceApi glance()
{
    return {.name = "image",
            .version = "v2",
            .versions =
                [](const QJsonObject &entry) { return Response::wrapped(300, "versions", listOf(entry)); },
            .errorBody = glanceError,
            .routes = {{"GET", "images", listImages},
                       {"POST", "images", createImage},
                       {"GET", "images/*", showImage},
                       {"PATCH", "images/*", patchImage},
                       {"PUT", "images/*/file", storeImageData},
                       {"DELETE", "images/*", deleteImage}},
            .seed = seedImages};
}

QString publishImage(Cloud &cloud, const QString &name, const QJsonObject &properties)
{
    const QString id = cloud.newId();
    const QJsonObject image{{"name", name},           {"status", "active"},
                            {"visibility", "public"}, {"owner", operatorProjectId},
                            {"disk_format", "raw"},   {"container_format", "bare"},
                            {"size", 1 << 20}};
    cloud.put(Kind::Image, merged(merged(blankImage(cloud, id), image), properties));
    return id;
}

} // namespace sw::simulation
