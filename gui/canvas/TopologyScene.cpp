#include "gui/canvas/TopologyScene.h"

#include "gui/canvas/Modules.h"
#include "gui/canvas/TopologyLayout.h"

#include <QGraphicsItem>
#include <QGraphicsSceneEvent>
#include <QPainter>
#include <QStyleOptionGraphicsItem>
#include <QToolTip>

namespace sw {
namespace {

TopologyPainter screenPainter(QPainter *painter)
{
    return {painter, colors(),
            QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform())};
}

/// Paints in the scene's coordinates, within bounds that the scene gives it.
class PlacedItem : public QGraphicsItem {
public:
    QRectF boundingRect() const override { return m_bounds; }

    void place(const QRectF &bounds, qreal depth)
    {
        if (bounds != m_bounds)
            prepareGeometryChange();
        m_bounds = bounds;
        setZValue(depth);
    }

private:
    QRectF m_bounds;
};

template <typename Item>
void resizePool(QList<Item *> &items, qsizetype size, TopologyScene *scene)
{
    while (items.size() > size)
        delete items.takeLast();
    while (items.size() < size)
        scene->addItem(items.emplaceBack(new Item(scene, int(items.size()))));
}

} // namespace

class TopologyScene::NodeItem final : public PlacedItem {
public:
    NodeItem(const TopologyScene *scene, int node) : m_scene(scene), m_node(node) {}

    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override
    {
        const TopologyNode &node = m_scene->m_topology.nodes[m_node];
        QList<NodeLook> badges;
        for (const int badge : node.badges)
            badges += m_scene->lookOf(badge);
        screenPainter(painter).paintNode(node, m_scene->lookOf(m_node), badges, m_scene->emphasisOf(m_node));
    }

private:
    const TopologyScene *m_scene;
    int m_node;
};

class TopologyScene::WireItem final : public PlacedItem {
public:
    WireItem(const TopologyScene *scene, int edge) : m_scene(scene), m_edge(edge) {}

    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override
    {
        const TopologyEdge &edge = m_scene->m_topology.edges[m_edge];
        screenPainter(painter).paintEdge(edge, m_scene->m_selectedEdge == m_edge
                                                   || m_scene->m_isSelected.contains(edge.from)
                                                   || m_scene->m_isSelected.contains(edge.to));
    }

private:
    const TopologyScene *m_scene;
    int m_edge;
};

TopologyScene::TopologyScene(const Studio &studio, QObject *parent) : QGraphicsScene(parent), m_studio(studio)
{
    setItemIndexMethod(NoIndex);
    const ResourceModel *resources = studio.session->resources();
    connect(studio.document(), &Document::sketched, this, [this] {
        // A module's file is sketched and checked side by side, and either may finish first.
        if (const auto sketch = this->sketch();
            m_studio.document()->isSketchCurrent()
            && (!m_modulePath.isEmpty() || !sketch->moduleFiles.isEmpty()))
            m_looks.setProblems(*sketch, m_studio.session->problems());
        invalidateTopology();
    });
    connect(studio.document(), &Document::positionsChanged, this, [this] {
        // With the text, positions wait for its sketch.
        if (m_studio.document()->isSketchCurrent() || m_studio.document()->isBroken())
            invalidateTopology();
    });
    connect(resources, &ResourceModel::modelReset, this, &TopologyScene::refreshLooks);
    connect(resources, &ResourceModel::resourceChanged, this, &TopologyScene::refreshLook);
    connect(studio.session, &StackSession::problemsChanged, this, &TopologyScene::refreshLooks);
    connect(studio.selection, &Selection::changed, this, [this] {
        m_selectedNames.clear();
        m_selectedEdge = -1;
        showSelection();
    });
    m_looks.reset(resources);
}

void TopologyScene::setShown(bool shown)
{
    m_shown = shown;
    if (shown && m_stale)
        rebuild();
}

void TopologyScene::showModule(const QString &path)
{
    m_modulePath = path;
    m_selectedNames.clear();
    m_stale = true;
    refreshLooks();
    invalidateTopology();
}

