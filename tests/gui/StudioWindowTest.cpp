#include "gui/graph/CanvasView.h"
#include "gui/widgets/Question.h"
#include "tests/gui/StudioDriver.h"
#include "tests/support/Suite.h"

#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QSaveFile>
#include <QTreeView>

using namespace sw;
using namespace sw::test;

namespace {

using SessionPhase = StackSession::Phase;

const QByteArray oneNetwork = "stackwright: 1\nname: small\nresources:\n  net: {kind: network}\n";

void openOnSandbox(StudioDriver &studio, const QByteArray &text, const QString &name = "small.yaml")
{
    studio.start({.file = studio.write(name, text), .cloud = "sandbox"});
}

} // namespace

class StudioWindowTest : public QObject {
    Q_OBJECT

private slots:
    void opensTheExampleOnTheSandboxAndNothingElse()
    {
        StudioDriver studio;
        studio.start();
        studio.click("openExample");
        QVERIFY(studio.reaches(SessionPhase::Idle));
        QVERIFY(studio.find("simulated"));
        VERIFY_STUDIO(studio, studio.plan());

        studio.drop(studio.write("small.yaml", oneNetwork));
        QVERIFY(studio.reaches(SessionPhase::Idle));
        QVERIFY(!studio.find("simulated"));
        QCOMPARE(studio.find<QComboBox>("cloud")->currentIndex(), -1);
        QVERIFY(!studio.plan());
        QVERIFY(studio.banner().contains("choose a cloud"));
    }

