#include "gui/canvas/Floor.h"

#include "gui/canvas/TopologyLayout.h"

#include <algorithm>
#include <cmath>

namespace sw {

void Floor::take(QRectF &box)
{
    using namespace metrics;
    for (bool moved = true; moved;) {
        moved = false;
        for (const QRectF &other : std::as_const(m_taken)) {
            if (!other.intersects(box))
                continue;
            const qreal drop = box.top() - other.top();
            if (std::abs(drop) < cardHead / 2)
                box.moveTopLeft({other.right() + gap, other.top()});
            else if (drop < 0 || other.right() - box.left() <= other.bottom() - box.top())
                box.moveLeft(other.right() + gap);
            else
                box.moveTop(other.bottom() + gap);
            moved = true;
        }
    }
    m_taken += box;
    m_bounds |= box;
}

void Floor::flow(const QList<QRectF *> &boxes, const QPointF &start, qreal width, const QSizeF &spacing)
{
    QPointF next = start;
    qreal rowBottom = start.y();
    const QList<QRectF> obstacles = m_taken;
    for (QRectF *box : boxes) {
        for (;;) {
            if (next.x() > start.x() && next.x() + box->width() > start.x() + width) {
                next = {start.x(), std::max(rowBottom, next.y()) + spacing.height()};
                rowBottom = next.y();
            }
            box->moveTopLeft(next);
            const auto obstacle =
                std::ranges::find_if(obstacles, [&](const QRectF &other) { return other.intersects(*box); });
            if (obstacle == obstacles.end())
                break;
            next.setX(obstacle->right() + spacing.width());
        }
        next.setX(box->right() + spacing.width());
        rowBottom = std::max(rowBottom, box->bottom());
        m_taken += *box;
        m_bounds |= *box;
    }
}

} // namespace sw
