#pragma once

#include <QGraphicsView>

namespace sw {

/// Zooms and pans any scene over a faint grid. It keeps the whole scene in sight until the user moves it.
class CanvasView final : public QGraphicsView {
    Q_OBJECT

public:
    explicit CanvasView(QGraphicsScene *scene);

    qreal zoom() const { return transform().m11(); }
    void setZoom(qreal zoom);
    void fit();
    bool isFitted() const { return m_fitted; }
    /// Stops following the scene's size, so that what the user has placed stays under the pointer.
    void hold() { m_fitted = false; }
    void lookAt(const QPointF &point);
    /// Painted over the scene, in its coordinates.
    void setOverlay(const std::function<void(QPainter *)> &overlay) { m_overlay = overlay; }
    /// Scrolls no further than it must.
    void reveal(const QRectF &rect);

signals:
    void zoomChanged();
    /// What is in sight may have changed.
    void moved();
    /// A click on nothing, as opposed to a drag.
    void backgroundClicked();

protected:
    bool viewportEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void drawBackground(QPainter *painter, const QRectF &rect) override;
    void drawForeground(QPainter *painter, const QRectF &rect) override;

private:
    void applyZoom(qreal zoom);
    void zoomAbout(const QPointF &point, qreal zoom);
    void pan(const QPoint &by);
    void refresh();

    bool m_fitted = true;
    bool m_spaceHeld = false;
    bool m_dragged = false;
    std::optional<QPoint> m_grip;
    std::function<void(QPainter *)> m_overlay;
};

} // namespace sw
