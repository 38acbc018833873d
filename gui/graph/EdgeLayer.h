#pragma once

#include "gui/graph/Diagram.h"

#include <QGraphicsItem>

#include <functional>

namespace sw {

/// All the arrows, each from what is needed to what needs it; dashed if the file does not show that order.
/// They are one item so that a thousand of them can be culled and drawn together.
class EdgeLayer final : public QGraphicsItem {
public:
    /// In the order in which they are drawn.
    enum class Emphasis { Dimmed, Normal, Critical, Selected };

    explicit EdgeLayer(const QList<DiagramEdge> &edges);

    void emphasize(const std::function<Emphasis(const DiagramEdge &)> &emphasisOf);

    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    struct Arrow {
        DiagramEdge edge;
        QPainterPath path;
        QPolygonF outline; ///< The path in a few straight pieces.
        QRectF bounds;
        Emphasis emphasis = Emphasis::Normal;
    };

    static void paintFinely(QPainter *painter, const QList<const Arrow *> &arrows, QPen pen);
    static void paintQuickly(QPainter *painter, const QList<const Arrow *> &arrows, const QPen &pen,
                             const QRectF &exposed, qreal zoom);

    QList<Arrow> m_arrows;
    QRectF m_bounds;
};

} // namespace sw
