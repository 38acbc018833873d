#pragma once

#include "gui/graph/Diagram.h"

#include <QGraphicsItem>

namespace sw {

/// An arrow from what is needed to what needs it; dashed if the file does not show that order.
class EdgeItem final : public QGraphicsItem {
public:
    explicit EdgeItem(DiagramEdge edge);

    bool touches(int card, int member) const;
    void setHighlighted(bool highlighted);

    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    DiagramEdge m_edge;
    QPainterPath m_path;
    QRectF m_bounds;
    bool m_highlighted = false;
};

} // namespace sw
