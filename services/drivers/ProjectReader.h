#pragma once

#include "services/drivers/Errand.h"
#include "services/sandbox/ProjectCopy.h"

namespace sw {

/// Reads all that the project holds and may use. A quota that cannot be read is a warning.
Task<Result<ProjectCopy>> copyProject(const Errand *errand, QList<Service> services, bool withQuotas);

} // namespace sw
