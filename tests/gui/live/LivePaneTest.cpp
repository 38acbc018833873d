#include "gui/live/Deployed.h"
#include "gui/widgets/Question.h"
#include "tests/gui/StudioDriver.h"
#include "tests/support/Suite.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeView>
#include <QUuid>

using namespace sw;
using namespace sw::test;

/// The deployed stack in the real window, on the sandbox and on the lab.
class LivePaneTest : public QObject {
    Q_OBJECT

    QString badge(const QString &address) const
    {
        const Resource *resource = m_studio->session().resources()->find(address);
        return resource ? resource->badge().word : QString();
    }

    bool shows(const QString &address, const QString &word) const
    {
        return QTest::qWaitFor([&] { return badge(address) == word; }, 60'000);
    }

    bool enables(const QString &command) const
    {
        return QTest::qWaitFor([&] { return m_studio->window().findChild<QAction *>(command)->isEnabled(); },
                               60'000);
    }

    void reopen(const QString &cloud = StudioDriver::cloud())
    {
        m_studio->start({.file = m_studio->path("stack.yaml"), .cloud = cloud});
        m_studio->trigger("show:livePane");
    }

    /// Applies the resources, and opens the file in a new window.
    void deploy(const QByteArray &resources)
    {
        m_studio->write("stack.yaml", "stackwright: 1\nname: live-"
                                          + QUuid::createUuid().toByteArray(QUuid::Id128).left(8)
                                          + "\nresources:\n" + resources);
        reopen();
        QVERIFY(!isDeployed(m_studio->session(), "net"));
        VERIFY_STUDIO(*m_studio, m_studio->plan());
        VERIFY_STUDIO(*m_studio, m_studio->apply());
        reopen();
    }

    void chooseRow(int row) const
    {
        auto *list = m_studio->find("livePane")->findChild<QTreeView *>();
        QVERIFY(list->isVisible());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(row, 0)).center());
    }

    std::unique_ptr<StudioDriver> m_studio;

private slots:
    void init() { m_studio = std::make_unique<StudioDriver>(); }

    void cleanup()
    {
        reopen();
        StackSession &session = m_studio->session();
        session.plan(PlanMode::Destroy);
        QVERIFY(m_studio->reaches(StackSession::Phase::Reviewing));
        session.apply();
        QVERIFY(m_studio->waitFor([&] { return !session.isBusy(); }));
        m_studio.reset();
    }

    void showsTheStateAndAcceptsDrift()
    {
        StudioDriver &studio = *m_studio;
        deploy("  net: {kind: network, mtu: 1300}\noutputs: {id: '${net.id}'}\n");
        QVERIFY(shows("net", "Deployed"));
        QVERIFY(studio.waitFor([&] { return !isDeployed(studio.session(), "other"); }));
        QVERIFY(isDeployed(studio.session(), "net"));
        QVERIFY(!studio.window().findChild<QAction *>("reboot")->isEnabled());
        chooseRow(0);
        QVERIFY(studio.waitFor([&] { return studio.find("copy:ID"); }));
        studio.click("copy:ID");
        QCOMPARE(QGuiApplication::clipboard()->text(), studio.session().outputs().value(0).value.asString());

        // A state from before the last change makes that change someone else's.
        const QByteArray file = readFile(studio.path("stack.yaml"));
        const QByteArray state = readFile(studio.path(".stackwright/state.db"));
        studio.write("stack.yaml", QByteArray(file).replace("mtu: 1300", "mtu: 1400"));
        reopen();
        VERIFY_STUDIO(studio, studio.plan() && studio.apply());
        studio.start();
        studio.write("stack.yaml", file);
        studio.write(".stackwright/state.db", state);
        reopen();

        QVERIFY(enables("refresh"));
        studio.press(Qt::Key_F6);
        QVERIFY(shows("net", "Drifted"));
        QVERIFY(studio.rows("livePane").contains("mtu: 1300 → 1400"));
        QVERIFY(studio.find<QLabel>("liveFreshness")->text().startsWith("Refreshed"));
        chooseRow(0);
        QVERIFY(studio.waitFor([&] { return studio.find("acceptDrift:mtu"); }));
        studio.click("acceptDrift:mtu");
        QVERIFY(shows("net", "ACTIVE"));
        QCOMPARE(studio.session().outputs().size(), 1);

        studio.trigger("undo");
        QVERIFY(shows("net", "Drifted"));
        QCOMPARE(studio.session().document()->text(), file);
        studio.trigger("acceptAllDrift");
        QVERIFY(shows("net", "ACTIVE"));
        studio.trigger("refresh");
        VERIFY_STUDIO(studio, studio.plan());
        QVERIFY2(studio.session().review()->changes.isEmpty(),
                 qPrintable(studio.rows("planPane") + studio.session().document()->text()));

        reopen("elsewhere");
        QVERIFY(studio.waitFor([&] { return !isDeployed(studio.session(), "other"); }));
        QVERIFY(isDeployed(studio.session(), "net"));
        QCOMPARE(badge("net"), QString());
        QVERIFY(studio.session().outputs().isEmpty());
    }

    void stopsAndStartsTheChosenMember()
    {
        StudioDriver &studio = *m_studio;
        deploy(
            "  web: {kind: server, count: 2, image: stub, flavor: m1.tiny, networks: [], metadata: {lab_boot_seconds: 0}}\n");
        QVERIFY(shows("web[1]", "ACTIVE"));
        studio.window().findChild<QAction *>("stopServer")->trigger();
        QVERIFY(!studio.find<Question>());
        studio.window().selection()->select("web");
        studio.trigger("stopServer");
        QVERIFY(!studio.find<Question>());
        chooseRow(1);
        QVERIFY(studio.find<Question>());
        QStringList words;
        for (const QLabel *label : studio.find<Question>()->findChildren<QLabel *>())
            words += label->text();
        QVERIFY2(words.contains("Stop web[1]?") && !words.filter(StudioDriver::cloud()).isEmpty(),
                 qPrintable(words.join('\n')));
        studio.click("accept");
        QVERIFY(!studio.window().findChild<QAction *>("reboot")->isEnabled());
        VERIFY_STUDIO(studio, shows("web[1]", "SHUTOFF"));
        QCOMPARE(badge("web[0]"), "ACTIVE");

        QVERIFY(enables("startServer"));
        studio.trigger("startServer");
        VERIFY_STUDIO(studio, studio.plan());
        QVERIFY(enables("startServer"));
        studio.trigger("show:livePane");
        QCOMPARE(studio.find<QLabel>("liveStatus")->text(), "ACTIVE");

        studio.trigger("webConsole");
        QVERIFY(studio.waitFor([&] { return studio.banner().contains("no web console"); }));
        studio.trigger("consoleLog");
        QVERIFY(studio.waitFor([&] { return studio.find<QPushButton>("reloadConsoleLog")->isEnabled(); }));
        if (StudioDriver::cloud() != u"lab") {
            studio.click("copyConsoleLog");
            QVERIFY(QGuiApplication::clipboard()->text().contains("web-1 is simulated"));
            QVERIFY(studio.find<QPlainTextEdit>("consoleText")->isReadOnly());
        }
    }
};

STACKWRIGHT_SUITE(LivePaneTest)
#include "LivePaneTest.moc"
