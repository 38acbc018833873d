#pragma once

#include "model/stack/Stack.h"

namespace sw {

/// A value for a variable, and where it came from.
struct Offer {
    Value value;
    QString origin;
    SourceLocation location;
};

/// The value as the variable's type. One of another type, or not among its choices, is reported and unknown.
Value checkedValue(const Variable &variable, const Offer &offer, Diagnostics &diagnostics);
/// An error unless the rule's condition gave true, or is not known yet.
Diagnostics judgeRule(const Variable &variable, const VariableRule &rule, const Value &verdict);

} // namespace sw
