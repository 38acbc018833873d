#include "services/async/Blocking.h"
#include "services/live/Inventory.h"
#include "tests/cloud/changes/ChangeSuite.h"
#include "tests/cloud/faults/RandomStack.h"

#include <QRegularExpression>

using namespace sw;
using namespace sw::convert;
using namespace sw::test;

#define SKIP_ON_LAB()                                                                                        \
    do {                                                                                                     \
        if (TestCloud::isLab())                                                                              \
            QSKIP("It needs the sandbox's controls, or would only repeat the first test.");                  \
    } while (false)

#define VERIFY_WRITTEN(part) QVERIFY2(m_text.contains(someone().expand(part)), qPrintable(m_text))

class ProjectImportTest : public ChangeSuite {
    Q_OBJECT

    Probe &someone() const { return m_stack->someoneElse; }

    void read()
    {
        const TestCloud &cloud = m_stack->cloud();
        cloud.clearRequestLog();
        const Result<Inventory> inventory =
            runToEnd(readInventory({m_stack->options, cloud.clock(), cloud.sandbox()}));
        VERIFY_OK(inventory);
        m_inventory = *inventory;
        QVERIFY(m_stack->requests("GET", "networks") > 0);
        for (const QJsonValue request : cloud.requestLog())
            QVERIFY2(request["method"] == "GET" || request["path"].toString().contains("/auth/tokens"),
                     qPrintable(request["path"].toString()));
    }

    /// All that is suggested, or with `all` whatever there is; but not the kinds or names in `skipped`.
    void write(bool all = false, const QStringList &skipped = {})
    {
        CloudChoice choice;
        for (const Importable &item : importables(m_inventory)) {
            if (!skipped.contains(item.kind) && !skipped.contains(item.name))
                (all || item.suggested ? choice.ids : choice.passedOver) += item.id;
        }
        const Result<Conversion> conversion = importCloud(m_inventory, choice, m_stack->options.file);
        VERIFY_OK(conversion);
        m_text = QString::fromUtf8(conversion->files.first().content);
        writeFile(m_stack->options.file, m_text.toUtf8());
        m_leftOut.clear();
        static const QRegularExpression id(R"( \([0-9a-f/-]+\)| [0-9a-f-]{36}|\[[0-9a-f-]{36}\])");
        for (const Omission &omission : conversion->skipped)
            m_leftOut += QString(omission.what).remove(id);
        m_leftOut.sort();
        QCOMPARE(m_text.count("# LEFT OUT"), m_leftOut.size());
    }

    void verifyEmptyPlan()
    {
        const Result<PlanReview> plan = m_stack->plan();
        if (!plan || !plan->changes.isEmpty())
            QFAIL(qPrintable(m_stack->planned().join('\n') + toString(plan.diagnostics()) + m_text));
    }

    /// The stack "shop" is built, loses its state, and is imported whole.
    void verifyRoundTrip(const QByteArray &resources)
    {
        m_stack->write(resources);
        VERIFY_SUCCEEDED(m_stack->apply());
        m_stack->loseState();
        read();
        write(true);
        verifyEmptyPlan();
        VERIFY_SUCCEEDED(m_stack->run());
        verifyEmptyPlan();
    }

    void makeNetwork()
    {
        someone().remember("public",
                           someone().list("network/networks?name=public", "networks").at(0)["id"].toString());
        someone().remember("stub", someone().list("image/images?name=stub", "images").at(0)["id"].toString());
        for (const QJsonValue flavor : someone().list("compute/flavors", "flavors")) {
            if (flavor["name"] == "m1.tiny")
                someone().remember("tiny", flavor["id"].toString());
        }
        someone().create("net", "network/networks", "{'network': {'name': 'App net'}}");
        someone().create("v4", "network/subnets",
                         "{'subnet': {'network_id': '$net', 'cidr': '10.1.0.0/24', 'ip_version': 4}}");
    }

    void makeServer(const QString &name, const QString &fields, const QString &status = "ACTIVE")
    {
        someone().create(name, "compute/servers", "{'server': {'flavorRef': '$tiny', " + fields + "}}");
        QVERIFY(someone().waitForStatus("compute/servers/$" + name, status));
    }

    void makeRule(const QString &group, const QString &fields)
    {
        someone().create("rule", "network/security-group-rules",
                         "{'security_group_rule': {'security_group_id': '$" + group
                             + "', 'direction': 'ingress', " + fields + "}}");
    }

