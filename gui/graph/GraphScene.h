#pragma once

#include "gui/document/Background.h"
#include "gui/graph/CardItem.h"

#include <QGraphicsScene>
#include <QTimer>

namespace sw {

class EdgeLayer;
class ResourceModel;
class Selection;

/// The dependency graph. It only mirrors the model and the selection. It is laid out again only when the
/// graph's shape or a fold changes, and off the GUI thread if it is large.
class GraphScene final : public QGraphicsScene {
    Q_OBJECT

public:
    GraphScene(const ResourceModel *model, Selection *selection, QObject *parent = nullptr);

    void setModel(const ResourceModel *model);
    /// While it is, as when no view shows it, a new graph is only noted.
    void setDormant(bool dormant);
    /// Addresses, first to last.
    void setCriticalPath(const QStringList &path);

    /// Folds or unfolds that group, or the group of that resource.
    void toggleFold(const QString &name);
    void setAllFolded(bool folded);
    bool isFolded(const QString &name) const;

    /// Where a resource or a group's heading is drawn; empty if it is not.
    QRectF rectOf(const QString &name) const;

signals:
    void laidOut();

protected:
    void mousePressEvent(QGraphicsSceneMouseEvent *event) override;
    void mouseDoubleClickEvent(QGraphicsSceneMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void helpEvent(QGraphicsSceneHelpEvent *event) override;

private:
    struct Place {
        int card = 0;
        int member = 0;
    };

    void follow();
    void followResource(const QString &address);
    void discard();
    void layOut();
    void build(const Diagram &diagram);
    QList<Place> placesOf(const QString &name) const;
    std::optional<Place> placeAt(const QPointF &point) const;
    void mark(CardItem::Mark mark, const QStringList &names);
    void showMarks();
    void selectTowards(const QPointF &direction);

    const ResourceModel *m_model = nullptr;
    Selection *m_selection;
    bool m_dormant = false;
    bool m_stale = false;
    int m_layouts = 0; ///< Counts those begun, so that one that has been overtaken is dropped.
    QList<Resource> m_shape;
    Folds m_folds;
    QStringList m_criticalPath;
    QList<CardItem *> m_cards;
    EdgeLayer *m_edges = nullptr;
    QHash<QString, Place> m_places;
    QHash<QString, QList<Place>> m_groups;
    QTimer m_marksDue;
    Background m_background;
};

} // namespace sw
