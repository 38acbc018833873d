#pragma once

#include "services/sandbox/ProjectCopy.h"
#include "services/sandbox/core/Cloud.h"

namespace sw::simulation {

/// Fills an empty cloud with another's objects, under their own IDs and with nothing under way.
void furnishFrom(Cloud &cloud, const ProjectCopy &copy);

} // namespace sw::simulation