    void makeOnBalancer(const QString &name, const QString &path, const QString &body)
    {
        someone().create(name, "load-balancer/lbaas/" + path, body);
        QVERIFY(m_stack->cloud().waitUntil([this] {
            return someone().object("GET load-balancer/lbaas/loadbalancers/$lb").value("provisioning_status")
                   == "ACTIVE";
        }));
    }

    void buildByHand()
    {
        makeNetwork();
        someone().create("edge", "network/routers",
                         "{'router': {'name': 'edge', 'external_gateway_info': {'network_id': '$public'}}}");
        someone().object("PUT network/routers/$edge/add_router_interface", "{'subnet_id': '$v4'}");
        someone().create("wall", "network/security-groups", "{'security_group': {'name': 'web'}}");
        makeRule("wall", "'protocol': 'tcp', 'port_range_min': 22, 'port_range_max': 22");
        makeRule("wall", "'remote_group_id': '$wall'");
        makeRule("wall", "'protocol': '17', 'remote_ip_prefix': '10.1.2.3/8'");
        someone().create(
            "key", "compute/os-keypairs",
            QString("{'keypair': {'name': 'deploy', 'public_key': '%1'}}").arg(Deployment::publicKey));
        someone().create("data", "volume/volumes", "{'volume': {'size': 1}}");
        makeServer(
            "web",
            "'name': 'web', 'imageRef': '$stub', 'key_name': 'deploy', 'security_groups': [{'name': '$wall'}],"
            " 'networks': [{'uuid': '$net', 'fixed_ip': '10.1.0.10'}],"
            " 'metadata': {'lab_boot_seconds': '0', 'admin_pass': 'hunter2'}");
        someone().create("dbPort", "network/ports", "{'port': {'network_id': '$net', 'name': 'db-nic'}}");
        someone().create("root", "volume/volumes", "{'volume': {'size': 1, 'imageRef': '$stub'}}");
        QVERIFY(someone().waitForStatus("volume/volumes/$root", "available"));
        makeServer("db",
                   "'name': 'db', 'networks': [{'port': '$dbPort'}], 'metadata': {'lab_boot_seconds': '0'},"
                   " 'block_device_mapping_v2': [{'boot_index': 0, 'source_type': 'volume', 'uuid': '$root',"
                   " 'destination_type': 'volume', 'delete_on_termination': true}]");
        someone().object("POST compute/servers/$web/os-volume_attachments",
                         "{'volumeAttachment': {'volumeId': '$data'}}");
        QVERIFY(someone().waitForStatus("volume/volumes/$data", "in-use"));
        someone().remember("port",
                           someone().list("network/ports?device_id=$web", "ports").at(0)["id"].toString());
        someone().remember(
            "address", someone()
                           .create("front", "network/floatingips",
                                   "{'floatingip': {'floating_network_id': '$public', 'port_id': '$port'}}")
                           .value("floating_ip_address")
                           .toString());
        makeOnBalancer("lb", "loadbalancers", "{'loadbalancer': {'name': 'lb', 'vip_subnet_id': '$v4'}}");
        makeOnBalancer("http", "listeners",
                       "{'listener': {'loadbalancer_id': '$lb', 'protocol': 'HTTP', 'protocol_port': 80}}");
        makeOnBalancer(
            "pool", "pools",
            "{'pool': {'listener_id': '$http', 'protocol': 'HTTP', 'lb_algorithm': 'ROUND_ROBIN'}}");
        makeOnBalancer("member", "pools/$pool/members",
                       "{'member': {'address': '10.1.0.10', 'protocol_port': 8080}}");
        someone().create("zone", "dns/zones", "{'name': 'imported.example.', 'email': 'ops@example.org'}");
        QVERIFY(someone().waitForStatus("dns/zones/$zone", "ACTIVE"));
        someone().create("www", "dns/zones/$zone/recordsets",
                         "{'name': 'www.imported.example.', 'type': 'A', 'records': ['$address']}");
    }

    RemoteObject &listed(const QString &name)
    {
        return *std::ranges::find(m_inventory.objects, someone().expand(name), &RemoteObject::id);
    }

    QStringList offered() const
    {
        QStringList lines;
        for (const Importable &item : importables(m_inventory))
            lines += (item.suggested ? '+' : '-') + item.kind;
        return lines;
    }

