#include "gui/session/Retry.h"
#include "tests/support/Suite.h"

using namespace sw;

Q_DECLARE_METATYPE(sw::Change)

namespace {

Change retried(const QString &address, Action action, Effect effect = Effect::None,
               const QList<FieldChange> &fields = {})
{
    return {.address = address, .kind = "server", .action = action, .effect = effect, .fields = fields};
}

RunRecord failedRun(bool production)
{
    RunRecord run{.review = {.target = {.stack = "shop", .production = production}}};
    const auto add = [&run](const Change &change, NodeState state, const QString &code = "server-failed") {
        run.review.changes += change;
        run.traces[change.address].add(
            RunEvent{.state = state, .id = change.address + "-id", .problems = {{.code = code}}});
    };
    const QList<FieldChange> tiny{{.path = "flavor", .after = "tiny"},
                                  {.path = "ip", .after = Value::unknown()}};
    add(retried("done", Action::Create), NodeState::Done);
    add(retried("broken", Action::Create, Effect::None, tiny), NodeState::Failed);
    add(retried("mended", Action::Create), NodeState::Failed);
    add(retried("slow", Action::Create), NodeState::Failed, "timed-out");
    add(retried("blocked", Action::Create, Effect::None, tiny), NodeState::Skipped);
    add(retried("resized", Action::Update, Effect::Outage, tiny), NodeState::Failed);
    add(retried("old", Action::Delete, Effect::DataLoss, {{.path = "id", .before = "1"}}), NodeState::Failed);
    return run;
}

} // namespace

class RetryTest : public QObject {
    Q_OBJECT

private slots:
    void goesOnOnlyWithWhatWasApproved_data()
    {
        QTest::addColumn<Change>("change");
        QTest::addColumn<bool>("goesOn");
        QTest::addColumn<bool>("inProduction");
        const QList<FieldChange> tiny{{.path = "flavor", .after = "tiny"},
                                      {.path = "ip", .after = "10.0.0.5"}};
        const QList<FieldChange> huge{{.path = "flavor", .after = "huge"}};
        const Effect loss = Effect::DataLoss;
        QTest::newRow("what was blocked") << retried("blocked", Action::Create, {}, tiny) << true << true;
        QTest::newRow("that, with other values")
            << retried("blocked", Action::Create, {}, huge) << false << false;
        QTest::newRow("its own wreck") << retried("broken", Action::Replace, loss) << true << true;
        QTest::newRow("its own wreck, mended")
            << retried("broken", Action::Replace, loss, huge) << true << false;
        QTest::newRow("what was mended elsewhere")
            << retried("mended", Action::Replace, loss) << false << false;
        QTest::newRow("finishing a slow one") << retried("slow", Action::Update) << true << true;
        QTest::newRow("rebuilding a slow one") << retried("slow", Action::Update, loss) << false << false;
        QTest::newRow("replacing a slow one") << retried("slow", Action::Replace, loss) << false << false;
        QTest::newRow("the same resize")
            << retried("resized", Action::Update, Effect::Outage, tiny) << true << true;
        QTest::newRow("another resize")
            << retried("resized", Action::Update, Effect::Outage, huge) << false << false;
        QTest::newRow("a rebuild for a resize")
            << retried("resized", Action::Update, loss, tiny) << false << false;
        QTest::newRow("a replacement for a resize")
            << retried("resized", Action::Replace, loss) << false << false;
        QTest::newRow("the same delete")
            << retried("old", Action::Delete, loss, {{.path = "id", .before = "1"}}) << true << true;
        QTest::newRow("another object")
            << retried("old", Action::Delete, loss, {{.path = "id", .before = "2"}}) << false << false;
        QTest::newRow("a delete for a create") << retried("broken", Action::Delete) << false << false;
        QTest::newRow("what was finished") << retried("done", Action::Update) << false << false;
        QTest::newRow("something new") << retried("new", Action::Create) << false << false;
    }

    void goesOnOnlyWithWhatWasApproved()
    {
        QFETCH(Change, change);
        for (const bool production : {false, true}) {
            const RunRecord run = failedRun(production);
            const QString why = Retry(run).whyReview({.target = run.review.target, .changes = {change}},
                                                     {"broken-id", "slow-id"});
            QTEST(why.isEmpty(), production ? "inProduction" : "goesOn");
            QVERIFY(why.isEmpty() || why.contains(change.address));
        }
    }

    void aLocalCommandIsAlwaysSeenFirst()
    {
        const auto setup = [](const Value &command) {
            return Change{.address = "setup",
                          .kind = "provision",
                          .action = Action::Create,
                          .fields = {{.path = "steps[0].local", .after = command}}};
        };
        const auto goesOn = [&](const Value &approved, const Value &now) {
            RunRecord run{.review = {.changes = {setup(approved)}}};
            run.traces["setup"].add(RunEvent{.state = NodeState::Failed});
            return Retry(run).whyReview({.changes = {setup(now)}}, {}).isEmpty();
        };
        QVERIFY(goesOn("make", "make"));
        QVERIFY(!goesOn("make", "make clean"));
        QVERIFY(!goesOn(Value::unknown(), "make"));
    }

    void anotherProjectIsReviewed()
    {
        QVERIFY(!Retry(failedRun(false))
                     .whyReview({.target = {.stack = "shop", .project = "other"}}, {})
                     .isEmpty());
    }
};

STACKWRIGHT_SUITE(RetryTest)
#include "RetryTest.moc"
