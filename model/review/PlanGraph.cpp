#include "model/review/PlanGraph.h"

#include "model/Translation.h"
#include "model/graph/Precedence.h"
#include "model/instances/Dependencies.h"
#include "model/values/ValueText.h"

#include <QSet>

namespace sw {
namespace {

class GraphBuilder {
public:
    /// An object that is a part adds only its dependencies, to its owner.
    void add(const Record &object, const GraphNode &node)
    {
        if (!object.owner.isEmpty()) {
            m_owners[object.address] = object.owner;
        } else if (!m_index.contains(object.address)) {
            addNode(node);
            for (const QString &barrier : barriersOver(object.address, !object.parent.isEmpty()))
                m_behindBarrier[barrier] += object.address;
        }
        for (const QString &dependency : object.dependencies)
            m_edges.append({object.shownAddress(), {dependency, false}});
        for (const QString &dependency : object.inferred)
            m_edges.append({object.shownAddress(), {dependency, true}});
    }

    ResourceGraph finish(const QList<Change> &changes)
    {
        for (const Change &change : changes) {
            if (m_index.contains(change.address))
                m_nodes[m_index[change.address]].action = change.action;
        }
        for (const auto &[from, edge] : std::as_const(m_edges))
            connect(from, edge);
        ResourceGraph graph;
        for (const int index : m_order.sorted())
            graph += m_nodes[index];
        return graph;
    }

private:
    void addNode(const GraphNode &node)
    {
        m_index[node.address] = m_order.addNode();
        m_nodes += node;
    }

    void connect(const QString &from, GraphEdge edge)
    {
        edge.address = m_owners.value(edge.address, edge.address);
        if (!m_index.contains(edge.address) && m_behindBarrier.contains(edge.address)) {
            addNode({.address = edge.address, .kind = "barrier", .label = edge.address});
            for (const QString &member : m_behindBarrier.value(edge.address))
                connect(edge.address, {member});
        }
        if (!m_index.contains(from) || !m_index.contains(edge.address)
            || m_connected.contains({from, edge.address}))
            return;
        m_connected.insert({from, edge.address});
        if (m_order.prefer(m_index[edge.address], m_index[from]))
            m_nodes[m_index[from]].dependencies += edge;
    }

    ResourceGraph m_nodes;
    Precedence m_order;
    QHash<QString, int> m_index;
    QHash<QString, QString> m_owners;
    QHash<QString, QStringList> m_behindBarrier;
    QList<std::pair<QString, GraphEdge>> m_edges;
    QSet<std::pair<QString, QString>> m_connected;
};

GraphNode nodeFor(const Record &object, const Value::Map &attributes)
{
    const QString group = groupOfMember(object.address);
    return {.address = object.address,
            .kind = object.kind,
            .label = object.label,
            .group = group == object.address ? QString() : group,
            .facts = factsOf(kindNamed(object.kind), attributes),
            .module = moduleOfMember(memberOf(object))};
}

} // namespace

ResourceGraph graphOf(const Plan &plan, const QList<Change> &changes)
{
    GraphBuilder builder;
    for (const PlannedObject &object : plan.objects) {
        const Record record = recordFor(object.instance);
        GraphNode node = nodeFor(record, plan.evaluation->value(record.address).asMap());
        node.location = object.instance.location;
        node.existing = object.instance.lookup.has_value();
        if (node.existing && node.facts.isEmpty() && object.instance.lookup->query.isKnown())
            node.facts += object.instance.lookup->label();
        builder.add(record, node);
    }
    for (const Removal &removal : plan.removals) {
        if (!removal.replaced)
            builder.add(removal.record, nodeFor(removal.record, removal.record.attributes));
    }
    return builder.finish(changes);
}

QStringList factsOf(const Kind &kind, const Value::Map &attributes)
{
    QStringList facts;
    for (const QString &key : kind.facts) {
        const Value value = attributes.value(key);
        const QString text = scalarText(value).value_or(QString());
        if (!text.isEmpty() && !value.holdsSecret() && facts.size() < 2)
            facts += key == "size" ? Tr::tr("%1 GiB").arg(text) : text;
    }
    return facts;
}

} // namespace sw
