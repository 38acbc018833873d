#pragma once

#include "model/expressions/Meter.h"

namespace sw::language {

/// Characters as a reader counts them: a letter with its accents is one.
qsizetype characterCount(const QString &text);

/// Terraform's format(), for known arguments. The result has no marks.
Value formatText(const QString &pattern, const Value::List &arguments, Meter &meter);

/// JSON as Terraform writes it, secrets included. The result has no marks.
Value encodeJson(const Value &value, Meter &meter);

} // namespace sw::language
