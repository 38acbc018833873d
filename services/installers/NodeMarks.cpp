#include "model/Translation.h"
#include "services/installers/Cluster.h"

namespace sw::installers {
namespace {

Task<Status> markNode(const Cluster *cluster, ClusterNode node, ListedNode present)
{
    Enrolment enrolment = cluster->enrolments().value(node.id);
    const QStringList wanted = wantedTaints(*cluster, node);
    const QStringList identities = taintIdentities(wanted);
    QStringList labels;
    QStringList taints;
    for (const auto &[key, value] : std::as_const(node.labels).asKeyValueRange()) {
        if (!present.labels.contains(key) || present.labels[key] != value)
            labels += key + '=' + value;
    }
    for (const QString &key : std::as_const(enrolment.labels)) {
        if (!node.labels.contains(key) && present.labels.contains(key))
            labels += key + '-';
    }
    for (const QString &taint : wanted) {
        if (!present.taints.contains(taint))
            taints += taint;
    }
    for (const QString &identity : taintIdentities(present.taints)) {
        if (enrolment.taints.contains(identity) && !identities.contains(identity))
            taints += identity + '-';
    }
    if (!labels.isEmpty() || !taints.isEmpty()) {
        enrolment.labels += node.labels.keys();
        enrolment.taints += identities;
        Status status = cluster->enrol(node.id, enrolment);
        cluster->leader()->machine->report(Tr::tr("setting the labels and taints of node %1").arg(node.name));
        // Repeated, since it loses to any other writer of the node, and kubelet may not have made it yet.
        if (status) {
            status = co_await cluster->leader()->machine->waitFor(
                Tr::tr("node %1 (%2) to take its labels and taints").arg(node.name, node.label()),
                script(ScriptFile::Cluster, "mark_node",
                       {{"NODE", node.name}, {"LABELS", labels.join(' ')}, {"TAINTS", taints.join(' ')}}),
                std::chrono::minutes(1));
        }
        if (!status)
            co_return status;
    }
    enrolment.labels = node.labels.keys();
    enrolment.taints = identities;
    co_return cluster->enrol(node.id, enrolment);
}

} // namespace

QStringList taintIdentities(QStringList taints)
{
    for (QString &taint : taints)
        taint = taint.section(':', 0, 0).section('=', 0, 0) + ':' + taint.section(':', 1);
    return taints;
}

QStringList wantedTaints(const Cluster &cluster, const ClusterNode &node)
{
    const QString own = "node-role.kubernetes.io/control-plane:NoSchedule";
    const bool hasWorkers = !cluster.nodes.last().controlPlane;
    if (node.controlPlane && hasWorkers && !taintIdentities(node.taints).contains(own))
        return node.taints + QStringList{own};
    return node.taints;
}

Task<Status> markNodes(const Cluster *cluster)
{
    const Result<QMap<QString, ListedNode>> listed = co_await listNodes(cluster);
    if (!listed)
        co_return listed.diagnostics();
    for (const ClusterNode &node : cluster->nodes) {
        if (const Status marked = co_await markNode(cluster, node, listed->value(node.name)); !marked)
            co_return marked;
    }
    co_return Done{};
}

} // namespace sw::installers
