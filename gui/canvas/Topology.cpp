#include "gui/canvas/Topology.h"

#include "gui/canvas/Balancing.h"
#include "gui/canvas/Modules.h"
#include "gui/canvas/Software.h"
#include "gui/canvas/TopologyLayout.h"
#include "gui/models/Resource.h"
#include "model/Translation.h"
#include "model/review/PlanGraph.h"

#include <QSet>

namespace sw {
namespace {

using NodeForm = TopologyNode::Form;
using EdgeStyle = TopologyEdge::Style;

NodeForm formFor(const QString &kind)
{
    if (kind == u"network")
        return NodeForm::Area;
    if (kind == u"external_network")
        return NodeForm::External;
    const bool shared = kind == u"keypair" || kind == u"security_group" || kind == u"server_group";
    return shared ? NodeForm::Badge : NodeForm::Card;
}

/// Whether `guest` belongs on or in `host`.
bool sitsOn(const QString &guest, const QString &host)
{
    if (host == u"network")
        return guest == u"module" || guest == u"server" || guest == u"port" || guest == u"subnet";
    return (host == u"server" && guest == u"volume") || (host == u"router" && guest == u"router_route")
           || (guest == u"floating_ip" && (host == u"server" || host == u"port" || host == u"load_balancer"))
           || (host == u"lb_l7policy" && guest == u"lb_l7rule")
           || (host == u"dns_zone" && guest == u"dns_recordset")
           || (host == u"lb_pool" && (guest == u"lb_member" || guest == u"lb_monitor"));
}

QStringList factsAsWritten(const SketchResource &resource)
{
    if (!resource.kind || resource.existing)
        return {};
    if (const YamlPtr steps = resource.node->find("steps"); steps && steps->isSequence())
        return {steps->items.size() == 1 ? Tr::tr("1 step")
                                         : Tr::tr("%n steps", nullptr, int(steps->items.size()))};
    Value::Map written;
    for (const QString &key : resource.kind->facts) {
        const YamlPtr node = resource.node->find(key);
        if (node && (!node->isScalar() || isTemplate(node->text)))
            return {};
        if (node && !node->isNull())
            written[key] = node->text;
    }
    return factsOf(*resource.kind, written);
}

class TopologyBuilder {
public:
    explicit TopologyBuilder(const Sketch &sketch) : m_sketch(sketch) {}

    Topology build(const QMap<QString, QString> &leaving)
    {
        QList<const SketchResource *> links;
        for (const SketchResource &resource : m_sketch.resources) {
            if (standsForLink(resource))
                links += &resource;
            else
                add({.id = resource.key,
                     .form = formFor(resource.kindName),
                     .kind = resource.kindName,
                     .title = resource.key,
                     .borrowed = resource.existing,
                     .group = resource.group,
                     .optional = resource.node->find("enabled") != nullptr,
                     .writtenFacts = factsAsWritten(resource),
                     .stateKeys = {resource.key}});
        }
        for (const SketchResource &resource : m_sketch.resources) {
            if (const int node = m_result.index.value(resource.key, -1); node >= 0)
                followReferences(node, resource);
        }
        for (const SketchResource *link : std::as_const(links))
            followLink(*link);
        houseBySubnets();
        houseByPorts();
        placeSoftware(m_result, m_sketch);
        foldModules(m_result, m_sketch);
        placeBalancers(m_result, m_sketch);
        for (const auto &[key, kind] : leaving.asKeyValueRange())
            add({.id = key, .kind = kind, .title = key, .declared = false, .stateKeys = {key}});
        return std::move(m_result);
    }

private:
    int add(const TopologyNode &node)
    {
        m_result.index[node.id] = int(m_result.nodes.size());
        m_result.nodes += node;
        return int(m_result.nodes.size()) - 1;
    }

    /// Its parent first. A rule has only that.
    QList<SketchLink> endsOf(const SketchResource &resource) const
    {
        QList<SketchLink> ends;
        for (const SketchLink &link : resource.links) {
            const SketchResource *target = m_sketch.find(link.key);
            if (!target || link.kind.isEmpty() || link.field == u"depends_on"
                || (target->kind && target->kind->stateless))
                continue;
            if (link.field == resource.kind->parentField)
                ends.prepend(link);
            else if (resource.kind->isLink())
                ends += link;
        }
        return ends;
    }

    bool standsForLink(const SketchResource &resource) const
    {
        return resource.kind && resource.kind->stateless
               && endsOf(resource).size() >= (resource.kind->isLink() ? 2 : 1);
    }

    /// What the file only names gets a node where the picture would be wrong without one.
    int targetOf(const SketchLink &link, const QString &userKind)
    {
        if (!link.key.isEmpty())
            return m_result.index.value(link.key, -1);
        const bool shown =
            link.kind == u"external_network" ? userKind == u"router" : formFor(link.kind) != NodeForm::Card;
        if (!shown || link.existing.isEmpty() || link.field == u"rules")
            return -1;
        const QString id = link.kind + '/' + link.existing;
        if (m_result.index.contains(id))
            return m_result.index[id];
        return add({.id = id,
                    .form = formFor(link.kind),
                    .kind = link.kind,
                    .title = link.existing,
                    .declared = false,
                    .borrowed = true});
    }

