#include "gui/graph/EdgeItem.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace sw {
namespace {

constexpr qreal arrowLength = 6;

} // namespace

EdgeItem::EdgeItem(DiagramEdge edge) : m_edge(std::move(edge)), m_path(m_edge.route.first())
{
    for (QPointF point : m_edge.route.mid(1)) {
        point.setX(qMin(point.x(), m_edge.route.last().x() - arrowLength));
        const QPointF from = m_path.currentPosition();
        const qreal middle = (from.x() + point.x()) / 2;
        if (from.y() == point.y())
            m_path.lineTo(point);
        else
            m_path.cubicTo({middle, from.y()}, {middle, point.y()}, point);
    }
    m_bounds = m_edge.route.boundingRect().adjusted(-1, -arrowLength, 1, arrowLength);
    setHighlighted(false);
}

bool EdgeItem::touches(int card, int member) const
{
    const auto covers = [member](int end) { return end == member || end == DiagramCard::whole; };
    return (m_edge.from == card && covers(m_edge.fromMember))
           || (m_edge.to == card && covers(m_edge.toMember));
}

void EdgeItem::setHighlighted(bool highlighted)
{
    m_highlighted = highlighted;
    setZValue(highlighted ? -1 : -2);
    update();
}

void EdgeItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    constexpr qreal zoomForCurves = 0.25;
    const QColor color = m_highlighted ? colors().accent : colors().disabled();
    if (QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform()) < zoomForCurves) {
        painter->setPen(QPen(color, 0));
        painter->drawPolyline(m_edge.route);
        return;
    }
    QPen pen(color, m_highlighted ? 1.7 : 1.2);
    if (m_edge.inferred)
        pen.setDashPattern({3, 3.5});
    painter->strokePath(m_path, pen);
    const QPointF tip = m_edge.route.last();
    painter->setPen(Qt::NoPen);
    painter->setBrush(color);
    painter->drawPolygon(
        QPolygonF({tip, tip + QPointF(-arrowLength, -3.5), tip + QPointF(-arrowLength, 3.5)}));
}

} // namespace sw
