#pragma once

#include "model/convert/cloud/CloudImport.h"

#include <QHash>

namespace sw::convert::cloud {

using Found = QList<const RemoteObject *>;

/// An inventory, indexed. The inventory outlives it.
class Holdings {
public:
    explicit Holdings(const Inventory &inventory);

    const Inventory &inventory() const { return m_inventory; }
    /// By name. Others' objects are among them.
    Found all(const QString &kind) const { return m_byKind.value(kind); }
    /// Null if the project cannot see it.
    const RemoteObject *find(const QString &kind, const QString &id) const;
    /// What names `id` as its device, group, server, volume, pool, balancer or zone; the oldest port first.
    Found on(const QString &kind, const QString &id) const { return m_byHolder.value({kind, id}); }
    /// Null if it boots from a local disk, or if the volume could not be read.
    const RemoteObject *rootVolumeOf(const RemoteObject &server) const;
    bool isOwn(const RemoteObject &object) const;
    bool isUnread(const QString &kind) const { return m_inventory.unreadKinds.contains(kind); }
    /// Its name if a lookup would find it alone by that, or else its ID.
    QString handleOf(const RemoteObject &object) const;

private:
    const Inventory &m_inventory;
    QHash<QString, Found> m_byKind;
    QHash<std::pair<QString, QString>, const RemoteObject *> m_byId;
    QHash<std::pair<QString, QString>, Found> m_byHolder;
    QHash<std::pair<QString, QString>, int> m_namesakes;
};

/// What the API calls `key`, as text.
QString told(const RemoteObject &object, const char *key);
/// On one line. Empty if it has none, or if it holds a secret.
QString nameOf(const RemoteObject &object);
/// For the report: `server "web" (ID)`.
QString titleOf(const RemoteObject &object);
bool isDefaultGroup(const RemoteObject &object);
/// Whether Neutron puts such a rule into each new group like this one.
bool isStockRule(const RemoteObject &rule, const RemoteObject &group);
bool isRouterInterface(const RemoteObject &port);
/// Why a stack cannot adopt it as it is, or empty.
QString obstacleTo(const Holdings &holdings, const RemoteObject &object);

} // namespace sw::convert::cloud
