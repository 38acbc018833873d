#include "services/sandbox/image/Glance.h"

#include "services/sandbox/core/Listing.h"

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
            .routes = {{"GET", "images", listImages}, {"GET", "images/*", showImage}},
            .seed = seedImages};
}

QString publishImage(Cloud &cloud, const QString &name, const QJsonObject &properties)
{
    const QString id = cloud.newId();
    const QJsonObject image{
        {"id", id},
        {"name", name},
        {"status", "active"},
        {"visibility", "public"},
        {"owner", operatorProjectId},
        {"disk_format", "raw"},
        {"container_format", "bare"},
        {"size", 1 << 20},
        {"min_disk", 0},
        {"min_ram", 0},
        {"protected", false},
        {"os_hidden", false},
        {"tags", QJsonArray()},
        {"self", "/v2/images/" + id},
        {"created_at", cloud.timestamp()},
        {"updated_at", cloud.timestamp()},
    };
    cloud.put(Kind::Image, merged(image, properties));
    return id;
}

} // namespace sw::simulation
