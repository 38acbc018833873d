#include "tests/cloud/contract/ContractTest.h"

using namespace sw::test;

void ContractTest::keypairKeepsItsKey()
{
    COMPARE_FIELDS(
        m_probe->object("GET compute/os-keypairs/$mark"),
        "{'name': '$mark', 'public_key': '$key', 'type': 'ssh', 'fingerprint': '0f:a2:0a:d7:38:3e:65:45:08:6b:63:84:1c:ff:dc:ba'}");
}

void ContractTest::serverShowsWhatItWasGiven()
{
    const QJsonObject server = m_probe->object("GET compute/servers/$server");
    COMPARE_FIELDS(
        server,
        "{'name': '$mark', 'description': 'marked', 'tags': ['a', '$mark'], 'key_name': '$mark',"
        " 'config_drive': 'True', 'OS-EXT-AZ:availability_zone': 'nova', 'OS-EXT-STS:vm_state': 'active',"
        " 'server_groups': ['$spread'], 'security_groups': [{'name': '$mark'}]}");
    COMPARE_FIELDS(server["flavor"].toObject(), "{'original_name': 'm1.tiny', 'ram': 512}");
    QVERIFY(!server["flavor"].toObject().contains("id"));
    COMPARE_FIELDS(server["image"].toObject(), "{'id': '$image'}");
    COMPARE_FIELDS(
        server["addresses"][m_probe->expand("$mark")][0].toObject(),
        "{'addr': '10.1.0.10', 'version': 4, 'OS-EXT-IPS:type': 'fixed', 'OS-EXT-IPS-MAC:mac_addr': 'fa:16:3e:ff:00:01'}");
    COMPARE_FIELDS(m_probe->object("GET network/ports/$port"),
                   "{'device_id': '$server', 'device_owner': 'compute:nova', 'status': 'ACTIVE'}");
    COMPARE_FIELDS(m_probe->object("GET network/floatingips/$floating"), "{'status': 'ACTIVE'}");
    COMPARE_FIELDS(m_probe->object("GET compute/os-server-groups/$spread"),
                   "{'members': ['$server'], 'policy': 'anti-affinity'}");

    QCOMPARE(m_probe->names("compute/servers?tags=$mark,A", "servers"), "$server");
    QCOMPARE(m_probe->names("compute/servers?tags=$mark,b", "servers"), "");
    QCOMPARE(m_probe->names("compute/servers/detail?tags=$mark&name=tract-.&description=ignored", "servers"),
             "$server");
    QVERIFY(!m_probe->list("compute/servers/detail?tags=$mark", "servers")
                 .at(0)
                 .toObject()
                 .contains("server_groups"));
}

void ContractTest::serverLabelsAreReplaced()
{
    createServer(
        "renamed",
        "'imageRef': '$image', 'networks': 'none', 'tags': ['old'], 'metadata': {'lab_boot_seconds': '1'}");
    QCOMPARE(verdict(m_probe->send("PUT compute/servers/$renamed/tags", "{'tags': []}")),
             "409 conflictingRequest");
    QCOMPARE(verdict(m_probe->send("PUT compute/servers/$renamed/metadata", "{'metadata': {}}")),
             "409 conflictingRequest");
    QVERIFY(m_probe->waitForStatus("compute/servers/$renamed", "ACTIVE"));

    m_probe->object("PUT compute/servers/$renamed", "{'server': {'name': 'new', 'description': 'said'}}");
    m_probe->object("PUT compute/servers/$renamed/tags", "{'tags': ['new']}");
    m_probe->object("PUT compute/servers/$renamed/metadata", "{'metadata': {'a': '1'}}");
    m_probe->object("POST compute/servers/$renamed/metadata", "{'metadata': {'b': '2'}}");
    COMPARE_FIELDS(m_probe->object("GET compute/servers/$renamed"),
                   "{'name': 'new', 'description': 'said', 'tags': ['new'], 'metadata': {'a': '1', 'b': '2'},"
                   " 'addresses': {}, 'key_name': null, 'config_drive': ''}");
}

void ContractTest::failedServerKeepsItsMark()
{
    createPort("wasted");
    createVolume("unused");
    createServer("failed",
                 "'imageRef': '$image', 'networks': [{'port': '$wasted'}], 'tags': ['$mark-failed'],"
                 " 'metadata': {'lab_boot_seconds': '1', 'lab_fail': 'build'},"
                 " 'block_device_mapping_v2': ["
                 "{'uuid': '$image', 'source_type': 'image', 'destination_type': 'local', 'boot_index': 0},"
                 "{'uuid': '$unused', 'source_type': 'volume', 'destination_type': 'volume'}]");
    COMPARE_FIELDS(m_probe->list("compute/servers/detail?tags=$mark-failed", "servers").at(0).toObject(),
                   "{'id': '$failed', 'status': 'BUILD'}");
    QVERIFY(m_probe->waitForStatus("compute/servers/$failed", "ERROR"));

    const QJsonValue server = m_probe->list("compute/servers/detail?tags=$mark-failed", "servers").at(0);
    QCOMPARE(server["fault"]["message"].toString(),
             m_probe->expand("Build of instance $failed aborted: the hypervisor failed (lab_fail=build)"));
    COMPARE_FIELDS(m_probe->object("GET network/ports/$wasted"), "{'device_id': ''}");
    COMPARE_FIELDS(m_probe->object("GET volume/volumes/$unused"), "{'status': 'available'}");
    const sw::ApiReply attach = m_probe->send("POST compute/servers/$failed/os-volume_attachments",
                                              "{'volumeAttachment': {'volumeId': '$volume'}}");
    QCOMPARE(attach.status, 409);
    QVERIFY(attach.message.contains("vm_state error"));
}

