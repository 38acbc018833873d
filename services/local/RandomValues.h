#pragma once

#include "model/values/Value.h"

namespace sw {

/// The value for a `random` with these fields, from the system's secure generator.
Value drawRandomValue(const Value::Map &fields);

} // namespace sw
