#include "gui/canvas/TopologyEditor.h"

#include "gui/canvas/Connections.h"
#include "gui/canvas/TopologyLayout.h"
#include "gui/clouds/CloudCatalog.h"
#include "model/edit/StackEdits.h"

namespace sw {
namespace {

/// Names its ends and not its place in the text, which may change before the edit's turn comes.
struct EdgeName {
    QString from;
    QString to;
};

EdgeName nameOf(const Topology &topology, const TopologyEdge &edge)
{
    return {topology.nodes[edge.from].id, topology.nodes[edge.to].id};
}

Status cutEdge(YamlEditor &yaml, const EdgeName &name)
{
    const Topology topology = topologyOf(sketchOf(yaml.tree()));
    for (const TopologyEdge &edge : topology.edges) {
        if (const EdgeName other = nameOf(topology, edge);
            other.from != name.from || other.to != name.to || !edge.canBeCut())
            continue;
        return edge.resource.isEmpty() ? yaml.remove(edge.path)
                                       : edits::removeResources(yaml, {edge.resource});
    }
    return Diagnostic::error(
        "cannot-disconnect",
        TopologyEditor::tr("The link between %1 and %2 is part of an expression.").arg(name.from, name.to),
        TopologyEditor::tr("Change it in the inspector or in the YAML."));
}

Status joinNodes(YamlEditor &yaml, const QString &first, const QString &second)
{
    const Result<Connection> connection = connectionBetween(sketchOf(yaml.tree()), first, second);
    return connection ? connection->writeTo(yaml) : connection.diagnostics();
}

/// Moves those that match to the front.
QStringList preferring(QStringList names, const QStringList &wanted)
{
    for (auto word = wanted.crbegin(); word != wanted.crend(); ++word)
        std::ranges::stable_partition(
            names, [&](const QString &name) { return name.contains(*word, Qt::CaseInsensitive); });
    return names;
}

} // namespace

TopologyEditor::TopologyEditor(const Studio &studio, TopologyScene *scene, CloudCatalog *catalog,
                               QObject *parent)
    : QObject(parent), m_studio(studio), m_scene(scene), m_catalog(catalog)
{
}

CloudHints TopologyEditor::hints() const
{
    const auto names = [this](const QString &subject) {
        QStringList values;
        for (const CatalogChoice &choice : m_catalog->choices(subject))
            values += choice.value;
        return values;
    };
    CloudHints hints{preferring(names("image"), {"debian", "ubuntu"}), preferring(names("flavor"), {"small"}),
                     names("external_network"), names("network")};
    hints.networks.removeIf([&](const QString &name) { return hints.externalNetworks.contains(name); });
    return hints;
}

Positions TopologyEditor::frozenPositions() const
{
    return positionsOf(m_scene->topology());
}

std::optional<QPointF> TopologyEditor::placeWithin(int host, const QPointF &corner) const
{
    if (host < 0)
        return snapped(corner);
    const TopologyNode &node = m_scene->topology().nodes[host];
    return node.form == TopologyNode::Form::Area ? std::optional(snapped(corner - node.box.topLeft()))
                                                 : std::nullopt;
}

void TopologyEditor::add(const QString &item, int target, std::optional<QPointF> place)
{
    const bool byHand = place.has_value();
    if (target >= 0 && item != u"module" && item != u"server" && item != u"port")
        place.reset();
    if (place)
        place = placeWithin(target, *place);
    const Positions positions = byHand ? frozenPositions() : m_studio.document()->positions();
    const QString targetId = m_scene->topology().nodes.value(target).id;
    const QString title = std::ranges::find(newItems(), item, &NewItem::id)->title;
    m_studio.document()->edit(tr("Add: %1").arg(title),
                              [item, targetId, place, positions, offers = hints()](Draft &draft) -> Status {
                                  const Result<QString> key = addItem(draft.yaml, item, targetId, offers);
                                  if (!key)
                                      return key.diagnostics();
                                  // What an edit ahead of this one has placed stays.
                                  draft.positions.insert(positions);
                                  draft.positions.remove(*key);
                                  if (place)
                                      draft.positions[*key] = *place;
                                  draft.select = {*key};
                                  return Done{};
                              });
}

void TopologyEditor::link(int from, int to)
{
    const QString first = m_scene->topology().nodes[from].id;
    const QString second = m_scene->topology().nodes[to].id;
    const QStringList homeless = {m_scene->topology().nodes[from].host < 0 ? first : QString(),
                                  m_scene->topology().nodes[to].host < 0 ? second : QString()};
    m_studio.document()->edit(tr("Connect %1 to %2").arg(first, second),
                              [first, second, homeless](Draft &draft) {
                                  Status joined = joinNodes(draft.yaml, first, second);
                                  // One that has moved into a network is measured from there now.
                                  const Topology after = topologyOf(sketchOf(draft.yaml.tree()));
                                  for (const QString &id : homeless) {
                                      if (after.nodes.value(after.index.value(id, -1)).host >= 0)
                                          draft.positions.remove(id);
                                  }
                                  return joined;
                              });
}

void TopologyEditor::rehome(int node, int target)
{
    const Topology &topology = m_scene->topology();
    const TopologyNode &moved = topology.nodes[node];
    std::optional<EdgeName> hold;
    for (const TopologyEdge &edge : topology.edges) {
        if (edge.from == node && edge.style == TopologyEdge::Style::Held)
            hold = nameOf(topology, edge);
    }
    Positions positions = frozenPositions();
    positions.remove(moved.id);
    if (const auto place = placeWithin(target, moved.box.topLeft()))
        positions[moved.id] = *place;
    const QString targetId = topology.nodes.value(target).id;
    const QString label = target < 0 ? tr("Disconnect %1").arg(moved.id)
                                     : tr("Move %1 to %2").arg(moved.id, topology.nodes[target].title);
    m_studio.document()->edit(
        label,
        [id = moved.id, targetId, hold, positions](Draft &draft) {
            Status done = hold ? cutEdge(draft.yaml, *hold) : Done{};
            if (done && !targetId.isEmpty())
                done = joinNodes(draft.yaml, id, targetId);
            draft.positions = positions;
            return done;
        },
        this,
        [this](const Status &outcome) {
            if (outcome)
                return;
            m_scene->rebuild();
            emit m_studio.document()->refused(outcome.diagnostics());
        });
}

void TopologyEditor::cut(int edge)
{
    const Topology &topology = m_scene->topology();
    const EdgeName name = nameOf(topology, topology.edges[edge]);
    const bool leavesHost = topology.edges[edge].style == TopologyEdge::Style::Held;
    m_studio.document()->edit(tr("Disconnect %1 from %2").arg(name.from, name.to),
                              [name, leavesHost](Draft &draft) {
                                  if (leavesHost)
                                      draft.positions.remove(name.from);
                                  return cutEdge(draft.yaml, name);
                              });
}

void TopologyEditor::keepPositions(const QString &label)
{
    const Positions positions = frozenPositions();
    if (positions == m_studio.document()->positions())
        m_scene->rebuild();
    m_studio.document()->move(label, positions);
}

void TopologyEditor::arrange()
{
    m_studio.document()->move(tr("Arrange"), {});
}

QStringList TopologyEditor::withBelongings(const QStringList &keys)
{
    const std::shared_ptr<const Sketch> sketch = m_studio.document()->sketch();
    QSet<QString> chosen(keys.cbegin(), keys.cend());
    for (const bool links : {false, true}) {
        for (const SketchResource &resource : sketch->resources) {
            const bool dependent =
                links ? resource.kind && resource.kind->stateless
                      : resource.kindName == u"subnet" || resource.kindName == u"docker_host";
            if (dependent && std::ranges::any_of(resource.links, [&](const SketchLink &link) {
                    return !link.kind.isEmpty() && link.field != u"depends_on" && chosen.contains(link.key);
                }))
                chosen.insert(resource.key);
        }
    }
    QStringList ordered;
    for (const SketchResource &resource : sketch->resources) {
        if (chosen.contains(resource.key))
            ordered += resource.key;
    }
    return ordered;
}

void TopologyEditor::remove(const QStringList &keys)
{
    QStringList displaced = keys;
    const Topology &topology = m_scene->topology();
    for (const QString &key : keys) {
        if (const TopologyNode node = topology.nodes.value(topology.index.value(key, -1)); node.id == key) {
            for (const int child : node.children)
                displaced += topology.nodes[child].id;
        }
    }
    const QString label = keys.size() == 1 ? tr("Delete %1").arg(keys.first())
                                           : tr("Delete %n resources", nullptr, int(keys.size()));
    m_studio.document()->edit(label, [keys, displaced](Draft &draft) {
        for (const QString &id : displaced)
            draft.positions.remove(id);
        return edits::removeResources(draft.yaml, keys);
    });
    m_studio.selection->select({});
}

void TopologyEditor::copy(const QStringList &keys, const std::function<void(const QString &)> &then)
{
    const auto yaml = std::make_shared<QString>();
    m_studio.document()->edit(
        {},
        [keys, yaml](Draft &draft) -> Status {
            *yaml = edits::copyResources(draft.yaml, keys);
            return Done{};
        },
        this,
        [this, yaml, then](const Status &outcome) {
            if (outcome)
                then(*yaml);
            else
                emit m_studio.document()->refused(outcome.diagnostics());
        });
}

void TopologyEditor::paste(const QString &yaml)
{
    m_studio.document()->edit(tr("Paste"), [yaml](Draft &draft) -> Status {
        const Result<QStringList> keys = pasteItems(draft.yaml, yaml);
        if (!keys)
            return keys.diagnostics();
        draft.select = *keys;
        for (const QString &key : std::as_const(draft.select))
            draft.positions.remove(key);
        return Done{};
    });
}

} // namespace sw
