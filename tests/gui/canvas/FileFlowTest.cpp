#include "gui/widgets/Question.h"
#include "gui/window/Templates.h"
#include "tests/gui/canvas/CanvasDriver.h"
#include "tests/gui/inspector/InspectorDriver.h"
#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTreeView>

using namespace sw;
using namespace sw::test;

/// No edit is lost, whatever happens to the file or to the studio.
class FileFlowTest : public QObject {
    Q_OBJECT

    static inline const QByteArray windowsFile =
        "\uFEFFstackwright: 1\r\nname: shop\r\nresources:\r\n  net: {kind: network}\r\n";

    Document &document() const { return *m_studio->session().document(); }
    QString path() const { return m_studio->path("shop.yaml"); }

    void openAndEdit()
    {
        m_studio->start({.file = m_studio->write("shop.yaml", windowsFile), .cloud = "sandbox"});
        document().type({document().text().size(), {}, "  mine: {kind: network}\n"});
        QVERIFY(m_studio->window().isWindowModified());
    }

    /// Replaces the window without closing it, once the copy of its edits is on disk.
    void crash(const StackOptions &next)
    {
        const QDir copies(m_studio->path("data"));
        QTRY_VERIFY(
            QDirIterator(copies.path(), {"*.json"}, QDir::Files, QDirIterator::Subdirectories).hasNext());
        m_studio->start(next);
    }

    std::unique_ptr<StudioDriver> m_studio;

private slots:
    void init() { m_studio = std::make_unique<StudioDriver>(); }
    void cleanup() { m_studio.reset(); }

    void planSavesInTheFilesOwnForm()
    {
        openAndEdit();
        VERIFY_STUDIO(*m_studio, m_studio->plan());
        QCOMPARE(m_studio->session().review()->changes.size(), 2);
        QCOMPARE(readFile(path()), windowsFile + "  mine: {kind: network}\r\n");
        QCOMPARE(m_studio->session().options().file, path());
        QVERIFY(QFile::exists(m_studio->path(".stackwright/state.db")));
        QVERIFY(!QFile::exists(path() + ".layout.json"));
        QVERIFY(!m_studio->window().isWindowModified());
    }

    void closingAsksAboutUnsavedEdits()
    {
        openAndEdit();
        QVERIFY(!m_studio->window().close());
        m_studio->press(Qt::Key_Escape);
        QVERIFY(m_studio->window().isVisible());
        m_studio->press(Qt::Key_W, Qt::ControlModifier);
        m_studio->click("discard");
        QCOMPARE(m_studio->session().phase(), StackSession::Phase::Closed);
        QCOMPARE(readFile(path()), windowsFile);

        openAndEdit();
        QVERIFY(!m_studio->window().close());
        m_studio->click("accept");
        QTRY_VERIFY(!m_studio->window().isVisible());
        QVERIFY(readFile(path()).contains("mine"));
    }

    void closingWaitsForAValueThatIsBeingTyped()
    {
        m_studio->start({.file = m_studio->write("shop.yaml", windowsFile)});
        selectInOutline(*m_studio, "net");
        clickInInspector(*m_studio, "field:name");
        typeKeys("typed");
        m_studio->press(Qt::Key_Q, Qt::ControlModifier);
        QTRY_VERIFY(m_studio->find<Question>());
        QVERIFY(document().text().contains("name: typed"));
    }

    void failedSaveKeepsTheEdits()
    {
        openAndEdit();
        QVERIFY(QFile::remove(path()) && QDir().mkdir(path()));
        QSignalSpy noticed(m_studio->session().file(), &DocumentFile::failed);
        QVERIFY(noticed.wait());
        std::optional<Status> saved;
        m_studio->session().file()->save({}, [&](const Status &outcome) { saved = outcome; });
        QTRY_VERIFY(saved);
        QCOMPARE(codes(saved.value_or(Done{}).diagnostics()), {"file-unwritable"});
        QVERIFY(document().text().contains("mine") && m_studio->window().isWindowModified());
    }

    void unreadableFileIsNotOverwritten()
    {
        const QByteArray latin1 = "name: caf\xE9\n";
        m_studio->start({.file = m_studio->write("shop.yaml", latin1)});
        document().type({0, {}, "name: mine"});
        std::optional<Status> saved;
        m_studio->session().file()->save({}, [&](const Status &outcome) { saved = outcome; });
        QTRY_VERIFY(saved);
        QCOMPARE(codes(saved.value_or(Done{}).diagnostics()), {"file-changed"});
        QCOMPARE(readFile(path()), latin1);
    }

