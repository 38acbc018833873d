#pragma once

#include "gui/canvas/TopologyEditor.h"

class QGraphicsSceneDragDropEvent;
class QGraphicsSceneMouseEvent;

namespace sw {

class CanvasView;

/// Selecting, moving, linking and dropping by mouse, and what is drawn meanwhile. Esc abandons a gesture.
class Gestures final : public QObject {
    Q_OBJECT

public:
    Gestures(const Studio &studio, TopologyScene *scene, TopologyEditor *editor, CanvasView *view);

    /// From where a link is dragged.
    static QPointF handleOf(const TopologyNode &node);
    /// What is said beside the pointer.
    const QString &remark() const { return m_remark; }
    void paint(QPainter *painter) const;

signals:
    void nodeOpened();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    enum class Mode { Idle, Pressed, Banding, Moving, Linking, Dropping };
    /// What joining the gesture's subject to a node would do, or why it cannot be.
    using Judge = std::function<Result<QString>(const QString &target)>;

    void press(const QGraphicsSceneMouseEvent &event);
    void move(const QGraphicsSceneMouseEvent &event);
    void release();
    void hover(const QPointF &point);
    void startMoving();
    void startLinking(int from);
    void dragItem(QGraphicsSceneDragDropEvent &event);
    void dropItem(QGraphicsSceneDragDropEvent &event);
    void finishMoving();
    void judgeTargets(const Judge &judge, Emphasis others);
    void aimAt(int node);
    int targetUnder(const QPointF &point) const;
    void abandon();
    void reset();
    qreal pixels(qreal count) const;
    Judge joining(int node, bool moving) const;

    Studio m_studio;
    TopologyScene *m_scene;
    TopologyEditor *m_editor;
    CanvasView *m_view;

    Mode m_mode = Mode::Idle;
    QPointF m_start;
    QPointF m_pointer;
    QPointF m_shift;
    bool m_adds = false; ///< To the selection.
    int m_subject = -1;
    int m_hovered = -1;
    int m_target = -1;
    QList<int> m_moving;
    Judge m_judge;
    QHash<int, Emphasis> m_candidates;
    Emphasis m_others = Emphasis::None;
    QString m_remark;
};

} // namespace sw
