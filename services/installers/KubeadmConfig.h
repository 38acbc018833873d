#pragma once

#include "services/installers/Cluster.h"

/// kubeadm's configuration: ours, with the field `kubeadm` merged over it.
namespace sw::installers {

struct Invitation {
    QString endpoint;
    QString token;
    QString authorityHash;
    QString certificateKey; ///< For the control plane.
};

/// For `kubeadm init` and its phases on `node`.
QString initConfig(const Cluster &cluster, const ClusterNode &node, const QString &certificateKey = {});
QString joinConfig(const Cluster &cluster, const ClusterNode &node, const Invitation &invitation);

QString podRange(const Cluster &cluster);
QString serviceRange(const Cluster &cluster);
/// What no proxy can reach, in the form of NO_PROXY's entries.
QStringList innerDestinations(const Cluster &cluster);
/// What the API's certificate must hold beside its own node's address.
QStringList apiNames(const Cluster &cluster);

} // namespace sw::installers
