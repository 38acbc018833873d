#include "gui/graph/CanvasView.h"
#include "gui/graph/GraphScene.h"
#include "gui/widgets/Question.h"
#include "tests/gui/StudioDriver.h"
#include "tests/support/Suite.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTreeView>
#include <QUuid>

using namespace sw;
using namespace sw::test;

/// Runs as the window shows them, on the sandbox and on the lab.
class RunViewTest : public QObject {
    Q_OBJECT

    using Phase = StackSession::Phase;

    void open(const QByteArray &resources)
    {
        m_text = "stackwright: 1\nname: run-" + QUuid::createUuid().toByteArray(QUuid::Id128).left(8)
                 + "\nresources:\n" + resources;
        m_studio->start({.file = m_studio->write("run.yaml", m_text), .cloud = StudioDriver::cloud()});
        m_studio->trigger("showGraph");
    }

    void failToBuild(const QByteArray &more = {})
    {
        open(
            "  web: {kind: server, image: stub, flavor: m1.tiny, networks: [], metadata: {lab_boot_seconds: 0, lab_fail: build}}\n"
            "  after: {kind: network, depends_on: [web]}\n"
            + more);
        VERIFY_STUDIO(*m_studio, m_studio->plan());
        QVERIFY(!m_studio->apply());
    }

    void mend(const QByteArray &before, const QByteArray &after)
    {
        bool read = false;
        const QObject context;
        connect(&m_studio->session(), &StackSession::inspected, &context, [&read] { read = true; });
        m_studio->write("run.yaml", m_text.replace(before, after));
        QVERIFY(m_studio->waitFor([&read] { return read; }));
    }

    QString details(int page) const
    {
        m_studio->trigger("show:detailsPane");
        auto *pages = m_studio->find<QTabBar>("detailPages");
        if (pages)
            QTest::mouseClick(pages, Qt::LeftButton, {}, pages->tabRect(page).center());
        return m_studio->rows("detailsPane");
    }

    std::unique_ptr<StudioDriver> m_studio;
    QByteArray m_text;

private slots:
    void init() { m_studio = std::make_unique<StudioDriver>(); }

    void cleanup()
    {
        StackSession &session = m_studio->session();
        session.cancel();
        QVERIFY(m_studio->waitFor([&] { return !session.isBusy(); }));
        session.plan(PlanMode::Destroy);
        QVERIFY(m_studio->waitFor([&] { return !session.isBusy(); }));
        session.apply();
        QVERIFY(m_studio->waitFor([&] { return !session.isBusy(); }));
        m_studio.reset();
    }

    void aFailureIsExplainedMendedRetriedAndReopened()
    {
        StudioDriver &studio = *m_studio;
        failToBuild();
        const ResourceModel &resources = *studio.session().resources();
        const Diagnostic cause = resources.find("web")->event->problems.value(0);
        QVERIFY2(details(0).contains(cause.hint + "\nIt blocked\nafter · Skipped"), qPrintable(details(0)));
        QVERIFY2(details(1).contains(QRegularExpression("POST · 202 .*\n.*/servers\nreq-")),
                 qPrintable(details(1)));
        QVERIFY2(details(2).contains(" · Failed\n"), qPrintable(details(2)));

        mend(", lab_fail: build", "");
        QVERIFY(resources.find("web")->isIn(NodeState::Failed));
        QCOMPARE(studio.find<QPushButton>("offer")->text(), "Retry what failed");
        studio.click("offer");
        QVERIFY(studio.waitFor([&] { return !studio.session().isBusy(); }));
        VERIFY_STUDIO(studio, studio.banner().contains("1 created, 1 replaced"));
        QVERIFY(!studio.session().canRetry());
        studio.trigger("show:timelinePane");
        QVERIFY(studio.find<QLabel>("timelineSummary")->text().endsWith("Critical path: web  ›  after"));

        studio.trigger("show:historyPane");
        QVERIFY(studio.waitFor([&] { return studio.rows("historyPane").count("Apply on") == 2; }));
        studio.find("historyPane")->findChild<QTreeView *>()->setFocus();
        studio.press(Qt::Key_End);
        studio.press(Qt::Key_Return);
        QVERIFY(studio.waitFor([&] { return studio.find("pastRun") != nullptr; }));
        QVERIFY(studio.find("pastRun")->accessibleName().contains("Failed"));
        QVERIFY(details(0).contains(cause.hint));
        QVERIFY(details(1).contains("req-"));
        studio.trigger("show:timelinePane");
        QVERIFY(studio.rows("timelinePane").startsWith("web · Failed"));
        QVERIFY(resources.find("web")->isIn(NodeState::Done));
        studio.click("backToPresent");
        QVERIFY(!studio.find("pastRun"));
        QVERIFY(studio.rows("timelinePane").startsWith("web · Replaced"));
    }

    void aRetryThatWouldDoMoreStopsAtTheReview()
    {
        StudioDriver &studio = *m_studio;
        const QByteArray volume = "  extra: {kind: volume, size: 1}\n";
        failToBuild(volume);
        mend(volume, "");
        studio.trigger("retry");
        QVERIFY(studio.waitFor([&] { return !studio.session().isBusy(); }));
        QCOMPARE(studio.session().phase(), Phase::Reviewing);
        QVERIFY(studio.session().notice().detail.contains("extra"));
        QCOMPARE(studio.find<QLabel>("data-loss")->text(), "Data loss on extra");

        studio.click("apply");
        QTest::keyClicks(studio.find<QLineEdit>("phrase"), "run-");
        QVERIFY(!studio.find<QPushButton>("accept")->isEnabled());
        studio.press(Qt::Key_Return);
        QCOMPARE(studio.session().phase(), Phase::Reviewing);
        QVERIFY(!studio.find<Question>());
        studio.click("apply");
        QTest::keyClicks(studio.find<QLineEdit>("phrase"), studio.session().review()->target.stack);
        studio.press(Qt::Key_Return);
        QCOMPARE(studio.session().phase(), Phase::Applying);
    }

    void groupsFoldByKeyAndEarlierRunsGiveAnEstimate()
    {
        StudioDriver &studio = *m_studio;
        open("  net: {kind: network, count: 2}\n");
        auto *view = studio.find<CanvasView>("dependencyGraph");
        const auto *scene = static_cast<GraphScene *>(view->scene());
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->mapFromScene(scene->rectOf("net").center()));
        QVERIFY(details(0).startsWith("net · network × 2"));
        view->setFocus();
        studio.press(Qt::Key_Return);
        QVERIFY(scene->isFolded("net"));

        const qreal zoom = view->zoom();
        studio.trigger("showTopology");
        studio.trigger("zoomOut");
        QCOMPARE(view->zoom(), zoom);
        studio.trigger("showGraph");

        bool estimated = false;
        const QObject context;
        connect(studio.session().run(), &RunModel::pathChanged, &context, [&] {
            estimated =
                estimated || studio.window().findChild<QLabel *>("runStatus")->text().endsWith(" left");
        });
        VERIFY_STUDIO(studio, studio.plan() && studio.apply());
        QVERIFY(!estimated);
        mend("count: 2", "count: 3");
        VERIFY_STUDIO(studio, studio.plan() && studio.apply());
        QVERIFY(estimated);
    }
};

STACKWRIGHT_SUITE(RunViewTest)
#include "RunViewTest.moc"
