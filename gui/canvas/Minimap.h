#pragma once

#include "gui/canvas/TopologyScene.h"

#include <QWidget>

namespace sw {

class CanvasView;

/// The whole topology in the view's corner, while some of it is out of sight. A click or a drag goes there.
class Minimap final : public QWidget {
    Q_OBJECT

public:
    Minimap(TopologyScene *scene, CanvasView *view);

protected:
    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    void follow();
    void drawPicture();
    QTransform toMap() const;
    QRectF visibleArea() const;

    TopologyScene *m_scene;
    CanvasView *m_view;
    QPixmap m_picture;
    QTimer m_redraw;
};

} // namespace sw
