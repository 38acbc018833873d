#include "tests/cloud/engine/EngineSuite.h"

using namespace sw;
using namespace sw::test;

/// Work on machines is planned on the sandbox as anywhere, and never run.
class SimulatedStepsTest : public EngineSuite {
    Q_OBJECT

    void writeExample(const QString &name) const
    {
        writeFile(m_stack->options.file, readFile(TESTS_DIRECTORY "/stacks/" + name + ".yaml"));
    }

private slots:
    void destroyRunsStepsBeforeTheirServerGoes()
    {
        m_stack->write(server("web", "networks: [], ssh: {user: debian, via: gate}")
                       + "  gate: {kind: host, address: gate.invalid}\n"
                         "  prep: {kind: provision, hosts: [web], steps: [id], on_destroy: [sync]}\n"
                         "  data: {kind: volume, size: 1, depends_on: [prep]}\n"
                         "  att: {kind: volume_attachment, server: web, volume: data}\n");
        VERIFY_SUCCEEDED(m_stack->apply());
        VERIFY_SUCCEEDED(m_stack->destroy());
        QStringList order;
        for (const RunEvent &event : m_stack->events()) {
            if (event.state == NodeState::Done && event.address != "gate")
                order += event.address;
        }
        QCOMPARE(order, QStringList({"att", "data", "prep", "web"}));
    }

    void stepsAreShownAsNotRun()
    {
        m_stack->write(
            "  box: {kind: host, address: 192.0.2.1}\n"
            "  job: {kind: provision, hosts: [box], steps: [{local: touch ran}, {run: id, capture: who}]}\n"
            "outputs: {who: '${job.results.box.who}'}\n");
        QStringList told;
        m_stack->onEvent = [&](const RunEvent &event) {
            if (event.address == "job")
                told += event.output + event.facts;
        };
        const RunResult result = m_stack->apply();
        VERIFY_SUCCEEDED(result);
        QCOMPARE(told, (QStringList{"not run: step 1 of 2 (local touch ran)", "not run: step 2 of 2 (id)",
                                    "not run"}));
        QCOMPARE(result.outputs.value(0).value, Value(""));
        QVERIFY(!QFile::exists(m_stack->path("ran")));
    }

    void workFollowsWhatHappensToItsServers_data()
    {
        QTest::addColumn<QByteArray>("change");
        QTest::addColumn<QStringList>("expected");
        QTest::newRow("resized") << QByteArray("image: debian-13\n    flavor: m1.medium")
                                 << QStringList{"update worker[0] outage", "update worker[1] outage"};
        QTest::newRow("rebuilt") << QByteArray(
            "image: \"${count.index == 0 ? \\\"stub\\\" : \\\"debian-13\\\"}\"\n    flavor: m1.small")
                                 << QStringList{"update engine[0]", "update hello",
                                                "update worker[0] data-loss"};
        QTest::newRow("replaced") << QByteArray(
            "image: debian-13\n    flavor: m1.small\n    config_drive: ${count.index == 1}")
                                  << QStringList{"replace engine[1]", "replace worker[1] data-loss",
                                                 "update hello"};
    }

    void workFollowsWhatHappensToItsServers()
    {
        QFETCH(QByteArray, change);
        QFETCH(QStringList, expected);
        writeExample("docker");
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(m_stack->planned(), QStringList());
        m_stack->edit("count: 2\n    image: debian-13\n    flavor: m1.small", "count: 2\n    " + change);
        QCOMPARE(m_stack->planned(), expected);
        VERIFY_SUCCEEDED(m_stack->run());
        QCOMPARE(m_stack->planned(), QStringList());
    }

