#include "services/language/Language.h"
#include "tests/gui/canvas/CanvasDriver.h"
#include "tests/gui/inspector/InspectorDriver.h"
#include "tests/support/Suite.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QPainter>

using namespace sw;
using namespace sw::test;

/// Walks through the studio and saves what it shows. Run it with docs/update-screenshots.
class Screenshots : public QObject {
    Q_OBJECT

    /// Given a screen's name, the file to save it in, or nothing.
    using Naming = std::function<QString(const QString &screen)>;

    static void save(const StudioDriver &studio, const QString &file)
    {
        if (file.isEmpty())
            return;
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(studio.window().findChild<CanvasView *>("topology")->viewport(), &leave);
        // Panes follow a run in batches, and no signal says that all have.
        QTest::qWait(400);
        QPixmap picture = studio.window().grab();
        QPainter painter(&picture);
        for (QWidget *front : {QApplication::activeModalWidget(), QApplication::activePopupWidget()}) {
            if (!front)
                continue;
            painter.fillRect(picture.rect(), QColor(0, 0, 0, 60));
            painter.drawPixmap(picture.rect().center() - front->rect().center(), front->grab());
        }
        painter.end();
        QVERIFY(picture.save(qEnvironmentVariable("STACKWRIGHT_SCREENSHOTS") + '/' + file + ".png"));
    }

    static void walk(Theme::Mode theme, const QSize &size, const Naming &naming)
    {
        StudioDriver studio;
        const CanvasDriver canvas(studio);
        const auto shoot = [&](const QString &screen) { save(studio, naming(screen)); };
        const auto change = [&](const QString &before, const QString &after) {
            Document &document = *studio.session().document();
            document.replace({}, QString(document.text()).replace(before, after), {});
            settleEdits(studio);
        };
        Preferences().setTheme(theme);
        studio.start({.cloud = "sandbox"});
        studio.window().resize(size);
        shoot("start");
        studio.trigger("manageClouds");
        shoot("clouds");
        studio.find<QDialog>()->reject();

        studio.click("template:bastion");
        QVERIFY(studio.reaches(StackSession::Phase::Idle));
        studio.saveAs(studio.path("shop.yaml"));

        change(
            "\noutputs:",
            "\n  data: {kind: volume, size: 50}\n\n  database:\n    kind: server\n    image: ${var.image}\n"
            "    flavor: m1.medium\n    networks: [private]\n    security_groups: [inside]\n    volumes: [data]\n\noutputs:");
        canvas.click("database");
        shoot("topology");
        studio.trigger("show:outlinePane");
        canvas.click("inside");
        shoot("rules");
        canvas.click("bastion");
        studio.trigger("showYaml");
        shoot("yaml");
        studio.trigger("showYaml");
        studio.trigger("search");
        QTest::keyClicks(studio.find("locator")->findChild<QLineEdit *>(), "da");
        shoot("search");
        studio.find("locator")->close();

        VERIFY_STUDIO(studio, studio.plan());
        studio.click("apply");
        const ResourceModel &resources = *studio.session().resources();
        QVERIFY(studio.waitFor([&] { return resources.find("data")->isIn(NodeState::Done); }));
        studio.window().selection()->select("database");
        shoot("run");
        QVERIFY(studio.reaches(StackSession::Phase::Idle));
        studio.click("showTopology");
        QVERIFY(studio.waitFor([&] { return studio.window().findChild<QAction *>("refresh")->isEnabled(); }));
        studio.trigger("refresh");
        studio.trigger("show:livePane");
        studio.trigger("show:outputsPane");
        shoot("live");

        change("flavor: m1.medium", "flavor: m1.large\n    user_data: {packages: [postgresql]}");
        change("count: 2", "count: 3");
        VERIFY_STUDIO(studio, studio.plan());
        shoot("plan");
        change("m1.large", "m1.large\n    metadata: {lab_fail: build}");
        VERIFY_STUDIO(studio, studio.plan());
        studio.click("apply");
        shoot("confirm");
        studio.press(Qt::Key_Escape);
        QVERIFY(!studio.apply());
        shoot("failure");
        studio.trigger("show:historyPane");
        shoot("history");
    }

