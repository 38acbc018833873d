#include "tests/cloud/kinds/KindSuite.h"

using namespace sw;
using namespace sw::test;

/// Snapshots, and volumes that servers boot from.
class StorageTest : public KindSuite {
    Q_OBJECT

    void buildDatabase()
    {
        m_stack->write("  data: {kind: volume, size: 1}\n" + server("db", "networks: [], volumes: [data]"));
        verifyBuilds();
        m_stack->reveal("data");
    }

    void someoneGrowsTheVolume()
    {
        m_stack->someoneElse.send("POST volume/volumes/$data/action", "{'os-extend': {'new_size': 2}}");
    }

private slots:
    void attachedVolumeGrowsAndIsSnapshottedAndRestored();
    void serverAndItsVolumesChangeInTurn_data();
    void serverAndItsVolumesChangeInTurn();
    void shelvedServersVolumeGrowsOnlyOnceThatWakes();
    void resizeWaitsForAnothersWorkOnAVolume();
    void serverThatFailsInAResizeKeepsItsDisk();
    void othersSnapshotIsNamedWhenItBlocksADelete();
    void ownBootVolumeGrowsAndGoesWithItsServer();
    void namedBootVolumeOutlivesItsServer();
    void adoptedServerBringsItsBootVolume();
    void multiattachVolumeServesSeveralServers();
};

void StorageTest::attachedVolumeGrowsAndIsSnapshottedAndRestored()
{
    const QByteArray attached =
        "  data: {kind: volume, size: 1}\n" + server("db", "networks: [], volumes: [data]");
    m_stack->write(attached + "  before: {kind: volume_snapshot, volume: data, depends_on: [db]}\n");
    setFaults("{'fault': 'drop_reply', 'method': 'POST', 'path': '/snapshots$', 'times': 1}");
    verifyBuilds();
    QCOMPARE(m_stack->cloud().census()["volume_snapshots"], 1);
    QCOMPARE(inCloud("volume/snapshots", "before")["status"], "available");

    m_stack->edit("size: 1}\n", "size: 2}\n  again: {kind: volume, size: 1, snapshot: before}\n");
    verifyApplies({"create again", "update data"});
    QCOMPARE(inCloud("volume/volumes", "data")["size"], 2);
    QCOMPARE(inCloud("volume/volumes", "data")["status"], "in-use");
    QCOMPARE(inCloud("volume/volumes", "again")["snapshot_id"], m_stack->stored("before").id);
    verifyRecovers();

    m_stack->edit("snapshot: before", "snapshot: {existing: {volume: '${data.id}', newest: true}}");
    QCOMPARE(m_stack->planned(), QStringList());
    // What has been restored outlives its snapshot.
    m_stack->write(QByteArray(attached).replace("size: 1", "size: 2") + "  again: {kind: volume, size: 1}\n");
    verifyApplies({"delete before data-loss"});
}

void StorageTest::serverAndItsVolumesChangeInTurn_data()
{
    QTest::addColumn<QByteArray>("before");
    QTest::addColumn<QByteArray>("after");
    QTest::newRow("resize") << QByteArray("m1.tiny") << QByteArray("m1.small");
    QTest::newRow("rebuild") << QByteArray("image: stub") << QByteArray("image: debian-13");
    QTest::newRow("shelve") << QByteArray("networks: []") << QByteArray("networks: [], power_state: shelved");
}

void StorageTest::serverAndItsVolumesChangeInTurn()
{
    QFETCH(QByteArray, before);
    QFETCH(QByteArray, after);
    m_stack->write("  logs: {kind: volume, size: 1}\n  data: {kind: volume, size: 1}\n"
                   + server("db", "networks: [], volumes: [data, logs]"));
    verifyBuilds();
    m_stack->edit(before, after);
    m_stack->edit("data: {kind: volume, size: 1}", "data: {kind: volume, size: 2}");
    m_stack->edit("[data, logs]", "[data]");
    verifyBuilds();
    QCOMPARE(inCloud("volume/volumes", "data")["size"], 2);
    QCOMPARE(inCloud("volume/volumes", "logs")["status"], "available");
    QVERIFY(inCloud("compute/servers", "db")["status"] != "ERROR");
}

