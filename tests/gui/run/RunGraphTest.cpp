#include "gui/graph/CanvasView.h"
#include "gui/graph/CardParts.h"
#include "gui/graph/GraphScene.h"
#include "gui/models/DetailRows.h"
#include "gui/models/Selection.h"
#include "gui/run/TimelineModel.h"
#include "gui/widgets/GroupSelection.h"
#include "gui/widgets/RowView.h"
#include "tests/gui/Graphs.h"
#include "tests/support/Suite.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace sw;
using namespace sw::test;
using namespace std::chrono_literals;

class RunGraphTest : public QObject {
    Q_OBJECT

private slots:
    void aLargeGroupStartsFoldedAndUnfoldsByClick()
    {
        ResourceModel model;
        Selection selection;
        GraphScene scene(&model, &selection);
        CanvasView view(&scene);
        model.setGraph(fleetGraph(8));
        view.resize(800, 400);
        view.show();
        QVERIFY(scene.isFolded("web"));
        QCOMPARE(scene.rectOf("web[3]"), scene.rectOf("web"));
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.mapFromScene(scene.rectOf("web").center()));
        QCOMPARE(selection.address(), "web");

        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.mapFromScene(scene.rectOf("web").topRight() + QPointF(-12, 14)));
        QVERIFY(!scene.isFolded("web"));
        QVERIFY(scene.rectOf("web[3]").top() < scene.rectOf("web[4]").top());
        QTest::keyClick(&view, Qt::Key_Down);
        QCOMPARE(selection.address(), "web[0]");
        model.setGraph(fleetGraph(9));
        QVERIFY(!scene.isFolded("web"));
    }

    void layoutWaitsForANewShapeAndAViewer()
    {
        ResourceModel model;
        Selection selection;
        model.setGraph(fleetGraph(3));
        GraphScene scene(&model, &selection);
        const QSignalSpy layouts(&scene, &GraphScene::laidOut);
        ResourceGraph edited = fleetGraph(3);
        edited.first().facts = QStringList{"new"};
        model.setGraph(edited);
        model.setPlan({.graph = edited});
        scene.setDormant(true);
        model.setGraph(fleetGraph(4));
        model.setGraph(fleetGraph(5));
        model.record({{.address = "web[4]", .state = NodeState::Skipped}});
        QCOMPARE(layouts.size(), 0);
        scene.setDormant(false);
        QCOMPARE(layouts.size(), 1);
        QVERIFY(!scene.rectOf("web[4]").isEmpty());
    }

    void aLayoutThatWasOvertakenIsDropped()
    {
        ResourceModel model;
        Selection selection;
        GraphScene scene(&model, &selection);
        QSignalSpy layouts(&scene, &GraphScene::laidOut);
        model.setGraph(fleetGraph(900));
        model.setGraph(fleetGraph(300));
        QVERIFY(layouts.wait());
        QVERIFY(scene.rectOf("web[500]").isEmpty());
        QVERIFY(!scene.rectOf("web[299]").isEmpty());
    }

    void aCaptionHasOnlyWholeParts()
    {
        const Resource resource{.event = RunEvent{.action = Action::Create,
                                                  .state = NodeState::Done,
                                                  .facts = {"203.0.113.128", "m1.tiny"}}};
        QStringList captions;
        for (int width = 400; width > 0; --width)
            captions += cardParts::captionFor(resource, QRectF(0, 0, width, 44));
        captions.removeDuplicates();
        QCOMPARE(captions, QStringList({"Created · 203.0.113.128 · m1.tiny", "Created · 203.0.113.128",
                                        "203.0.113.128", "Created"}));
    }

    void aWaitBehindABarrierLinksToThoseNotDone()
    {
        ResourceModel model;
        model.setGraph({graphNode("a[0]"), graphNode("a[1]"), graphNode("all", {"a[0]", "a[1]"}, "barrier"),
                        graphNode("b", {"all"})});
        model.record({{.address = "a[0]", .state = NodeState::Done},
                      {.address = "a[1]", .state = NodeState::Working},
                      {.address = "b", .blockers = {"all"}}});
        const QList<RowBranch> rows = detailRows(*model.find("b"), model);
        QCOMPARE(rows.at(2).row.title, "Waits for");
        QCOMPARE(rows.at(3).row.address, "a[1]");
        QCOMPARE(rows.at(4).row.title, "Needs");
    }

    void theTimelineTellsWhereTimeWentAndSharesGroups()
    {
        ResourceModel present;
        RunModel run(&present);
        TimelineModel timeline(&run);
        const QAbstractItemModelTester tester(&timeline);
        RunRecord past{.summary = {.started = QDateTime::fromSecsSinceEpoch(0),
                                   .elapsed = 20s,
                                   .criticalPath = {"web[0]"}},
                       .review = {.graph = fleetGraph(2)}};
        for (GraphNode &node : past.review.graph)
            node.action = node.group.isEmpty() ? Action::None : Action::Create;
        const auto at = [&past](const QString &address, int second, NodeState state) {
            past.traces[address].add(RunEvent{.time = QDateTime::fromSecsSinceEpoch(second),
                                              .address = address,
                                              .action = Action::Create,
                                              .state = state});
        };
        at("web[0]", 0, NodeState::Waiting);
        at("web[0]", 3, NodeState::Working);
        at("web[0]", 4, NodeState::Working);
        at("web[0]", 5, NodeState::Retrying);
        at("web[0]", 9, NodeState::Working);
        at("web[0]", 15, NodeState::Done);
        at("web[1]", 1, NodeState::Working);
        at("web[1]", 2, NodeState::Failed);
        run.openPast(past);
        timeline.reload();
        QCOMPARE(timeline.rowCount(), 2);
        QCOMPARE(timeline.index(1).data(Qt::AccessibleTextRole).toString(),
                 "web[0] · Created\nWaited 3.0 s · Worked 8.0 s · Retried 4.0 s · On the critical path");

        Selection selection;
        RowView view(&timeline);
        shareWithGroups(&view, &selection);
        selection.select("web");
        QCOMPARE(view.selectionModel()->selectedRows().size(), 2);
        QCOMPARE(selection.address(), "web");
        QTest::keyClick(&view, Qt::Key_Down);
        QCOMPARE(selection.address(), "web[0]");
    }
};

STACKWRIGHT_SUITE(RunGraphTest)
#include "RunGraphTest.moc"
