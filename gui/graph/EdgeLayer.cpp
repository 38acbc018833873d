#include "gui/graph/EdgeLayer.h"

#include "gui/graph/CardParts.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace sw {
namespace {

constexpr qreal arrowLength = 6;

QPen edgePen(EdgeLayer::Emphasis emphasis)
{
    switch (emphasis) {
    case EdgeLayer::Emphasis::Dimmed:
        return {mixed(colors().canvas, colors().disabled(), 0.4F), 1.2};
    case EdgeLayer::Emphasis::Normal:
        break;
    case EdgeLayer::Emphasis::Critical:
        return {criticalColor(), 2.4};
    case EdgeLayer::Emphasis::Selected:
        return {colors().accent, 1.7};
    }
    return {colors().disabled(), 1.2};
}

void paintArrowhead(QPainter *painter, const QPointF &tip, const QColor &color)
{
    const QPointF corners[]{tip, tip + QPointF(-arrowLength, -3.5), tip + QPointF(-arrowLength, 3.5)};
    painter->setPen(Qt::NoPen);
    painter->setBrush(color);
    painter->drawConvexPolygon(corners, std::size(corners));
}

/// The same curve as cubicTo() draws between two level ends.
void appendBend(QPolygonF &outline, const QPointF &to)
{
    constexpr int pieces = 8;
    const QPointF from = outline.last();
    for (int piece = 1; piece <= pieces; ++piece) {
        const qreal t = qreal(piece) / pieces;
        outline += from
                   + QPointF((to.x() - from.x()) * t * (1.5 - 1.5 * t + t * t),
                             (to.y() - from.y()) * t * t * (3 - 2 * t));
    }
}

} // namespace

EdgeLayer::EdgeLayer(const QList<DiagramEdge> &edges)
{
    setFlag(ItemUsesExtendedStyleOption);
    setZValue(-1);
    for (const DiagramEdge &edge : edges) {
        Arrow arrow{edge, QPainterPath(edge.route.first()), QPolygonF({edge.route.first()}),
                    edge.route.boundingRect().adjusted(-2, -arrowLength, 2, arrowLength)};
        for (QPointF point : edge.route.mid(1)) {
            point.setX(qMin(point.x(), edge.route.last().x() - arrowLength));
            const QPointF from = arrow.outline.last();
            const qreal middle = (from.x() + point.x()) / 2;
            if (qFuzzyIsNull(from.y() - point.y())) {
                arrow.path.lineTo(point);
                arrow.outline += point;
            } else {
                arrow.path.cubicTo({middle, from.y()}, {middle, point.y()}, point);
                appendBend(arrow.outline, point);
            }
        }
        m_bounds |= arrow.bounds;
        m_arrows += arrow;
    }
}

void EdgeLayer::emphasize(const std::function<Emphasis(const DiagramEdge &)> &emphasisOf)
{
    bool changed = false;
    for (Arrow &arrow : m_arrows) {
        const Emphasis emphasis = emphasisOf(arrow.edge);
        changed = std::exchange(arrow.emphasis, emphasis) != emphasis || changed;
    }
    if (changed)
        update();
}

void EdgeLayer::paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *)
{
    constexpr qsizetype mostFine = 120;
    const qreal zoom = QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform());
    for (const Emphasis emphasis :
         {Emphasis::Dimmed, Emphasis::Normal, Emphasis::Critical, Emphasis::Selected}) {
        QList<const Arrow *> shown;
        qsizetype all = 0;
        for (const Arrow &arrow : std::as_const(m_arrows)) {
            all += arrow.emphasis == emphasis;
            if (arrow.emphasis == emphasis && arrow.bounds.intersects(option->exposedRect))
                shown += &arrow;
        }
        // Not by what is exposed, or the look would change from one patch of the view to the next.
        if (all > mostFine || zoom < 0.25)
            paintQuickly(painter, shown, edgePen(emphasis), option->exposedRect, zoom);
        else
            paintFinely(painter, shown, edgePen(emphasis));
    }
}

void EdgeLayer::paintFinely(QPainter *painter, const QList<const Arrow *> &arrows, QPen pen)
{
    for (const Arrow *arrow : arrows) {
        if (arrow->edge.inferred)
            pen.setDashPattern({3.6 / pen.widthF(), 4.2 / pen.widthF()});
        else
            pen.setStyle(Qt::SolidLine);
        pen.setCapStyle(Qt::FlatCap);
        painter->strokePath(arrow->path, pen);
        paintArrowhead(painter, arrow->edge.route.last(), pen.color());
    }
}

void EdgeLayer::paintQuickly(QPainter *painter, const QList<const Arrow *> &arrows, const QPen &pen,
                             const QRectF &exposed, qreal zoom)
{
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->setPen(QPen(pen.color(), 0));
    for (const Arrow *arrow : arrows)
        painter->drawPolyline(arrow->outline);
    painter->setRenderHint(QPainter::Antialiasing);
    const QRectF reach = exposed.adjusted(0, -arrowLength, arrowLength, arrowLength);
    for (const Arrow *arrow : zoom >= 0.5 ? arrows : QList<const Arrow *>()) {
        if (reach.contains(arrow->edge.route.last()))
            paintArrowhead(painter, arrow->edge.route.last(), pen.color());
    }
}

} // namespace sw
