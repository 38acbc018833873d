#pragma once

#include <QList>
#include <QPolygonF>
#include <QRectF>

namespace sw {

/// Leaves the right side of one box and enters the left side of a later one, so `from < to`.
struct LayoutLink {
    int from = 0;
    int to = 0;
    qreal fromOffset = 0; ///< Below the top of its box.
    qreal toOffset = 0;
};

struct Layout {
    QList<QRectF> boxes;
    /// For each link. It is level wherever it crosses a column and changes height only between columns,
    /// so it meets no box.
    QList<QPolygonF> routes;
};

/// Arranges boxes in columns, from left to right along their links. The same input gives the same layout.
Layout layOutInLayers(const QList<QSizeF> &sizes, const QList<LayoutLink> &links);

} // namespace sw
