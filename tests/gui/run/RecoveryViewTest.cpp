#include "tests/gui/StudioDriver.h"
#include "tests/support/Suite.h"

using namespace sw;
using namespace sw::test;

/// Rehearsing a plan, resuming a run and recovering a state, through the window.
class RecoveryViewTest : public QObject {
    Q_OBJECT

    using Phase = StackSession::Phase;

    void open() { m_studio->start({.file = m_studio->path("stack.yaml"), .cloud = "sandbox"}); }

    std::unique_ptr<StudioDriver> m_studio;

private slots:
    void init()
    {
        m_studio = std::make_unique<StudioDriver>();
        m_studio->write(
            "stack.yaml",
            "stackwright: 1\nname: shop\nresources:\n  net: {kind: network}\n"
            "  web: {kind: server, image: stub, flavor: m1.tiny, networks: [], metadata: {lab_boot_seconds: 1}}\n");
        open();
    }

    void cleanup() { m_studio.reset(); }

    void rehearsalLeavesThePlanToApply()
    {
        StudioDriver &studio = *m_studio;
        StackSession &session = studio.session();
        VERIFY_STUDIO(studio, studio.plan());
        studio.click("rehearse");
        QCOMPARE(session.phase(), Phase::Rehearsing);
        QVERIFY(studio.find("pastRun"));
        VERIFY_STUDIO(studio, studio.reaches(Phase::Reviewing));
        VERIFY_STUDIO(studio, studio.banner().contains("The rehearsal succeeded: 2 created"));
        QCOMPARE(session.run()->resources()->countIn({NodeState::Done}), 2);
        QCOMPARE(session.resources()->countIn({NodeState::Done}), 0);

        VERIFY_STUDIO(studio, studio.apply());
        QVERIFY(!studio.find("pastRun"));
        VERIFY_STUDIO(studio, studio.banner().contains("2 created"));
    }

    void offersToResumeAnInterruptedRun()
    {
        StudioDriver &studio = *m_studio;
        VERIFY_STUDIO(studio, studio.plan());
        studio.session().apply();
        QVERIFY(
            studio.waitFor([&] { return studio.session().resources()->countIn({NodeState::Done}) == 1; }));
        // The window goes with its run under way, as in a crash.
        open();
        VERIFY_STUDIO(studio, studio.waitFor([&] { return studio.banner().contains("was interrupted"); }));
        studio.click("offer");
        QVERIFY(
            studio.waitFor([&] { return studio.session().review() || studio.banner().contains("Applied"); }));
        if (studio.session().phase() == Phase::Reviewing)
            VERIFY_STUDIO(studio, studio.apply());
        QVERIFY(studio.reaches(Phase::Idle));

        open();
        VERIFY_STUDIO(studio, studio.plan());
        QVERIFY(studio.session().review()->isEmpty());
        QVERIFY(!studio.banner().contains("was interrupted"));
    }

    void offersToRecoverALostState()
    {
        StudioDriver &studio = *m_studio;
        VERIFY_STUDIO(studio, studio.plan() && studio.apply());
        studio.start();
        QVERIFY(QFile::remove(studio.path(".stackwright/state.db")));
        open();
        QVERIFY(!studio.plan());
        QCOMPARE(studio.session().notice().offer, Notice::Offer::Recover);
        studio.click("offer");
        VERIFY_STUDIO(studio,
                      studio.waitFor([&] { return studio.banner().contains("Resources recovered: 2"); }));
        VERIFY_STUDIO(studio, studio.plan("offer"));
        QVERIFY(studio.session().review()->isEmpty());
    }
};

STACKWRIGHT_SUITE(RecoveryViewTest)
#include "RecoveryViewTest.moc"
