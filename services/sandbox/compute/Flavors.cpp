#include "services/sandbox/compute/Nova.h"
#include "services/sandbox/core/Listing.h"

namespace sw::simulation {
namespace {

Response listFlavorNames(Cloud &cloud, const Request &request)
{
    const auto brief = [](const QJsonObject &flavor) {
        return picked(flavor, {"id", "name", "description"});
    };
    return Listing{.kind = Kind::Flavor, .collection = "flavors", .view = brief}.respond(cloud, request);
}

Response listFlavors(Cloud &cloud, const Request &request)
{
    return Listing{Kind::Flavor, "flavors"}.respond(cloud, request);
}

Response showFlavor(Cloud &cloud, const Request &request)
{
    return Response::wrapped(200, "flavor", cloud.require(Kind::Flavor, request.arguments[0]));
}

} // namespace

NovaPart flavorApi()
{
    return {{{"GET", "flavors", listFlavorNames},
             {"GET", "flavors/detail", listFlavors},
             {"GET", "flavors/*", showFlavor}}};
}

void seedFlavors(Cloud &cloud)
{
    const auto add = [&](const char *id, const char *name, int vcpus, int ram, int disk) {
        cloud.put(Kind::Flavor, {{"id", id},
                                 {"name", name},
                                 {"vcpus", vcpus},
                                 {"ram", ram},
                                 {"disk", disk},
                                 {"swap", 0},
                                 {"OS-FLV-EXT-DATA:ephemeral", 0},
                                 {"OS-FLV-DISABLED:disabled", false},
                                 {"os-flavor-access:is_public", true},
                                 {"description", QJsonValue()},
                                 {"extra_specs", QJsonObject()}});
    };
    add("1", "m1.tiny", 1, 512, 1);
    add("2", "m1.small", 1, 2048, 20);
    add("3", "m1.medium", 2, 4096, 40);
    add("4", "m1.large", 4, 8192, 80);
}

} // namespace sw::simulation
