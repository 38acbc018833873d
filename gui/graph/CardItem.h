#pragma once

#include "gui/graph/Diagram.h"

#include <QGraphicsItem>

namespace sw {

class ResourceModel;

/// Draws one card from what the model holds at that moment.
class CardItem final : public QGraphicsItem {
public:
    enum { Type = UserType + 1 };

    CardItem(DiagramCard card, const ResourceModel *model);

    /// Null if the point, in the scene, is on none.
    const Resource *resourceAt(const QPointF &point) const;
    QRectF sceneRectOf(int member) const;
    void setSelectedMember(std::optional<int> member);

    int type() const override { return Type; }
    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    const Resource &resource(int member) const;
    void paintHeading(QPainter *painter, const QList<const Resource *> &members, const Badge &summary,
                      qreal zoom) const;
    void paintMember(QPainter *painter, int member, qreal zoom) const;

    DiagramCard m_card;
    const ResourceModel *m_model;
    std::optional<int> m_selected;
};

} // namespace sw
