#pragma once

#include <QString>

#include <optional>

namespace sw::simulation {

/// The tables of the store.
enum class Kind {
    Network,
    Subnet,
    Port,
    Router,
    FloatingIp,
    SecurityGroup,
    Rule,
    FirewallGroup,
    FirewallPolicy,
    FirewallRule,
    Flavor,
    Keypair,
    ServerGroup,
    Server,
    Attachment,
    Volume,
    VolumeType,
    Snapshot,
    Image,
    Credential,
    LoadBalancer,
    Listener,
    Pool,
    Member,
    Monitor,
    L7Policy,
    L7Rule,
    Zone,
    Recordset,
    Event,
    Counter,
};

struct KindInfo {
    QString name;           ///< In the file and in the census.
    QString missingMessage; ///< The service's words for an unknown ID, which is %1.
    QString missingType;    ///< Neutron's type for that error.
};

const KindInfo &infoOf(Kind kind);
std::optional<Kind> kindNamed(const QString &name);

} // namespace sw::simulation