    /// The steps of docs/first-stack.md, whose listing must be what they draw.
    static void followTheTutorial()
    {
        StudioDriver studio;
        const CanvasDriver canvas(studio);
        Preferences().setTheme(Theme::Mode::Light);
        studio.start({.cloud = "sandbox"});
        studio.window().resize(1440, 860);
        save(studio, "first-start");
        studio.click("template:empty");
        QVERIFY(studio.reaches(StackSession::Phase::Idle));

        canvas.dropFromPalette("network", canvas.view()->viewport()->rect().center());
        canvas.view()->setZoom(0.6);
        canvas.dropFromPalette("router", canvas.nowhere());
        canvas.link("router", "net");
        canvas.dropFromPalette("server", canvas.at("net"));
        setField(studio, "image", "debian-13");
        setField(studio, "flavor", "m1.small");
        canvas.dropFromPalette("volume", canvas.at("server"));
        canvas.dropFromPalette("floating", canvas.at("server"));
        studio.window().findChild<QLineEdit *>("paletteSearch")->clear();
        studio.saveAs(studio.path("hello.yaml"));
        canvas.click("server");
        studio.trigger("showYaml");
        studio.trigger("arrange");
        canvas.settle();
        studio.trigger("zoomFit");
        save(studio, "first-draw");
        studio.trigger("showYaml");
        studio.trigger("zoomFit");
        const QString drawn = studio.session().document()->text();
        QVERIFY2(readFile(TESTS_DIRECTORY "/../docs/first-stack.md").contains(drawn.toUtf8()),
                 qPrintable(drawn));

        VERIFY_STUDIO(studio, studio.plan());
        save(studio, "first-plan");
        VERIFY_STUDIO(studio, studio.apply());
        studio.window().selection()->select("server");
        studio.trigger("show:timelinePane");
        save(studio, "first-run");

        studio.click("showTopology");
        canvas.click("server");
        setField(studio, "flavor", "m1.medium");
        VERIFY_STUDIO(studio, studio.plan());
        save(studio, "first-change");
        VERIFY_STUDIO(studio, studio.apply());
        VERIFY_STUDIO(studio, studio.plan("destroy") && studio.apply());
    }

    static void importTerraform()
    {
        StudioDriver studio;
        studio.write("shop/main.tf", R"(resource "openstack_networking_network_v2" "net" {
  shared = true
}
resource "openstack_networking_subnet_v2" "inner" {
  network_id = openstack_networking_network_v2.net.id
  cidr       = "10.20.0.0/24"
}
resource "openstack_compute_instance_v2" "web" {
  count       = 3
  name        = "web-${count.index}"
  image_name  = "debian-13"
  flavor_name = "m1.small"
  network { uuid = openstack_networking_network_v2.net.id }
}
resource "aws_s3_bucket" "backups" {}
)");
        Preferences().setTheme(Theme::Mode::Light);
        studio.start({.cloud = "sandbox"});
        studio.window().resize(1440, 860);
        studio.click("importFiles");
        studio.find<QLineEdit>("terraformFolder")->setText(studio.path("shop"));
        studio.click("proceed");
        QVERIFY(studio.waitFor(
            [&] { return studio.find("report") && studio.session().document()->isSettled(); }));
        studio.press(Qt::Key_Space);
        QVERIFY(studio.waitFor([&] { return studio.find("sourceExcerpt") != nullptr; }));
        save(studio, "import");
    }

private slots:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("STACKWRIGHT_SCREENSHOTS"))
            QSKIP("Run docs/update-screenshots");
        useLanguage(qEnvironmentVariable("STACKWRIGHT_SCREENSHOTS_LANGUAGE", "en"));
    }

    void manual()
    {
        const auto only = [](const QStringList &screens) {
            return [screens](const QString &screen) { return screens.contains(screen) ? screen : QString(); };
        };
        walk(Theme::Mode::Light, {1440, 860}, only({"topology", "plan", "clouds"}));
        walk(Theme::Mode::Dark, {1440, 860}, only({"run"}));
        followTheTutorial();
        importTerraform();
    }

    void everyScreen()
    {
        for (const Theme::Mode theme : {Theme::Mode::Light, Theme::Mode::Dark}) {
            for (const QSize size : {QSize(1280, 720), QSize(1920, 1080)}) {
                walk(theme, size, [&](const QString &screen) {
                    return QString("%1-%2-%3")
                        .arg(screen, theme == Theme::Mode::Dark ? "dark" : "light")
                        .arg(size.width());
                });
            }
        }
    }
};

STACKWRIGHT_SUITE(Screenshots)
#include "Screenshots.moc"
