#pragma once

#include "services/sandbox/core/ServiceApi.h"

namespace sw::simulation {

/// One of Neutron's collections. They all work alike, apart from these attributes and hooks.
struct Resource {
    Kind kind = Kind::Network;
    QString singular;
    /// What a create may set beside the description, with the defaults. A default also gives the type.
    QJsonObject settable;
    QStringList required;
    /// Those of `settable` that an update may not set.
    QStringList fixed;
    /// What a client only reads, with the first values.
    QJsonObject computed;
    /// Checks and completes an object in which `given` has been set. `old` is empty for a new one.
    void (*prepare)(Cloud &cloud, QJsonObject &object, const QJsonObject &given,
                    const QJsonObject &old) = nullptr;
    /// Refuses a deletion, or brings about its side effects.
    void (*release)(Cloud &cloud, const QJsonObject &object) = nullptr;
    /// What is shown with an object but stored elsewhere.
    QJsonObject (*related)(Cloud &cloud, const QJsonObject &object) = nullptr;

    QString plural() const { return singular.endsWith('y') ? singular.chopped(1) + "ies" : singular + 's'; }
    QJsonObject create(Cloud &cloud, const QJsonObject &given) const;
    QJsonObject update(Cloud &cloud, const QString &id, const QJsonObject &given) const;
    void destroy(Cloud &cloud, const QString &id) const;
    QJsonObject view(Cloud &cloud, const QJsonObject &object) const;
};

const Resource &networks();
const Resource &subnets();
const Resource &ports();
const Resource &routers();
const Resource &floatingIps();
const Resource &securityGroups();
const Resource &securityGroupRules();
const Resource &firewallGroups();
const Resource &firewallPolicies();
const Resource &firewallRules();

/// Refuses an object of another project's.
void requireOwned(const QJsonObject &object);
/// The network on which a port or a subnet is to be made, which must be the project's own, or for a port a
/// shared one.
QJsonObject parentNetwork(Cloud &cloud, const QJsonObject &child);
[[noreturn]] void refuseByPolicy(const QString &rule);
[[noreturn]] void refuseAttribute(const QString &attribute, const QString &reason);
[[noreturn]] void refuseInput(const QString &reason);
[[noreturn]] void refuseRequest(const QString &resource, const QString &reason);

} // namespace sw::simulation
