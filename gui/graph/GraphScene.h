#pragma once

#include <QGraphicsScene>

namespace sw {

class CardItem;
class EdgeItem;
class ResourceModel;
class Selection;
struct Resource;

/// The dependency graph. It only mirrors the model and the selection.
class GraphScene final : public QGraphicsScene {
    Q_OBJECT

public:
    GraphScene(const ResourceModel *model, Selection *selection, QObject *parent = nullptr);

    /// Where a resource is drawn; empty if it is not.
    QRectF rectOf(const QString &address) const;

protected:
    void mousePressEvent(QGraphicsSceneMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void helpEvent(QGraphicsSceneHelpEvent *event) override;

private:
    struct Place {
        int card = 0;
        int member = 0;
    };

    void discard();
    void build();
    void showSelection();
    void selectTowards(const QPointF &direction);
    const Resource *resourceAt(const QPointF &point) const;

    const ResourceModel *m_model;
    Selection *m_selection;
    QList<CardItem *> m_cards;
    QList<EdgeItem *> m_edges;
    QHash<QString, Place> m_places;
    CardItem *m_selectedCard = nullptr;
};

} // namespace sw
