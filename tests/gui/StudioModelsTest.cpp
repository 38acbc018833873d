#include "gui/models/DetailRows.h"
#include "gui/models/ReportRows.h"
#include "gui/models/ResourceModel.h"
#include "gui/models/Wording.h"
#include "gui/window/Questions.h"
#include "tests/gui/Graphs.h"
#include "tests/support/Suite.h"

#include <QAbstractItemModelTester>
#include <QTextDocumentFragment>

using namespace sw;
using namespace sw::test;
using namespace std::chrono_literals;

namespace {

QString textOf(const QList<RowBranch> &rows)
{
    QStringList lines;
    for (const RowBranch &branch : rows) {
        lines += branch.row.text();
        for (const Row &child : branch.children)
            lines += child.text();
    }
    return lines.join('\n');
}

} // namespace

class StudioModelsTest : public QObject {
    Q_OBJECT

private slots:
    void outlineGroupsMembersAndCountsTheirStates()
    {
        ResourceModel model;
        const QAbstractItemModelTester tester(&model);
        model.setPlan({.graph = fleetGraph(3) << graphNode("all", {"web[0]"}, "barrier")});
        QCOMPARE(model.rowCount(), 3);
        const QModelIndex group = model.index(1, 0);
        QCOMPARE(model.rowCount(group), 3);
        model.record({{.address = "web[0]", .action = Action::Create, .state = NodeState::Done},
                      {.address = "web[1]", .action = Action::Create, .state = NodeState::Done},
                      {.address = "web[2]", .state = NodeState::Failed},
                      {.address = "not in the graph"}});
        QCOMPARE(group.data(RowRole).value<Row>().badge.word, "1 failed · 2 created");
        QCOMPARE(model.countIn({NodeState::Done}), 2);
        model.forgetPlan();
        QVERIFY(model.find("web[2]")->badge().word.isEmpty());
    }

    void elapsedTimeRunsBetweenEvents()
    {
        ResourceModel model;
        model.setGraph(fleetGraph(1));
        model.record({{.address = "net", .state = NodeState::Working, .elapsed = 61900ms}});
        int announced = 0;
        connect(&model, &ResourceModel::resourceChanged, this, [&announced] { ++announced; });
        QTRY_VERIFY(announced > 0);
        QVERIFY(model.find("net")->elapsed() > "1:01");
        QCOMPARE(elapsedText(3723s), "1:02:03");
    }

    void captionSaysWhy_data()
    {
        QTest::addColumn<NodeState>("state");
        QTest::addColumn<QString>("detail");
        QTest::addColumn<QString>("caption");
        QTest::newRow("waiting") << NodeState::Waiting << "for net" << "Waiting for net";
        QTest::newRow("working") << NodeState::Working << "" << "Creating";
        QTest::newRow("the cloud's status") << NodeState::Working << "BUILD (spawning)" << "BUILD (spawning)";
        QTest::newRow("retrying") << NodeState::Retrying << "503" << "Retrying: 503";
        QTest::newRow("done") << NodeState::Done << "" << "Created · 10.0.0.5";
        QTest::newRow("failed") << NodeState::Failed << "100 %1" << "Failed: 100 %1";
        QTest::newRow("skipped") << NodeState::Skipped << "because net failed"
                                 << "Skipped because net failed";
        QTest::newRow("cancelled") << NodeState::Cancelled << "" << "Cancelled";
    }

    void captionSaysWhy()
    {
        QFETCH(NodeState, state);
        QFETCH(QString, detail);
        const Resource resource{
            .event =
                RunEvent{.action = Action::Create, .state = state, .detail = detail, .facts = {"10.0.0.5"}}};
        QTEST(resource.caption(), "caption");
    }

