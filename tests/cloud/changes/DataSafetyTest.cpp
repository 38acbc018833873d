#include "tests/cloud/changes/ChangeSuite.h"

using namespace sw;
using namespace sw::test;

/// Ways in which a disk could be lost with no word in the plan.
class DataSafetyTest : public ChangeSuite {
    Q_OBJECT

    QString rootVolume()
    {
        return m_stack->someoneElse.list("volume/volumes", "volumes").at(0)["id"].toString();
    }

private slots:
    void aBootVolumeThatHasOutlivedItsServerStaysProtected()
    {
        m_stack->write(server("db", "networks: [], boot_volume: 1, protect: true"));
        const auto first = m_stack->plan();
        VERIFY_OK(first);
        QCOMPARE(first->changes[0].fields[0].after, Value("stub"));
        VERIFY_SUCCEEDED(m_stack->run());
        m_stack->reveal("db");
        QVERIFY(m_stack->someoneElse.send("DELETE compute/servers/$db").ok());
        QVERIFY(m_stack->someoneElse.waitUntilGone("compute/servers/$db"));
        QCOMPARE(m_stack->planned(PlanMode::Destroy), QStringList{"protected"});
        m_stack->edit("stub", "debian-13");
        QCOMPARE(m_stack->planned(), QStringList{"protected"});

        m_stack->edit("debian-13", "stub");
        m_stack->edit(", protect: true", "");
        verifyConverges({"create db"});
        m_stack->reveal("db");
        QVERIFY(m_stack->someoneElse.send("DELETE compute/servers/$db").ok());
        QVERIFY(m_stack->someoneElse.waitUntilGone("compute/servers/$db"));
        m_stack->edit("stub", "debian-13");
        QCOMPARE(m_stack->planned(), QStringList{"create db data-loss"});
    }

    void aBootVolumeThatIsNamedAsExistingIsLetGo()
    {
        m_stack->write(server("db", "networks: [], boot_volume: 1, user_data: one"));
        VERIFY_SUCCEEDED(m_stack->apply());
        const QString root = rootVolume();
        m_stack->edit("image: stub, ", "");
        m_stack->edit("boot_volume: 1, user_data: one",
                      "boot_volume: {existing: " + root.toUtf8() + "}, user_data: two");
        VERIFY_SUCCEEDED(m_stack->apply());
        VERIFY_SUCCEEDED(m_stack->destroy());
        QCOMPARE(rootVolume(), root);
        QVERIFY(m_stack->someoneElse.send("DELETE volume/volumes/" + root).ok());
        QVERIFY(m_stack->someoneElse.waitUntilGone("volume/volumes/" + root));
    }

    void aVolumeThatNovaWouldTakeAlongStopsThePlan()
    {
        const QByteArray volume = "  data: {kind: volume, size: 1}\n";
        m_stack->write(volume + server("db", "networks: []"));
        VERIFY_SUCCEEDED(m_stack->apply());
        m_stack->reveal("db");
        m_stack->reveal("data");
        Probe &someone = m_stack->someoneElse;
        someone.object("POST compute/servers/$db/os-volume_attachments",
                       "{'volumeAttachment': {'volumeId': '$data', 'delete_on_termination': true}}");
        QVERIFY(someone.waitForStatus("volume/volumes/$data", "in-use"));
        m_stack->write(volume);
        QCOMPARE(m_stack->planned(), QStringList{"volume-goes-with-server"});
    }

    void anAdoptionThatIsLeftOutIsNotRecorded()
    {
        m_stack->someoneElse.create("lan", "network/networks", "{'network': {}}");
        m_stack->someoneElse.create(
            "v4", "network/subnets",
            "{'subnet': {'network_id': '$lan', 'ip_version': 4, 'cidr': '10.1.0.0/24'}}");
        m_stack->write(
            m_stack->someoneElse
                .expand("  net: {kind: network}\n"
                        "  v4: {kind: subnet, network: {existing: $lan}, cidr: 10.2.0.0/24, adopt: $v4}\n")
                .toUtf8());
        m_stack->options.selection.targets = {"net"};
        VERIFY_SUCCEEDED(m_stack->apply());
        m_stack->options.selection = {};
        QCOMPARE(m_stack->planned(), QStringList{"cannot-adopt"});
    }

    void aFileThatChangesHandsIsStillThere()
    {
        m_stack->write("  one: {kind: local_file, path: x.txt, content: hello}\n");
        VERIFY_SUCCEEDED(m_stack->apply());
        m_stack->write("  another: {kind: local_file, path: '${path.root}/./x.txt', content: hello}\n");
        verifyConverges({"create another", "delete one"});
        QCOMPARE(readFile(m_stack->path("x.txt")), "hello");
    }
};

STACKWRIGHT_SUITE(DataSafetyTest)
#include "DataSafetyTest.moc"
