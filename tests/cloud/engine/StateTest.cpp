#include "services/async/Blocking.h"
#include "services/state/Database.h"
#include "tests/cloud/engine/EngineSuite.h"

#include <QDir>

using namespace sw;
using namespace sw::test;

/// The state and saved plans, as the engine uses them.
class StateTest : public EngineSuite {
    Q_OBJECT

    Status runSql(const QString &sql) const
    {
        const auto database = Database::open(m_stack->path(".stackwright/state.db"));
        return database ? succeeded((*database)->run(sql)) : Status(database.diagnostics());
    }

private slots:
    void secondWriterIsRefusedWhileReadersAreNot();
    void planIsStaleOnceAnotherRunHasChangedTheState();
    void savedPlanIsBoundToFilesAndCloud();
    void damagedEntryIsReported();
    void newerFormatIsRefused();
    void anotherFileMustConfirm();
    void renamedStackIsPointedOut();
    void valueThatBecomesSensitiveLeavesNoPlainCopy();
    void stackIsDestroyedWithoutItsPassphraseOrVariables();
};

void StateTest::secondWriterIsRefusedWhileReadersAreNot()
{
    m_stack->write(network);
    Workspace second(m_stack->options, m_stack->cloud().clock(), m_stack->cloud().sandbox());
    Diagnostics refusal;
    QString seen;
    m_stack->onEvent = [&](const RunEvent &event) {
        if (event.address == "net" && event.state == NodeState::Done) {
            refusal = runToEnd(second.plan(PlanMode::Apply, {})).diagnostics();
            seen = m_stack->stored("net").id;
        }
    };
    VERIFY_SUCCEEDED(m_stack->apply());
    QCOMPARE(codes(refusal), {"state-locked"});
    QVERIFY(refusal[0].message.contains(QString::number(QCoreApplication::applicationPid())));
    QCOMPARE(seen, m_stack->stored("net").id);
    VERIFY_OK(runToEnd(second.plan(PlanMode::Apply, {})));
}

void StateTest::planIsStaleOnceAnotherRunHasChangedTheState()
{
    m_stack->write(network);
    Workspace slower(m_stack->options, m_stack->cloud().clock(), m_stack->cloud().sandbox());
    VERIFY_OK(runToEnd(slower.plan(PlanMode::Apply, {})));
    VERIFY_SUCCEEDED(m_stack->apply());
    QCOMPARE(codes(runToEnd(slower.apply({})).diagnostics), {"stale-plan"});
    QCOMPARE(m_stack->cloud().census()["networks"], 1);
}

void StateTest::savedPlanIsBoundToFilesAndCloud()
{
    const QString saved = m_stack->path("saved.plan");
    const auto load = [&] { return runToEnd(m_stack->newWorkspace().loadPlan(saved, {})).diagnostics(); };
    m_stack->write("  net: {kind: network}\n");
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->write("  net: {kind: network, description: '${file(\"note\")}'}\n");
    writeFile(m_stack->path("note"), "one");
    Workspace &planner = m_stack->newWorkspace();
    VERIFY_OK(runToEnd(planner.plan(PlanMode::Apply, {})));
    VERIFY_OK(runToEnd(planner.savePlan(saved)));

    writeFile(m_stack->path("note"), "two");
    QCOMPARE(codes(load()), {"stale-plan"});
    writeFile(m_stack->path("note"), "one");
    QCOMPARE(codes(load()), QStringList());

    m_stack->reveal("net");
    m_stack->someoneElse.object("DELETE network/networks/$net");
    QCOMPARE(codes(load()), {"stale-plan"});
    QCOMPARE(codes(m_stack->run().diagnostics), {"no-plan"});
}

void StateTest::damagedEntryIsReported()
{
    m_stack->write(network);
    VERIFY_SUCCEEDED(m_stack->apply());
    VERIFY_OK(runSql("UPDATE objects SET body = '!' || body"));
    QCOMPARE(m_stack->planned(), {"state-corrupt"});
    VERIFY_OK(runSql("UPDATE objects SET body = substr(body, 2)"));
    QCOMPARE(m_stack->planned(), QStringList());
}

void StateTest::newerFormatIsRefused()
{
    m_stack->write(network);
    VERIFY_OK(m_stack->plan());
    VERIFY_OK(runSql("PRAGMA user_version = 999"));
    QCOMPARE(m_stack->planned(), {"state-too-new"});
    m_stack->options.stateDirectory = m_stack->path("other");
}

void StateTest::anotherFileMustConfirm()
{
    m_stack->write(network);
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->options.file = m_stack->path("copy.yaml");
    m_stack->write("  net: {kind: network}\n");
    QCOMPARE(m_stack->planned(), {"state-other-file"});
    QCOMPARE(m_stack->planned(PlanMode::Destroy), {"state-other-file"});

    m_stack->options.takeOver = true;
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->options.takeOver = false;
    QCOMPARE(m_stack->planned(), QStringList());
}

void StateTest::renamedStackIsPointedOut()
{
    m_stack->write(network);
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->edit("name: shop", "name: store");
    const auto review = m_stack->plan();
    m_stack->edit("name: store", "name: shop");
    VERIFY_OK(review);
    QCOMPARE(summarize(review->changes), ChangeSummary{.create = 2});
    QCOMPARE(codes(review.diagnostics()), {"stack-renamed"});
}

void StateTest::valueThatBecomesSensitiveLeavesNoPlainCopy()
{
    m_stack->write(
        server("web", "networks: [], user_data: '${var.token}', description: '${var.token}'")
        + "variables: {token: {default: hunter2, sensitive: false}}\noutputs: {token: '${var.token}'}\n");
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->edit("sensitive: false", "sensitive: true");
    QCOMPARE(m_stack->planned(), QStringList());
    VERIFY_SUCCEEDED(m_stack->run());

    m_stack->newWorkspace();
    const QFileInfoList files = QDir(m_stack->path(".stackwright")).entryInfoList(QDir::Files);
    QVERIFY(!files.isEmpty());
    for (const QFileInfo &file : files)
        QVERIFY2(!readFile(file.filePath()).contains("hunter2"), qPrintable(file.fileName()));
}

void StateTest::stackIsDestroyedWithoutItsPassphraseOrVariables()
{
    m_stack->write(
        "  net: {kind: network, description: '${var.token}'}\nvariables: {token: {sensitive: true}}\n");
    m_stack->options.variables["token"] = "hunter2";
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->options.processEnvironment.insert("STACKWRIGHT_PASSPHRASE", "forgotten");
    QCOMPARE(m_stack->planned(), {"passphrase-wrong"});
    m_stack->options.variables.clear();
    VERIFY_SUCCEEDED(m_stack->destroy());
}

STACKWRIGHT_SUITE(StateTest)
#include "StateTest.moc"
