#pragma once

#include "model/expressions/Meter.h"

/// HCL's automatic conversions. A failure names types and never values, which may be secret.
namespace sw::language {

[[noreturn]] void failType(const QString &expected, const Value &found);

QString textOf(const Value &value);
double numberOf(const Value &value);
qint64 integerOf(const Value &value);
bool boolOf(const Value &value);

inline bool isResource(const Value &value)
{
    return !value.resourceAddress().isEmpty();
}

/// `taken` in the type that it shares with `other`, as for the two results of a conditional.
Value unified(const Value &taken, const Value &other, Meter &meter);
/// The same values, but if they mix text with numbers or bools and nothing else, all as text.
Value::List withCommonType(const Value::List &values, Meter &meter);

} // namespace sw::language
