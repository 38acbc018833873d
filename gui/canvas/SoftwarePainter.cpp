#include "gui/canvas/TopologyLayout.h"
#include "gui/canvas/TopologyPainter.h"
#include "gui/theme/Icons.h"
#include "model/Translation.h"

#include <QPainter>

/// The part of TopologyPainter that draws what is on machines, and the routes to them.
namespace sw {

TopologyPainter::Frame TopologyPainter::softwareFrame() const
{
    return {mixed(m_theme.surface, m_theme.accent, 0.07F), mixed(m_theme.surface, m_theme.accent, 0.3F), 6};
}

void TopologyPainter::paintSoftware(const TopologyNode &node, const NodeLook &look) const
{
    const QRectF &box = node.box;
    paintGlyph(m_painter, {box.left() + 8, box.top(), 18, box.height()}, look.glyph,
               look.filled || !look.problem.isEmpty() ? m_theme.of(look.badge.tone) : m_theme.accent);
    QRectF line(box.left() + 34, box.top() + 3, box.width() - 40, 16);
    paintCaption(line.translated(0, 16), node, look);
    if (node.group)
        line.setRight(
            line.right() - 6
            - paintText(line, QStringLiteral("× %1").arg(look.members), 11, false, m_theme.muted, true));
    paintText(line, look.title, 12, true, m_theme.text);
}

void TopologyPainter::paintRows(const TopologyNode &card) const
{
    for (int index = 0; index < card.rows.size(); ++index) {
        const TopologyRow &row = card.rows[index];
        const QRectF box = rowBox(card, index);
        const bool isSoftware = row.node >= 0;
        paintFrame(box, isSoftware
                            ? softwareFrame()
                            : Frame{mixed(m_theme.surface, m_theme.text, 0.045F), m_theme.hairline(), 6});
        paintGlyph(m_painter, {box.left() + 6, box.top(), 13, box.height()}, row.glyph,
                   isSoftware ? m_theme.accent : m_theme.muted);
        QRectF line = box.adjusted(25, 0, -6, 0);
        const qreal used = paintText(line.adjusted(0, 0, -76, 0), row.title, 11, false, m_theme.text);
        line.setLeft(line.left() + used + 6);
        paintText(line, row.aside, 11, false, m_theme.muted, true);
    }
}

void TopologyPainter::paintRouteMarks(const QPainterPath &route, const QColor &color) const
{
    const qreal length = route.length();
    const QPointF tip = route.currentPosition();
    const QLineF back =
        QLineF(tip, route.pointAtPercent(route.percentAtLength(qMax(length - 6, 0.0)))).unitVector();
    const QPointF along(back.dx(), back.dy());
    const QPointF across(-along.y(), along.x());
    if (length > 0)
        m_painter->drawPolygon(
            QPolygonF({tip, tip + 9 * along + 4.5 * across, tip + 9 * along - 4.5 * across}));
    if (length < 60)
        return;
    QRectF label(0, 0, 30, 16);
    label.moveCenter(route.pointAtPercent(route.percentAtLength(length / 2 - 2)));
    paintFrame(label, {m_theme.surface, color, 8});
    paintText(label.adjusted(5.5, 0, 4, 0), Tr::tr("SSH"), 9, false, color);
}

} // namespace sw
