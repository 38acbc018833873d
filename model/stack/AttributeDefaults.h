#pragma once

#include "model/values/Value.h"

#include <optional>

namespace sw {

/// The value with the default of each `optional(T, default)` in its type put where it has null or nothing.
/// Nothing if a default is no constant.
std::optional<Value> withAttributeDefaults(const QString &typeText, const Value &value);

} // namespace sw
