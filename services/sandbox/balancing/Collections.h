#pragma once

#include "services/sandbox/core/Cloud.h"

namespace sw::simulation {

/// Every object of Octavia's has the ID of its load balancer under this key.
inline const QString balancerKey = QStringLiteral("_balancer");

/// One of Octavia's collections. They all work alike, apart from these attributes and hooks.
struct Collection {
    Kind kind = Kind::LoadBalancer;
    QString singular;
    /// What a create or an update may set beside the name, tags and state, with what a null resets it to.
    QJsonObject settable;
    QStringList fixed; ///< What only a create may set.
    QStringList required;
    /// The load balancer that a new object is on. Null for a load balancer itself.
    QString (*balancerOf)(Cloud &cloud, const QJsonObject &given) = nullptr;
    /// Checks and completes an object before it is stored.
    void (*prepare)(Cloud &cloud, QJsonObject &object, bool isNew) = nullptr;
    /// What is shown with an object but stored elsewhere.
    QJsonObject (*related)(Cloud &cloud, const QJsonObject &object) = nullptr;
    /// If it lives below another's path: that one's kind, and the key that names it.
    Kind holder = Kind::LoadBalancer;
    QString holderKey;

    QString plural() const { return singular.endsWith('y') ? singular.chopped(1) + "ies" : singular + 's'; }
};

/// A load balancer comes before what is on it.
const QList<Collection> &balancingCollections();
/// The kinds that others go with, apart from the balancer, and the key by which those name them.
const QMap<Kind, QString> &balancingParents();
/// Removes an object and all that goes with it.
void discardBalancing(Cloud &cloud, Kind kind, const QJsonObject &object);

} // namespace sw::simulation
