#include "gui/graph/CanvasView.h"
#include "gui/graph/GraphScene.h"
#include "gui/widgets/Question.h"
#include "tests/gui/StudioDriver.h"
#include "tests/support/Suite.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QUuid>

using namespace sw;
using namespace sw::test;

namespace {

constexpr const char *publicKey =
    "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIC+XHrTKpfBbANCgeGi49ZyAr42/9rERFhGjY5NvR2wJ";

QString uniqueName()
{
    return "studio-" + QUuid::createUuid().toString(QUuid::Id128).left(8);
}

QByteArray clusterText()
{
    return readFile(TESTS_DIRECTORY "/stacks/cluster.yaml");
}

} // namespace

/// Whole journeys through the window, on the sandbox and on the lab.
class StudioRunTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_studio = std::make_unique<StudioDriver>(); }

    /// What a failed test left would spoil the lab for the others.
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

    void buildsAndDestroysTheCluster()
    {
        StudioDriver &studio = *m_studio;
        studio.start();
        studio.drop(studio.write("cluster.yaml", clusterText()));
        QVERIFY(studio.reaches(StackSession::Phase::Idle));
        const ResourceModel &resources = *studio.session().resources();
        QCOMPARE(resources.resources().size(), 24);
        QVERIFY(!studio.plan());
        QVERIFY(studio.banner().contains("public_key"));

        studio.give("public_key", publicKey);
        studio.give("name", uniqueName());
        studio.give("boot_seconds", "1");
        studio.choose("cloud", StudioDriver::cloud());
        VERIFY_STUDIO(studio, studio.plan());
        QCOMPARE(studio.find<QLabel>("createTotal")->text(), "24");
        QCOMPARE(studio.find<QLabel>("project")->text(), studio.session().review()->target.project);
        QCOMPARE(studio.find("simulated") != nullptr, studio.session().review()->target.simulated);

        studio.click("showGraph");
        const auto *scene = static_cast<GraphScene *>(studio.find<CanvasView>()->scene());
        const QRectF place = scene->rectOf("node[0]");
        studio.press(Qt::Key_Return, Qt::ControlModifier);
        VERIFY_STUDIO(studio, studio.waitFor([&] {
            return resources.find("node[0]")->isActive() || !studio.session().isBusy();
        }));
        QVERIFY(resources.find("data_on_first")->caption().startsWith("Waiting for"));
        studio.click("cancel");
        QVERIFY(studio.reaches(StackSession::Phase::Idle));
        VERIFY_STUDIO(studio, studio.banner().startsWith("Cancelled"));
        QVERIFY(resources.find("net")->isIn(NodeState::Done));
        QVERIFY(resources.find("data_on_first")->isIn(NodeState::Cancelled));

        VERIFY_STUDIO(studio, studio.plan("offer"));
        QCOMPARE(resources.find("net")->node.action, Action::None);
        VERIFY_STUDIO(studio, studio.apply());
        QCOMPARE(scene->rectOf("node[0]"), place);
        QVERIFY(studio.rows("activityPane").contains("data_on_first · Created"));
        studio.click("offer");
        studio.press(Qt::Key_End);
        studio.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text().count(':'), 5);

        VERIFY_STUDIO(studio, studio.plan());
        QCOMPARE(studio.rows("planPane"), "");
        QVERIFY(studio.rows("outputsPane").contains(QGuiApplication::clipboard()->text()));
        destroysAfterAsking();
    }

    void showsAFailedServerAndWhatItBlocked()
    {
        StudioDriver &studio = *m_studio;
        const QByteArray failing = clusterText().replace(
            "    metadata:\n",
            "    metadata:\n      lab_fail: \"${count.index == 0 ? \\\"build\\\" : \\\"no\\\"}\"\n");
        studio.start({.file = studio.write("cluster.yaml", failing),
                      .cloud = StudioDriver::cloud(),
                      .variables = {{"public_key", publicKey},
                                    {"name", uniqueName()},
                                    {"boot_seconds", "0"},
                                    {"servers", "2"}}});
        VERIFY_STUDIO(studio, studio.plan());
        QVERIFY(!studio.apply());
        VERIFY_STUDIO(studio, studio.banner().contains("1 failed, 2 skipped"));
        const ResourceModel &resources = *studio.session().resources();
        QVERIFY(resources.find("node[1]")->isIn(NodeState::Done));
        QCOMPARE(resources.find("data_on_first")->caption(), "Skipped because node[0] failed");

        const auto *view = studio.find<CanvasView>();
        QTest::mouseClick(
            view->viewport(), Qt::LeftButton, {},
            view->mapFromScene(static_cast<GraphScene *>(view->scene())->rectOf("node[0]").center()));
        const QString cause = resources.find("node[0]")->event->problems.value(0).message;
        QVERIFY(!cause.isEmpty());
        QVERIFY(studio.rows("detailsPane").contains(cause.section(": ", 1)));
        QCOMPARE(studio.rows("problemsPane").count(cause), 1);

        VERIFY_STUDIO(studio, studio.plan());
        QVERIFY(studio.rows("planPane").startsWith("node[0] · Replace"));
    }

private:
    void destroysAfterAsking()
    {
        StudioDriver &studio = *m_studio;
        VERIFY_STUDIO(studio, studio.plan("destroy"));
        const Target target = studio.session().review()->target;
        studio.click("apply");
        QVERIFY(studio.find<Question>());
        QCOMPARE(studio.find<QPushButton>("accept")->text(), "Delete 24 resources");
        QStringList said;
        for (const QLabel *label : studio.find<Question>()->findChildren<QLabel *>())
            said += label->text().section(' ', 0, 0);
        QVERIFY(said.contains(target.cloud) && said.contains(target.project));
        studio.press(Qt::Key_Return);
        QVERIFY(!studio.find<Question>());
        QCOMPARE(studio.session().phase(), StackSession::Phase::Reviewing);

        VERIFY_STUDIO(studio, studio.apply());
        QVERIFY(studio.banner().contains("24 deleted"));
        QCOMPARE(studio.rows("outputsPane"), "");
        VERIFY_STUDIO(studio, studio.plan("destroy"));
        QCOMPARE(studio.rows("planPane"), "");
    }

    std::unique_ptr<StudioDriver> m_studio;
};

STACKWRIGHT_SUITE(StudioRunTest)
#include "StudioRunTest.moc"