    void reviewPutsTheGravestFirstAndMasksSecrets()
    {
        const PlanReview review{
            .changes = {
                {.address = "net", .action = Action::Create, .fields = {{.path = "mtu", .after = 1400}}},
                {.address = "web",
                 .action = Action::Replace,
                 .effect = Effect::DataLoss,
                 .reason = "Its user data changed.",
                 .fields = {{.path = "user_data",
                             .before = "old",
                             .after = Value("hunter2").asSensitive(),
                             .forcesReplacement = true}}}}};
        const QList<RowBranch> rows = planRows(review, ResourceModel());
        QCOMPARE(textOf(rows),
                 "web · Replace\nIts user data changed.\nIts data will be lost\n"
                 "user_data · Forces replacement\n\"old\"\n(sensitive)\nnet · Create\nmtu · 1400");
        RowModel model;
        const QAbstractItemModelTester tester(&model);
        model.setRows(rows);
        QCOMPARE(model.index(0, 0, model.index(1, 0)).data(AddressRole).toString(), "net");
    }

    void outputsMaskNestedSecrets()
    {
        const QString text = textOf(outputRows(
            {{"login", {}, Value::Map{{"user", "ann"}, {"password", Value("hunter2").asSensitive()}}}}));
        QVERIFY(text.contains("ann"));
        QVERIFY(!text.contains("hunter2"));
    }

    void problemsGivePlaceCauseAndNextStep()
    {
        QCOMPARE(
            textOf(problemRows({Diagnostic::note("aside", "By the way.", {}),
                                Diagnostic::error("bad", "It is bad.", "Mend it.", {"/a/b.yaml", 3, 7})})),
            "It is bad. · b.yaml:3:7 · bad\nMend it.\nBy the way. · aside");
    }

    void detailsSeeThroughBarriers()
    {
        ResourceModel model;
        model.setGraph({graphNode("a"), graphNode("all", {"a"}, "barrier"), graphNode("b", {"all"})});
        QCOMPARE(textOf(detailRows(*model.find("a"), model)), "a · server\nNeeded by\nb");
        QCOMPARE(textOf(detailRows(*model.find("b"), model)), "b · server\nNeeds\na");
    }

    void logDropsItsOldestRows()
    {
        RowModel model;
        const QAbstractItemModelTester tester(&model);
        model.appendRows({{.title = "1"}, {.title = "2"}}, 3);
        model.appendRows({{.title = "3"}, {.title = "4"}}, 3);
        QCOMPARE(model.rowCount(), 3);
        QCOMPARE(model.index(0, 0).data().toString(), "2");
    }

    void toolTipsKeepMarkupAsText()
    {
        const QString text = "<b>web</b> &amp; <img src=x>";
        QCOMPARE(QTextDocumentFragment::fromHtml(Row{.title = text}.data(Qt::ToolTipRole).toString())
                     .toPlainText(),
                 text);
    }

    void asksOnlyBeforeWhatIsGrave_data()
    {
        QTest::addColumn<QList<Action>>("actions");
        QTest::addColumn<Effect>("effect");
        QTest::addColumn<bool>("production");
        QTest::addColumn<QString>("button");
        QTest::newRow("create") << QList{Action::Create} << Effect::None << false << "";
        QTest::newRow("resize") << QList{Action::Update} << Effect::Outage << false << "";
        QTest::newRow("rebuild") << QList{Action::Update} << Effect::DataLoss << false << "Apply 1 change";
        QTest::newRow("production") << QList{Action::Create, Action::Update} << Effect::None << true
                                    << "Apply 2 changes";
        QTest::newRow("nothing in production") << QList<Action>() << Effect::None << true << "";
        QTest::newRow("replace") << QList{Action::Replace, Action::Create} << Effect::None << false
                                 << "Replace 1 resource";
        QTest::newRow("delete") << QList<Action>(3, Action::Delete) << Effect::None << false
                                << "Delete 3 resources";
        QTest::newRow("both") << QList{Action::Delete, Action::Replace} << Effect::None << false
                              << "Delete 1 and replace 1";
    }

    void asksOnlyBeforeWhatIsGrave()
    {
        QFETCH(QList<Action>, actions);
        QFETCH(Effect, effect);
        QFETCH(bool, production);
        PlanReview review{.target = {.production = production}};
        for (const Action action : actions)
            review.changes += {.action = action, .effect = effect};
        QTEST(questionBeforeApply(review).value_or(Question::Content()).accept, "button");
    }
};

STACKWRIGHT_SUITE(StudioModelsTest)
#include "StudioModelsTest.moc"
