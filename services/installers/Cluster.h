#pragma once

#include "services/installers/Scripts.h"

/// What the parts of the Kubernetes installer share.
namespace sw::installers {

/// Resolved by each node's /etc/hosts to all of the control plane, so that no one node or balancer is needed.
inline const QString apiName = QStringLiteral("api.stackwright.internal");
inline constexpr int apiPort = 6443;

/// A machine that the file lists.
struct ClusterNode {
    QString id;
    Machine *machine = nullptr;
    bool controlPlane = false;
    QMap<QString, QString> labels;
    QStringList taints; ///< Each as "key=value:Effect" or "key:Effect".
    // As found on the machine.
    Facts facts;
    QString name;
    QString address;
    bool member = false; ///< It has joined this cluster, in this role.

    QString label() const { return machine->facts().label; }
    QString role() const { return controlPlane ? "control-plane" : "worker"; }
};

/// What the memo holds about a node, from just before it joins until it has been taken out.
struct Enrolment {
    QString name;
    QString address;
    bool controlPlane = false;
    QString version;    ///< The field, as it was when the node got its packages.
    QString revision;   ///< Of the settings that it runs with; empty while they are changing.
    QStringList labels; ///< The keys of those that we have set.
    QStringList taints; ///< Likewise, each as "key:Effect".
};

/// A node as the cluster has it.
struct ListedNode {
    bool ready = false;
    QMap<QString, QString> labels;
    QStringList taints;
};

struct Cluster {
    Installation *installation = nullptr;
    QList<ClusterNode> nodes; ///< The control plane first.

    Value field(const QString &key) const { return installation->fields.value(key); }
    Value memo(const QString &key) const { return installation->memo.value(key); }
    /// The first member of the control plane, on which kubectl runs. Null until the cluster is founded.
    const ClusterNode *leader() const;
    const ClusterNode *find(const QString &id) const;
    /// Whether this cluster has begun to take the machine in, and has not reset it since.
    bool hasMarked(const ClusterNode &node) const;
    /// Runs a function of cluster.sh on the leader.
    Task<Status> command(const char *function, Environment environment = {}) const;

    QMap<QString, Enrolment> enrolments() const;
    Status enrol(const QString &id, const Enrolment &enrolment) const;
    Status forget(const QString &id) const;
};

Result<Cluster> readCluster(Installation *installation);
Task<Result<QMap<QString, ListedNode>>> listNodes(const Cluster *cluster);
Task<Status> awaitApi(const Cluster *cluster);
/// Fails with each of them that does not become Ready.
Task<Status> awaitReady(const Cluster *cluster, QList<ClusterNode> nodes);
/// Short, and as sensitive as the value.
Value digestOf(const Value &value);

// NodeChecks.cpp
/// Looks at every node, changing none, and fails with all that stands in the way.
Task<Status> surveyNodes(Cluster *cluster);

// ClusterMembers.cpp
/// Installs `packages` and sets up the kernel and containerd.
Task<Status> prepareNode(const Cluster *cluster, ClusterNode node, QString packages);
Task<Status> pointAtApi(const Cluster *cluster, ClusterNode node);
Task<Status> foundCluster(Cluster *cluster);
Task<Status> joinNodes(Cluster *cluster);
/// Takes out the nodes that are no longer listed. With `onlyInTheWay`, those that must go before others join.
Task<Status> evictNodes(const Cluster *cluster, bool onlyInTheWay);

// NodeMarks.cpp
/// The file's, and the control plane's own taint while there are workers.
QStringList wantedTaints(const Cluster &cluster, const ClusterNode &node);
/// Each as "key:Effect", by which Kubernetes tells taints apart.
QStringList taintIdentities(QStringList taints);
Task<Status> markNodes(const Cluster *cluster);

// ClusterRollout.cpp
QString settingsRevision(const Cluster &cluster);
/// Refuses a version that kubeadm cannot upgrade to.
Status checkVersion(const Cluster &cluster);
/// Brings the members to the file's version and settings, one at a time.
Task<Status> rollOut(const Cluster *cluster);

// ClusterAddons.cpp
Task<Status> applyAddons(const Cluster *cluster);

} // namespace sw::installers
