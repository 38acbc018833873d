#include "gui/graph/CanvasView.h"
#include "gui/graph/GraphScene.h"
#include "gui/models/ResourceModel.h"
#include "gui/models/Selection.h"
#include "gui/widgets/RowView.h"
#include "tests/gui/Graphs.h"
#include "tests/support/Suite.h"

#include <QApplication>
#include <QWheelEvent>

using namespace sw;
using namespace sw::test;

namespace {

struct ShownGraph {
    explicit ShownGraph(int servers = 3)
    {
        model.setGraph(fleetGraph(servers));
        view.resize(800, 400);
        view.show();
    }

    QPoint pointOf(const QString &address) const { return view.mapFromScene(scene.rectOf(address).center()); }
    bool showsAll() const
    {
        return view.viewport()->rect().contains(view.mapFromScene(scene.sceneRect()).boundingRect());
    }

    ResourceModel model;
    Selection selection;
    GraphScene scene{&model, &selection};
    CanvasView view{&scene};
};

} // namespace

class GraphViewTest : public QObject {
    Q_OBJECT

private slots:
    void sharesOneSelectionWithTheOutline()
    {
        ShownGraph graph;
        RowView outline(&graph.model);
        outline.share(&graph.selection);
        QTest::mouseClick(graph.view.viewport(), Qt::LeftButton, {}, graph.pointOf("web[1]"));
        QCOMPARE(outline.currentIndex().data().toString(), "web[1]");
        QTest::keyClick(&outline, Qt::Key_Down);
        QCOMPARE(graph.selection.address(), "web[2]");
        graph.model.setGraph(fleetGraph(4));
        QCOMPARE(outline.currentIndex().data().toString(), "web[2]");
    }

    void arrowKeysWalkTheGraph()
    {
        ShownGraph graph;
        graph.selection.select("web[0]");
        const QList<std::pair<Qt::Key, QString>> steps{{Qt::Key_Down, "web[1]"},
                                                       {Qt::Key_Left, "net"},
                                                       {Qt::Key_Left, "net"},
                                                       {Qt::Key_Escape, ""},
                                                       {Qt::Key_Up, "net"}};
        for (const auto &[key, address] : steps) {
            QTest::keyClick(&graph.view, key);
            QCOMPARE(graph.selection.address(), address);
        }
    }

    void zoomsAboutThePointer()
    {
        ShownGraph graph;
        const qreal zoom = graph.view.zoom();
        const QPoint pointer = graph.pointOf("front");
        QWheelEvent wheel(pointer, pointer, {}, {0, 240}, Qt::NoButton, Qt::ControlModifier,
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(graph.view.viewport(), &wheel);
        QVERIFY(graph.view.zoom() > zoom);
        QVERIFY((graph.pointOf("front") - pointer).manhattanLength() <= 2);
    }

    void staysFittedUntilDragged()
    {
        ShownGraph graph(100);
        graph.scene.setAllFolded(false);
        QVERIFY(graph.showsAll());
        graph.view.resize(500, 300);
        QTRY_VERIFY(graph.showsAll());

        const QPoint before = graph.pointOf("net");
        QTest::mousePress(graph.view.viewport(), Qt::LeftButton, {}, {5, 5});
        QTest::mouseMove(graph.view.viewport(), {45, 105});
        QTest::mouseRelease(graph.view.viewport(), Qt::LeftButton, {}, {45, 105});
        QCOMPARE(graph.pointOf("net") - before, QPoint(40, 100));
        QVERIFY(!graph.showsAll());
        graph.view.fit();
        QVERIFY(graph.showsAll());
    }

    void aRunRepaintsNodesWithoutMovingThem()
    {
        ShownGraph graph;
        const QRectF place = graph.scene.rectOf("web[1]");
        const QImage before = graph.view.grab().toImage();
        graph.model.setPlan({.graph = fleetGraph(3)});
        graph.model.record({{.address = "web[1]", .state = NodeState::Failed, .detail = QString(500, 'x')}});
        QCOMPARE(graph.scene.rectOf("web[1]"), place);
        QVERIFY(graph.view.grab().toImage() != before);
    }
};

STACKWRIGHT_SUITE(GraphViewTest)
#include "GraphViewTest.moc"
