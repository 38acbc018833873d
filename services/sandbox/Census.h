#pragma once

#include "services/sandbox/core/Cloud.h"

namespace sw::simulation {

/// What the project owns, with the keys and the exceptions of tests/lab/cloud/leaks.sql.
QJsonObject takeCensus(Cloud &cloud);

} // namespace sw::simulation
