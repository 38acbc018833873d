#pragma once

#include "gui/canvas/TopologyScene.h"
#include "gui/graph/CanvasView.h"
#include "tests/gui/StudioDriver.h"

namespace sw::test {

/// Works the topology canvas by mouse. Each gesture waits until the document and the views have followed.
class CanvasDriver {
public:
    explicit CanvasDriver(StudioDriver &studio) : m_studio(studio) {}

    CanvasView *view() const;
    TopologyScene *scene() const;
    TopologyNode node(const QString &id) const;
    /// The ID of what it sits on or in.
    QString hostOf(const QString &id) const;
    /// A point of the viewport where a click means this node.
    QPoint at(const QString &id) const;
    /// A point of the viewport with nothing near it.
    QPoint nowhere() const;
    /// What is said beside the pointer.
    QString remark() const;

    /// The offscreen platform has no drag loop, so this sends the drag's events with the palette's own data.
    void dropFromPalette(const QString &search, const QPoint &point) const;
    void click(const QString &id, Qt::KeyboardModifiers modifiers = {}) const;
    void pressAndMove(const QPoint &from, const QPoint &to) const;
    void release(const QPoint &point) const;
    void drag(const QPoint &from, const QPoint &to) const;
    /// From the node's handle, without letting go.
    void pullLink(const QString &from, const QString &to) const;
    void link(const QString &from, const QString &to) const;
    void settle() const;

private:
    void moveTo(const QPoint &point, Qt::MouseButtons buttons) const;

    StudioDriver &m_studio;
};

} // namespace sw::test
