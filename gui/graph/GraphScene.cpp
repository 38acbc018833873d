#include "gui/graph/GraphScene.h"

#include "gui/graph/CardItem.h"
#include "gui/graph/EdgeItem.h"
#include "gui/models/ResourceModel.h"
#include "gui/models/Selection.h"

#include <QGraphicsSceneEvent>
#include <QKeyEvent>
#include <QToolTip>

#include <limits>

namespace sw {

GraphScene::GraphScene(const ResourceModel *model, Selection *selection, QObject *parent)
    : QGraphicsScene(parent), m_model(model), m_selection(selection)
{
    // Long edges span most of an index's cells, so a plain scan is quicker to build and no slower to search.
    setItemIndexMethod(NoIndex);
    connect(model, &ResourceModel::modelAboutToBeReset, this, &GraphScene::discard);
    connect(model, &ResourceModel::modelReset, this, &GraphScene::build);
    connect(model, &ResourceModel::resourceChanged, this,
            [this](const QString &address) { m_cards[m_places.value(address).card]->update(); });
    connect(selection, &Selection::changed, this, &GraphScene::showSelection);
    build();
}

void GraphScene::discard()
{
    m_cards.clear();
    m_edges.clear();
    m_places.clear();
    m_selectedCard = nullptr;
    clear();
}

void GraphScene::build()
{
    const Diagram diagram = drawDiagram(m_model->resources());
    for (const DiagramCard &card : diagram.cards) {
        for (int member = 0; member < card.members.size() && card.form != DiagramCard::Form::Junction;
             ++member)
            m_places[m_model->resources()[card.members[member]].node.address] = {int(m_cards.size()), member};
        addItem(m_cards.emplaceBack(new CardItem(card, m_model)));
    }
    for (const DiagramEdge &edge : diagram.edges)
        addItem(m_edges.emplaceBack(new EdgeItem(edge)));
    setSceneRect(itemsBoundingRect());
    showSelection();
}

QRectF GraphScene::rectOf(const QString &address) const
{
    const auto place = m_places.constFind(address);
    return place == m_places.cend() ? QRectF() : m_cards[place->card]->sceneRectOf(place->member);
}

void GraphScene::showSelection()
{
    if (m_selectedCard)
        m_selectedCard->setSelectedMember({});
    const Place place = m_places.value(m_selection->address(), {.card = -1});
    m_selectedCard = m_cards.value(place.card);
    if (m_selectedCard)
        m_selectedCard->setSelectedMember(place.member);
    for (EdgeItem *edge : std::as_const(m_edges))
        edge->setHighlighted(edge->touches(place.card, place.member));
}

const Resource *GraphScene::resourceAt(const QPointF &point) const
{
    const auto card = std::ranges::find_if(
        m_cards, [&point](const CardItem *item) { return item->sceneBoundingRect().contains(point); });
    return card == m_cards.cend() ? nullptr : (*card)->resourceAt(point);
}

void GraphScene::mousePressEvent(QGraphicsSceneMouseEvent *event)
{
    const Resource *resource = event->button() == Qt::LeftButton ? resourceAt(event->scenePos()) : nullptr;
    if (resource)
        m_selection->select(resource->node.address);
    event->setAccepted(resource != nullptr);
}

void GraphScene::keyPressEvent(QKeyEvent *event)
{
    static const QHash<int, QPointF> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (event->key() == Qt::Key_Escape)
        m_selection->select({});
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
    for (const Resource &resource : m_model->resources()) {
        if (resource.isBarrier())
            continue;
        if (current.isEmpty())
            return m_selection->select(resource.node.address);
        const QPointF step = rectOf(resource.node.address).center() - current.center();
        const qreal ahead = QPointF::dotProduct(step, direction);
        const qreal cost = ahead + 3 * (step - ahead * direction).manhattanLength();
        if (ahead > 1 && cost < lowestCost) {
            lowestCost = cost;
            best = resource.node.address;
        }
    }
    if (!best.isEmpty())
        m_selection->select(best);
}

void GraphScene::helpEvent(QGraphicsSceneHelpEvent *event)
{
    const Resource *resource = resourceAt(event->scenePos());
    QToolTip::showText(event->screenPos(),
                       resource ? plainToolTip(resource->node.address + '\n' + resource->caption())
                                : QString(),
                       event->widget());
}

} // namespace sw
