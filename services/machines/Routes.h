#pragma once

#include "model/plan/State.h"
#include "services/machines/Machine.h"
#include "services/ssh/Route.h"

/// How the state says that a server or host is reached. Nothing here opens a connection.
namespace sw {

/// What SSH takes from the user's machine.
struct Surroundings {
    std::shared_ptr<StackFiles> files; ///< For the stack's folder and the home folder.
    QProcessEnvironment environment;
};

/// A hop, with what decides whether it is trusted. Its `hostKeys` are those that the file gives.
struct Leg {
    Hop hop;
    QString owner;     ///< The record that keeps its pin. A jump host of ~/.ssh/config has its target's.
    QString pinKey;    ///< Where in that record's memo.
    QString serverId;  ///< Empty unless it is a server.
    QString knownName; ///< What known_hosts calls it.
    QString region;    ///< A server's, unless it is the stack's own.

    /// "203.0.113.5:22".
    QString endpoint() const;
};

bool isMachine(const Record &record);
/// Null if there is none.
const Record *machineWithId(const State &state, const QString &id);
MachineFacts machineFacts(const State &state, const Record &machine, const Surroundings &surroundings);
/// Bastions first. Fails for an address that is no machine of the state.
Result<QList<Leg>> legsTo(const State &state, const QString &address, const Surroundings &surroundings);

} // namespace sw
