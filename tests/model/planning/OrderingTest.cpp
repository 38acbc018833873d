#include "model/plan/steps/Steps.h"
#include "tests/model/planning/Offline.h"

using namespace sw;
using namespace sw::test;

class OrderingTest : public QObject {
    Q_OBJECT

    /// Whether a step for `later` comes after one for `earlier`, however indirectly.
    static bool waits(const StepGraph &graph, const QString &later, const QString &earlier)
    {
        bool found = false;
        for (int a = 0; a < graph.steps.size(); ++a) {
            for (int b = 0; b < graph.steps.size(); ++b) {
                if (graph.steps[a].address == earlier && graph.steps[b].address == later)
                    found = found || !Precedence(graph.order).prefer(b, a);
            }
        }
        return found;
    }

    /// The plan that destroys all that `built` would make.
    static Plan destroying(const Plan &built)
    {
        Reconciled known;
        for (const PlannedObject &object : built.objects) {
            Record record = recordFor(object.instance);
            record.id = record.address;
            known.state.records[record.address] = record;
        }
        return makeDestroyPlan(built, known);
    }

private slots:
    void hiddenOrderIsAddedAndDestroyReversesIt_data();
    void hiddenOrderIsAddedAndDestroyReversesIt();
    void groupsMeetInOneBarrier();
};

void OrderingTest::hiddenOrderIsAddedAndDestroyReversesIt_data()
{
    QTest::addColumn<QString>("later");
    QTest::addColumn<QString>("earlier");
    QTest::addColumn<bool>("expected");
    const QString routerInterface = "gateway.subnets[\"v4\"]";
    const QString rule = "wall.rules[\"any from 10.0.0.0/8\"]";
    QTest::newRow("port after subnet") << "vip" << "v4" << true;
    QTest::newRow("server after router interface") << "web" << routerInterface << true;
    QTest::newRow("association after router interface") << "front.port[\"vip\"]" << routerInterface << true;
    QTest::newRow("address needs no server") << "front" << "vip" << false;
    QTest::newRow("another network is no concern") << "apart" << "v4" << false;
    QTest::newRow("reference means the parent alone") << "web" << rule << false;
    QTest::newRow("depends_on takes shorthands in") << "apart" << rule << true;
}

void OrderingTest::hiddenOrderIsAddedAndDestroyReversesIt()
{
    QFETCH(QString, later);
    QFETCH(QString, earlier);
    const Plan plan =
        checked(stackHeader
                + "resources:\n"
                  "  web: {kind: server, image: i, flavor: f, networks: [net], security_groups: [wall]}\n"
                  "  front: {kind: floating_ip, pool: public, port: vip}\n"
                  "  vip: {kind: port, network: net}\n"
                  "  gateway: {kind: router, subnets: [v4]}\n"
                  "  v4: {kind: subnet, network: net, cidr: 10.0.0.0/24}\n"
                  "  net: {kind: network}\n"
                  "  wall: {kind: security_group, rules: [{from: 10.0.0.0/8}]}\n"
                  "  apart: {kind: port, network: {existing: other}, depends_on: [wall]}\n");
    QCOMPARE(toString(plan.diagnostics), "");
    QVERIFY(instanceAt(plan, later).kind && instanceAt(plan, earlier).kind);
    QTEST(waits(stepsOf(plan), later, earlier), "expected");
    // With no step to run on it, a server that is going needs no way out.
    if (later == "web" && earlier.startsWith("gateway."))
        QVERIFY(!waits(stepsOf(destroying(plan)), earlier, later));
    else
        QTEST(waits(stepsOf(destroying(plan)), earlier, later), "expected");
}

void OrderingTest::groupsMeetInOneBarrier()
{
    const Plan plan = checked(stackHeader
                              + "resources:\n  a: {kind: network, count: 30}\n"
                                "  b: {kind: network, count: 40, depends_on: [a]}\n");
    for (const StepGraph &graph : {stepsOf(plan), stepsOf(destroying(plan))}) {
        qsizetype edges = 0;
        for (int step = 0; step < graph.order.size(); ++step)
            edges += graph.order.earlier(step).size();
        QCOMPARE(edges, 30 + 40);
    }
    QVERIFY(waits(stepsOf(plan), "b[39]", "a[7]"));
    QVERIFY(waits(stepsOf(destroying(plan)), "a[7]", "b[39]"));
}

STACKWRIGHT_SUITE(OrderingTest)
#include "OrderingTest.moc"
