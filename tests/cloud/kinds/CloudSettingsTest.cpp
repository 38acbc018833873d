#include "tests/cloud/kinds/KindSuite.h"

using namespace sw;
using namespace sw::test;

#define SKIP_ON_LAB(reason)                                                                                  \
    do {                                                                                                     \
        if (TestCloud::isLab())                                                                              \
            QSKIP(reason);                                                                                   \
    } while (false)

/// Clouds whose operators have set them up otherwise than is usual.
class CloudSettingsTest : public KindSuite {
    Q_OBJECT

    static inline const QByteArray deferred = "lab_boot_seconds: 0, sandbox_delete: deferred";

    void forceDelete(const QString &id)
    {
        m_stack->someoneElse.send("POST compute/servers/" + id + "/action", "{'forceDelete': null}");
        QVERIFY(m_stack->someoneElse.waitUntilGone("compute/servers/" + id));
    }

    /// Gives "web" a network whose addresses come with the host.
    void writeRouted()
    {
        VERIFY_OK(m_stack->cloud().sandbox()->widen("other"));
        m_stack->someoneElse.create("routed", "network/networks", "{'network': {'name': 'routed'}}");
        m_stack->someoneElse.create(
            "rack", "network/subnets",
            "{'subnet': {'network_id': '$routed', 'ip_version': 4, 'cidr': '10.7.0.0/24', 'segment_id': 'rack-1'}}");
        m_stack->write(
            server("web", "networks: [{network: {existing: routed}}]")
            + "  seen: {kind: volume, size: 1, description: '${web.ip} ${web.networks[0].ipv4}'}\n");
    }

    void verifyAddressIsKnown()
    {
        const QString address =
            inCloud("compute/servers", "web")["addresses"]["routed"].asList().value(0)["addr"].asString();
        QVERIFY(address.startsWith("10.7.0."));
        QCOMPARE(m_stack->stored("web").attributes["ip"], Value(address));
        QCOMPARE(inCloud("volume/volumes", "seen")["description"], Value(address + ' ' + address));
        QCOMPARE(m_stack->planned(), QStringList());
        VERIFY_SUCCEEDED(m_stack->destroy());
    }

private slots:
    void aServerThatNovaKeepsLetsGoOfWhatIsNeeded()
    {
        SKIP_ON_LAB("The lab deletes at once.");
        m_stack->write(network + "  data: {kind: volume, size: 1}\n"
                       + server("web", "networks: [net], user_data: first", deferred)
                       + server("rooted", "networks: [], boot_volume: 1, user_data: one", deferred)
                       + server("db", "networks: [], volumes: [data]", deferred));
        verifyBuilds();
        const Value address = m_stack->stored("web").attributes["ip"];
        m_stack->edit("first", "second");
        m_stack->edit("user_data: one", "user_data: two");
        verifyApplies({"replace rooted data-loss", "replace web data-loss"});
        QCOMPARE(m_stack->stored("web").attributes["ip"], address);
        QCOMPARE(m_stack->cloud().census()["servers"], 3);

        // Its port goes too, so this one can stay for whoever wants it back.
        const QString web = m_stack->stored("web").id;
        VERIFY_SUCCEEDED(m_stack->destroy());
        QCOMPARE(m_stack->cloud().census(), QJsonObject({{"servers", 1}}));
        QCOMPARE(m_stack->someoneElse.object("GET compute/servers/" + web)["status"], "SOFT_DELETED");
        forceDelete(web);
    }

    void aServerThatSomebodyElseDeletedIsLeftToBeRestored()
    {
        SKIP_ON_LAB("The lab deletes at once.");
        m_stack->write(network + server("web", "networks: [net], boot_volume: 1", deferred));
        verifyBuilds();
        const QString web = m_stack->stored("web").id;
        m_stack->someoneElse.send("DELETE compute/servers/" + web);
        QVERIFY(m_stack->someoneElse.waitForStatus("compute/servers/" + web, "SOFT_DELETED"));
        const Diagnostics problems = m_stack->apply().diagnostics;
        QCOMPARE(codes(problems), {"server-soft-deleted"});
        QVERIFY(problems[0].hint.contains("openstack server restore " + web));
        QVERIFY(codes(m_stack->destroy().diagnostics).contains("server-soft-deleted"));
        QCOMPARE(m_stack->someoneElse.object("GET compute/servers/" + web)["status"], "SOFT_DELETED");
        forceDelete(web);
        verifyBuilds();
    }

