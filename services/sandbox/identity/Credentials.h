#pragma once

#include "services/sandbox/core/ServiceApi.h"

namespace sw::simulation {

/// Application credentials. Their secrets are not kept, so none can log in.
Routes credentialRoutes();

} // namespace sw::simulation
