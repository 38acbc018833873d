#include "tests/cloud/engine/EngineSuite.h"

using namespace sw;
using namespace sw::test;

/// A lost state is rebuilt from the marks. Each test's cleanup shows that a destroy then leaves nothing.
class RecoveryTest : public EngineSuite {
    Q_OBJECT

private slots:
    void clusterComesBackWhole()
    {
        m_stack->writeCluster();
        VERIFY_SUCCEEDED(m_stack->apply());
        const StoredResource server = m_stack->stored("node[0]");
        m_stack->loseState();
        QCOMPARE(m_stack->planned(), {"unknown-lineage"});
        QCOMPARE(m_stack->planned(PlanMode::Destroy), {"unknown-lineage"});

        m_stack->cloud().clearRequestLog();
        const Result<StoredStack> recovered = m_stack->recover();
        VERIFY_OK(recovered);
        QCOMPARE(codes(recovered.diagnostics()), QStringList());
        QCOMPARE(recovered->resources.size(), 24);
        for (const QJsonValue request : m_stack->cloud().requestLog())
            QVERIFY(request["method"] == "GET" || request["service"] == "identity");
        QCOMPARE(m_stack->stored("node[0]").attributes, server.attributes);
        QCOMPARE(m_stack->stored("node[0]").dependencies, server.dependencies);
        QCOMPARE(m_stack->planned(), QStringList());
        QCOMPARE(m_stack->recover()->resources.size(), 0);
    }

    void lostKeyIsReplacedOnlyForANewServer()
    {
        if (TestCloud::isLab())
            QSKIP("The sandbox covers this.");
        m_stack->write("  key: {kind: keypair}\n" + server("web", "networks: [], keypair: key"));
        VERIFY_SUCCEEDED(m_stack->apply());
        m_stack->loseState();
        QCOMPARE(codes(m_stack->recover().diagnostics()), {"key-lost"});
        QCOMPARE(m_stack->planned(), QStringList());

        m_stack->edit("  key:", server("db", "networks: [], keypair: key") + "  key:");
        QCOMPARE(m_stack->planned(), QStringList({"create db", "replace key"}));
        VERIFY_SUCCEEDED(m_stack->run());
        QCOMPARE(m_stack->planned(), QStringList());
    }

    void workOnMachinesIsTakenAsDone()
    {
        if (TestCloud::isLab())
            QSKIP("The lab's plain servers run no steps.");
        m_stack->write(network + server("web", "networks: [net], ssh: {user: debian, via: gate}")
                       + "  gate: {kind: host, address: gate.invalid, ssh: {user: debian}}\n"
                         "  setup: {kind: provision, hosts: [web], steps: [{run: date, capture: day}]}\n"
                         "  engine: {kind: docker_host, host: web}\n"
                         "outputs: {day: '${setup.results[\"web\"].day}'}\n");
        VERIFY_SUCCEEDED(m_stack->apply());
        m_stack->loseState();
        QCOMPARE(codes(m_stack->recover().diagnostics()), QStringList({"taken-as-done", "taken-as-done"}));
        QCOMPARE(m_stack->planned(), QStringList());

        m_stack->edit("outputs:", "  later: {kind: provision, hosts: [web], steps: [{run: date}]}\noutputs:");
        QCOMPARE(codes(m_stack->recover().diagnostics()), {"changes-remain"});
        QCOMPARE(m_stack->planned(), {"create later"});
    }

    void whatTheFileLacksIsListedAndLeft()
    {
        if (TestCloud::isLab())
            QSKIP("The sandbox covers this.");
        m_stack->write("  net: {kind: network}\n  data: {kind: volume, size: 1}\n");
        VERIFY_SUCCEEDED(m_stack->apply());
        const QString volume = m_stack->stored("data").id;
        m_stack->loseState();
        m_stack->write("  net: {kind: network}\n");
        const Diagnostics losses = m_stack->recover().diagnostics();
        QCOMPARE(codes(losses), {"not-recovered"});
        QVERIFY(losses[0].hint.contains(volume));
        QCOMPARE(m_stack->planned(), QStringList());

        m_stack->write("  net: {kind: network}\n  disk: {kind: volume, size: 1}\n");
        QCOMPARE(m_stack->planned(), {"create disk"});
        m_stack->edit("size: 1", "size: 1, moved_from: data");
        VERIFY_OK(m_stack->recover());
        QCOMPARE(m_stack->stored("disk").id, volume);
        QCOMPARE(m_stack->planned(), QStringList());
    }

