#include "tests/cloud/changes/ChangeSuite.h"

using namespace sw;
using namespace sw::test;
using namespace std::chrono_literals;

class RollingTest : public ChangeSuite {
    Q_OBJECT

    void build(const QByteArray &fields, const QByteArray &others = {})
    {
        m_stack->write(network + server("web", "networks: [net], user_data: one, " + fields) + others);
        VERIFY_SUCCEEDED(m_stack->apply());
    }

private slots:
    void membersGoInBatchesAfterTheirSteps()
    {
        build("count: 5, rolling: 2", "  prep: {kind: provision, hosts: [web], steps: [id]}\n");
        m_stack->edit("image: stub", "image: debian-13");
        const auto review = m_stack->plan();
        VERIFY_OK(review);
        QCOMPARE(std::ranges::count(review->changes, true, &Change::rolls), 5);
        QStringList order;
        m_stack->onEvent = [&](const RunEvent &event) {
            if (!event.output.isEmpty())
                order += "steps " + event.host;
            else if (event.state == NodeState::Working && event.kind == "server")
                order += event.address;
        };
        VERIFY_SUCCEEDED(m_stack->run());
        order.removeDuplicates();
        QCOMPARE(order, QStringList({"web[0]", "web[1]", "steps web[0]", "steps web[1]", "web[2]", "web[3]",
                                     "steps web[2]", "steps web[3]", "web[4]", "steps web[4]"}));
        QVERIFY(m_stack->story("web[2]").contains("waiting: for web[0], web[1], prep"));
    }

    void whatIsHookedToAMemberStaysUntilItsTurn()
    {
        build("count: 2, rolling: 1, keypair: key, volumes: ['${data[count.index]}']",
              "  data: {kind: volume, size: 1, count: 2}\n  key: {kind: keypair, name: old}\n");
        m_stack->edit("name: old", "name: new");
        VERIFY_SUCCEEDED(m_stack->apply());
        QVERIFY(isBefore(R"(-web[0].volumes["data[0]"])", R"(+web[1].volumes["data[1]"])"));
        QVERIFY(isBefore("-web[0]", "+web[1]"));
    }

    void harmlessChangesDoNotRoll()
    {
        build("count: 2, rolling: 1");
        m_stack->edit("count: 2", "count: 2, description: new");
        VERIFY_SUCCEEDED(m_stack->apply());
        QVERIFY(isBefore("+web[1]", "-web[0]"));
    }

    void newMembersComeUpFirstAndScalingDownSparesTheRest()
    {
        build("count: 2, rolling: 1");
        m_stack->edit("count: 2", "count: 3");
        m_stack->edit("m1.tiny", "m1.small");
        VERIFY_SUCCEEDED(m_stack->apply());
        QVERIFY(isBefore("-web[2]", "+web[0]"));
        m_stack->edit("count: 3", "count: 2");
        verifyConverges({"delete web[2] data-loss"});
    }

    void aFailureHaltsItAndTheNextRunMendsThatFirst()
    {
        build("count: 3, rolling: 1");
        const QString last = m_stack->stored("web[2]").id;
        m_stack->edit("user_data: one", "user_data: two");
        m_stack->edit("lab_boot_seconds: 0", "lab_fail: '${count.index == 1 ? \"build\" : \"no\"}'");
        const RunResult halted = m_stack->apply();
        QCOMPARE(halted.failed, 1);
        QCOMPARE(m_stack->story("web[2]").last(), "skipped: because web[1] failed");
        QCOMPARE(m_stack->stored("web[2]").id, last);

        m_stack->edit("count.index == 1", "false");
        m_stack->edit("user_data: two", "user_data: three");
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(startsAndEnds(),
                 QStringList({"+web[1]", "-web[1]", "+web[0]", "-web[0]", "+web[2]", "-web[2]"}));
    }

    void itPausesBetweenBatches()
    {
        build("count: 2, rolling: 1");
        m_stack->edit("m1.tiny", "m1.small");
        const Brake brake = m_stack->controls.brake;
        bool wasAloneWhilePaused = false;
        m_stack->onEvent = [&](const RunEvent &event) {
            if (event.address == "web[0]" && event.state == NodeState::Working)
                brake.hold();
            if (event.detail == "for Resume") {
                m_stack->cloud().clock()->after(1h, this, [&] {
                    wasAloneWhilePaused = startsAndEnds() == QStringList{"+web[0]", "-web[0]"};
                    brake.release();
                });
            }
        };
        VERIFY_SUCCEEDED(m_stack->apply());
        QVERIFY(wasAloneWhilePaused);
        QCOMPARE(m_stack->planned(), QStringList());
    }

    void aPausedRolloutCanBeCancelled()
    {
        build("count: 2, rolling: 1");
        m_stack->edit("m1.tiny", "m1.small");
        m_stack->controls.brake.hold();
        m_stack->onEvent = [&](const RunEvent &) { m_stack->cancel(); };
        QCOMPARE(m_stack->apply().outcome, RunResult::Outcome::Cancelled);
        QCOMPARE(m_stack->planned(), QStringList({"update web[0] outage", "update web[1] outage"}));
    }

    void whatCannotRollIsRefusedOrPointedOut()
    {
        build("count: 2, rolling: 1",
              "  prep: {kind: provision, hosts: [web], steps: ['echo ${join(\" \", web[*].id)}']}\n");
        m_stack->edit("image: stub", "image: debian-13");
        QVERIFY(codes(m_stack->plan().diagnostics()).contains("rollout-does-not-wait"));
        m_stack->edit("10.1.0.0/24", "10.1.0.0/25");
        QCOMPARE(m_stack->planned(), QStringList{"cannot-roll"});
    }
};

STACKWRIGHT_SUITE(RollingTest)
#include "RollingTest.moc"
