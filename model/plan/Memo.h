#pragma once

#include "model/plan/State.h"

/// The keys of a record's memo. Installers keep their own beside these.
namespace sw::memo {

/// Of a generated key pair. A server has a copy, since it trusts that key whatever becomes of the pair.
inline const QString privateKey = QStringLiteral("private_key");
inline const QString publicKey = QStringLiteral("public_key");
/// Of a generated key pair that was recovered without its private half.
inline const QString keyLost = QStringLiteral("key_lost");

/// Of an adopted object, until our mark is on it.
inline const QString unmarked = QStringLiteral("unmarked");
/// Of an adopted server's port. If Nova made it, Nova deletes it with the server.
inline const QString goesWithOwner = QStringLiteral("goes_with_owner");

// Of servers and hosts.
inline const QString hostKeys = QStringLiteral("host_keys");
inline const QString formerHostKeys = QStringLiteral("former_host_keys"); ///< From before a rebuild.
inline const QString loggedIn = QStringLiteral("logged_in");
inline const QString rebuildCount = QStringLiteral("rebuilds");

/// Of work on machines: by ID, each one's `rebuildCount` when the work was done.
inline const QString installations = QStringLiteral("installations");

/// Of a Docker host or cluster: those that its last finished run saw.
inline const QString floatingAddresses = QStringLiteral("floating_addresses");

// Of a provision's work on one host. They count `on_destroy` steps once `destroying` is set.
inline const QString stepsDone = QStringLiteral("steps_done");
inline const QString stepRunning = QStringLiteral("step_running");
inline const QString destroying = QStringLiteral("destroying");
inline const QString captured = QStringLiteral("captured");

} // namespace sw::memo
