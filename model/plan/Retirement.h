#pragma once

#include "model/plan/Plan.h"

/// `create_before_destroy`. While its successor is made, an object stays in the state under a retired
/// address.
namespace sw {

/// The record as the state holds it once it has made way.
Record retired(Record record);
/// The address that a retired object had; any other address as it is.
QString unretiredAddress(const QString &address);
/// Gives a retired object its address back where its successor was never made, or has failed.
void reinstate(State &state, const CloudView &cloud);

/// Marks the replacements that create first: those that ask for it, their parts, and what they stand on.
void chooseCreatingFirst(Plan &plan);
/// Refuses those whose successor needs something that only one can have.
Diagnostics checkCreatingFirst(const Plan &plan);

} // namespace sw
