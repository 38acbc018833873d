#include "gui/graph/Diagram.h"
#include "gui/graph/LayeredLayout.h"
#include "gui/models/ResourceModel.h"
#include "tests/gui/Graphs.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>

using namespace sw;
using namespace sw::test;

namespace {

Diagram diagramOf(const ResourceGraph &graph)
{
    ResourceModel model;
    model.setGraph(graph);
    return drawDiagram(model.resources());
}

/// A curve stays within the rectangle of its ends, so that rectangle must be clear of every box.
bool meetsABox(const QPolygonF &route, const QList<QRectF> &boxes)
{
    for (int point = 1; point < route.size(); ++point) {
        const QRectF span = QRectF(route[point - 1], route[point]).normalized().adjusted(0.5, -1, -0.5, 1);
        if (std::ranges::any_of(boxes, [&span](const QRectF &box) { return box.intersects(span); }))
            return true;
    }
    return false;
}

} // namespace

class GraphLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void keepsBoxesAndRoutesApart_data()
    {
        QTest::addColumn<int>("boxes");
        QTest::addColumn<int>("reach");
        QTest::newRow("nothing") << 0 << 1;
        QTest::newRow("one box") << 1 << 1;
        QTest::newRow("a chain") << 40 << 1;
        QTest::newRow("deep") << 120 << 8;
        QTest::newRow("tangled") << 200 << 200;
        QTest::newRow("thousands") << 2000 << 2000;
    }

    void keepsBoxesAndRoutesApart()
    {
        QFETCH(int, boxes);
        QFETCH(int, reach);
        QRandomGenerator random(boxes);
        QList<QSizeF> sizes;
        QList<LayoutLink> links;
        for (int box = 0; box < boxes; ++box) {
            sizes += QSizeF(random.bounded(10, 200), random.bounded(10, 120));
            for (int count = box == 0 ? 0 : random.bounded(3); count > 0; --count)
                links += {box - 1 - random.bounded(qMin(box, reach)), box, 5, 5};
        }
        const Layout layout = layOutInLayers(sizes, links);
        QCOMPARE(layout.boxes.size(), boxes);
        for (int box = 0; box < boxes; ++box) {
            QCOMPARE(layout.boxes[box].size(), sizes[box]);
            for (int other = 0; other < box; ++other)
                QVERIFY(!layout.boxes[box].intersects(layout.boxes[other]));
        }
        for (int link = 0; link < links.size(); ++link) {
            const QPolygonF &route = layout.routes[link];
            QCOMPARE(route.first(), layout.boxes[links[link].from].topRight() + QPointF(0, 5));
            QCOMPARE(route.last(), layout.boxes[links[link].to].topLeft() + QPointF(0, 5));
            QVERIFY(std::ranges::is_sorted(route, {}, &QPointF::x));
            QVERIFY(!meetsABox(route, layout.boxes));
        }
        QCOMPARE(layOutInLayers(sizes, links).boxes, layout.boxes);
    }

    void untanglesAndLevelsLinks()
    {
        const Layout layout =
            layOutInLayers(QList<QSizeF>(6, {100, 40}), {{0, 5, 20, 20}, {1, 4, 20, 20}, {2, 3, 20, 20}});
        for (const QPolygonF &route : layout.routes)
            QCOMPARE(route.boundingRect().height(), 0);
    }

    void putsASourceBesideItsDependent()
    {
        const Layout layout = layOutInLayers(QList<QSizeF>(4, {100, 40}), {{0, 2}, {2, 3}, {1, 3}});
        QCOMPARE(layout.boxes[1].left(), layout.boxes[2].left());
    }

    void foldsAGroupIntoOneCard_data()
    {
        QTest::addColumn<int>("servers");
        QTest::addColumn<DiagramCard::Form>("form");
        QTest::addColumn<int>("startOfLastEdge");
        QTest::newRow("one is plain") << 1 << DiagramCard::Form::Single << DiagramCard::whole;
        QTest::newRow("a few are in full") << 3 << DiagramCard::Form::Tiles << 0;
        QTest::newRow("thousands start folded") << 5000 << DiagramCard::Form::Folded << DiagramCard::whole;
    }

    void foldsAGroupIntoOneCard()
    {
        QFETCH(int, servers);
        const Diagram diagram = diagramOf(fleetGraph(servers));
        QCOMPARE(diagram.cards.size(), 3);
        const DiagramCard &group = diagram.cards[1];
        QTEST(group.form, "form");
        QVERIFY(QRectF({}, group.box.size()).contains(group.memberRect(servers - 1)));
        QCOMPARE(diagram.edges.size(), 2);
        QCOMPARE(diagram.edges[0].toMember, DiagramCard::whole);
        QTEST(diagram.edges[1].fromMember, "startOfLastEdge");
    }

    void splitsAGroupThatWouldMakeACycle()
    {
        const Diagram diagram =
            diagramOf({graphNode("web[0]"), graphNode("disk", {"web[0]"}), graphNode("web[1]", {"disk"})});
        QCOMPARE(diagram.cards.size(), 3);
        QCOMPARE(diagram.edges.size(), 2);
    }

    void keepsBarriersAndInferredEdges()
    {
        GraphNode last = graphNode("last");
        last.dependencies = {{"all", true}, {"later", false}};
        const Diagram diagram =
            diagramOf({graphNode("first"), graphNode("all", {"first"}, "barrier"), last, graphNode("later")});
        QCOMPARE(std::ranges::count(diagram.cards, DiagramCard::Form::Junction, &DiagramCard::form), 1);
        QCOMPARE(diagram.edges.size(), 2);
        QCOMPARE(std::ranges::count(diagram.edges, true, &DiagramEdge::inferred), 1);
    }
};

STACKWRIGHT_SUITE(GraphLayoutTest)
#include "GraphLayoutTest.moc"
