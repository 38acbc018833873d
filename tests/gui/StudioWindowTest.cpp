#include "gui/graph/CanvasView.h"
#include "gui/session/Preferences.h"
#include "gui/widgets/Question.h"
#include "tests/gui/StudioDriver.h"
#include "tests/support/Suite.h"

#include <QApplication>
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

bool says(const StudioDriver &studio, const QString &text)
{
    return std::ranges::any_of(studio.window().findChildren<QLabel *>(), [&](const QLabel *label) {
        return label->isVisible() && label->text().contains(text);
    });
}

} // namespace

class StudioWindowTest : public QObject {
    Q_OBJECT

private slots:
    void enterPressesTheButtonThatShowsTheFocus()
    {
        StudioDriver studio;
        studio.start();
        studio.press(Qt::Key_Return);
        QVERIFY(!QApplication::activeModalWidget() && !studio.session().isOpen());
        for (int step = 0; step < 3; ++step)
            studio.press(Qt::Key_Tab);
        QVERIFY(studio.window().focusWidget()->objectName().startsWith("template:"));
        studio.press(Qt::Key_Return);
        QVERIFY(studio.reaches(SessionPhase::Idle));
    }

    void enterAnswersAQuestionWithTheFocusedButton()
    {
        StudioDriver studio;
        openOnSandbox(studio, oneNetwork);
        VERIFY_STUDIO(studio, studio.plan() && studio.apply() && studio.plan("destroy"));
        studio.click("apply");
        studio.press(Qt::Key_Return);
        QCOMPARE(studio.session().phase(), SessionPhase::Reviewing);
        studio.click("apply");
        studio.press(Qt::Key_Tab);
        studio.press(Qt::Key_Return);
        QCOMPARE(studio.session().phase(), SessionPhase::Applying);
    }

    void undoInThePaletteTakesTheNewItemBack()
    {
        StudioDriver studio;
        openOnSandbox(studio, oneNetwork);
        const Document &document = *studio.session().document();
        studio.press(Qt::Key_1, Qt::AltModifier);
        QTest::keyClicks(studio.find("paletteSearch"), "router\r");
        QVERIFY(studio.waitFor([&] { return document.text().contains("router"); }));
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(studio.waitFor([&] { return document.text() == oneNetwork; }));
    }

    void searchFindsTheThemes()
    {
        StudioDriver studio;
        studio.start();
        studio.trigger("search");
        QTest::keyClicks(QApplication::activePopupWidget()->findChild<QLineEdit *>(), "dark\r");
        QCOMPARE(Preferences().theme(), Theme::Mode::Dark);
    }

    void livePaneStaysInFrontAcrossPictures()
    {
        StudioDriver studio;
        openOnSandbox(studio, oneNetwork);
        const auto isInFront = [&] {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            // Qt moves a dock that is behind another's tab out of the window.
            const QWidget *pane = studio.find("livePane");
            return pane
                   && studio.window().rect().contains(pane->mapTo(&studio.window(), pane->rect().center()));
        };
        studio.trigger("show:livePane");
        QVERIFY(studio.waitFor(isInFront));
        for (const Qt::Key picture : {Qt::Key_G, Qt::Key_T}) {
            studio.press(picture, Qt::ControlModifier);
            QVERIFY(isInFront());
        }
    }

    void planWithoutChangesSaysWhatApplyRecords_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("adoption")
            << oneNetwork + "  note: {kind: local_file, path: a.txt, content: a, adopt: done}\n"
            << "Apply takes over";
        QTest::newRow("move") << QByteArray(oneNetwork).replace("net: {", "lan: {moved_from: net, ")
                              << "Apply records the renaming";
    }

    void planWithoutChangesSaysWhatApplyRecords()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        StudioDriver studio;
        openOnSandbox(studio, oneNetwork);
        VERIFY_STUDIO(studio, studio.plan() && studio.apply());
        studio.write("a.txt", "a");
        openOnSandbox(studio, text);
        VERIFY_STUDIO(studio, studio.plan() && says(studio, expected));
        VERIFY_STUDIO(studio, studio.apply() && studio.banner().contains("The state is up to date"));
        VERIFY_STUDIO(studio, studio.plan() && says(studio, "No changes."));
    }

    void warningsNameALinkAsTheListDoes()
    {
        StudioDriver studio;
        openOnSandbox(
            studio,
            oneNetwork
                + "  v4: {kind: subnet, network: net, cidr: 10.0.0.0/24}\n  edge: {kind: router, subnets: [v4]}\n");
        VERIFY_STUDIO(studio, studio.plan() && studio.apply() && studio.plan("destroy"));
        studio.click("apply");
        QVERIFY(says(studio, "edge → v4"));
        QVERIFY(!says(studio, "edge.subnets"));
    }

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