void ContractTest::serverIsResizedAndRebuilt()
{
    const QString path = "compute/servers/$grown";
    const auto act = [&](const QString &action) {
        return m_probe->send("POST " + path + "/action", action).status;
    };
    createServer(
        "grown",
        "'imageRef': '$image', 'networks': 'none', 'tags': ['kept'], 'metadata': {'lab_boot_seconds': '0'}");
    QVERIFY(m_probe->waitForStatus(path, "ACTIVE"));

    QCOMPARE(act("{'resize': {'flavorRef': '2'}}"), 202);
    QCOMPARE(m_probe->object("GET " + path).value("status"), "RESIZE");
    QCOMPARE(act("{'rebuild': {'imageRef': '$image'}}"), 409);
    QVERIFY(m_probe->waitForStatus(path, "VERIFY_RESIZE"));
    QCOMPARE(act("{'confirmResize': null}"), 204);
    QVERIFY(m_probe->waitForStatus(path, "ACTIVE"));

    COMPARE_FIELDS(m_probe->object("POST " + path + "/action", "{'rebuild': {'imageRef': '$image'}}"),
                   "{'status': 'REBUILD'}");
    QVERIFY(m_probe->waitForStatus(path, "ACTIVE"));
    const QJsonObject server = m_probe->object("GET " + path);
    QCOMPARE(server["flavor"]["original_name"], "m1.small");
    COMPARE_FIELDS(server, "{'tags': ['kept']}");
}

void ContractTest::interfaceIsAttachedAndDetached()
{
    const QString path = "compute/servers/$server/os-interface";
    createPort("extra");
    COMPARE_FIELDS(m_probe->object("POST " + path, "{'interfaceAttachment': {'port_id': '$extra'}}"),
                   "{'port_id': '$extra', 'net_id': '$net'}");
    QCOMPARE(m_probe->list(path, "interfaceAttachments").size(), 2);
    QCOMPARE(verdict(m_probe->send("DELETE " + path + "/$extra")), "202");
    QVERIFY(m_probe->waitUntilGone(path + "/$extra"));
    COMPARE_FIELDS(m_probe->object("GET network/ports/$extra"), "{'device_id': '', 'device_owner': ''}");
}

void ContractTest::volumeIsFoundUpdatedAndGrown()
{
    const QString path = "volume/volumes/$volume";
    const auto holding = [&](const QString &metadata) {
        return m_probe->names("volume/volumes/detail?metadata=" + metadata, "volumes");
    };
    m_probe->object("PUT " + path, "{'volume': {'metadata': {'mark': '$mark', 'more': 'x'}}}");
    QCOMPARE(holding("{'mark':'$mark'}"), "$volume");
    QCOMPARE(holding("{'mark':'$mark','more':'y'}"), "");
    COMPARE_FIELDS(
        m_probe->object("PUT " + path, "{'volume': {'name': 'data', 'metadata': {'only': 'this'}}}"),
        "{'name': 'data', 'metadata': {'only': 'this'}}");

    QCOMPARE(verdict(m_probe->send("POST " + path + "/action", "{'os-extend': {'new_size': 2}}")), "202");
    COMPARE_FIELDS(m_probe->object("GET " + path), "{'status': 'extending', 'size': 1}");
    QVERIFY(m_probe->waitForStatus(path, "available"));
    COMPARE_FIELDS(m_probe->object("GET " + path), "{'size': 2}");
}

