#include "tests/cloud/contract/ContractTest.h"

#include "services/async/Blocking.h"

using namespace sw;
using namespace sw::test;

QJsonObject fieldsLike(const QJsonObject &object, const QJsonObject &model)
{
    QJsonObject fields;
    for (const QString &key : model.keys())
        fields.insert(key, object[key]);
    return fields;
}

void ContractTest::initTestCase()
{
    m_probe = std::make_unique<Probe>();
    m_censusBefore = m_probe->cloud().census();
    m_probe->remember("nothing", "00000000-0000-4000-8000-000000000000");
    m_probe->remember(
        "key", "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f me@here");
    m_probe->remember("image", m_probe->names("image/images?name=stub", "images"));
    m_probe->remember("public", m_probe->names("network/networks?router:external=true", "networks"));

    m_probe->create("net", "network/networks", "{'network': {'name': '$mark', 'description': '$mark-net'}}");
    m_probe->create("subnet", "network/subnets",
                    "{'subnet': {'network_id': '$net', 'ip_version': 4, 'cidr': '10.1.0.0/24'}}");
    m_probe->create("spare", "network/networks", "{'network': {'description': '$mark-spare'}}");
    m_probe->create("group", "network/security-groups", "{'security_group': {'name': '$mark'}}");
    m_probe->create("router", "network/routers",
                    "{'router': {'external_gateway_info': {'network_id': '$public'}}}");
    m_probe->remember("gateway", m_probe
                                     ->object("PUT network/routers/$router/add_router_interface",
                                              "{'subnet_id': '$subnet'}")["port_id"]
                                     .toString());
    m_probe->create(
        "port", "network/ports",
        "{'port': {'network_id': '$net', 'mac_address': 'fa:16:3e:ff:00:01', 'security_groups': ['$group'],"
        " 'fixed_ips': [{'ip_address': '10.1.0.10'}]}}");
    m_probe->create("floating", "network/floatingips",
                    "{'floatingip': {'floating_network_id': '$public', 'port_id': '$port'}}");
    m_probe->object("POST compute/os-keypairs", "{'keypair': {'name': '$mark', 'public_key': '$key'}}");
    m_probe->create("spread", "compute/os-server-groups",
                    "{'server_group': {'name': '$mark', 'policy': 'anti-affinity'}}");
    m_probe->create(
        "server", "compute/servers",
        "{'server': {'name': '$mark', 'imageRef': '$image', 'flavorRef': '1', 'networks': [{'port': '$port'}],"
        " 'key_name': '$mark', 'description': 'marked', 'tags': ['$mark', 'a'], 'user_data': 'aGk=',"
        " 'availability_zone': 'nova', 'config_drive': true,"
        " 'metadata': {'lab_boot_seconds': '0', 'lab_attach_seconds': '2', 'lab_detach_seconds': '3'}},"
        " 'os:scheduler_hints': {'group': '$spread'}}");
    createVolume("volume");
    QVERIFY(m_probe->waitForStatus("compute/servers/$server", "ACTIVE"));
}

void ContractTest::cleanup()
{
    m_probe->cloud().setFaults("[]");
}

void ContractTest::cleanupTestCase()
{
    QVERIFY(m_probe->cleanUp());
    QCOMPARE(m_probe->cloud().census(), m_censusBefore);
}

void ContractTest::createPort(const QString &name)
{
    m_probe->create(name, "network/ports", "{'port': {'network_id': '$net'}}");
}

void ContractTest::createVolume(const QString &name)
{
    const QJsonObject volume = m_probe->create(name, "volume/volumes", "{'volume': {'size': 1}}");
    COMPARE_FIELDS(volume,
                   "{'status': 'creating', 'name': null, 'volume_type': '__DEFAULT__', 'bootable': 'false'}");
    QVERIFY(m_probe->waitForStatus("volume/volumes/$" + name, "available"));
}

void ContractTest::createServer(const QString &name, const QString &fields)
{
    m_probe->create(name, "compute/servers",
                    "{'server': {'name': '$mark-other', 'flavorRef': '1', " + fields + "}}");
}

void ContractTest::offersVersionsAndCatalogs()
{
    QCOMPARE(*runToEnd(m_probe->cloud().client().microversion(Service::Compute, {})), 79);
    QCOMPARE(*runToEnd(m_probe->cloud().client().microversion(Service::Volume, {})), 60);
    COMPARE_FIELDS(m_probe->list("compute/flavors/detail", "flavors").at(1).toObject(),
                   "{'id': '2', 'name': 'm1.small', 'vcpus': 1, 'ram': 2048, 'disk': 20}");
    COMPARE_FIELDS(m_probe->object("GET compute/flavors/1"), "{'name': 'm1.tiny'}");
    COMPARE_FIELDS(m_probe->object("GET image/images/$image"), "{'name': 'stub', 'status': 'active'}");
    QCOMPARE(m_probe->list("image/images?name=debian-13", "images").size(), 1);
    QCOMPARE(m_probe->list("image/images?name=debian", "images").size(), 0);
    COMPARE_FIELDS(m_probe->list("volume/types", "volume_types").at(0).toObject(), "{'name': '__DEFAULT__'}");

    const QJsonObject external = m_probe->object("GET network/networks/$public");
    QCOMPARE(external["name"], "public");
    QVERIFY(external["project_id"] != m_probe->object("GET network/networks/$net")["project_id"]);
}

void ContractTest::censusCountsWhatTheProjectOwns()
{
    QJsonObject added = m_probe->cloud().census();
    for (const QString &kind : added.keys())
        added[kind] = added.value(kind).toInt() - m_censusBefore.value(kind).toInt();
    COMPARE_FIELDS(
        added,
        "{'networks': 2, 'subnets': 1, 'ports': 2, 'routers': 1, 'floating_ips': 1, 'security_groups': 1,"
        " 'security_group_rules': 2, 'keypairs': 1, 'server_groups': 1, 'servers': 1, 'volumes': 1}");
}

STACKWRIGHT_SUITE(ContractTest)
