#pragma once

#include "model/values/Value.h"

#include <QJsonValue>

#include <optional>

namespace sw {

/// What stands in for a sensitive value, and for an unknown one, in JSON and on screen.
inline const QString sensitivePlaceholder = QStringLiteral("(sensitive)");
inline const QString unknownPlaceholder = QStringLiteral("(known after apply)");

/// The shortest decimal text that reads back as the same number, with no exponent.
QString numberText(double number);
/// A finite decimal number such as "-1.5" or "1e3", or nothing.
std::optional<double> parseNumber(const QString &text);
/// A string, number or bool as text, whether sensitive or not; nothing for other types.
std::optional<QString> scalarText(const Value &value);
/// "a string", "a list" and so on, for messages.
QString typeDescription(const Value &value);

/// One line for people, with strings quoted and secrets masked.
QString displayText(const Value &value);
/// Secrets are masked; pass `value.revealed()` to send them.
QJsonValue toJson(const Value &value);
Value fromJson(const QJsonValue &json);
/// Compact JSON for any value, a bare string or number included.
QByteArray jsonText(const QJsonValue &json);

} // namespace sw
