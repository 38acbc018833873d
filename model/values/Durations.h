#pragma once

#include <QString>

#include <chrono>
#include <optional>

namespace sw {

/// "90s", "10m", "1h30m", or a number of seconds.
std::optional<std::chrono::seconds> parseDuration(const QString &text);

} // namespace sw
