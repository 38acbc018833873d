#pragma once

#include "services/sandbox/ProjectCopy.h"
#include "services/sandbox/core/ServiceApi.h"

namespace sw::simulation {

ServiceApi designate();
void furnishZones(Cloud &cloud, const ProjectCopy &copy);
/// Without those that every zone has.
qsizetype countRecordsets(Cloud &cloud);

} // namespace sw::simulation
