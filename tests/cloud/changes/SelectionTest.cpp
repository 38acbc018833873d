#include "services/async/Blocking.h"
#include "tests/cloud/changes/ChangeSuite.h"

using namespace sw;
using namespace sw::test;

/// `--target`, `--exclude` and `--replace`.
class SelectionTest : public ChangeSuite {
    Q_OBJECT

    void write()
    {
        m_stack->write(network + "  data: {kind: volume, size: 1}\n  spare: {kind: volume, size: 1}\n"
                       + server("db", "networks: [net], volumes: [data]")
                       + server("web", "count: 2, networks: [net]") + "outputs: {size: '${spare.size}'}\n");
    }

    QStringList planned(const PlanSelection &selection, PlanMode mode = PlanMode::Apply)
    {
        m_stack->options.selection = selection;
        const QStringList changes = m_stack->planned(mode);
        m_stack->options.selection = {};
        return changes;
    }

private slots:
    void aTargetBringsWhatItNeeds()
    {
        write();
        QCOMPARE(planned({.targets = {"web[1]"}}), QStringList({"create net", "create v4", "create web[1]"}));
        VERIFY_SUCCEEDED(m_stack->run());
        QCOMPARE(planned({.targets = {"db"}}),
                 QStringList({"create data", "create db", R"(create db.volumes["data"])"}));
        VERIFY_SUCCEEDED(m_stack->run());
        verifyConverges({"create spare", "create web[0]"});
    }

    void anExclusionTakesWhatNeedsIt()
    {
        write();
        QCOMPARE(planned({.excluded = {"v4"}}), QStringList({"create data", "create net", "create spare"}));
        VERIFY_SUCCEEDED(m_stack->run());
        QCOMPARE(m_stack->cloud().census(), QJsonObject({{"networks", 1}, {"volumes", 2}}));
    }

    void whatIsLeftOutIsNamedAndStaysPending()
    {
        write();
        VERIFY_SUCCEEDED(m_stack->apply());
        m_stack->edit("spare: {kind: volume, size: 1", "spare: {kind: volume, size: 2");
        m_stack->edit("count: 2", "count: 1");
        m_stack->edit("{kind: network}", "{kind: network, description: new}");
        m_stack->options.selection.targets = {"net"};
        const auto review = m_stack->plan();
        m_stack->options.selection = {};
        VERIFY_OK(review);
        QCOMPARE(codes(review.diagnostics()), QStringList{"partial-plan"});
        QVERIFY(review.diagnostics()[0].message.endsWith("spare, web[1]."));
        const RunResult result = m_stack->run();
        VERIFY_SUCCEEDED(result);
        QCOMPARE(result.outputs.value(0).value, Value(1));
        verifyConverges({"delete web[1] data-loss", "update spare"});
    }

    void aReplacementIsNeverHalfDone()
    {
        write();
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(planned({.excluded = {"data"}, .replaced = {"db"}}), QStringList());
        const QString old = m_stack->stored("db").id;
        QCOMPARE(planned({.targets = {"db"}, .replaced = {"db"}}),
                 QStringList({"replace db data-loss", R"(replace db.volumes["data"])"}));
        VERIFY_SUCCEEDED(m_stack->run());
        QVERIFY(m_stack->stored("db").id != old);
        QCOMPARE(planned({.replaced = {"web"}}),
                 QStringList({"replace web[0] data-loss", "replace web[1] data-loss"}));
    }

    void aDestroyCanSpareWhatIsProtectedOrKept()
    {
        write();
        m_stack->edit("  data: {", "  data: {protect: true, ");
        m_stack->edit("spare: {", "spare: {keep: true, ");
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(planned({.replaced = {"data"}}), QStringList{"protected"});
        QCOMPARE(planned({.targets = {"data"}}, PlanMode::Destroy), QStringList{"protected"});
        QCOMPARE(planned({.targets = {"db"}}, PlanMode::Destroy),
                 QStringList({"delete db data-loss", R"(delete db.volumes["data"])"}));
        QCOMPARE(planned({.excluded = {"data", "spare"}}, PlanMode::Destroy).size(), 6);
        VERIFY_SUCCEEDED(m_stack->run());
        QCOMPARE(m_stack->cloud().census(), QJsonObject({{"volumes", 2}}));
        m_stack->write("  data: {kind: volume, size: 1}\n  spare: {kind: volume, size: 1}\n");
        verifyConverges({"update data"});
    }

    void anAddressMustNameSomething()
    {
        write();
        QCOMPARE(planned({.targets = {"we"}}), QStringList{"unknown-address"});
        QCOMPARE(planned({.excluded = {"web[2]"}}), QStringList{"unknown-address"});
        QCOMPARE(planned({.replaced = {"dbs"}}), QStringList{"unknown-address"});
    }

    void aSavedPlanKeepsItsSelection()
    {
        write();
        m_stack->options.selection.targets = {"spare"};
        Workspace &planning = m_stack->newWorkspace();
        VERIFY_OK(runToEnd(planning.plan(PlanMode::Apply, {})));
        VERIFY_OK(runToEnd(planning.savePlan(m_stack->path("plan"))));
        m_stack->options.selection.targets = {"net"};
        QCOMPARE(codes(runToEnd(m_stack->newWorkspace().loadPlan(m_stack->path("plan"), {})).diagnostics()),
                 QStringList{"plan-has-inputs"});
        m_stack->options.selection = {};
        VERIFY_OK(runToEnd(m_stack->newWorkspace().loadPlan(m_stack->path("plan"), {})));
        VERIFY_SUCCEEDED(m_stack->run());
        QCOMPARE(m_stack->cloud().census(), QJsonObject({{"volumes", 1}}));
    }
};

STACKWRIGHT_SUITE(SelectionTest)
#include "SelectionTest.moc"