    Inventory m_inventory;
    QString m_text;
    QStringList m_leftOut;

private slots:
    void aProjectBuiltByHandIsAdoptedAndDestroyed()
    {
        buildByHand();
        const QJsonObject before = m_stack->cloud().census();
        read();
        write();
        QCOMPARE(m_leftOut.join("; "), "server \"web\".metadata.admin_pass");
        QVERIFY(!m_text.contains("hunter2"));
        for (const char *part :
             {"app_net_v4:\n    kind: subnet\n    network: app_net\n    cidr: 10.1.0.0/24\n    adopt: $v4\n",
              "external_network: public\n    subnets: [app_net_v4]\n",
              "- {protocol: tcp, port: 22, from: 0.0.0.0/0}", "- {from_group: web_group}",
              "image: stub\n    flavor: m1.tiny\n    keypair: deploy\n",
              "- {network: app_net, fixed_ip: 10.1.0.10}", "volumes: [web_volume]", "boot_volume: {size: 1}",
              "- {port: db_nic}", "pool: public\n    server: web\n", "server: web, ", "member_port: 8080",
              "name: www\n", "${web_ip.address}"})
            VERIFY_WRITTEN(part);
        static const QRegularExpression idOutsideAdopt(R"(^(?! *(adopt:|#)).*[0-9a-f]{8}-[0-9a-f]{4}-)",
                                                       QRegularExpression::MultilineOption);
        QVERIFY2(!m_text.contains(idOutsideAdopt), qPrintable(m_text));

        m_stack->cloud().clearRequestLog();
        verifyEmptyPlan();
        QCOMPARE(m_stack->requests("GET", "security_group_id="), 1);
        verifyConverges({});
        QCOMPARE(m_stack->cloud().census(), before);
        QCOMPARE(someone().object("GET compute/servers/$web").value("metadata")["admin_pass"], "hunter2");
        VERIFY_SUCCEEDED(m_stack->destroy());
        QCOMPARE(m_stack->cloud().census(), QJsonObject());
    }

    void aServiceThatTheCloudLacksIsANote()
    {
        if (!TestCloud::isLab())
            QSKIP("The sandbox has every service.");
        QProcessEnvironment &environment = m_stack->options.processEnvironment;
        QByteArray clouds = readFile(environment.value("OS_CLIENT_CONFIG_FILE"));
        environment.insert("OS_CLIENT_CONFIG_FILE",
                           writeFile(m_stack->path("clouds.yaml"), clouds.replace("RegionOne", "RegionTwo")));
        const Result<Inventory> inventory =
            runToEnd(readInventory({m_stack->options, m_stack->cloud().clock()}));
        VERIFY_OK(inventory);
        QCOMPARE(codes(inventory.diagnostics()), QStringList({"not-read", "not-read"}));
        QVERIFY(inventory->unread.isEmpty() && inventory->unreadKinds.contains("dns_zone"));
    }

    void whatIsNotChosenIsLookedUpAndOutlivesTheStack()
    {
        SKIP_ON_LAB();
        buildByHand();
        someone().create("twin", "network/networks", "{'network': {'name': 'App net'}}");
        read();
        write(false, {"network", "subnet", "router", "security_group", "keypair", "volume", "load_balancer",
                      "dns_zone", "db"});
        VERIFY_WRITTEN("kind: network\n    existing: $net\n");
        VERIFY_WRITTEN("kind: security_group\n    existing: web\n");
        verifyEmptyPlan();
        VERIFY_SUCCEEDED(m_stack->run());
        VERIFY_SUCCEEDED(m_stack->destroy());
        QCOMPARE(someone().names("compute/servers", "servers"), "$db");
        QVERIFY(someone().waitForStatus("volume/volumes/$data", "available"));
        QVERIFY(someone().send("DELETE dns/zones/$zone/recordsets/$www").ok());
        QVERIFY(someone().send("DELETE load-balancer/lbaas/loadbalancers/$lb?cascade=true").ok());
    }

    void oddNamesAndRetiredImagesGiveAnEmptyPlan()
    {
        SKIP_ON_LAB();
        makeNetwork();
        for (const QString name :
             {"", "", "count", "no", "1.10", "${x} %{y}", " a\\nb: #c ", "Сеть", "x-y", "password=hunter2"})
            someone().create("odd", "network/networks",
                             "{'network': {'name': '" + name + "', 'description': '" + name + "!'}}");
        Sandbox &sandbox = *m_stack->cloud().sandbox();
        someone().remember("old", *sandbox.addImage("old"));
        someone().remember("double", *sandbox.addImage("stub"));
        makeServer("a",
                   "'name': 'box', 'imageRef': '$old', 'networks': [{'uuid': '$net'}, {'uuid': '$net'}]");
        makeServer("b", "'name': 'box', 'imageRef': '$double', 'networks': 'none'");
        makeServer(
            "c",
            "'name': 'broken', 'imageRef': '$stub', 'networks': 'none', 'metadata': {'lab_fail': 'build'}",
            "ERROR");
        someone().remember(
            "default",
            someone().list("network/security-groups?name=default", "security_groups").at(0)["id"].toString());
        makeRule("default", "'protocol': 'icmp', 'port_range_min': 0");
        VERIFY_OK(sandbox.removeImage(someone().expand("$old")));
        read();
        write(true);
        QCOMPARE(m_leftOut, QStringList({"network.description", "network.name", "server \"broken\""}));
        QVERIFY(!m_text.contains("hunter2"));
        VERIFY_WRITTEN("  box_2:\n");
        VERIFY_WRITTEN("image: $old\n");
        VERIFY_WRITTEN("# stub\n    image: $double\n");
        VERIFY_WRITTEN("security_group: {existing: default}");
        verifyEmptyPlan();
        QVERIFY(!codes(m_stack->plan().diagnostics()).contains("pin-assumed"));
        verifyConverges({});
        // A replacement does need the image.
        m_stack->options.selection.replaced = {"box"};
        QCOMPARE(m_stack->planned(), QStringList{"not-found"});
        m_stack->options.selection = {};
        VERIFY_SUCCEEDED(m_stack->destroy());
        QVERIFY(someone().send("GET network/security-group-rules/$rule").isGone());
    }