    void aWorkerLeavesItsClusterBeforeItIsDeleted()
    {
        writeExample("kubernetes");
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(m_stack->planned(), QStringList());
        m_stack->edit("count: 2", "count: 1");
        QStringList order;
        m_stack->onEvent = [&](const RunEvent &event) {
            if (event.state == NodeState::Done || event.detail == "deleting")
                order += event.address;
        };
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(order, (QStringList{"cluster", "worker[1]", "worker[1]"}));

        m_stack->edit("ssh: {user: debian}\n", "ssh: {user: debian}\n    config_drive: true\n");
        QCOMPARE(m_stack->planned().filter("cluster"), {"replace cluster data-loss"});
    }

    void aPlanNeverTakesAwayAMajority()
    {
        const auto write = [this](const QByteArray &replaced) {
            m_stack->write(
                network
                + server("m", "count: 3, networks: [net], ssh: {user: u}, config_drive: '${count.index < "
                                  + replaced + "}'")
                + server("w", "networks: [net], ssh: {user: u}")
                + "  lead: {kind: docker_host, count: 3, host: '${m[count.index]}', swarm: manager}\n"
                  "  hand: {kind: docker_host, host: w, swarm: worker}\n"
                  "  cluster: {kind: kubernetes_cluster, version: 1.34, control_plane: [m], workers: [w]}\n");
        };
        write("0");
        VERIFY_SUCCEEDED(m_stack->apply());
        write("1");
        QCOMPARE(m_stack->planned(), (QStringList{"replace lead[0] data-loss", "replace m[0] data-loss",
                                                  "update cluster outage"}));
        write("2");
        QCOMPARE(m_stack->planned(), (QStringList{"quorum-lost", "quorum-lost"}));
        write("3");
        QVERIFY(m_stack->planned().contains("update hand outage"));
        write("0");
        m_stack->edit("ssh: {user: u}, metadata", "ssh: {user: u}, config_drive: true, metadata");
        QVERIFY(codes(m_stack->plan().diagnostics()).contains("workers-not-drained"));
        QVERIFY(m_stack->planned(PlanMode::Destroy).contains("delete lead[0] data-loss"));
    }

    void aNewFloatingAddressReachesTheCluster()
    {
        writeExample("kubernetes");
        VERIFY_SUCCEEDED(m_stack->apply());
        writeFile(m_stack->options.file, readFile(m_stack->options.file).replace("control_ip", "front_ip"));
        QVERIFY(m_stack->planned().contains("update cluster"));
        VERIFY_SUCCEEDED(m_stack->run());
        QCOMPARE(m_stack->planned(), QStringList());
    }

    void F5_eachOptionalFieldMayBeLeftOut()
    {
        const QByteArray whole =
            network + "  key: {kind: keypair, public_key: " + Deployment::publicKey + R"(}
  gate:
    kind: host
    address: 192.0.2.1
    ssh: {port: 2222} # optional
  web:
    kind: server
    image: stub
    flavor: m1.tiny
    networks: [net]
    keypair: key # optional
    ssh:
      user: debian # optional
      port: 22 # optional
      key: id # optional
      via: gate # optional
  job:
    kind: provision
    hosts: [web]
    triggers: [1] # optional
    on_destroy: [uptime] # optional
    steps:
      - run: uptime
        name: first # optional
        sudo: true # optional
        env: {A: b} # optional
        timeout: 1m # optional
        retries: 1 # optional
        on_failure: continue # optional
        capture: true # optional
)";
        const QByteArrayList lines = whole.split('\n');
        QCOMPARE(whole.count("# optional"), 15);
        for (qsizetype index = 0; index < lines.size(); ++index) {
            if (!lines[index].endsWith("# optional"))
                continue;
            m_stack->write((lines.first(index) + lines.sliced(index + 1)).join('\n'));
            VERIFY_SUCCEEDED(m_stack->apply());
            QCOMPARE(m_stack->stored("job").status, "ready");
            QCOMPARE(m_stack->planned(), QStringList());
            VERIFY_SUCCEEDED(m_stack->destroy());
        }
    }
};

STACKWRIGHT_SUITE(SimulatedStepsTest)
#include "SimulatedStepsTest.moc"
