#pragma once

#include "model/instances/Instance.h"

namespace sw {

/// What the file says about the way to each server and host.
class Approaches {
public:
    using Instances = QList<const Instance *>;

    explicit Approaches(const Instances &instances);

    /// Null for what is not in the file.
    const Instance *find(const QString &address) const { return m_byAddress.value(address); }
    /// The machine, then its bastion, and so on outwards.
    Instances hops(const QString &machine) const;
    Instances associationsOf(const Instance &server) const;
    /// The security groups on all of its ports; nothing if the file does not tell them all.
    std::optional<QStringList> groupsOf(const Instance &server) const;
    Instances rulesOf(const QString &group) const { return m_users.value({"security_group_rule", group}); }
    /// The addresses of all that must be in place before this instance can log in and do its work.
    QStringList prerequisitesOf(const Instance &instance) const;

private:
    QStringList swarmManagersBefore(const Instance &member) const;

    QHash<QString, const Instance *> m_byAddress;
    QHash<std::pair<QString, QString>, Instances> m_users; ///< By their kind and the address that they name.
    Instances m_swarmManagers;
};

} // namespace sw