    void aSnapshotThatCinderKeepsIsReportedAtOnce()
    {
        SKIP_ON_LAB("The lab's storage keeps nothing.");
        const QByteArray data = "  data: {kind: volume, size: 1}\n";
        m_stack->write(
            data
            + "  before: {kind: volume_snapshot, volume: data, metadata: {sandbox_delete: after-clones}}\n"
              "  again: {kind: volume, size: 1, snapshot: before}\n");
        verifyBuilds();
        m_stack->write(data + "  again: {kind: volume, size: 1}\n");
        const Duration begun = m_stack->cloud().clock()->elapsed();
        QCOMPARE(codes(m_stack->apply().diagnostics), {"delete-declined"});
        QVERIFY(m_stack->cloud().clock()->elapsed() - begun < std::chrono::seconds(5));
        m_stack->write(data + "  before: {kind: volume_snapshot, volume: data}\n");
        VERIFY_SUCCEEDED(m_stack->apply());
    }

    void aVolumeThatIsNeverSeenLeavingIsReportedToo()
    {
        m_stack->write("  data: {kind: volume, size: 1}\n");
        verifyBuilds();
        setFaults("{'fault': 'refuse', 'status': 202, 'method': 'DELETE', 'path': '/volumes/', 'times': 1}");
        QCOMPARE(codes(m_stack->destroy().diagnostics), {"delete-declined"});
        QCOMPARE(m_stack->planned(), QStringList());
    }

    void anAddressThatComesWithTheHostIsKnownInTheSameRun()
    {
        SKIP_ON_LAB("The lab has no segments.");
        writeRouted();
        VERIFY_SUCCEEDED(m_stack->apply());
        verifyAddressIsKnown();
    }

    void soItIsWhenAnEarlierRunHasMadeThePort()
    {
        SKIP_ON_LAB("The lab has no segments.");
        writeRouted();
        setFaults("{'fault': 'refuse', 'status': 403, 'method': 'POST', 'path': '/servers$', 'times': 1}");
        QCOMPARE(m_stack->apply().failed, 1);
        QCOMPARE(m_stack->cloud().census()["ports"], 1);
        VERIFY_SUCCEEDED(m_stack->apply());
        verifyAddressIsKnown();
    }

    void aBootVolumeIsMadeInItsServersZone()
    {
        SKIP_ON_LAB("The lab has one zone.");
        VERIFY_OK(m_stack->cloud().sandbox()->widen("other"));
        m_stack->write(
            server("web", "networks: [], availability_zone: east, boot_volume: 1")
            + server(
                "db",
                "networks: [], availability_zone: east, boot_volume: {size: 1, availability_zone: west}"));
        verifyBuilds();
        const auto zoneOf = [this](const QString &address) {
            const QString id = m_stack->stored(address).attributes["boot_volume"]["id"].asString();
            return m_stack->someoneElse.object("GET volume/volumes/" + id).value("availability_zone");
        };
        QCOMPARE(zoneOf("web"), "east");
        QCOMPARE(zoneOf("db"), "west");
        verifyRecovers();
    }

    void aZoneThatCinderLacksIsLeftToItsDefault()
    {
        m_stack->write(server("web", "networks: [], availability_zone: east, boot_volume: 1"));
        m_stack->cloud().clearRequestLog();
        // Here Nova lacks it too.
        QCOMPARE(m_stack->apply().failed, 1);
        QCOMPARE(m_stack->requests("POST", "/volumes$"), 2);
        QCOMPARE(m_stack->cloud().census(), QJsonObject({{"volumes", 1}}));
        // The volume is not where its server is to be, and that is no reason to replace it.
        QCOMPARE(m_stack->planned(), {"create web"});
        m_stack->apply();
        QCOMPARE(m_stack->requests("POST", "/volumes$"), 2);
    }
};

STACKWRIGHT_SUITE(CloudSettingsTest)
#include "CloudSettingsTest.moc"
