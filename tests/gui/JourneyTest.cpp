#include "tests/cloud/support/TestCloud.h"
#include "tests/gui/canvas/CanvasDriver.h"
#include "tests/gui/clouds/CloudsDriver.h"
#include "tests/gui/inspector/InspectorDriver.h"
#include "tests/support/Suite.h"

#include <QDirIterator>

using namespace sw;
using namespace sw::test;

/// From an empty document to a built stack and back, by mouse and keys alone. On the lab, the cloud is added
/// by form and its password is held by a real Secret Service.
class JourneyTest : public QObject {
    Q_OBJECT

    void draw()
    {
        StudioDriver &studio = *m_studio;
        const CanvasDriver canvas(studio);
        canvas.dropFromPalette("network", canvas.view()->viewport()->rect().center());
        canvas.view()->setZoom(0.6);
        canvas.dropFromPalette("router", canvas.nowhere());
        canvas.link("router", "net");
        canvas.dropFromPalette("server", canvas.at("net"));
        setField(studio, "image", "stub");
        chooseInField(studio, "flavor", "m1.tiny");
        canvas.dropFromPalette("server", canvas.at("net"));
        setField(studio, "metadata", "lab_fail", "build");
        canvas.dropFromPalette("volume", canvas.at("server_2"));
        setField(studio, "size", "1");
        canvas.dropFromPalette("floating", canvas.at("server"));

        QCOMPARE(studio.session().document()->text(),
                 QString(readFile(TESTS_DIRECTORY "/stacks/drawn.yaml")));
    }

    std::unique_ptr<StudioDriver> m_studio;

private slots:
    void init() { m_studio = std::make_unique<StudioDriver>(); }

    /// What a failed test left would spoil the lab for the others.
    void cleanup()
    {
        StackSession &session = m_studio->session();
        if (QTest::currentTestFailed() && m_studio->waitFor([&] { return !session.isBusy(); })
            && m_studio->plan("destroy"))
            QVERIFY(m_studio->apply());
        m_studio.reset();
    }

    void drawsAppliesMendsRetriesAndDestroys()
    {
        StudioDriver &studio = *m_studio;
        const bool onLab = TestCloud::isLab();
        studio.start();
        studio.click("template:empty");
        QVERIFY(studio.reaches(StackSession::Phase::Idle));
        if (onLab)
            QVERIFY(CloudsDriver(studio).addAndUse(CloudsDriver::lab()));
        else
            studio.choose("cloud", "sandbox");
        draw();
        QVERIFY(!QTest::currentTestFailed());
        const QString file = studio.path("drawn.yaml");
        studio.saveAs(file);

        // A new window has the password from the keychain or not at all.
        studio.start({.file = file});
        studio.choose("cloud", onLab ? CloudsDriver::lab().name : "sandbox");
        VERIFY_STUDIO(studio, studio.plan());
        QCOMPARE(summarize(studio.session().review()->changes), ChangeSummary{.create = 10});
        QVERIFY(!studio.apply());
        const ResourceModel &resources = *studio.session().resources();
        VERIFY_STUDIO(studio, studio.banner().contains("1 failed, 1 skipped"));
        QVERIFY(resources.find("server")->isIn(NodeState::Done));
        QVERIFY(resources.find("server_2")->caption().contains("the hypervisor failed"));

        studio.click("showTopology");
        CanvasDriver(studio).click("server_2");
        removeField(studio, "metadata.lab_fail");
        studio.trigger("retry");
        QVERIFY(studio.waitFor([&] { return studio.session().review().has_value(); }));
        if (studio.session().phase() == StackSession::Phase::Reviewing)
            VERIFY_STUDIO(studio, studio.apply());
        QVERIFY(studio.reaches(StackSession::Phase::Idle));
        VERIFY_STUDIO(studio, studio.session().notice().tone == Tone::Success);
        if (onLab) {
            const QJsonObject expected{{"servers", 2}, {"networks", 1},     {"subnets", 1}, {"ports", 3},
                                       {"routers", 1}, {"floating_ips", 1}, {"volumes", 1}};
            QCOMPARE(TestCloud().census(), expected);
        }
        VERIFY_STUDIO(studio, studio.plan());
        QVERIFY(studio.session().review()->isEmpty());

        VERIFY_STUDIO(studio, studio.plan("destroy") && studio.apply());
        QVERIFY(studio.banner().contains("10 deleted"));
        if (!onLab)
            return;
        QCOMPARE(TestCloud().census(), QJsonObject());
        const QByteArray password = CloudsDriver::lab().password.toUtf8();
        for (QDirIterator written(studio.path({}), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             written.hasNext();)
            QVERIFY2(!readFile(written.next()).contains(password), qPrintable(written.filePath()));
    }
};

STACKWRIGHT_SUITE(JourneyTest)
#include "JourneyTest.moc"
