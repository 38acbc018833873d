#pragma once

#include "services/ssh/Agent.h"
#include "services/ssh/Keys.h"

namespace sw::ssh {

/// One key to offer.
struct Identity {
    QString name;                     ///< For people.
    std::optional<PublicKey> offered; ///< The key or its certificate. Without one, libssh2 derives it.
    QByteArray privateKey;            ///< Empty when the agent signs,
    PublicKey agentKey;               ///< with this.
    QString passphrase;
};

struct Identities {
    QList<Identity> usable; ///< In the order to try them, each once, since a host allows few tries.
    QString problem;        ///< With the first of the hop's `keyFiles` that cannot be used.
    QStringList lockedDefaults;
};

Identities identitiesFor(const Hop &hop, const KeyPassphrases *passphrases, Agent &agent);

} // namespace sw::ssh
