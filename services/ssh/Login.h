#pragma once

#include "services/ssh/SshPool.h"

namespace sw::ssh {

class Wire;

struct LoginRequest {
    Hop hop;
    std::shared_ptr<KeyPassphrases> passphrases;
    QStringList refused; ///< The names of what earlier connections have tried.
};

struct LoginOutcome {
    std::optional<SshFailure> failure; ///< Without its hop.
    QStringList refused;
    /// The host would take no more tries, and some are left for another connection.
    bool hasMoreToTry = false;
};

/// Agrees on keys, checks the host's, and only then logs in. It blocks on the wire, the agent and the
/// decryption of keys, so it runs on a thread of its own. Cutting the wire ends it.
LoginOutcome logIn(Wire &wire, const LoginRequest &request);

} // namespace sw::ssh
