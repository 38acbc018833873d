#include "tests/cloud/engine/EngineSuite.h"

using namespace sw;
using namespace sw::test;

/// A plan played on a simulated copy of its project.
class RehearsalTest : public EngineSuite {
    Q_OBJECT

    void verifyOnlyReads() const
    {
        for (const QJsonValue request : m_stack->cloud().requestLog())
            QVERIFY2(request["method"] == "GET" || request["service"] == "identity",
                     qPrintable(request["path"].toString()));
    }

private slots:
    void changesToALiveStackArePlayedAndThePlanStands()
    {
        m_stack->write(network
                       + "  gateway: {kind: router, external_network: public, subnets: [v4]}\n"
                         "  data: {kind: volume, size: 1}\n"
                         "  front: {kind: floating_ip, pool: public, server: web}\n"
                       + server("web", "networks: [net], volumes: [data]"));
        VERIFY_SUCCEEDED(m_stack->apply());
        const QString before = m_stack->stored("web").id;
        m_stack->edit("volumes: [data]", "volumes: [data], user_data: new");
        m_stack->edit("  data:", server("db", "networks: [net]") + "  data:");
        const QStringList planned = m_stack->planned();

        m_stack->cloud().clearRequestLog();
        const RunResult rehearsed = m_stack->rehearse(false);
        VERIFY_SUCCEEDED(rehearsed);
        QCOMPARE(codes(rehearsed.diagnostics), QStringList());
        QCOMPARE(rehearsed.done.total(), planned.size());
        verifyOnlyReads();
        QCOMPARE(m_stack->stored("web").id, before);

        const RunResult real = m_stack->run();
        VERIFY_SUCCEEDED(real);
        QCOMPARE(real.done, rehearsed.done);
        QCOMPARE(m_stack->planned(), QStringList());

        VERIFY_OK(m_stack->plan(PlanMode::Destroy));
        m_stack->cloud().clearRequestLog();
        VERIFY_SUCCEEDED(m_stack->rehearse(false));
        verifyOnlyReads();
    }

    void quotaFailsTheRehearsal()
    {
        if (!TestCloud::isLab())
            QSKIP("The sandbox publishes no quotas.");
        m_stack->options.cloud = "lab-tight";
        m_stack->write(
            server("web", "networks: [], count: 3")
            + "  front: {kind: floating_ip, count: 2, pool: public}\n  data: {kind: volume, size: 11}\n");
        VERIFY_OK(m_stack->plan());
        const RunResult result = m_stack->rehearse(false);
        QCOMPARE(codes(result.diagnostics), QStringList(3, "quota-exceeded"));
        QCOMPARE(result.done.create, 3);
        verifyOnlyReads();
    }

    void faultsAreRetriedAndNoStepRuns()
    {
        if (TestCloud::isLab())
            QSKIP("Its waits are long outside virtual time.");
        const QString trace = m_stack->path("ran");
        m_stack->write(
            network + server("web", "networks: [net], count: 30")
            + "  gate: {kind: host, address: gate.invalid, ssh: {user: debian, password: hunter2}}\n"
              "  job: {kind: provision, hosts: [gate], steps: [{local: touch "
            + trace.toUtf8() + "}]}\n");
        VERIFY_OK(m_stack->plan());
        VERIFY_SUCCEEDED(m_stack->rehearse(true));
        QVERIFY(std::ranges::count(m_stack->events(), NodeState::Retrying, &RunEvent::state) > 0);
        QVERIFY(!QFile::exists(trace));
        QCOMPARE(m_stack->cloud().census(), QJsonObject());
    }
};

STACKWRIGHT_SUITE(RehearsalTest)
#include "RehearsalTest.moc"
