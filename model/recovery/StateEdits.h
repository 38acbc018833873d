#pragma once

#include "model/diagnostics/Result.h"
#include "model/plan/Plan.h"

/// What a user may do to a state by hand. `file` is the offline plan, by which each warns of what the next
/// plan will make of it. Each returns the addresses that it has dealt with, as they are afterwards.
namespace sw {

/// Drops a resource, or a group's members, with their parts and shorthands.
Result<QStringList> forgetAddress(State &state, const QString &address, const Plan &file);
/// Gives a resource, or all of a group's members, another address.
Result<QStringList> moveAddress(State &state, const QString &from, const QString &to, const Plan &file);

} // namespace sw
