#include "services/history/History.h"
#include "services/async/Blocking.h"
#include "services/state/Journal.h"
#include "tests/cloud/engine/EngineSuite.h"

#include <QDir>
#include <QSqlDatabase>
#include <QSqlQuery>

using namespace sw;
using namespace sw::test;
using namespace std::chrono_literals;

/// Past runs, and the estimates that come of them.
class HistoryTest : public EngineSuite {
    Q_OBJECT

    using Outcome = RunSummary::Outcome;

    QList<RunSummary> runs() const
    {
        const auto found = pastRuns(m_stack->options, "shop");
        return found ? *found : QList<RunSummary>();
    }

    QList<Outlook> outlooksOf(PlanMode mode) const
    {
        QList<Outlook> outlooks;
        const RunObserver observer{.onOutlook = [&](const Outlook &outlook) { outlooks += outlook; }};
        Workspace &workspace = m_stack->newWorkspace();
        if (runToEnd(workspace.plan(mode, {})))
            runToEnd(workspace.apply({}, {}, &observer));
        return outlooks;
    }

    Result<Database::Rows> query(const QString &sql) const
    {
        const auto database = Database::open(m_stack->path(".stackwright/state.db"));
        if (!database)
            return database.diagnostics();
        return (*database)->run(sql);
    }

    static QByteArray twoServers()
    {
        return network + server("quick", "networks: [net]", "lab_boot_seconds: 10")
               + server("slow", "networks: [net]", "lab_boot_seconds: 100");
    }

private slots:
    void aRunIsKeptWithItsPlanEventsAndCriticalPath()
    {
        m_stack->write(twoServers());
        QVERIFY(runs().isEmpty());
        QVERIFY(!QFileInfo::exists(m_stack->path(".stackwright")));
        VERIFY_SUCCEEDED(m_stack->apply());
        const QStringList story = m_stack->story("slow");
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(runs().size(), 1);

        const auto run = pastRun(m_stack->options, runs().first().id);
        VERIFY_OK(run);
        QCOMPARE(run->summary.outcome, Outcome::Succeeded);
        QCOMPARE(run->summary.done, ChangeSummary{.create = 4});
        QCOMPARE(run->summary.criticalPath, QStringList({"net", "v4", "slow"}));
        QCOMPARE(run->review.graph.size(), 4);
        QCOMPARE(run->review.changes.at(1).fields.at(0).afterText(), "net");
        const Trace slow = run->traces["slow"];
        QCOMPARE(slow.events.size(), story.size());
        QVERIFY(slow.events.last().elapsed >= 100s);
        QVERIFY(slow.calls.size() < 10);
        QVERIFY(std::ranges::max(slow.calls, {}, &ApiCall::count).count > 20);

        VERIFY_SUCCEEDED(m_stack->destroy());
        QCOMPARE(runs().first().mode, PlanMode::Destroy);
        QCOMPARE(runs().first().criticalPath.last(), "net");
    }

    void estimatesGoByAddressThenByKind()
    {
        m_stack->write(twoServers());
        QVERIFY(!outlooksOf(PlanMode::Apply).at(0).left);
        QVERIFY(!outlooksOf(PlanMode::Destroy).at(0).left);

        m_stack->edit("lab_boot_seconds: 10}", "lab_boot_seconds: 200}");
        const QList<Outlook> outlooks = outlooksOf(PlanMode::Apply);
        QVERIFY(outlooks.first().left > 100s && outlooks.first().left < 115s);
        QCOMPARE(outlooks.first().criticalPath.last(), "slow");
        QVERIFY(!outlooks.first().overdue && outlooks.at(outlooks.size() - 3).overdue);
        QCOMPARE(outlooks.last().criticalPath.last(), "quick");

        m_stack->edit("  slow:", server("third", "networks: []") + "  slow:");
        QVERIFY(outlooksOf(PlanMode::Apply).at(0).left > 100s);
        m_stack->edit("  slow:", "  disk: {kind: volume, size: 1}\n  slow:");
        QVERIFY(!outlooksOf(PlanMode::Apply).at(0).left);
    }

