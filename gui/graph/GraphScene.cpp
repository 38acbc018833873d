#include "gui/graph/GraphScene.h"

#include "gui/graph/EdgeLayer.h"
#include "gui/models/ResourceModel.h"
#include "gui/models/Selection.h"

#include <QGraphicsSceneEvent>
#include <QKeyEvent>
#include <QToolTip>

#include <limits>

namespace sw {
namespace {

/// Above this many resources or cards, layout and drawing take their quicker ways.
constexpr qsizetype crowd = 150;

bool isLaidOutAlike(const Resource &a, const Resource &b)
{
    return a.node.address == b.node.address && a.node.group == b.node.group && a.isBarrier() == b.isBarrier()
           && std::ranges::equal(a.node.dependencies, b.node.dependencies,
                                 [](const GraphEdge &x, const GraphEdge &y) {
                                     return x.address == y.address && x.inferred == y.inferred;
                                 });
}

} // namespace

GraphScene::GraphScene(const ResourceModel *model, Selection *selection, QObject *parent)
    : QGraphicsScene(parent), m_selection(selection)
{
    // A plain scan of a thousand cards is quicker than an index is to build.
    setItemIndexMethod(NoIndex);
    m_marksDue.setSingleShot(true);
    connect(&m_marksDue, &QTimer::timeout, this, &GraphScene::showMarks);
    connect(selection, &Selection::changed, this, &GraphScene::showMarks);
    setModel(model);
}

void GraphScene::setModel(const ResourceModel *model)
{
    if (model == m_model)
        return;
    if (m_model)
        m_model->disconnect(this);
    m_model = model;
    connect(model, &ResourceModel::modelReset, this, &GraphScene::follow);
    connect(model, &ResourceModel::resourceChanged, this, &GraphScene::followResource);
    discard();
    follow();
}

void GraphScene::setDormant(bool dormant)
{
    m_dormant = dormant;
    if (m_stale)
        follow();
    else
        showMarks();
}

void GraphScene::follow()
{
    const QList<Resource> &resources = m_model->resources();
    const bool alike = std::ranges::equal(m_shape, resources, isLaidOutAlike);
    // The cards refer to resources by position, so they cannot outlast the shape.
    if (!alike)
        discard();
    m_stale = !alike && m_dormant;
    if (m_dormant)
        return;
    if (alike) {
        showMarks();
        return update();
    }
    m_shape = resources;
    layOut();
}

void GraphScene::followResource(const QString &address)
{
    const auto place = m_places.constFind(address);
    if (m_dormant || place == m_places.cend())
        return;
    m_cards[place->card]->update();
    if (m_cards[place->card]->isBlocked(place->member))
        m_marksDue.start();
}

void GraphScene::discard()
{
    ++m_layouts;
    m_shape.clear();
    m_cards.clear();
    m_edges = nullptr;
    m_places.clear();
    m_groups.clear();
    clear();
}

void GraphScene::layOut()
{
    const int number = ++m_layouts;
    if (m_shape.size() <= crowd)
        return build(drawDiagram(m_shape, m_folds));
    m_background.run([shape = m_shape, folds = m_folds] { return drawDiagram(shape, folds); },
                     [this, number](const Diagram &diagram) {
                         if (number == m_layouts)
                             build(diagram);
                     });
}

void GraphScene::build(const Diagram &diagram)
{
    const QList<Resource> shape = m_shape;
    discard();
    m_shape = shape;
    for (const DiagramCard &card : diagram.cards) {
        const int index = int(m_cards.size());
        for (int member = 0; member < card.members.size(); ++member)
            m_places[shape[card.members[member]].node.address] = {index, member};
        if (const QString &group = shape[card.members.first()].node.group; !group.isEmpty())
            m_groups[group] += {index, card.members.size() > 1 ? DiagramCard::whole : 0};
        addItem(m_cards.emplaceBack(new CardItem(card, m_model, diagram.cards.size() > crowd)));
    }
    m_edges = new EdgeLayer(diagram.edges);
    addItem(m_edges);
    setSceneRect(itemsBoundingRect());
    showMarks();
    emit laidOut();
}

QList<GraphScene::Place> GraphScene::placesOf(const QString &name) const
{
    return m_places.contains(name) ? QList<Place>{m_places[name]} : m_groups.value(name);
}

std::optional<GraphScene::Place> GraphScene::placeAt(const QPointF &point) const
{
    for (int card = 0; card < m_cards.size(); ++card) {
        if (const std::optional<int> member = m_cards[card]->memberAt(point))
            return Place{card, *member};
    }
    return {};
}

QRectF GraphScene::rectOf(const QString &name) const
{
    const QList<Place> places = placesOf(name);
    return places.isEmpty() ? QRectF() : m_cards[places.first().card]->sceneRectOf(places.first().member);
}

bool GraphScene::isFolded(const QString &name) const
{
    return std::ranges::any_of(placesOf(name), [this](const Place &place) {
        return m_cards[place.card]->card().form == DiagramCard::Form::Folded;
    });
}

void GraphScene::toggleFold(const QString &name)
{
    const QList<Place> places = placesOf(name);
    const QString group =
        places.isEmpty() ? QString() : m_cards[places.first().card]->nameOf(DiagramCard::whole);
    if (group.isEmpty())
        return;
    m_folds[group] = !isFolded(group);
    layOut();
}

void GraphScene::setAllFolded(bool folded)
{
    for (const Resource &resource : m_model->resources())
        m_folds[resource.node.group] = folded;
    layOut();
}

void GraphScene::setCriticalPath(const QStringList &path)
{
    if (std::exchange(m_criticalPath, path) != path)
        m_marksDue.start();
}

void GraphScene::mark(CardItem::Mark mark, const QStringList &names)
{
    QList<QList<int>> marked(m_cards.size());
    for (const QString &name : names) {
        for (const Place &place : placesOf(name))
            marked[place.card] += place.member;
    }
    for (int card = 0; card < m_cards.size(); ++card)
        m_cards[card]->setMarked(mark, marked[card]);
}

void GraphScene::showMarks()
{
    using Mark = CardItem::Mark;
    using Emphasis = EdgeLayer::Emphasis;
    if (m_dormant || !m_edges)
        return;
    QStringList selected = m_selection->keys();
    selected.removeAll(m_selection->key());
    mark(Mark::Selected, selected << m_selection->address());
    mark(Mark::Critical, m_criticalPath);
    // A destroy runs against the arrows, so either direction counts.
    QSet<std::pair<int, int>> hops;
    for (qsizetype next = 1; next < m_criticalPath.size(); ++next) {
        const int a = m_places.value(m_criticalPath[next - 1], {-1}).card;
        const int b = m_places.value(m_criticalPath[next], {-1}).card;
        hops.insert({qMin(a, b), qMax(a, b)});
    }
    m_edges->emphasize([&](const DiagramEdge &edge) {
        const CardItem &from = *m_cards.at(edge.from);
        const CardItem &to = *m_cards.at(edge.to);
        if (hops.contains({edge.from, edge.to}) && from.isMarked(Mark::Critical, edge.fromMember)
            && to.isMarked(Mark::Critical, edge.toMember))
            return Emphasis::Critical;
        if (from.isBlocked(edge.fromMember) || to.isBlocked(edge.toMember))
            return Emphasis::Dimmed;
        return from.isMarked(Mark::Selected, edge.fromMember) || to.isMarked(Mark::Selected, edge.toMember)
                   ? Emphasis::Selected
                   : Emphasis::Normal;
    });
}

void GraphScene::mousePressEvent(QGraphicsSceneMouseEvent *event)
{
    const auto place = event->button() == Qt::LeftButton ? placeAt(event->scenePos()) : std::nullopt;
    event->setAccepted(place.has_value());
    if (!place)
        return;
    const QString name = m_cards[place->card]->nameOf(place->member);
    if (m_cards[place->card]->foldHandle().contains(event->scenePos()))
        toggleFold(name);
    else
        m_selection->select(name);
}

void GraphScene::mouseDoubleClickEvent(QGraphicsSceneMouseEvent *event)
{
    const auto place = placeAt(event->scenePos());
    if (place && place->member == DiagramCard::whole
        && !m_cards[place->card]->foldHandle().contains(event->scenePos()))
        toggleFold(m_cards[place->card]->nameOf(place->member));
}

void GraphScene::keyPressEvent(QKeyEvent *event)
{
    static const QHash<int, QPointF> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (event->key() == Qt::Key_Escape)
        m_selection->select({});
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        toggleFold(m_selection->address());
    else if (event->key() == Qt::Key_Minus || event->key() == Qt::Key_Plus)
        setAllFolded(event->key() == Qt::Key_Minus);
    else if (directions.contains(event->key()))
        selectTowards(directions[event->key()]);
    else
        return event->ignore();
    event->accept();
}

void GraphScene::selectTowards(const QPointF &direction)
{
    const QRectF current = rectOf(m_selection->address());
    QString best;
    qreal lowestCost = std::numeric_limits<qreal>::max();
    for (const CardItem *card : std::as_const(m_cards)) {
        for (const int member : card->stops()) {
            if (current.isEmpty())
                return m_selection->select(card->nameOf(member));
            const QPointF step = card->sceneRectOf(member).center() - current.center();
            const qreal ahead = QPointF::dotProduct(step, direction);
            const qreal cost = ahead + 3 * (step - ahead * direction).manhattanLength();
            if (ahead > 1 && cost < lowestCost) {
                lowestCost = cost;
                best = card->nameOf(member);
            }
        }
    }
    if (!best.isEmpty())
        m_selection->select(best);
}

void GraphScene::helpEvent(QGraphicsSceneHelpEvent *event)
{
    QStringList lines;
    if (const auto place = placeAt(event->scenePos())) {
        const CardItem &card = *m_cards[place->card];
        const QString name = card.nameOf(place->member);
        lines = {name, place->member == DiagramCard::whole ? summaryBadge(m_model->named(name)).word
                                                           : card.resource(place->member).caption()};
        if (card.isMarked(CardItem::Mark::Critical, place->member))
            lines += tr("On the critical path");
        lines.removeAll(QString());
    }
    QToolTip::showText(event->screenPos(), plainToolTip(lines.join('\n')), event->widget());
}

} // namespace sw
