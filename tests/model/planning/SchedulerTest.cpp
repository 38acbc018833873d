#include "model/plan/steps/Scheduler.h"
#include "tests/support/Suite.h"

using namespace sw;

class SchedulerTest : public QObject {
    Q_OBJECT

    /// Creates with these costs; an edge is the earlier step and the later.
    static StepGraph creates(const QList<int> &costs, const QList<std::pair<int, int>> &edges)
    {
        StepGraph graph;
        for (const int cost : costs) {
            graph.steps += {.work = Step::Work::Create, .cost = cost};
            graph.order.addNode();
        }
        for (const auto &[earlier, later] : edges)
            graph.order.require(earlier, later);
        return graph;
    }

    static QList<int> startAll(Scheduler &scheduler)
    {
        QList<int> started;
        while (const std::optional<int> step = scheduler.startNext())
            started += *step;
        return started;
    }

private slots:
    void startsTheLongestPathFirst()
    {
        const StepGraph graph = creates({5, 1, 20}, {{1, 2}});
        Scheduler scheduler(graph, 1);
        QCOMPARE(startAll(scheduler), {1});
        scheduler.succeed(1);
        QCOMPARE(startAll(scheduler), {2});
    }

    void waitingHoldsNoSlot()
    {
        const StepGraph graph = creates({1, 1, 1, 1}, {});
        Scheduler scheduler(graph, 2);
        QCOMPARE(startAll(scheduler), QList({0, 1}));
        scheduler.releaseSlot(0);
        scheduler.releaseSlot(0);
        QCOMPARE(startAll(scheduler), {2});
        scheduler.succeed(0);
        QCOMPARE(startAll(scheduler), QList<int>());
    }

    void failureStopsOnlyItsDependents()
    {
        const StepGraph graph = creates({1, 1, 1, 1, 1}, {{0, 1}, {1, 2}, {3, 2}, {3, 4}});
        Scheduler scheduler(graph, 10);
        QCOMPARE(startAll(scheduler), QList({0, 3}));
        QCOMPARE(scheduler.fail(0), QList({1, 2}));
        scheduler.succeed(3);
        QCOMPARE(startAll(scheduler), {4});
        scheduler.succeed(4);
        QVERIFY(scheduler.isIdle());
        QCOMPARE(scheduler.stage(2), Scheduler::Stage::Skipped);
    }
};

STACKWRIGHT_SUITE(SchedulerTest)
#include "SchedulerTest.moc"