    void aRunThatDiesShowsAsInterrupted()
    {
        m_stack->write(twoServers());
        {
            Workspace doomed(m_stack->options, m_stack->cloud().clock(), m_stack->cloud().sandbox());
            VERIFY_OK(runToEnd(doomed.plan(PlanMode::Apply, {})));
            const Task<RunResult> task = doomed.apply({});
            runToEnd(m_stack->cloud().clock()->sleep(50s, {}));
            QCOMPARE(runs().at(0).outcome, Outcome::Running);
        }
        QCOMPARE(runs().at(0).outcome, Outcome::Interrupted);
        QCOMPARE(runs().at(0).done.create, 3);
        const auto run = pastRun(m_stack->options, runs().first().id);
        VERIFY_OK(run);
        QCOMPARE(run->traces["quick"].events.last().state, NodeState::Done);
        QVERIFY(run->traces["slow"].events.last().detail.contains("outcome is unknown"));
    }

    void onlyTheLatestRunsAreKept()
    {
        for (int run = 0; run < History::mostRuns + 2; ++run) {
            m_stack->write("  net: {kind: network, description: d" + QByteArray::number(run) + "}\n");
            VERIFY_SUCCEEDED(m_stack->apply());
        }
        QCOMPARE(runs().size(), History::mostRuns);
        QCOMPARE(codes(pastRun(m_stack->options, 1).diagnostics()), {"no-such-run"});
        QCOMPARE(query("SELECT COUNT(*) FROM run_traces")->first()[0].toInt(), History::mostRuns);

        VERIFY_OK(query(QStringLiteral("UPDATE runs SET size = %1").arg(History::mostCharacters)));
        VERIFY_SUCCEEDED(m_stack->destroy());
        QCOMPARE(runs().size(), 2);
    }

    void aTraceKeepsItsBeginningAndItsEnd()
    {
        Trace trace;
        for (int call = 0; call < 1000; ++call)
            trace.add(ApiCall{.method = "DELETE", .path = QString::number(call)});
        QCOMPARE(trace.calls.size() + trace.omittedCalls, 1000);
        QCOMPARE(trace.calls.size(), 100);
        QCOMPARE(trace.calls.first().path, "0");
        QCOMPARE(trace.calls.last().path, "999");
    }

    void brokenHistoryNeitherStopsARunNorChangesItsSerial()
    {
        const auto serialAfterUpdate = [this](const QByteArray &description) {
            m_stack->write("  net: {kind: network, description: " + description + "}\n");
            const RunResult result = m_stack->apply();
            return std::pair(query("SELECT serial FROM stacks")->first()[0].toInt(), result);
        };
        const int first = serialAfterUpdate("a").first;
        const int recorded = serialAfterUpdate("b").first;
        VERIFY_OK(query("UPDATE runs SET review = '!'"));
        QCOMPARE(codes(pastRun(m_stack->options, 1).diagnostics()), {"run-damaged"});
        VERIFY_OK(query("ALTER TABLE runs RENAME TO lost"));
        const auto [unrecorded, result] = serialAfterUpdate("c");
        VERIFY_SUCCEEDED(result);
        QCOMPARE(codes(result.diagnostics), {"history-unwritable"});
        QCOMPARE(recorded - first, unrecorded - recorded);
    }

    void formatOneOpens()
    {
        QVERIFY(QDir().mkpath(m_stack->path(".stackwright")));
        {
            QSqlDatabase old = QSqlDatabase::addDatabase("QSQLITE", "old");
            old.setDatabaseName(m_stack->path(".stackwright/state.db"));
            QVERIFY(old.open());
            for (const QByteArray &line :
                 readFile(TESTS_DIRECTORY "/formats/state-1.sql").trimmed().split('\n'))
                QVERIFY2(QSqlQuery(old).exec(line), line);
        }
        QSqlDatabase::removeDatabase("old");
        m_stack->write(network);
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(runs().size(), 1);

        const auto directory = StateDirectory::open(m_stack->path(".stackwright"));
        VERIFY_OK(directory);
        const auto journal =
            Journal::load(directory->get(), {"old", "https://keystone.invalid", "p1", "One"});
        VERIFY_OK(journal);
        QCOMPARE(journal->state().serial, 7);
        QCOMPARE(journal->state().records["net"].id, "n-1");
    }
};

STACKWRIGHT_SUITE(HistoryTest)
#include "HistoryTest.moc"
