#include "gui/canvas/Software.h"

#include "gui/models/Resource.h"
#include "model/Translation.h"

namespace sw {
namespace {

QStringList machinesUnder(const SketchResource &software, const QString &field)
{
    QStringList keys;
    for (const SketchLink &link : software.links) {
        if (link.field == field && !link.kind.isEmpty())
            keys += link.key.isEmpty() ? link.existing : link.key;
    }
    keys.removeDuplicates();
    return keys;
}

void describeCluster(Topology &topology, int cluster, const SketchResource &resource)
{
    const QList<std::tuple<QString, QString, QString>> roles{
        {"control_plane", Tr::tr("Control plane"), Tr::tr("control plane")},
        {"workers", Tr::tr("Workers"), Tr::tr("worker")}};
    for (const auto &[field, title, role] : roles) {
        const QStringList keys = machinesUnder(resource, field);
        topology.nodes[cluster].rows +=
            {"kind-server", title, keys.isEmpty() ? Tr::tr("none") : keys.join(", ")};
        for (const QString &key : keys) {
            const int machine = topology.index.value(key, -1);
            if (machine >= 0 && isMachineKind(topology.nodes[machine].kind))
                topology.nodes[machine].rows += {"kind-kubernetes_cluster", resource.key, role, cluster};
        }
    }
}

} // namespace

void placeSoftware(Topology &topology, const Sketch &sketch)
{
    QList<TopologyNode> &nodes = topology.nodes;
    QHash<int, QList<int>> machines;
    for (const TopologyEdge &edge : std::as_const(topology.edges)) {
        if (edge.style == TopologyEdge::Style::Wire && isSoftwareKind(nodes[edge.from].kind)
            && isMachineKind(nodes[edge.to].kind) && !machines[edge.from].contains(edge.to))
            machines[edge.from] += edge.to;
    }
    for (int node = 0; node < nodes.size(); ++node) {
        const QList<int> own = machines.value(node);
        if (nodes[node].kind == u"kubernetes_cluster") {
            describeCluster(topology, node, *sketch.find(nodes[node].id));
        } else if (own.size() == 1) {
            nodes[node].form = TopologyNode::Form::Chip;
            nodes[node].host = own.first();
            nodes[own.first()].children += node;
        } else {
            for (const int machine : own)
                nodes[machine].rows +=
                    {"kind-" + nodes[node].kind, nodes[node].id, nodes[node].writtenFacts.value(0), node};
        }
    }
    for (TopologyEdge &edge : topology.edges) {
        if (edge.style == TopologyEdge::Style::Wire && machines.contains(edge.from)
            && nodes[edge.from].host == edge.to)
            edge.style = TopologyEdge::Style::Held;
    }
}

} // namespace sw
