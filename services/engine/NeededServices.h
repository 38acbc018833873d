#pragma once

#include "model/plan/Plan.h"
#include "services/drivers/Errand.h"

namespace sw {

/// Those that a run of the plan may speak to.
QList<Service> servicesNeededBy(const Plan &plan);
/// For each service that the file needs and the cloud's catalog lacks, an error at the first resource that
/// needs it. Other services are not asked anything.
Task<Diagnostics> missingServices(const Errand *errand, const Plan *offline);

} // namespace sw
