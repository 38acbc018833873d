#pragma once

#include "services/sandbox/ProjectCopy.h"
#include "services/sandbox/core/ServiceApi.h"

namespace sw::simulation {

ServiceApi octavia();
void furnishBalancers(Cloud &cloud, const ProjectCopy &copy);

} // namespace sw::simulation
