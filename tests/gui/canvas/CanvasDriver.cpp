#include "tests/gui/canvas/CanvasDriver.h"

#include "gui/canvas/Gestures.h"

#include <QApplication>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QTest>
#include <QTreeView>

namespace sw::test {

CanvasView *CanvasDriver::view() const
{
    return m_studio.window().findChild<CanvasView *>("topology");
}

TopologyScene *CanvasDriver::scene() const
{
    return static_cast<TopologyScene *>(view()->scene());
}

TopologyNode CanvasDriver::node(const QString &id) const
{
    const Topology &topology = scene()->topology();
    return topology.nodes.value(topology.index.value(id, -1));
}

QString CanvasDriver::hostOf(const QString &id) const
{
    return scene()->topology().nodes.value(node(id).host).id;
}

QPoint CanvasDriver::at(const QString &id) const
{
    const TopologyNode found = node(id);
    QTest::qVerify(!found.id.isEmpty(), "the canvas has it", qPrintable(id), __FILE__, __LINE__);
    return view()->mapFromScene(found.box.topLeft() + QPointF(48, qMin(found.box.height() / 2, 24.0)));
}

QPoint CanvasDriver::nowhere() const
{
    const QRect area = view()->viewport()->rect().marginsRemoved(QMargins() + 40);
    for (int x = area.right(); x > area.left(); x -= 16) {
        for (int y = area.top(); y < area.bottom(); y += 16) {
            const QRectF around = QRectF(view()->mapToScene(x, y), QSizeF()).marginsAdded({120, 48, 120, 48});
            if (std::ranges::none_of(scene()->topology().nodes,
                                     [&](const TopologyNode &other) { return other.box.intersects(around); }))
                return {x, y};
        }
    }
    QTest::qFail("The canvas has no free place in sight.", __FILE__, __LINE__);
    return {};
}

QString CanvasDriver::remark() const
{
    return view()->findChild<Gestures *>()->remark();
}

void CanvasDriver::dropFromPalette(const QString &search, const QPoint &point) const
{
    m_studio.trigger("show:palettePane");
    m_studio.press(Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(m_studio.find<QLineEdit>("paletteSearch"), search);
    const auto *palette = m_studio.find<QTreeView>("palette");
    const std::unique_ptr<QMimeData> data(palette->model()->mimeData({palette->currentIndex()}));
    QDragEnterEvent enter(point, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QDragMoveEvent move(point, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QDropEvent drop(point, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    for (QEvent *event : std::initializer_list<QEvent *>{&enter, &move, &drop})
        QApplication::sendEvent(view()->viewport(), event);
    settle();
}

void CanvasDriver::click(const QString &id, Qt::KeyboardModifiers modifiers) const
{
    view()->setFocus();
    moveTo(at(id), Qt::NoButton);
    QTest::mouseClick(view()->viewport(), Qt::LeftButton, modifiers, at(id));
}

void CanvasDriver::moveTo(const QPoint &point, Qt::MouseButtons buttons) const
{
    QMouseEvent event(QEvent::MouseMove, point, view()->viewport()->mapToGlobal(point), Qt::NoButton, buttons,
                      {});
    QApplication::sendEvent(view()->viewport(), &event);
}

void CanvasDriver::pressAndMove(const QPoint &from, const QPoint &to) const
{
    view()->setFocus();
    moveTo(from, Qt::NoButton);
    QTest::mousePress(view()->viewport(), Qt::LeftButton, {}, from);
    moveTo((from + to) / 2, Qt::LeftButton);
    moveTo(to, Qt::LeftButton);
}

void CanvasDriver::release(const QPoint &point) const
{
    QTest::mouseRelease(view()->viewport(), Qt::LeftButton, {}, point);
    settle();
}

void CanvasDriver::drag(const QPoint &from, const QPoint &to) const
{
    pressAndMove(from, to);
    release(to);
}

void CanvasDriver::pullLink(const QString &from, const QString &to) const
{
    moveTo(at(from), Qt::NoButton);
    pressAndMove(view()->mapFromScene(Gestures::handleOf(node(from))), at(to));
}

void CanvasDriver::link(const QString &from, const QString &to) const
{
    pullLink(from, to);
    release(at(to));
}

void CanvasDriver::settle() const
{
    QVERIFY(m_studio.waitFor([this] { return m_studio.session().document()->isSettled(); }));
}

} // namespace sw::test
