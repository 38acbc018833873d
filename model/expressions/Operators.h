#pragma once

#include "model/expressions/Meter.h"
#include "model/expressions/Syntax.h"

namespace sw::language {

/// Nothing when only an apply can tell. Resources are equal if their addresses are. The marks of all that
/// was compared go into `marks`.
std::optional<bool> areEqual(const Value &left, const Value &right, MarkSet &marks, Meter &meter);

Value applyUnary(syntax::Operator op, const Value &operand);
/// Whether `left` alone gives the result, as in `false && ...`.
bool decidesAlone(syntax::Operator op, const Value &left);
/// The result has no marks; they go into `marks`.
Value applyBinary(syntax::Operator op, const Value &left, const Value &right, MarkSet &marks, Meter &meter);

} // namespace sw::language
