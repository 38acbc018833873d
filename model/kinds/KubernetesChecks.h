#pragma once

#include "model/kinds/Kind.h"

namespace sw::tables {

void normalizeCluster(Value::Map &settings, const Complain &complain);

} // namespace sw::tables
