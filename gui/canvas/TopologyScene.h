#pragma once

#include "gui/canvas/TopologyPainter.h"
#include "gui/panes/Studio.h"

#include <QGraphicsScene>
#include <QSet>

namespace sw {

/// Mirrors the document, the resources' states and the selection. It changes none of them but the selection.
class TopologyScene final : public QGraphicsScene {
    Q_OBJECT

public:
    TopologyScene(const Studio &studio, QObject *parent);

    /// While it is not shown, it follows nothing until topology() is asked for.
    void setShown(bool shown);
    /// Draws the inside of the module at a path such as "pool.inner", with all its instances as one.
    void showModule(const QString &path);
    const Topology &topology();
    NodeLook lookOf(int node) const;
    /// Empty if there is no such node.
    QRectF rectOf(const QString &id);

    const QList<int> &selectedNodes() const { return m_selected; }
    /// -1 for none.
    int selectedEdge() const { return m_selectedEdge; }
    void selectNodes(const QList<int> &nodes);
    void selectEdge(int edge);
    /// What is drawn on top at that point, or -1.
    int nodeAt(const QPointF &point, bool withBadges = false) const;
    int edgeAt(const QPointF &point, qreal reach) const;

    /// For a gesture under way: none of these reaches the document.
    void shift(const QList<int> &nodes, const QPointF &by);
    void setEmphases(const QHash<int, Emphasis> &emphases, Emphasis others = Emphasis::None);
    /// Puts back what a gesture has shifted.
    void rebuild();

signals:
    /// Node and edge numbers from before are void.
    void rebuilt();
    /// Something looks different.
    void repainted();
    void selectionShown();

protected:
    void helpEvent(QGraphicsSceneHelpEvent *event) override;

private:
    class NodeItem;
    class WireItem;

    /// Of the document, or of the module that is drawn.
    std::shared_ptr<const Sketch> sketch() const;
    void invalidateTopology();
    void refreshLooks();
    void refreshLook(const QString &address);
    void showSelection();
    void syncItems();
    Emphasis emphasisOf(int node) const;
    bool isDrawn(int edge) const;

    Studio m_studio;
    QString m_modulePath;
    bool m_shown = false;
    bool m_stale = true;
    Topology m_topology;
    QMap<QString, QString> m_leaving;
    NodeLooks m_looks;
    mutable QHash<int, NodeLook> m_knownLooks;
    QList<NodeItem *> m_nodeItems;
    QList<WireItem *> m_wireItems;
    QList<int> m_selected;
    QSet<int> m_isSelected;
    QStringList
        m_selectedNames; ///< IDs of selected nodes that are no resources, which Selection cannot hold.
    int m_selectedEdge = -1;
    QHash<int, Emphasis> m_emphases;
    Emphasis m_otherEmphasis = Emphasis::None;
};

} // namespace sw
