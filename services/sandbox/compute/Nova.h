#pragma once

#include "services/sandbox/core/ServiceApi.h"

namespace sw::simulation {

ServiceApi nova();

/// One part of Nova's API, with the steps that it schedules.
struct NovaPart {
    Routes routes;
    QList<Transition> transitions;
};

NovaPart flavorApi();
NovaPart keypairApi();
NovaPart serverGroupApi();
NovaPart serverBuildApi();
NovaPart serverApi();
NovaPart serverActionApi();
NovaPart interfaceApi();
NovaPart volumeAttachmentApi();

void seedFlavors(Cloud &cloud);

} // namespace sw::simulation
