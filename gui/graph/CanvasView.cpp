#include "gui/graph/CanvasView.h"

#include "gui/theme/Colors.h"

#include <QApplication>
#include <QScrollBar>
#include <QWheelEvent>

#include <cmath>

namespace sw {

CanvasView::CanvasView(QGraphicsScene *scene) : QGraphicsView(scene)
{
    setFrameShape(NoFrame);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setAcceptDrops(false);
    setLayoutDirection(Qt::LeftToRight);
    connect(scene, &QGraphicsScene::sceneRectChanged, this, &CanvasView::refresh);
    connect(this, &CanvasView::zoomChanged, this, &CanvasView::moved);
    for (const QScrollBar *bar : {horizontalScrollBar(), verticalScrollBar()})
        connect(bar, &QScrollBar::valueChanged, this, &CanvasView::moved);
}

void CanvasView::applyZoom(qreal zoom)
{
    zoom = std::clamp(zoom, 0.01, 3.0);
    setTransform(QTransform::fromScale(zoom, zoom));
    // Room to pan past the drawing, but never so far that all of it is gone.
    const QSizeF slack = QSizeF(viewport()->size()) * 0.85 / zoom;
    setSceneRect(
        scene()->sceneRect().adjusted(-slack.width(), -slack.height(), slack.width(), slack.height()));
    emit zoomChanged();
}

void CanvasView::fit()
{
    constexpr qreal margin = 12;
    constexpr qreal largest = 1.1;
    const QRectF all = scene()->sceneRect();
    m_fitted = true;
    applyZoom(all.isEmpty() ? 1
                            : std::min({(viewport()->width() - 2 * margin) / all.width(),
                                        (viewport()->height() - 2 * margin) / all.height(), largest}));
    centerOn(all.center());
    // Each step has scrolled the old pixels, and Qt loses track of which of them are stale.
    viewport()->update();
}

void CanvasView::lookAt(const QPointF &point)
{
    m_fitted = false;
    centerOn(point);
}

void CanvasView::refresh()
{
    if (m_fitted)
        fit();
    else
        applyZoom(zoom());
}

void CanvasView::setZoom(qreal zoom)
{
    zoomAbout(QRectF(viewport()->rect()).center(), zoom);
}

void CanvasView::zoomAbout(const QPointF &point, qreal zoom)
{
    const QPointF anchor = viewportTransform().inverted().map(point);
    applyZoom(zoom);
    pan((point - viewportTransform().map(anchor)).toPoint());
}

void CanvasView::pan(const QPoint &by)
{
    m_fitted = false;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - by.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - by.y());
}

void CanvasView::reveal(const QRectF &rect)
{
    if (!rect.isEmpty() && !viewport()->rect().contains(mapFromScene(rect).boundingRect()))
        ensureVisible(rect, 24, 24);
}

bool CanvasView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::NativeGesture) {
        if (const auto *gesture = static_cast<QNativeGestureEvent *>(event);
            gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAbout(gesture->position(), zoom() * (1 + gesture->value()));
            return true;
        }
    }
    return QGraphicsView::viewportEvent(event);
}

void CanvasView::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    refresh();
}

void CanvasView::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers() & Qt::ControlModifier)
        return zoomAbout(event->position(), zoom() * std::pow(1.2, event->angleDelta().y() / 120.0));
    const QPoint by = event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta();
    pan(event->modifiers() & Qt::ShiftModifier && by.x() == 0 ? by.transposed() : by);
}

void CanvasView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space)
        m_spaceHeld = true;
    else
        QGraphicsView::keyPressEvent(event);
}

void CanvasView::keyReleaseEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space)
        m_spaceHeld = false;
    else
        QGraphicsView::keyReleaseEvent(event);
}

void CanvasView::focusOutEvent(QFocusEvent *event)
{
    m_spaceHeld = false;
    QGraphicsView::focusOutEvent(event);
}

void CanvasView::mousePressEvent(QMouseEvent *event)
{
    m_dragged = m_spaceHeld || event->button() == Qt::MiddleButton;
    if (!m_dragged) {
        QGraphicsView::mousePressEvent(event);
        if (event->isAccepted() || event->button() != Qt::LeftButton)
            return;
    }
    event->accept();
    m_grip = event->pos();
}

void CanvasView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_grip)
        return QGraphicsView::mouseMoveEvent(event);
    m_dragged = m_dragged || (event->pos() - *m_grip).manhattanLength() >= QApplication::startDragDistance();
    if (m_dragged) {
        viewport()->setCursor(Qt::ClosedHandCursor);
        pan(event->pos() - *std::exchange(m_grip, event->pos()));
    }
}

void CanvasView::mouseReleaseEvent(QMouseEvent *event)
{
    if (!std::exchange(m_grip, std::nullopt))
        return QGraphicsView::mouseReleaseEvent(event);
    viewport()->unsetCursor();
    if (!m_dragged)
        emit backgroundClicked();
}

void CanvasView::drawForeground(QPainter *painter, const QRectF &)
{
    if (m_overlay)
        m_overlay(painter);
}

void CanvasView::drawBackground(QPainter *painter, const QRectF &rect)
{
    painter->fillRect(rect.adjusted(-1, -1, 1, 1), colors().canvas);
    qreal pitch = 24;
    while (pitch * zoom() < 16)
        pitch *= 2;
    QList<QPointF> dots;
    for (int column = int(std::floor(rect.left() / pitch)); column * pitch <= rect.right() + 1; ++column) {
        for (int row = int(std::floor(rect.top() / pitch)); row * pitch <= rect.bottom() + 1; ++row)
            dots.append({column * pitch, row * pitch});
    }
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->setPen(QPen(colors().border(), 0));
    painter->drawPoints(dots.constData(), int(dots.size()));
    painter->restore();
}

} // namespace sw
