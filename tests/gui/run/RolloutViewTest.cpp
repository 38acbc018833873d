#include "gui/widgets/Question.h"
#include "tests/gui/StudioDriver.h"
#include "tests/support/Suite.h"

#include <QCheckBox>
#include <QLineEdit>

using namespace sw;
using namespace sw::test;

/// Pausing a rollout, saving data first, and planning for the selection, through the window.
class RolloutViewTest : public QObject {
    Q_OBJECT

    using Phase = StackSession::Phase;

    void open(const QByteArray &resources)
    {
        m_studio->start(
            {.file = m_studio->write("stack.yaml", "stackwright: 1\nname: shop\nresources:\n" + resources),
             .cloud = "sandbox"});
    }

    std::unique_ptr<StudioDriver> m_studio;

private slots:
    void init() { m_studio = std::make_unique<StudioDriver>(); }
    void cleanup() { m_studio.reset(); }

    void aRolloutPausesAndResumes()
    {
        StudioDriver &studio = *m_studio;
        QByteArray web =
            "  web: {kind: server, count: 2, rolling: 1, image: stub, flavor: m1.tiny, networks: [],\n"
            "        metadata: {lab_boot_seconds: 0}}\n";
        open(web);
        VERIFY_STUDIO(studio, studio.plan() && studio.apply());
        open(web.replace("m1.tiny", "m1.small"));
        VERIFY_STUDIO(studio, studio.plan());
        QVERIFY(!studio.find("pause"));
        studio.click("apply");
        studio.click("pause");
        const auto isHeld = [&] {
            // The click may come before the first batch has begun.
            return std::ranges::any_of(studio.session().resources()->named("web"),
                                       [](const Resource *member) {
                                           return member->event && member->event->detail == "for Resume";
                                       });
        };
        VERIFY_STUDIO(studio, studio.waitFor(isHeld));
        QCOMPARE(studio.session().phase(), Phase::Applying);
        studio.click("pause");
        VERIFY_STUDIO(studio, studio.reaches(Phase::Idle) && studio.banner().contains("2 updated"));
        QVERIFY(studio.find("apply") && !studio.find("pause"));
    }

    void aSnapshotIsOfferedBeforeDataIsLost()
    {
        StudioDriver &studio = *m_studio;
        open("  data: {kind: volume, size: 1}\n");
        VERIFY_STUDIO(studio, studio.plan() && studio.apply());
        VERIFY_STUDIO(studio, studio.plan("destroy"));
        studio.click("apply");
        auto *offer = studio.find<QCheckBox>("option");
        QVERIFY(offer && !offer->isChecked());
        QTest::keyClick(offer, Qt::Key_Space);
        QTest::keyClicks(studio.find<QLineEdit>("phrase"), "shop");
        studio.click("accept");
        VERIFY_STUDIO(studio, studio.reaches(Phase::Idle));
        QCOMPARE(codes(studio.session().problems()), QStringList{"copy-saved"});
    }

    void theSelectionIsPlannedAloneOrReplaced()
    {
        StudioDriver &studio = *m_studio;
        open("  a: {kind: network}\n  b: {kind: network}\n");
        StackSession *session = &studio.session();
        const auto planned = [&] {
            QStringList changes;
            for (const Change &change : session->review()->changes)
                changes += actionName(change.action) + ' ' + change.address;
            return changes;
        };
        studio.window().selection()->select("b");
        studio.trigger("planSelection");
        VERIFY_STUDIO(studio, studio.reaches(Phase::Reviewing));
        QCOMPARE(planned(), QStringList{"create b"});
        VERIFY_STUDIO(studio, studio.apply());
        VERIFY_STUDIO(studio, studio.waitFor([&] { return session->canReplace("b"); }));
        studio.trigger("replace");
        VERIFY_STUDIO(studio, studio.reaches(Phase::Reviewing));
        QCOMPARE(planned(), QStringList({"create a", "replace b"}));
    }
};

STACKWRIGHT_SUITE(RolloutViewTest)
#include "RolloutViewTest.moc"
