#include "services/async/Blocking.h"
#include "tests/cloud/kinds/KindSuite.h"

using namespace sw;
using namespace sw::test;

/// What people do to a server by hand is no reason for a change, and does not stop one.
class ServerStatusTest : public KindSuite {
    Q_OBJECT

    void act(const QString &address, const QString &action, const QString &status,
             const QString &body = "null")
    {
        const QString path = "compute/servers/" + m_stack->stored(address).id;
        m_stack->someoneElse.object("POST " + path + "/action", "{'" + action + "': " + body + '}');
        QVERIFY2(m_stack->someoneElse.waitForStatus(path, status), qPrintable(address + ": " + action));
    }

    static QByteArray serverWithVolume(const QByteArray &key)
    {
        return "  " + key + "_a: {kind: volume, size: 1}\n  " + key + "_b: {kind: volume, size: 1}\n"
               + server(key, "networks: [net], volumes: [" + key + "_a]",
                        "lab_boot_seconds: 0, lab_attach_seconds: 0, lab_detach_seconds: 0, role: old");
    }

    void editAll(const QByteArray &before, const QByteArray &after)
    {
        writeFile(m_stack->options.file, readFile(m_stack->options.file).replace(before, after));
    }

private slots:
    void restingServersTakeChangesAndStayAsTheyAre();
    void heldServersPlanNothingAndStopOnlyThemselves();
    void serverThatFailedAfterItRanIsKept();
    void powerStateIsKeptWhenItIsGiven();
};

void ServerStatusTest::restingServersTakeChangesAndStayAsTheyAre()
{
    const QMap<QString, QString> statuses{{"os-stop", "SHUTOFF"},
                                          {"pause", "PAUSED"},
                                          {"suspend", "SUSPENDED"},
                                          {"shelve", "SHELVED_OFFLOADED"}};
    QByteArray resources =
        network + "  back: {kind: network}\n  back_v4: {kind: subnet, network: back, cidr: 10.2.0.0/24}\n";
    for (const QString &action : statuses.keys())
        resources += serverWithVolume(action.toUtf8());
    m_stack->write(resources);
    VERIFY_SUCCEEDED(m_stack->apply());
    for (const auto &[action, status] : statuses.asKeyValueRange())
        act(action, action, status);
    QCOMPARE(m_stack->planned(), QStringList());

    editAll("role: old", "role: new");
    editAll("m1.tiny", "m1.small");
    editAll("[net]", "[net, back]");
    editAll("_a]", "_b]");
    verifyBuilds();
    for (const auto &[address, status] : statuses.asKeyValueRange()) {
        const Value seen = inCloud("compute/servers", address);
        QCOMPARE(seen["status"], status);
        QCOMPARE(seen["metadata"]["role"], "new");
        QCOMPARE(seen["flavor"]["original_name"], "m1.small");
        QCOMPARE(seen["addresses"].asMap().size(), 2);
        QCOMPARE(inCloud("volume/volumes", address + "_a")["status"], "available");
        QCOMPARE(seen["os-extended-volumes:volumes_attached"].asList().value(0)["id"],
                 m_stack->stored(address + "_b").id);
    }
}

void ServerStatusTest::heldServersPlanNothingAndStopOnlyThemselves()
{
    m_stack->write(server("locked", "networks: []") + server("rescued", "networks: []")
                   + server("resized", "networks: []"));
    VERIFY_SUCCEEDED(m_stack->apply());
    act("locked", "lock", "ACTIVE");
    act("rescued", "rescue", "RESCUE", "{}");
    act("resized", "resize", "VERIFY_RESIZE", "{'flavorRef': '2'}");
    m_stack->edit("resources:\n", "resources:\n  net: {kind: network}\n");
    const QStringList undisturbed = m_stack->planned();
    const RunResult beside = m_stack->run();

    editAll("metadata: {", "metadata: {role: new, ");
    m_stack->edit("{kind: network}", "{kind: network, mtu: 1300}");
    QStringList warnings = codes(m_stack->plan().diagnostics());
    QStringList errors = codes(m_stack->run().diagnostics);
    act("locked", "unlock", "ACTIVE");

    QCOMPARE(undisturbed, {"create net"});
    VERIFY_SUCCEEDED(beside);
    warnings.sort();
    errors.sort();
    QCOMPARE(warnings, QStringList({"resize-unconfirmed", "server-in-rescue", "server-locked"}));
    QCOMPARE(errors, warnings);
    QCOMPARE(inCloud("network/networks", "net")["mtu"], 1300);
    QCOMPARE(inCloud("compute/servers", "resized")["status"], "VERIFY_RESIZE");
}

void ServerStatusTest::serverThatFailedAfterItRanIsKept()
{
    if (!TestCloud::isLab())
        QSKIP("The sandbox has no operator.");
    const Result<CloudConfig> admin = loadCloudConfig("lab-admin", QProcessEnvironment::systemEnvironment());
    VERIFY_OK(admin);
    CloudClient operatorsClient(*admin, m_stack->cloud().clock(), {});
    m_stack->write(server("web", "networks: []"));
    verifyBuilds();
    const ApiRequest breakIt =
        m_stack->someoneElse.request("POST compute/servers/" + m_stack->stored("web").id + "/action",
                                     "{'os-resetState': {'state': 'error'}}");
    QVERIFY(runToEnd(operatorsClient.send(breakIt, {})).ok());
    verifyBuilds();
    QCOMPARE(inCloud("compute/servers", "web")["status"], "ERROR");
}

void ServerStatusTest::powerStateIsKeptWhenItIsGiven()
{
    m_stack->write(server("web", "networks: [], power_state: shutoff"));
    verifyBuilds();
    QCOMPARE(m_stack->stored("web").attributes["status"], "SHUTOFF");
    act("web", "os-start", "ACTIVE");
    verifyApplies({"update web outage"});
    m_stack->edit("shutoff", "shelved");
    verifyApplies({"update web outage"});
    m_stack->edit("shelved", "paused");
    verifyApplies({"update web outage"});
    QCOMPARE(inCloud("compute/servers", "web")["status"], "PAUSED");
    m_stack->edit("paused", "active");
    verifyApplies({"update web"});
}

STACKWRIGHT_SUITE(ServerStatusTest)
#include "ServerStatusTest.moc"
