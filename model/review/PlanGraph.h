#pragma once

#include "model/plan/Plan.h"
#include "model/review/ResourceGraph.h"

namespace sw {

/// The plan's objects as people see them: parts folded into their owners, coloured by `changes`.
ResourceGraph graphOf(const Plan &plan, const QList<Change> &changes);

/// One or two things worth showing about an object.
QStringList factsOf(const Kind &kind, const Value::Map &attributes);

} // namespace sw