void ContractTest::volumeIsAttachedAndDetached()
{
    const QString volume = "volume/volumes/$volume";
    const QString attachments = "compute/servers/$server/os-volume_attachments";
    const QString wish = "{'volumeAttachment': {'volumeId': '$volume'}}";
    COMPARE_FIELDS(m_probe->object("POST " + attachments, wish),
                   "{'id': '$volume', 'serverId': '$server', 'device': '/dev/sdb'}");
    COMPARE_FIELDS(m_probe->object("GET " + attachments + "/$volume"), "{'volumeId': '$volume'}");
    QVERIFY(m_probe->object("GET " + volume).value("status") != "in-use");
    QVERIFY(m_probe->waitForStatus(volume, "in-use"));
    COMPARE_FIELDS(m_probe->object("GET " + volume).value("attachments")[0].toObject(),
                   "{'server_id': '$server', 'device': '/dev/sdb'}");
    QVERIFY(m_probe->send("POST " + attachments, wish).message.contains("already attached"));
    QCOMPARE(verdict(m_probe->send("DELETE " + volume)), "400 badRequest");

    QCOMPARE(verdict(m_probe->send("DELETE " + attachments + "/$volume")), "202");
    COMPARE_FIELDS(m_probe->object("GET " + volume), "{'status': 'detaching'}");
    const sw::ApiReply again = m_probe->send("DELETE " + attachments + "/$volume");
    QCOMPARE(verdict(again), "400 badRequest");
    QVERIFY2(again.message.contains("status must be 'in-use'"), qPrintable(again.message));
    QVERIFY(m_probe->waitUntilGone(attachments + "/$volume"));
    COMPARE_FIELDS(m_probe->object("GET " + volume), "{'status': 'available', 'attachments': []}");
}

void ContractTest::deletedServerFreesPortsAndVolumes()
{
    createPort("ours");
    m_probe->create("root", "volume/volumes", "{'volume': {'size': 1, 'imageRef': '$image'}}");
    QVERIFY(m_probe->waitForStatus("volume/volumes/$root", "available"));
    createServer(
        "brief",
        "'networks': [{'port': '$ours'}, {'uuid': '$net'}], 'metadata': {'lab_boot_seconds': '0'},"
        " 'block_device_mapping_v2': [{'uuid': '$root', 'source_type': 'volume', 'destination_type': 'volume', 'boot_index': 0}]");
    QVERIFY(m_probe->waitForStatus("compute/servers/$brief", "ACTIVE"));
    COMPARE_FIELDS(m_probe->object("GET compute/servers/$brief"), "{'image': ''}");
    COMPARE_FIELDS(m_probe->object("GET volume/volumes/$root"), "{'status': 'in-use', 'bootable': 'true'}");
    QCOMPARE(m_probe->list("network/ports?device_id=$brief", "ports").size(), 2);
    const qsizetype portsBefore = m_probe->list("network/ports?network_id=$net", "ports").size();

    QCOMPARE(verdict(m_probe->send("DELETE compute/servers/$brief")), "204");
    COMPARE_FIELDS(m_probe->object("GET compute/servers/$brief"),
                   "{'status': 'ACTIVE', 'OS-EXT-STS:task_state': 'deleting'}");
    QVERIFY(m_probe->waitUntilGone("compute/servers/$brief"));
    COMPARE_FIELDS(m_probe->object("GET network/ports/$ours"), "{'device_id': ''}");
    QCOMPARE(m_probe->list("network/ports?network_id=$net", "ports").size(), portsBefore - 1);
    QVERIFY(m_probe->waitForStatus("volume/volumes/$root", "available"));
}

void ContractTest::serverIsRebootedStoppedAndStarted()
{
    createServer("switched",
                 "'imageRef': '$image', 'networks': 'none', 'metadata': {'lab_boot_seconds': '1'}");
    const auto act = [&](const QString &body) {
        return verdict(m_probe->send("POST compute/servers/$switched/action", body));
    };
    const auto settlesAs = [&](const QString &status) {
        return m_probe->cloud().waitUntil([&] {
            const QJsonObject server = m_probe->object("GET compute/servers/$switched");
            return server["status"] == status && server["OS-EXT-STS:task_state"].isNull();
        });
    };
    QCOMPARE(act("{'reboot': {'type': 'HARD'}}"), "409 conflictingRequest");
    QVERIFY(settlesAs("ACTIVE"));
    QCOMPARE(act("{'reboot': {'type': 'GENTLE'}}"), "400 badRequest");
    QCOMPARE(act("{'os-start': null}"), "409 conflictingRequest");
    QCOMPARE(act("{'reboot': {'type': 'SOFT'}}"), "202");
    QVERIFY(settlesAs("ACTIVE"));

    QCOMPARE(act("{'os-stop': null}"), "202");
    QVERIFY(settlesAs("SHUTOFF"));
    QCOMPARE(act("{'os-stop': null}"), "409 conflictingRequest");
    QCOMPARE(act("{'reboot': {'type': 'SOFT'}}"), "409 conflictingRequest");
    QCOMPARE(act("{'reboot': {'type': 'HARD'}}"), "202");
    QVERIFY(settlesAs("ACTIVE"));
}

void ContractTest::consoleHasALogAndNoViewer()
{
    const sw::ApiReply log =
        m_probe->send("POST compute/servers/$server/action", "{'os-getConsoleOutput': {'length': 50}}");
    QCOMPARE(verdict(log), "200");
    QVERIFY(log.body["output"].isString());

    const sw::ApiReply viewer = m_probe->send("POST compute/servers/$server/remote-consoles",
                                              "{'remote_console': {'protocol': 'vnc', 'type': 'novnc'}}");
    QCOMPARE(verdict(viewer), "400 badRequest");
    QCOMPARE(viewer.message, "Unavailable console type novnc.");
}
