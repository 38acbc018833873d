#include "tests/cloud/changes/ChangeSuite.h"

using namespace sw;
using namespace sw::test;

class AdoptionTest : public ChangeSuite {
    Q_OBJECT

    QByteArray expanded(const QString &text) const { return m_stack->someoneElse.expand(text).toUtf8(); }

    /// As someone would by hand: Nova makes the server's port.
    void buildByHand()
    {
        Probe &someone = m_stack->someoneElse;
        someone.remember("public",
                         someone.list("network/networks?name=public", "networks").at(0)["id"].toString());
        someone.remember("stub", someone.list("image/images?name=stub", "images").at(0)["id"].toString());
        for (const QJsonValue flavor : someone.list("compute/flavors", "flavors")) {
            if (flavor["name"] == "m1.tiny")
                someone.remember("tiny", flavor["id"].toString());
        }
        someone.create("net", "network/networks",
                       "{'network': {'name': 'old-net', 'description': 'by hand'}}");
        someone.create("v4", "network/subnets",
                       "{'subnet': {'network_id': '$net', 'cidr': '10.1.0.0/24', 'ip_version': 4}}");
        someone.create("edge", "network/routers",
                       "{'router': {'external_gateway_info': {'network_id': '$public'}}}");
        someone.object("PUT network/routers/$edge/add_router_interface", "{'subnet_id': '$v4'}");
        someone.create("wall", "network/security-groups", "{'security_group': {'name': 'old-wall'}}");
        someone.create(
            "ssh", "network/security-group-rules",
            "{'security_group_rule': {'security_group_id': '$wall', 'direction': 'ingress', 'protocol': 'tcp',"
            " 'port_range_min': 22, 'port_range_max': 22}}");
        someone.create("data", "volume/volumes", "{'volume': {'size': 1, 'metadata': {'owner': 'ops'}}}");
        someone.create(
            "box", "compute/servers",
            "{'server': {'name': 'old-box', 'imageRef': '$stub', 'flavorRef': '$tiny', 'networks': [{'uuid': '$net'}],"
            " 'security_groups': [{'name': '$wall'}], 'metadata': {'lab_boot_seconds': '0'}}}");
        QVERIFY(someone.waitForStatus("compute/servers/$box", "ACTIVE"));
        QVERIFY(someone.waitForStatus("volume/volumes/$data", "available"));
        someone.object("POST compute/servers/$box/os-volume_attachments",
                       "{'volumeAttachment': {'volumeId': '$data'}}");
        QVERIFY(someone.waitForStatus("volume/volumes/$data", "in-use"));
        someone.remember("port",
                         someone.list("network/ports?device_id=$box", "ports").at(0)["id"].toString());
        someone.create("front", "network/floatingips",
                       "{'floatingip': {'floating_network_id': '$public', 'port_id': '$port'}}");
    }

private slots:
    void aWholeStackIsTakenOverWithAnEmptyPlan()
    {
        buildByHand();
        const QJsonObject before = m_stack->cloud().census();
        m_stack->write(expanded(
            "  net: {kind: network, adopt: $net}\n"
            "  v4: {kind: subnet, network: net, cidr: 10.1.0.0/24, adopt: $v4}\n"
            "  edge: {kind: router, external_network: public, subnets: [v4], adopt: $edge}\n"
            "  wall: {kind: security_group, rules: [{protocol: tcp, port: 22, from: 0.0.0.0/0}], adopt: $wall}\n"
            "  data: {kind: volume, size: 1, adopt: $data}\n"
            "  front: {kind: floating_ip, pool: public, server: box, adopt: $front}\n"
            + server(
                "box",
                "networks: [net], security_groups: [wall], volumes: [data], user_data: one, adopt: $box")));
        QCOMPARE(codes(m_stack->plan().diagnostics()).count("adopted"), 7);
        verifyConverges({});
        QCOMPARE(m_stack->cloud().census(), before);
        Probe &someone = m_stack->someoneElse;
        const QJsonObject net = someone.object("GET network/networks/$net");
        QCOMPARE(net["name"], "old-net");
        QVERIFY(net["description"].toString().startsWith("by hand [stackwright "));
        QCOMPARE(someone.object("GET volume/volumes/$data").value("metadata")["owner"], "ops");

        // The marks are there, or nothing would be found.
        m_stack->loseState();
        VERIFY_OK(m_stack->recover());
        QCOMPARE(m_stack->planned(), QStringList());
        VERIFY_SUCCEEDED(m_stack->destroy());
        QCOMPARE(m_stack->cloud().census(), QJsonObject());
    }

    void anAdoptedServerCanBeChangedAndReplaced()
    {
        buildByHand();
        m_stack->write(expanded(
            server("box", "networks: [{existing: $net}], description: ours, user_data: one, adopt: $box")));
        Probe &someone = m_stack->someoneElse;
        QVERIFY(someone.send("DELETE compute/servers/$box/os-volume_attachments/$data").ok());
        QVERIFY(someone.waitForStatus("volume/volumes/$data", "available"));
        verifyConverges({"update box"});
        m_stack->edit("user_data: one", "user_data: two");
        verifyConverges({"replace box data-loss"});
        QCOMPARE(someone.send("GET compute/servers/$box").status, 404);
        VERIFY_SUCCEEDED(m_stack->destroy());
    }

    void whatWouldBeLostOrMistakenIsRefused()
    {
        Probe &someone = m_stack->someoneElse;
        someone.create("net", "network/networks", "{'network': {'name': 'old-net'}}");
        someone.create("v4", "network/subnets",
                       "{'subnet': {'network_id': '$net', 'cidr': '10.1.0.0/24', 'ip_version': 4}}");
        for (const char *resources :
             {"  v4: {kind: subnet, network: {existing: $net}, cidr: 10.2.0.0/24, adopt: $v4}\n",
              "  net: {kind: network, adopt: old-net}\n", "  net: {kind: network, adopt: $v4}\n",
              "  net: {kind: network, count: 2, adopt: $net}\n", "  key: {kind: keypair, adopt: mine}\n",
              "  word: {kind: random, adopt: x}\n"}) {
            m_stack->write(expanded(resources));
            QVERIFY2(m_stack->planned() == QStringList{"cannot-adopt"}, resources);
        }
    }
};

STACKWRIGHT_SUITE(AdoptionTest)
#include "AdoptionTest.moc"
