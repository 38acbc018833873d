#pragma once

#include "model/plan/reconcile/Reconcile.h"

namespace sw {

/// Gives a new address the record of an old one that means the same object: a rule that moved out of its
/// group's list, or a port whose network is now named by ID. True if any moved, which voids the plan.
bool rehomeOrphans(const Plan &plan, Reconciled &known);

/// Adds what must be deleted, and lets go of what must stay.
void planRemovals(Plan &plan, const Reconciled &known, const QList<RemoteObject> &lookedUp);

/// Refuses the loss of what is protected.
Diagnostics checkProtection(const Plan &plan);

/// For a destroy: lets rules go with their group, an association with its address, and the attachment of a
/// volume that is deleted too with its server.
void takeLinksAlong(QList<Removal> &removals);

} // namespace sw