void StorageTest::shelvedServersVolumeGrowsOnlyOnceThatWakes()
{
    buildDatabase();
    m_stack->edit("networks: []", "networks: [], power_state: shelved");
    verifyBuilds();
    m_stack->edit("size: 1", "size: 2");
    QCOMPARE(codes(m_stack->apply().diagnostics), {"server-shelved"});
    m_stack->edit("shelved", "active");
    verifyApplies({"update data", "update db"});
}

void StorageTest::resizeWaitsForAnothersWorkOnAVolume()
{
    buildDatabase();
    m_stack->edit("m1.tiny", "m1.small");
    VERIFY_OK(m_stack->plan());
    someoneGrowsTheVolume();
    VERIFY_SUCCEEDED(m_stack->run());
    QCOMPARE(inCloud("compute/servers", "db")["flavor"]["original_name"], "m1.small");
}

void StorageTest::serverThatFailsInAResizeKeepsItsDisk()
{
    if (TestCloud::isLab())
        QSKIP("Only in virtual time does a growth meet a resize for certain.");
    buildDatabase();
    m_stack->edit("m1.tiny", "m1.small");
    VERIFY_OK(m_stack->plan());
    setFaults("{'fault': 'late_request', 'path': '/volumes/.*/action$', 'seconds': 5, 'times': 1},"
              "{'fault': 'delay', 'path': '/servers/.*/action$', 'seconds': 5, 'times': 1}");
    someoneGrowsTheVolume();
    QCOMPARE(codes(m_stack->run().diagnostics), {"server-failed"});
    QVERIFY(m_stack->someoneElse.waitForStatus("volume/volumes/$data", "in-use"));
    m_stack->edit("size: 1", "size: 2");
    QCOMPARE(m_stack->planned(), {"update db outage"});
    QCOMPARE(codes(m_stack->plan().diagnostics()), {"object-failed"});

    m_stack->reveal("db");
    m_stack->someoneElse.send("POST compute/servers/$db/action", "{'reboot': {'type': 'HARD'}}");
    QVERIFY(m_stack->someoneElse.waitForStatus("compute/servers/$db", "ACTIVE"));
    verifyApplies({"update db outage"});
}

void StorageTest::othersSnapshotIsNamedWhenItBlocksADelete()
{
    m_stack->write("  data: {kind: volume, size: 1}\n");
    verifyBuilds();
    m_stack->reveal("data");
    Probe &someone = m_stack->someoneElse;
    someone.create("theirs", "volume/snapshots", "{'snapshot': {'volume_id': '$data', 'name': 'nightly'}}");
    QVERIFY(someone.waitForStatus("volume/snapshots/$theirs", "available"));
    const RunResult refused = m_stack->destroy();
    someone.object("DELETE volume/snapshots/$theirs");
    QVERIFY(someone.waitUntilGone("volume/snapshots/$theirs"));
    QCOMPARE(codes(refused.diagnostics), {"volume-has-snapshots"});
    QVERIFY(refused.diagnostics[0].message.contains("nightly"));
}

