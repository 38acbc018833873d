#pragma once

#include "model/plan/Plan.h"

#include <QSet>

namespace sw {

/// The state, corrected by what the cloud holds.
struct Reconciled {
    State state;
    CloudView cloud;
    QSet<QString> vanished; ///< Addresses whose objects were deleted behind our back.
    QList<Removal> twins;
    Diagnostics diagnostics;
    bool adopts = true; ///< False for a plan that only serves to tell what the state and the marks hold.
};

/// Drops what is gone, takes in what an interrupted run made, and finds twins and other lineages' objects.
Reconciled reconcile(State state, CloudView cloud);

/// Of several objects from one intent, the one to go on with.
RemoteObject bestOf(const QList<RemoteObject> &made);
/// Makes a twin the object of the record that `asked` was an intent for, and the object that it had a twin.
void yieldToTwin(State &state, const Record &asked, const QString &twin);
Diagnostic twinLeftAlone(const Record &record, const RemoteObject &twin);

/// A link that is found later may be anyone's. A key pair has no mark either, but its name and key tell.
bool canHaveTwin(const Kind &kind);

} // namespace sw