    void oldCopyOfTheStateIsPointedOutAndCompleted()
    {
        if (TestCloud::isLab())
            QSKIP("The sandbox covers this.");
        m_stack->write("  net: {kind: network}\n");
        VERIFY_SUCCEEDED(m_stack->apply());
        m_stack->newWorkspace();
        const QByteArray backup = readFile(m_stack->path(".stackwright/state.db"));
        m_stack->edit("  net:", "  data: {kind: volume, size: 1}\n  net:");
        VERIFY_SUCCEEDED(m_stack->apply());
        m_stack->loseState();
        writeFile(m_stack->path(".stackwright/state.db"), backup);

        QCOMPARE(codes(m_stack->plan().diagnostics()), {"built-before"});
        QCOMPARE(m_stack->recover()->resources.size(), 1);
        QCOMPARE(m_stack->planned(), QStringList());
    }

    void reuploadedImageRebuildsNothing()
    {
        if (TestCloud::isLab())
            QSKIP("Only the sandbox lets a member publish an image.");
        const std::shared_ptr<Sandbox> sandbox = m_stack->cloud().sandbox();
        const Result<QString> first = sandbox->addImage("golden");
        m_stack->write(server("web", "networks: []").replace("stub", "golden"));
        VERIFY_SUCCEEDED(m_stack->apply());
        VERIFY_OK(sandbox->removeImage(*first));
        VERIFY_OK(sandbox->addImage("golden"));
        m_stack->loseState();
        m_stack->edit("m1.tiny", "m1.small");
        QCOMPARE(codes(m_stack->recover().diagnostics()), QStringList({"pin-assumed", "changes-remain"}));
        QCOMPARE(m_stack->planned(), {"update web outage"});
    }

    void copiesAndStrangersAreNotTaken()
    {
        Probe &someone = m_stack->someoneElse;
        someone.create("wall", "network/security-groups", "{'security_group': {'name': 'theirs'}}");
        someone.create("rule", "network/security-group-rules",
                       "{'security_group_rule': {'security_group_id': '$wall', 'direction': 'ingress',"
                       " 'protocol': 'icmp', 'remote_ip_prefix': '10.0.0.0/8'}}");
        m_stack->write(
            network
            + "  ping: {kind: security_group_rule, security_group: {existing: theirs}, protocol: icmp, from: 10.0.0.0/8}\n");
        VERIFY_SUCCEEDED(m_stack->apply());
        const QString original = m_stack->reveal("net");
        someone.remember("copied",
                         someone.object("GET network/networks/$net").value("description").toString());
        someone.create("copy", "network/networks",
                       "{'network': {'name': 'shop-net', 'description': '$copied'}}");
        m_stack->loseState();

        QCOMPARE(codes(m_stack->recover().diagnostics()),
                 QStringList({"taken-as-borrowed", "not-recovered"}));
        QCOMPARE(m_stack->stored("net").id, original);
        VERIFY_SUCCEEDED(m_stack->destroy());
        QCOMPARE(someone.names("network/networks?name=shop-net", "networks"), "$copy");
        QVERIFY(someone.send("GET network/security-group-rules/$rule").ok());
    }

    void keyPairThatWasInTheWayIsNotTaken()
    {
        m_stack->someoneElse.remember("key", Deployment::publicKey);
        m_stack->someoneElse.send("POST compute/os-keypairs",
                                  "{'keypair': {'name': 'deploy', 'public_key': '$key'}}");
        m_stack->write("  net: {kind: network}\n  key: {kind: keypair, name: deploy}\n");
        QCOMPARE(m_stack->apply().failed, 1);
        m_stack->loseState();
        QCOMPARE(codes(m_stack->recover().diagnostics()), {"changes-remain"});
        QCOMPARE(m_stack->planned(PlanMode::Destroy), {"delete net outage"});
    }

    void twoStatesOfOneStackAreToldApart()
    {
        if (TestCloud::isLab())
            QSKIP("The sandbox covers this.");
        m_stack->write("  net: {kind: network}\n");
        QCOMPARE(codes(m_stack->recover().diagnostics()), {"nothing-to-recover"});
        VERIFY_SUCCEEDED(m_stack->apply());
        m_stack->someoneElse.create(
            "other", "network/networks",
            "{'network': {'name': 'shop-net', 'description': '[stackwright abc.def shop/net]'}}");
        QCOMPARE(codes(m_stack->recover().diagnostics()), {"state-in-use"});

        m_stack->options.stateDirectory = m_stack->path("second");
        const Diagnostics choice = m_stack->recover().diagnostics();
        QCOMPARE(codes(choice), {"lineage-needed"});
        QVERIFY(choice[0].hint.contains("--lineage abc"));
        VERIFY_OK(m_stack->recover("abc"));
        VERIFY_SUCCEEDED(m_stack->destroy());
        m_stack->options.stateDirectory.clear();
        QCOMPARE(m_stack->planned(), QStringList());
    }
};

STACKWRIGHT_SUITE(RecoveryTest)
#include "RecoveryTest.moc"