void StorageTest::ownBootVolumeGrowsAndGoesWithItsServer()
{
    m_stack->write("  data: {kind: volume, size: 1}\n"
                   + server("db", "networks: [], boot_volume: {size: 1}, volumes: [data], user_data: first"));
    setFaults("{'fault': 'drop_reply', 'method': 'POST', 'path': '/volumes$', 'times': 2}");
    verifyBuilds();
    const auto root = [this] { return m_stack->stored("db").attributes["boot_volume"]["id"].asString(); };
    const QString first = root();
    QCOMPARE(m_stack->cloud().census()["volumes"], 2);
    QCOMPARE(inCloud("compute/servers", "db")["image"], "");
    verifyRecovers();

    m_stack->edit("{size: 1}", "{size: 3}");
    m_stack->edit("m1.tiny", "m1.small");
    verifyApplies({"update db outage"});
    QCOMPARE(m_stack->someoneElse.object("GET volume/volumes/" + first)["size"], 3);

    m_stack->edit("{size: 3}", "{size: 2}");
    const QStringList replacement{"replace db data-loss", "replace db.volumes[\"data\"]"};
    QCOMPARE(m_stack->planned(), replacement);
    m_stack->edit("{size: 2}", "{size: 3}");
    m_stack->edit("image: stub", "image: debian-13");
    QCOMPARE(m_stack->planned(), replacement);
    m_stack->edit("image: debian-13", "ignore_changes: [image], image: debian-13");
    QCOMPARE(m_stack->planned(), QStringList());
    m_stack->edit("ignore_changes: [image], image: debian-13", "image: stub");

    m_stack->edit("first", "second");
    verifyApplies(replacement);
    QVERIFY(root() != first);
    QCOMPARE(m_stack->cloud().census()["volumes"], 2);
    QCOMPARE(inCloud("volume/volumes", "data")["attachments"].asList().value(0)["server_id"],
             m_stack->stored("db").id);
}

void StorageTest::namedBootVolumeOutlivesItsServer()
{
    m_stack->write(
        "  root: {kind: volume, size: 1, image: stub}\n"
        "  db: {kind: server, flavor: m1.tiny, networks: [], boot_volume: root, user_data: first,\n"
        "       metadata: {lab_boot_seconds: 0}}\n");
    verifyBuilds();
    const QString volume = m_stack->stored("root").id;
    m_stack->edit("first", "second");
    verifyApplies({"replace db data-loss"});
    QCOMPARE(m_stack->stored("root").id, volume);
    QCOMPARE(inCloud("volume/volumes", "root")["attachments"].asList().value(0)["server_id"],
             m_stack->stored("db").id);
}

void StorageTest::adoptedServerBringsItsBootVolume()
{
    m_stack->write(server("db", "networks: [], boot_volume: 1, keep: true"));
    verifyBuilds();
    const StoredResource made = m_stack->stored("db");
    VERIFY_SUCCEEDED(m_stack->destroy());
    m_stack->edit("keep: true", "adopt: " + made.id.toUtf8());
    verifyApplies({});
    QCOMPARE(m_stack->stored("db").attributes["boot_volume"], made.attributes["boot_volume"]);
}

void StorageTest::multiattachVolumeServesSeveralServers()
{
    m_stack->write("  data: {kind: volume, size: 1, volume_type: __DEFAULT__, multiattach: true}\n");
    QCOMPARE(codes(m_stack->apply().diagnostics), {"not-multiattach"});
    QCOMPARE(m_stack->cloud().census(), QJsonObject());

    const QJsonArray types = m_stack->someoneElse.list("volume/types", "volume_types");
    if (std::none_of(types.begin(), types.end(),
                     [](const QJsonValue &type) { return type["name"] == "multiattach"; }))
        QSKIP("This cloud has no multiattach type.");
    m_stack->write(
        "  data: {kind: volume, size: 1, volume_type: multiattach, multiattach: true}\n"
        + server("db", "count: 5, networks: []")
        + "  links: {kind: volume_attachment, count: 5, server: '${db[count.index]}', volume: data}\n");
    verifyBuilds();
    QCOMPARE(inCloud("volume/volumes", "data")["attachments"].asList().size(), 5);

    m_stack->edit("attachment, count: 5", "attachment, count: 1");
    verifyBuilds();
    const Value::List left = inCloud("volume/volumes", "data")["attachments"].asList();
    QCOMPARE(left.size(), 1);
    QCOMPARE(left.first()["server_id"], m_stack->stored("db[0]").id);
}

STACKWRIGHT_SUITE(StorageTest)
#include "StorageTest.moc"
