#pragma once

#include <QString>

#include <optional>

namespace sw {

// JSON escapes a character beyond U+FFFF as a surrogate pair, as in "\ud83d\ude00", and libyaml refuses that.

/// For JSON that has such pairs, the text with other escapes in their place. Nothing in it moves.
std::optional<QString> jsonWithPairsHidden(const QString &text);

/// What a JSON string, given with its quotes, stands for.
QString jsonStringValue(QStringView quoted);

} // namespace sw
