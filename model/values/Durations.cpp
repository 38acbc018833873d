#include "model/values/Durations.h"

#include <QRegularExpression>

namespace sw {

std::optional<std::chrono::seconds> parseDuration(const QString &text)
{
    static const QRegularExpression form(
        R"(\A(?:([0-9]{1,3})h)? *(?:([0-9]{1,5})m)? *(?:([0-9]{1,6})s?)?\z)");
    const auto match = form.match(text);
    const std::chrono::seconds total = std::chrono::hours(match.captured(1).toInt())
                                       + std::chrono::minutes(match.captured(2).toInt())
                                       + std::chrono::seconds(match.captured(3).toInt());
    return total.count() > 0 ? std::optional(total) : std::nullopt;
}

} // namespace sw
