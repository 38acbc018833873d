#pragma once

#include <QList>
#include <QRectF>

namespace sw {

/// Boxes that share a parent, placed one by one so that none overlaps another.
class Floor {
public:
    /// Moves the box until it is free: beside what is in its way if they share a row, else below it.
    void take(QRectF &box);
    /// In rows from `start`, around what is there.
    void flow(const QList<QRectF *> &boxes, const QPointF &start, qreal width, const QSizeF &spacing);
    const QRectF &bounds() const { return m_bounds; }

private:
    QList<QRectF> m_taken;
    QRectF m_bounds;
};

} // namespace sw
