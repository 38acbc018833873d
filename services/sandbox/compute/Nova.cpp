#include "services/sandbox/compute/Nova.h"

namespace sw::simulation {

ServiceApi nova()
{
    ServiceApi api{
        .name = "compute",
        .version = "v2.1",
        .microversion = 100,
        .versions =
            [](const QJsonObject &entry) { return Response::wrapped(200, "versions", listOf(entry)); },
        .errorBody = faultBody,
        .seed = seedFlavors};
    for (const NovaPart &part : {flavorApi(), keypairApi(), serverGroupApi(), serverBuildApi(), serverApi(),
                                 serverActionApi(), interfaceApi(), volumeAttachmentApi()}) {
        api.routes += part.routes;
        api.transitions += part.transitions;
    }
    return api;
}

} // namespace sw::simulation