    void anotherStacksObjectsAreTakenOnlyOnRequest()
    {
        SKIP_ON_LAB();
        m_stack->write(network + "  key: {kind: keypair}\n  login: {kind: application_credential}\n");
        VERIFY_SUCCEEDED(m_stack->apply());
        read();
        QCOMPARE(offered(), QStringList({"-network", "-subnet", "-keypair"}));
        const Importable first = importables(m_inventory).first();
        QVERIFY(first.note.contains("\"shop\""));
        QCOMPARE(codes(importCloud(m_inventory, {{first.id}}, "x.yaml")->warnings),
                 QStringList{"credentials-stay"});
        QCOMPARE(codes(importCloud(m_inventory, {}, "x.yaml").diagnostics()), QStringList{"nothing-chosen"});
        QCOMPARE(codes(importCloud(m_inventory, {{first.id}, "shop"}, "x.yaml").diagnostics()),
                 QStringList{"stack-name-taken"});
        QVERIFY(importCloud(m_inventory, {{first.id}}, "shop.yaml")
                    ->files.first()
                    .content.contains("name: shop-imported\n"));
    }

    void aRefusedListingIsReportedAndTheRestImported()
    {
        SKIP_ON_LAB();
        makeNetwork();
        makeServer("a", "'name': 'box', 'imageRef': '$stub', 'networks': [{'uuid': '$net'}]");
        setFaults("{'fault': 'refuse', 'status': 403, 'path': '/(ports|zones|flavors)'}");
        read();
        setFaults({});
        write();
        QCOMPARE(m_leftOut, QStringList({"dns_zone", "port", "server \"box\""}));
        verifyEmptyPlan();
    }

    void whatNoFieldCanSayIsReported()
    {
        SKIP_ON_LAB();
        makeNetwork();
        someone().create("wall", "network/security-groups", "{'security_group': {'name': 'wall'}}");
        const QJsonArray stock =
            someone().list("network/security-group-rules?security_group_id=$wall", "security_group_rules");
        QVERIFY(someone().send("DELETE network/security-group-rules/" + stock[0]["id"].toString()).ok());
        makeRule("wall", "'protocol': 'tcp'");
        someone().create("dhcp", "network/ports", "{'port': {'network_id': '$net'}}");
        makeServer("a", "'name': 'box', 'imageRef': '$stub', 'networks': 'none'");
        read();
        listed("$rule").json["remote_address_group_id"] = "office";
        listed("$dhcp").json["device_owner"] = "network:dhcp";
        listed("$net").json["qos_policy_id"] = "gold";
        listed("$a").attributes["keypair"] = "colleague";
        listed("$a").json["OS-EXT-SRV-ATTR:user_data"] = "c2VjcmV0";
        QCOMPARE(offered(), QStringList({"+network", "+subnet", "+security_group", "+server"}));
        write();
        QCOMPARE(m_leftOut, QStringList({"network \"App net\".qos_policy_id", "security_group \"wall\".rules",
                                         "server \"box\".keypair", "server \"box\".user_data"}));
        QVERIFY(!m_text.contains("protocol") && !m_text.contains("c2VjcmV0"));
        QVERIFY(m_text.contains("delete_default_rules: true") && m_text.contains("direction: egress"));
        verifyEmptyPlan();
    }

