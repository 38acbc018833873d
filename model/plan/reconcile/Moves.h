#pragma once

#include "model/plan/reconcile/Reconcile.h"

namespace sw {

using Renames = QHash<QString, QString>;

/// Gives these members, their parts and their shorthands new addresses, wherever the state mentions them.
void readdress(const Renames &members, Reconciled &known);

/// Gives what the state holds under a `moved_from` address its new one, wherever the state mentions it,
/// and adds a note for each resource. `groupOf` is asked only about a `for_each`.
void applyMoves(const Stack &stack, const std::function<Group(const QString &address)> &groupOf,
                Reconciled &known);

} // namespace sw