std::shared_ptr<const Sketch> TopologyScene::sketch() const
{
    std::shared_ptr<const Sketch> whole = m_studio.document()->sketch();
    if (m_modulePath.isEmpty())
        return whole;
    const SketchResource *call = whole->findModule(m_modulePath);
    return call ? std::shared_ptr<const Sketch>(call->module, &call->module->sketch)
                : std::make_shared<const Sketch>();
}

void TopologyScene::invalidateTopology()
{
    m_stale = true;
    m_selectedEdge = -1;
    if (m_shown)
        rebuild();
}

const Topology &TopologyScene::topology()
{
    if (m_stale)
        rebuild();
    return m_topology;
}

void TopologyScene::rebuild()
{
    const std::shared_ptr<const Sketch> sketch = this->sketch();
    m_stale = false;
    m_leaving = m_looks.leaving(*sketch);
    m_topology = topologyOf(*sketch, m_leaving);
    if (const SketchResource *call = m_studio.document()->sketch()->findModule(m_modulePath))
        nameInputs(m_topology, *call);
    layOut(m_topology, m_modulePath.isEmpty() ? m_studio.document()->positions() : Positions());
    m_knownLooks.clear();
    m_emphases.clear();
    m_otherEmphasis = Emphasis::None;
    m_selectedEdge = -1;
    resizePool(m_nodeItems, m_topology.nodes.size(), this);
    resizePool(m_wireItems, m_topology.edges.size(), this);
    showSelection();
    setSceneRect(m_topology.bounds().marginsAdded({24, 24, 24, 48}));
    emit rebuilt();
}

void TopologyScene::refreshLooks()
{
    const std::shared_ptr<const Sketch> sketch = this->sketch();
    m_looks.reset(m_studio.session->resources(), m_modulePath);
    if (m_studio.document()->isSketchCurrent())
        m_looks.setProblems(*sketch, m_studio.session->problems());
    m_knownLooks.clear();
    if (m_looks.leaving(*sketch) != m_leaving)
        invalidateTopology();
    else if (!m_stale)
        syncItems();
}

void TopologyScene::refreshLook(const QString &address)
{
    if (const int node = m_topology.index.value(m_looks.keyOf(address), -1);
        node >= 0 && m_knownLooks.remove(node)) {
        m_nodeItems[node]->update();
        emit repainted();
    }
}

NodeLook TopologyScene::lookOf(int node) const
{
    const auto known = m_knownLooks.constFind(node);
    return known != m_knownLooks.cend() ? *known
                                        : *m_knownLooks.insert(node, m_looks.lookOf(m_topology, node));
}

QRectF TopologyScene::rectOf(const QString &id)
{
    return topology().nodes.value(topology().index.value(id, -1)).box;
}

void TopologyScene::showSelection()
{
    if (m_stale)
        return;
    m_selected.clear();
    m_isSelected.clear();
    const QStringList keys = m_modulePath.isEmpty()
                                 ? m_studio.selection->keys()
                                 : QStringList{m_looks.keyOf(m_studio.selection->address())};
    for (const QString &id : m_selectedNames + keys) {
        if (const int node = m_topology.index.value(id, -1); node >= 0 && !m_isSelected.contains(node)) {
            m_selected += node;
            m_isSelected.insert(node);
        }
    }
    syncItems();
    emit selectionShown();
}

void TopologyScene::selectNodes(const QList<int> &nodes)
{
    QStringList keys;
    QStringList names;
    for (const int index : nodes) {
        const TopologyNode &node = m_topology.nodes[index];
        (node.stateKeys.isEmpty() ? names : keys) += node.id;
    }
    if (m_modulePath.isEmpty())
        m_studio.selection->selectKeys(keys);
    else
        m_studio.selection->select(keys.isEmpty() ? m_modulePath : qualified(m_modulePath, keys.last()));
    m_selectedNames = names;
    m_selectedEdge = -1;
    showSelection();
}

void TopologyScene::selectEdge(int edge)
{
    selectNodes({});
    m_selectedEdge = edge;
    showSelection();
}