    void firewallsAndSharedDisksComeAlong()
    {
        SKIP_ON_LAB();
        verifyRoundTrip(network + R"(
  edge: {kind: router}
  uplink: {kind: router_interface, router: edge, subnet: v4}
  ssh: {kind: firewall_rule, action: allow, protocol: tcp, destination_port: 22-23, source_ip_address: 192.0.2.7}
  inward: {kind: firewall_policy, firewall_rules: [ssh]}
  wall: {kind: firewall_group, ingress_policy: inward, firewall_ports: ["${uplink.port}"]}
  data: {kind: volume, size: 1, volume_type: multiattach}
)" + server("db", "count: 2, networks: [], volumes: [data]"));
        QVERIFY(m_text.contains("firewall_rules: [shop_ssh]") && m_text.contains("multiattach: true"));
    }

    void whatTheShorthandsCannotHoldStandsAlone()
    {
        SKIP_ON_LAB();
        verifyRoundTrip(network + R"(
  v6: {kind: subnet, network: net, cidr: "fd00:1::/64", ipv6_address_mode: slaac}
  back: {kind: network, mtu: 1400}
  back4: {kind: subnet, network: back, cidr: 10.2.0.0/24, gateway: 10.2.0.9, dns: [10.2.0.2], allocation_pools: [{start: 10.2.0.50, end: 10.2.0.99}]}
  leg: {kind: port, network: back, fixed_ips: [10.2.0.7]}
  edge: {kind: router, external_network: public, subnets: [v4], routes: [{destination: 10.9.0.0/16, nexthop: 10.1.0.5}]}
  edge_leg: {kind: router_interface, router: edge, port: leg}
  open: {kind: port, network: back, port_security_enabled: false}
  wide: {kind: port, network: net, fixed_ips: [10.1.0.7, 10.1.0.8], security_groups: []}
  root: {kind: volume, size: 1, image: stub}
  saved: {kind: volume_snapshot, volume: root}
  copy: {kind: volume, size: 2, snapshot: saved}
  apart: {kind: server_group, policy: anti-affinity}
  a: {kind: server, flavor: m1.tiny, boot_volume: root, server_group: apart, power_state: shutoff, tags: [x], networks: [{port: open}, net]}
  b: {kind: server, flavor: m1.tiny, image: stub, boot_volume: 1, volumes: [copy], networks: [back, {network: net, fixed_ip: 10.1.0.5, allowed_address_pairs: [10.8.0.0/16]}]}
  second: {kind: floating_ip, pool: public}
  second_to_b: {kind: floating_ip_association, floating_ip: second, server: b, fixed_ip_address: 10.1.0.5}
  third: {kind: floating_ip, pool: public}
  third_to_wide: {kind: floating_ip_association, floating_ip: third, port: wide, fixed_ip_address: 10.1.0.8}
  front: {kind: floating_ip, pool: public, port: "${lb.vip_port}"}
  lb:
    kind: load_balancer
    subnet: v4
    listeners:
      - {protocol: http, port: 80, default_pool: both}
      - {protocol: http, port: 81, default_pool: both}
      - {protocol: http, port: 82, members: [10.1.0.20, {address: 10.1.0.21, port: 8, weight: 2}], monitor: {url_path: /up, delay: 2}, pool: {session_persistence: SOURCE_IP}}
  both: {kind: lb_pool, load_balancer: lb, protocol: http}
  one: {kind: lb_member, pool: both, server: b, port: 80, subnet: back4}
  check: {kind: lb_monitor, pool: both, type: tcp}
  zone: {kind: dns_zone, name: example.org, email: ops@example.org}
  any: {kind: dns_recordset, zone: zone, name: "*", type: CNAME, records: [www]}
  text: {kind: dns_recordset, zone: zone, name: "@", type: TXT, records: ["v=spf1 -all"], ttl: 60}
)");
        QCOMPARE(m_leftOut, QStringList());
        for (const char *part :
             {"kind: router_interface", "kind: floating_ip_association", "kind: lb_pool", "kind: lb_member",
              "kind: lb_monitor", ".vip_port}", "power_state: shutoff", "boot_volume: {size: 1}",
              "boot_volume: shop_root", "snapshot: shop_saved", "security_groups: []"})
            VERIFY_WRITTEN(part);
    }

    void randomStacksComeBackWhole_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 8; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void randomStacksComeBackWhole()
    {
        SKIP_ON_LAB();
        QFETCH(int, seed);
        QRandomGenerator dice(seed);
        RandomStack stack(&dice);
        stack.edit();
        verifyRoundTrip(stack.text());
        QCOMPARE(m_leftOut, QStringList());
        QCOMPARE(m_stack->cloud().census(), stack.census());
    }
};

STACKWRIGHT_SUITE(ProjectImportTest)
#include "ProjectImportTest.moc"
