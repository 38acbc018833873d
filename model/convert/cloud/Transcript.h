#pragma once

#include "model/convert/Draft.h"
#include "model/convert/cloud/Holdings.h"

namespace sw::convert::cloud {

/// What to write for a field in place of the object's own value. A null node leaves the field out.
using Overrides = QHash<QString, Node>;

/// Live objects on their way into a draft. First all are taken, so that each has its key; then written.
class Transcript {
public:
    Transcript(const Holdings &holdings, Draft &draft);

    const Holdings &holdings() const { return m_holdings; }
    /// `fallback` is the key for an object whose name gives none.
    void take(const RemoteObject &object, const QString &fallback = {});
    /// Empty unless it is taken.
    QString keyOf(const RemoteObject *object) const { return m_keys.value(object); }
    bool isTaken(const RemoteObject *object) const { return m_keys.contains(object); }

    /// Its key, or that of a lookup. Null if the project cannot see it.
    Node reference(const QString &kind, const QString &id);
    /// An image, flavor, volume type or external network, by its name where that is safe.
    Node catalogEntry(const QString &kind, const QString &idOrName) const;
    /// Its fields, in the order of its kind, without those that say nothing.
    Node fieldsOf(const RemoteObject &object, const Overrides &overrides = {});
    /// Adds the resource that adopts a taken object.
    Node &write(const RemoteObject &object, const Overrides &overrides = {});
    /// Adds a resource that has no object with an ID behind it.
    void writeLink(const QString &kind, const QString &wantedKey, Node fields);
    /// Puts the lookups first.
    void close();

    /// Reports the object, or a `part` of it, and marks it in `holder`: by default among the resources.
    void leaveOut(const RemoteObject &object, const QString &part, const QString &why,
                  Node *holder = nullptr);

private:
    QString claimKey(const QString &wanted, const QString &kind);
    Node valueOf(const Field &field, const Value &value, const RemoteObject &object, Node &holder);
    Node recordOf(const Field &field, const Value &value, const RemoteObject &object, Node &holder);
    void withoutSecrets(const RemoteObject &object, Node &fields);

    const Holdings &m_holdings;
    Draft &m_draft;
    QString m_stackName;
    QHash<const RemoteObject *, QString> m_keys;
    QHash<const RemoteObject *, QString> m_lookupKeys;
    QStringList m_usedKeys;
    QHash<QString, QString> m_kindsByKey;
    std::list<Node> m_lookups;
};

/// Settings that its kind has no field for, and that are not at their default.
QStringList settingsBeyond(const RemoteObject &object);
/// A list, or null if there are no items.
Node listOrNothing(std::list<Node> items);

// Networking.cpp
/// Takes the ports that are more than its address on a subnet.
void takeRouterParts(Transcript &transcript, const RemoteObject &router);
void writeSubnet(Transcript &transcript, const RemoteObject &subnet);
void writePort(Transcript &transcript, const RemoteObject &port);
void writeRouter(Transcript &transcript, const RemoteObject &router);
void writeFloatingIp(Transcript &transcript, const RemoteObject &address);
/// Whether a port's address on this subnet does, so that none can be asked for.
bool followsFromMac(const Holdings &holdings, const QString &subnetId);
/// Those of a port's addresses that the project could ask for again.
QStringList requestableAddresses(const Holdings &holdings, const RemoteObject &port);
Node addressPairsOf(const RemoteObject &port);
/// Null for just the default group, and for a port without security.
Node securityGroupsOf(Transcript &transcript, const RemoteObject &port);

// Firewalls.cpp
void writeSecurityGroup(Transcript &transcript, const RemoteObject &group);

// Servers.cpp
/// Takes the ports and the boot volume that its shorthands cannot describe.
void takeServerParts(Transcript &transcript, const RemoteObject &server);
void writeServer(Transcript &transcript, const RemoteObject &server);
void writeVolume(Transcript &transcript, const RemoteObject &volume);

// Balancers.cpp
/// Takes a port that it was given, and the pools that are not just one listener's.
void takeBalancerParts(Transcript &transcript, const RemoteObject &balancer);
void writeBalancer(Transcript &transcript, const RemoteObject &balancer);

// Zones.cpp
void writeZone(Transcript &transcript, const RemoteObject &zone);

} // namespace sw::convert::cloud