bool TopologyScene::isDrawn(int edge) const
{
    const TopologyEdge &wire = m_topology.edges[edge];
    if (wire.style != TopologyEdge::Style::Quiet)
        return wire.isAlwaysDrawn();
    // A line from each of a fleet's servers would hide the fleet.
    constexpr qsizetype mostNodes = 200;
    return edge == m_selectedEdge
           || (m_selected.size() == 1
               && (m_selected[0] == wire.from
                   || (m_selected[0] == wire.to && m_topology.nodes.size() < mostNodes)));
}

void TopologyScene::syncItems()
{
    for (int index = 0; index < m_nodeItems.size(); ++index) {
        const TopologyNode &node = m_topology.nodes[index];
        const bool opened = node.form == TopologyNode::Form::Badge && emphasisOf(index) == Emphasis::Selected;
        const qreal depth = node.form == TopologyNode::Form::Area   ? -2
                            : opened                                ? 2
                            : node.form == TopologyNode::Form::Chip ? 1
                                                                    : 0;
        const QRectF box = opened ? TopologyPainter::openedBox(node, lookOf(index)) : node.box;
        m_nodeItems[index]->place(box.adjusted(-2, -10, 10, 2), depth);
    }
    for (int edge = 0; edge < m_wireItems.size(); ++edge) {
        m_wireItems[edge]->setVisible(isDrawn(edge));
        m_wireItems[edge]->place(m_topology.edges[edge].route.controlPointRect().adjusted(-18, -10, 18, 10),
                                 -1);
    }
    update();
    emit repainted();
}

Emphasis TopologyScene::emphasisOf(int node) const
{
    return m_emphases.value(node, m_isSelected.contains(node) && m_otherEmphasis == Emphasis::None
                                      ? Emphasis::Selected
                                      : m_otherEmphasis);
}

void TopologyScene::setEmphases(const QHash<int, Emphasis> &emphases, Emphasis others)
{
    m_emphases = emphases;
    m_otherEmphasis = others;
    syncItems();
}

void TopologyScene::shift(const QList<int> &nodes, const QPointF &by)
{
    for (const int node : nodes)
        m_topology.nodes[node].box.translate(by);
    const QSet<int> moved(nodes.cbegin(), nodes.cend());
    for (TopologyEdge &edge : m_topology.edges) {
        if (moved.contains(edge.from) || moved.contains(edge.to))
            route(m_topology, edge);
    }
    syncItems();
    for (const int node : nodes)
        m_nodeItems[node]->setZValue(m_nodeItems[node]->zValue() + 10);
}

int TopologyScene::nodeAt(const QPointF &point, bool withBadges) const
{
    for (const int node : m_selected) {
        const TopologyNode &badge = m_topology.nodes[node];
        if (withBadges && badge.form == TopologyNode::Form::Badge
            && TopologyPainter::openedBox(badge, lookOf(node)).contains(point))
            return node;
    }
    return m_topology.nodeAt(point, withBadges);
}

int TopologyScene::edgeAt(const QPointF &point, qreal reach) const
{
    QPainterPathStroker stroker;
    stroker.setWidth(2 * reach);
    for (int edge = 0; edge < m_topology.edges.size(); ++edge) {
        const QPainterPath &path = m_topology.edges[edge].route;
        if (isDrawn(edge) && path.controlPointRect().marginsAdded(QMarginsF() + reach).contains(point)
            && stroker.createStroke(path).contains(point))
            return edge;
    }
    return -1;
}

void TopologyScene::helpEvent(QGraphicsSceneHelpEvent *event)
{
    QStringList lines;
    if (const int node = nodeAt(event->scenePos(), true); node >= 0) {
        const NodeLook look = lookOf(node);
        lines = {dotted({look.title, m_topology.nodes[node].kind}), dotted(look.caption), look.problem};
        lines.removeAll(QString());
    }
    QToolTip::showText(event->screenPos(), lines.isEmpty() ? QString() : plainToolTip(lines.join('\n')),
                       event->widget());
}

} // namespace sw