    void changeOnDiskAsksAndCanBeUndone()
    {
        openAndEdit();
        m_studio->write("shop.yaml", windowsFile + "  theirs: {kind: network}\r\n");
        QTRY_VERIFY(m_studio->find<Question>());
        QVERIFY(document().text().contains("mine"));
        m_studio->click("accept");
        QTRY_VERIFY(document().text().contains("theirs"));
        QVERIFY(!m_studio->window().isWindowModified());
        m_studio->trigger("undo");
        QVERIFY(document().text().contains("mine"));
    }

    void editsComeBackAfterACrash()
    {
        openAndEdit();
        crash({.file = path()});
        QTRY_VERIFY(m_studio->banner().contains("recovered"));
        QVERIFY(document().text().contains("mine") && m_studio->window().isWindowModified());
        QCOMPARE(readFile(path()), windowsFile);
    }

    void untitledEditsComeBackFromTheStartPage()
    {
        m_studio->start();
        m_studio->click("template:empty");
        document().type({document().text().size(), {}, "# mine\n"});
        crash({});
        QTRY_VERIFY(m_studio->find<QTreeView>("recentFiles"));
        QTest::mouseClick(m_studio->find<QTreeView>("recentFiles")->viewport(), Qt::LeftButton, {}, {20, 10});
        QVERIFY(document().text().endsWith("# mine\n"));
    }

    void firstFormatsOpen()
    {
        writeFile(QSettings().fileName(), readFile(TESTS_DIRECTORY "/formats/studio-1/settings.ini"));
        const Preferences preferences;
        QCOMPARE(preferences.theme(), Theme::Mode::Dark);
        QCOMPARE(preferences.recentFiles(), QStringList({"/stacks/shop.yaml", "/stacks/db.yaml"}));
        QCOMPARE(preferences.view().zoom, 0.5);
        QCOMPARE(preferences.view().centre, QPointF(10, 20));

        m_studio->start();
        const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
        writeFile(folder + "/recovery/old.json", readFile(TESTS_DIRECTORY "/formats/studio-1/recovery.json"));
        m_studio->write("shop.yaml.layout.json", readFile(TESTS_DIRECTORY "/formats/studio-1/layout.json"));
        m_studio->start({.file = m_studio->write("shop.yaml", windowsFile)});
        QCOMPARE(document().positions(), Positions({{"net", {-16, 240}}}));
        const Recovery &recovery = *m_studio->window().files()->recovery();
        QTRY_COMPARE(recovery.found().size(), 1);
        QCOMPARE(recovery.found()[0].text, "name: shop\n");
        QCOMPARE(recovery.found()[0].positions, Positions({{"net", {8, 16}}}));
    }

    void fileAndZoomComeBack()
    {
        m_studio->start({.file = m_studio->write("shop.yaml", windowsFile)});
        CanvasDriver(*m_studio).view()->setZoom(0.6);
        m_studio->trigger("showYaml");
        QVERIFY(m_studio->window().close());
        m_studio->start();
        m_studio->window().resume();
        QVERIFY(m_studio->reaches(StackSession::Phase::Idle));
        QCOMPARE(CanvasDriver(*m_studio).view()->zoom(), 0.6);
        QVERIFY(m_studio->window().findChild<QAction *>("showYaml")->isChecked());
    }

    void templatesApply_data()
    {
        QTest::addColumn<bool>("hasResources");
        for (const StackTemplate &start : stackTemplates())
            QTest::newRow(qPrintable(start.id)) << !start.resource.isEmpty();
    }

    void templatesApply()
    {
        m_studio->start({.cloud = StudioDriver::cloud()});
        m_studio->click(QString("template:") + QTest::currentDataTag());
        QVERIFY(m_studio->reaches(StackSession::Phase::Idle));
        const bool isShop = QTest::currentDataTag() == QLatin1String("shop");
        if (StudioDriver::cloud() == "lab" && document().text().contains("image") && !isShop) {
            m_studio->give("image", "stub");
            m_studio->give("flavor", "m1.tiny");
        }
        m_studio->saveAs(path());
        VERIFY_STUDIO(*m_studio, m_studio->plan());
        QCOMPARE(m_studio->session().review()->target.stack, isShop ? "shop-staging" : "shop");
        QTEST(!m_studio->session().review()->changes.isEmpty(), "hasResources");
        // The shop's life is a test of its own, and the lab's stub servers have no guest to install on.
        if (isShop || (StudioDriver::cloud() == "lab" && document().text().contains("ssh: {user")))
            return;
        VERIFY_STUDIO(*m_studio, m_studio->apply());
        VERIFY_STUDIO(*m_studio, m_studio->plan("destroy") && m_studio->apply());
    }
};

STACKWRIGHT_SUITE(FileFlowTest)
#include "FileFlowTest.moc"