    void followReferences(int node, const SketchResource &resource)
    {
        for (const SketchLink &link : resource.links) {
            const int target = targetOf(link, resource.kindName);
            if (target < 0 || target == node)
                continue;
            const TopologyEdge edge{node, target, EdgeStyle::Quiet, link.whole ? link.path : YamlPath()};
            if (link.kind.isEmpty() || link.field == u"depends_on" || link.field == u"rules"
                || link.field == u"fixed_ips" || resource.existing)
                m_result.edges += edge;
            else
                join(edge);
        }
    }

    void followLink(const SketchResource &resource)
    {
        const QList<SketchLink> ends = endsOf(resource);
        int bearer = m_result.index.value(ends.first().key);
        if (ends.size() > 1) {
            join({bearer, m_result.index.value(ends[1].key), EdgeStyle::Wire, {}, resource.key});
            bearer = m_result.edges.last().from;
        }
        m_result.index[resource.key] = bearer;
        m_result.nodes[bearer].stateKeys += resource.key;
    }

    void join(TopologyEdge edge)
    {
        QList<TopologyNode> &nodes = m_result.nodes;
        if (nodes[edge.to].kind != u"module" && sitsOn(nodes[edge.to].kind, nodes[edge.from].kind))
            std::swap(edge.from, edge.to);
        edge.style = EdgeStyle::Wire;
        if (isMachineKind(nodes[edge.from].kind) && isMachineKind(nodes[edge.to].kind)) {
            edge.style = EdgeStyle::Route;
            nodes[edge.from].bastion = edge.to;
        } else if (nodes[edge.to].form == NodeForm::Badge) {
            edge.style = EdgeStyle::Quiet;
            if (!nodes[edge.from].badges.contains(edge.to))
                nodes[edge.from].badges += edge.to;
        } else if (sitsOn(nodes[edge.from].kind, nodes[edge.to].kind)) {
            if (nodes[edge.from].host < 0)
                house(edge.from, edge.to);
            if (nodes[edge.from].host == edge.to)
                edge.style = EdgeStyle::Held;
        }
        m_result.edges += edge;
    }

    void house(int guest, int host)
    {
        TopologyNode &node = m_result.nodes[guest];
        node.host = host;
        if (node.kind != u"module" && node.kind != u"server" && node.kind != u"port")
            node.form = NodeForm::Chip;
        m_result.nodes[host].children += guest;
    }

    /// An import may name a network by way of its subnet: `network: ${sub.network}`.
    void houseBySubnets()
    {
        for (TopologyEdge &edge : m_result.edges) {
            const TopologyNode user = m_result.nodes[edge.from];
            const TopologyNode used = m_result.nodes[edge.to];
            if (edge.style == EdgeStyle::Wire && (user.kind == u"server" || user.kind == u"port")
                && user.host < 0 && used.kind == u"subnet" && used.host >= 0) {
                house(edge.from, used.host);
                edge.style = EdgeStyle::Held;
            }
        }
    }

    /// A server that has only ports is on their network.
    void houseByPorts()
    {
        for (const TopologyEdge &edge : std::as_const(m_result.edges)) {
            const TopologyNode user = m_result.nodes[edge.from];
            const TopologyNode used = m_result.nodes[edge.to];
            if (edge.style == EdgeStyle::Wire && user.kind == u"server" && user.host < 0
                && used.kind == u"port" && used.host >= 0)
                house(edge.from, used.host);
        }
    }

    const Sketch &m_sketch;
    Topology m_result;
};

} // namespace

int Topology::nodeAt(const QPointF &point, bool withBadges) const
{
    int found = -1;
    for (int node = 0; node < nodes.size(); ++node) {
        if (nodes[node].host < 0 && nodes[node].box.contains(point))
            found = node;
    }
    for (int outer = -1; found != outer;) {
        outer = found;
        for (const int child : nodes[outer].children)
            found = nodes[child].box.contains(point) ? child : found;
    }
    for (int badge = 0; withBadges && found >= 0 && badge < nodes[found].badges.size(); ++badge) {
        if (badgeBox(nodes[found], badge).contains(point))
            return nodes[found].badges[badge];
    }
    for (int row = 0; withBadges && found >= 0 && row < nodes[found].rows.size(); ++row) {
        if (nodes[found].rows[row].node >= 0 && rowBox(nodes[found], row).contains(point))
            return nodes[found].rows[row].node;
    }
    return found;
}

QList<int> Topology::withContents(QList<int> roots) const
{
    QSet<int> seen(roots.cbegin(), roots.cend());
    for (qsizetype next = 0; next < roots.size(); ++next) {
        for (const int child : nodes[roots[next]].children) {
            if (!seen.contains(child))
                roots += child;
        }
    }
    return roots;
}

QRectF Topology::bounds() const
{
    QRectF all;
    for (const TopologyNode &node : nodes)
        all |= node.box;
    return all;
}

Topology topologyOf(const Sketch &sketch, const QMap<QString, QString> &leaving)
{
    return TopologyBuilder(sketch).build(leaving);
}

} // namespace sw
