#pragma once

#include "gui/graph/Diagram.h"

#include <QGraphicsItem>

namespace sw {

class ResourceModel;

/// Draws one card from what the model holds at that moment.
class CardItem final : public QGraphicsItem {
public:
    enum { Type = UserType + 1 };
    enum class Mark { Selected, Critical };

    /// One of a crowd gives up its details sooner as the view zooms out, since hundreds are then in sight.
    CardItem(DiagramCard card, const ResourceModel *model, bool crowded);

    const DiagramCard &card() const { return m_card; }
    const Resource &resource(int member) const;
    /// A member's address; for `whole`, the group's name.
    QString nameOf(int member) const;
    /// The members that are drawn one by one; for a folded card, only `whole`.
    QList<int> stops() const;
    /// The member at a point of the scene, or `whole` for a group's heading.
    std::optional<int> memberAt(const QPointF &point) const;
    QRectF sceneRectOf(int member) const;
    /// Where a click folds or unfolds; empty unless it is a group.
    QRectF foldHandle() const;
    bool isBlocked(int member) const;

    void setMarked(Mark mark, const QList<int> &members);
    /// Whether an edge that ends at this member, or at the whole, meets one that is marked.
    bool isMarked(Mark mark, int member) const;

    int type() const override { return Type; }
    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    void paintPlainly(QPainter *painter, const Badge &summary, const QColor &border, qreal zoom) const;
    void paintHeading(QPainter *painter, const QList<const Resource *> &members, const Badge &summary,
                      qreal zoom) const;
    void paintMember(QPainter *painter, int member, qreal zoom) const;
    void paintMarks(QPainter *painter, const QList<int> &members, const QPen &pen) const;

    DiagramCard m_card;
    const ResourceModel *m_model;
    bool m_crowded;
    QList<int> m_selected;
    QList<int> m_critical;
};

} // namespace sw