    void opensByDialogAndFromRecentFiles()
    {
        StudioDriver studio;
        const QString file = studio.write("a & <b>.yaml", oneNetwork);
        studio.start();
        studio.press(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(studio.find<QFileDialog>());
        studio.find<QLineEdit>("fileNameEdit")->setText(file);
        QTest::keyClick(studio.find<QLineEdit>("fileNameEdit"), Qt::Key_Return);
        QVERIFY(studio.reaches(SessionPhase::Idle));

        studio.start();
        const auto *recent = studio.find<QTreeView>("recentFiles");
        QVERIFY(recent);
        QTest::mouseClick(recent->viewport(), Qt::LeftButton, {}, {20, 10});
        QVERIFY(studio.reaches(SessionPhase::Idle));
        QCOMPARE(studio.session().options().file, file);
        for (const QLabel *label : studio.window().findChildren<QLabel *>())
            QVERIFY2(label->text().isEmpty() || label->textFormat() == Qt::PlainText,
                     qPrintable(label->text()));
    }

    void aChangeOnDiskDropsThePlanAndItsQuestion()
    {
        StudioDriver studio;
        openOnSandbox(studio, oneNetwork);
        VERIFY_STUDIO(studio, studio.plan() && studio.apply() && studio.plan("destroy"));
        studio.click("apply");
        QVERIFY(studio.find<Question>());
        // Twice, as an editor that replaces the file would otherwise lose the watch.
        for (const QByteArray name : {"second", "third"}) {
            QSaveFile file(studio.path("small.yaml"));
            QVERIFY(file.open(QIODevice::WriteOnly)
                    && file.write(oneNetwork + "  " + name + ": {kind: network}\n") > 0 && file.commit());
            QVERIFY(studio.waitFor([&] { return studio.session().resources()->find(name) != nullptr; }));
        }
        QVERIFY(!studio.find<Question>());
        QVERIFY(!studio.find<QPushButton>("apply")->isEnabled());
        QVERIFY(studio.banner().contains("plan was dropped"));
    }

    void aBrokenFileKeepsTheLastPicture()
    {
        StudioDriver studio;
        openOnSandbox(studio, oneNetwork);
        studio.write("small.yaml", oneNetwork + "\tbroken: yes\n");
        QVERIFY(studio.waitFor([&] { return !studio.banner().isEmpty(); }));
        QVERIFY(studio.rows("problemsPane").contains("small.yaml:5:"));
        QVERIFY(studio.session().resources()->find("net"));
        QVERIFY(!studio.plan());
    }

    void aMissingFileOrCloudGetsABanner()
    {
        StudioDriver studio;
        studio.start({.file = studio.path("absent.yaml")});
        QCOMPARE(studio.session().notice().tone, Tone::Danger);
        QVERIFY(Preferences().recentFiles().isEmpty());
        studio.start({.file = studio.write("small.yaml", oneNetwork), .cloud = "nowhere"});
        QVERIFY(!studio.plan());
        VERIFY_STUDIO(studio, studio.banner().contains("nowhere"));
    }

    void aWrongValueIsExplainedAtItsField()
    {
        StudioDriver studio;
        openOnSandbox(studio, oneNetwork + "variables:\n  size: {type: number, default: 1}\n");
        studio.give("size", "many");
        QVERIFY(!studio.plan());
        const QList<QLabel *> labels = studio.find("variable:size")->parentWidget()->findChildren<QLabel *>();
        QCOMPARE(std::ranges::count(labels, studio.session().problems().value(0).message, &QLabel::text), 1);
    }

    void secretsAreMaskedAndNeverSaved()
    {
        StudioDriver studio;
        openOnSandbox(
            studio,
            oneNetwork
                + "variables:\n  token: {type: string, sensitive: true}\noutputs:\n  token: {value: '${var.token}', sensitive: true}\n");
        studio.give("token", "hunter2");
        QCOMPARE(studio.find<QLineEdit>("variable:token")->echoMode(), QLineEdit::Password);
        VERIFY_STUDIO(studio, studio.plan() && studio.apply());
        QCOMPARE(studio.rows("outputsPane"), "token\n(sensitive)\n");
        studio.click("offer");
        studio.click("copyOutput");
        QCOMPARE(QGuiApplication::clipboard()->text(), "hunter2");
        QVERIFY(QGuiApplication::clipboard()->mimeData()->hasFormat("x-kde-passwordManagerHint"));

        QVERIFY(studio.window().close());
        studio.start();
        QCOMPARE(QGuiApplication::clipboard()->text(), "");
        QVERIFY(!readFile(QSettings().fileName()).contains("hunter2"));
    }

    void productionAsksFirst()
    {
        StudioDriver studio;
        openOnSandbox(studio, oneNetwork + "environments:\n  prod: {production: true}\n");
        studio.choose("environment", "prod");
        VERIFY_STUDIO(studio, studio.plan());
        studio.click("apply");
        QVERIFY(studio.find<Question>());
        studio.press(Qt::Key_Escape);
        QCOMPARE(studio.session().phase(), SessionPhase::Reviewing);
    }

    void offersToTakeOverFromAnotherFile()
    {
        StudioDriver studio;
        openOnSandbox(studio, oneNetwork);
        VERIFY_STUDIO(studio, studio.plan() && studio.apply());
        openOnSandbox(studio, oneNetwork, "copy.yaml");
        QVERIFY(!studio.plan());
        QCOMPARE(studio.find<QPushButton>("offer")->text(), "Take over and plan");
        VERIFY_STUDIO(studio, studio.plan("offer"));
        QVERIFY(studio.session().review()->changes.isEmpty());
    }

    void closingDuringARunCancelsFirst()
    {
        StudioDriver studio;
        openOnSandbox(
            studio,
            oneNetwork
                + "  v4: {kind: subnet, network: net, cidr: 10.0.0.0/24}\n"
                  "  slow: {kind: server, image: stub, flavor: m1.tiny, networks: [net], metadata: {lab_boot_seconds: 600}}\n");
        VERIFY_STUDIO(studio, studio.plan());
        studio.click("apply");
        QVERIFY(studio.waitFor([&] { return studio.session().resources()->find("slow")->isActive(); }));
        studio.drop(studio.write("other.yaml", oneNetwork));
        QVERIFY(!studio.window().close());
        studio.press(Qt::Key_Return);
        QVERIFY(studio.session().isBusy() && !studio.session().isCancelling());

        QVERIFY(!studio.window().close());
        studio.click("accept");
        QVERIFY(studio.waitFor([&] { return !studio.window().isVisible(); }));
        QVERIFY(studio.session().resources()->find("slow")->isIn(NodeState::Cancelled));
    }

    void theClusterIsReadableOnASmallScreen()
    {
        StudioDriver studio;
        studio.start();
        studio.window().resize(1280, 690);
        studio.drop(studio.write("cluster.yaml", readFile(TESTS_DIRECTORY "/stacks/cluster.yaml")));
        QVERIFY(studio.reaches(SessionPhase::Idle));
        studio.click("showGraph");
        QTRY_VERIFY(studio.find<CanvasView>()->zoom() >= 0.8);
        QCOMPARE(studio.window().size(), QSize(1280, 690));
    }

    void themeAndPanesComeBack()
    {
        StudioDriver studio;
        openOnSandbox(studio, oneNetwork);
        const QList<QAction *> actions = studio.window().findChildren<QAction *>();
        (*std::ranges::find(actions, "&Dark", &QAction::text))->trigger();
        studio.find<QDockWidget>("detailsPane")->close();
        studio.press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(!studio.find("planPane"));
        QVERIFY(studio.window().close());

        QGuiApplication::setPalette(Colors::light().palette());
        openOnSandbox(studio, oneNetwork);
        QCOMPARE(&colors(), &Colors::dark());
        QVERIFY(studio.find("planPane"));
        QVERIFY(!studio.find("detailsPane"));
        studio.press(Qt::Key_5, Qt::AltModifier);
        QVERIFY(studio.find("detailsPane"));
    }
};

STACKWRIGHT_SUITE(StudioWindowTest)
#include "StudioWindowTest.moc"
