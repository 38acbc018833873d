#include "model/convert/export/Export.h"
#include "model/convert/heat/HeatImport.h"
#include "tests/model/convert/Converted.h"

using namespace sw;
using namespace sw::test;

class StackExportTest : public QObject {
    Q_OBJECT

private slots:
    void writesTerraform();
    void writesImportBlocks();
    void heatComesBackTheSame();
    void reportsWhatCannotBeWritten();
    void writesFiltersAndSharedDisks();
};

namespace {

const QByteArray exportedStack = R"(
stackwright: 1
name: ${var.name}
variables:
  name: {type: string, default: shop}
  servers: {type: number, default: 2}
  range: {type: string, default: 10.0.0.0/24}
  pin: {type: string, sensitive: true, default: hunter2}
resources:
  net: {kind: network}
  v4: {kind: subnet, network: net, cidr: "${var.range}"}
  gate: {kind: router, external_network: public, subnets: [v4]}
  wall:
    kind: security_group
    rules:
      - {protocol: tcp, port: 80-81, from: "${front.address}/32"}
      - {direction: egress, to: 0.0.0.0/0}
  web:
    kind: server
    count: ${var.servers}
    image: debian
    flavor: small
    networks: [net]
    security_groups: [wall, {existing: default}]
    user_data: "#!/bin/sh\necho $${HOME} ${var.pin}\n"
  front: {kind: floating_ip, pool: public, server: "web[1]"}
outputs:
  url: http://${web[0].ip}/
)";

Inputs inputsOf(const QByteArray &text)
{
    Diagnostics problems;
    const Inputs inputs = bindVariables(parseStack(text, "stack.yaml", problems), {}, problems);
    problems += checkOffline(inputs).diagnostics;
    if (hasErrors(problems))
        QTest::qFail(qPrintable(toString(problems)), __FILE__, __LINE__);
    return inputs;
}

QStringList skippedIn(const convert::Conversion &conversion)
{
    QStringList all;
    for (const convert::Omission &omission : conversion.skipped)
        all += omission.what;
    all.sort();
    return all;
}

void verifyHolds(const convert::Conversion &conversion, const QStringList &pieces)
{
    const QString text = QString::fromUtf8(conversion.files.first().content);
    for (const QString &piece : pieces)
        QVERIFY2(text.simplified().contains(piece), qPrintable(piece + '\n' + text));
    QVERIFY(!text.contains("hunter"));
}

} // namespace

void StackExportTest::writesTerraform()
{
    const convert::Conversion result = convert::exportTerraform(inputsOf(exportedStack), "/out");
    QCOMPARE(skippedIn(result), QStringList());
    QCOMPARE(result.files.first().path, "/out/main.tf");
    verifyHolds(result, {R"(variable "range" { type = string default = "10.0.0.0/24" })",
                         R"(variable "pin" { type = string sensitive = true })", "cidr = var.range",
                         R"(name = "${var.name}-web-1")", "echo $${HOME} ${var.pin} EOT",
                         R"(remote_ip_prefix = "${openstack_networking_floatingip_v2.front.address}/32")",
                         "port_range_min = 80 port_range_max = 81",
                         "data.openstack_networking_secgroup_v2.default.id]",
                         "port_id = openstack_networking_port_v2.web_1_port.id",
                         "depends_on = [openstack_networking_router_interface_v2.gate_interface",
                         R"("http://${openstack_networking_port_v2.web_0_port.all_fixed_ips[0]}/")"});
    QVERIFY(!result.files.first().content.contains("egress"));
    QVERIFY(result.warnings.first().message.endsWith(": servers"));
}

void StackExportTest::writesImportBlocks()
{
    const convert::LiveObjects live{
        {"web[0]", "S"}, {"web[0].networks[\"net\"]", "P"}, {"gate.subnets[\"v4\"]", "R/subnet_id/V"}};
    const convert::Conversion result = convert::exportTerraform(inputsOf(exportedStack), "/out.tf", live);
    verifyHolds(result,
                {R"(import { to = openstack_compute_instance_v2.web_0 id = "S" })",
                 R"(import { to = openstack_networking_port_v2.web_0_port id = "P" })",
                 "id = data.openstack_networking_port_v2.gate_interface_live.id", R"(device_id = "R")"});
    QCOMPARE(result.files.first().content.count("import {"), 3);
}

void StackExportTest::heatComesBackTheSame()
{
    const QTemporaryDir folder;
    const convert::Conversion hot = convert::exportHeat(inputsOf(exportedStack), folder.filePath("hot.yaml"));
    QCOMPARE(skippedIn(hot), QStringList());
    verifyHolds(hot, {"pin: {type: string, hidden: true}", "echo ${HOME} <pin>"});
    const Converted back(convert::importHeat({"hot.yaml"}, folder.filePath("back.yaml"),
                                             [&](const QString &) { return hot.files.first().content; }),
                         {.typed = {{"name", "other"}, {"pin", "1234"}}});
    VERIFY_WHOLE(back);
    QCOMPARE(back.conversion.converted, hot.converted);
    QCOMPARE(back.field("web_1", "name"), Value("other-web-1"));
    QCOMPARE(back.field("web_1", "user_data"), Value("#!/bin/sh\necho ${HOME} 1234\n"));
    QCOMPARE(back.field("wall_rule", "port"), Value("80-81"));
    QCOMPARE(back.instance("front_association").references.value("port"), QStringList{"web_1_port"});
}

void StackExportTest::reportsWhatCannotBeWritten()
{
    const Inputs inputs = inputsOf(R"yaml(
stackwright: 1
name: shop
variables:
  many: {type: number}
  tier: {type: string, default: dev}
  pin: {type: string, sensitive: true, default: hunter2}
resources:
  net: {kind: network, description: "${var.tier == \"prod\" ? 1 : 2} ${var.tier}"}
  disks: {kind: volume, count: "${var.many}", size: 1}
  web:
    kind: server
    image: debian
    flavor: small
    networks: [net]
    rolling: 1
    user_data: ${base64encode(var.pin)}
    metadata: {a: "${upper(net.id)}"}
  setup: {kind: provision, hosts: [web], steps: [uptime]}
outputs:
  fixed: ${sensitive("hunter3")}
  results: ${setup.results}
)yaml");
    for (const convert::Conversion &result :
         {convert::exportTerraform(inputs, "/out"), convert::exportHeat(inputs, "/out")}) {
        QCOMPARE(skippedIn(result), QStringList({"disks[?]", "outputs.fixed", "outputs.results", "setup",
                                                 "web.metadata", "web.rolling", "web.user_data"}));
        QCOMPARE(result.files.first().content.count("# LEFT OUT"), 7);
        verifyHolds(result, {"2 dev"});
    }
}

void StackExportTest::writesFiltersAndSharedDisks()
{
    const Inputs inputs = inputsOf(R"yaml(
stackwright: 1
name: shop
resources:
  net: {kind: network, shared: true, preconditions: [{condition: true}]}
  wall: {kind: security_group, delete_default_rules: true, rules: [{direction: egress, to: 0.0.0.0/0}]}
  peers: {kind: security_group, rules: [{from_group: peers}]}
  disk: {kind: volume, size: 1, volume_type: many, multiattach: true}
  db: {kind: server, image: debian, flavor: small, networks: [], volumes: [disk]}
  ssh: {kind: firewall_rule, protocol: tcp, destination_port: 22-23, admin_state_up: false}
  inward: {kind: firewall_policy, firewall_rules: [ssh]}
  guard: {kind: firewall_group, ingress_policy: inward}
  lb: {kind: load_balancer, network: net}
  web: {kind: lb_listener, load_balancer: lb, protocol: HTTP, port: 80}
  deny: {kind: lb_l7policy, listener: web, action: REJECT}
  admin: {kind: lb_l7rule, l7policy: deny, type: PATH, compare_type: EQUAL_TO, value: /admin}
)yaml");
    const convert::Conversion hcl = convert::exportTerraform(inputs, "/out");
    QCOMPARE(skippedIn(hcl), QStringList{"net.preconditions"});
    verifyHolds(hcl,
                {"shared = true", "delete_default_rules = true", R"(direction = "egress")",
                 "volume_id = openstack_blockstorage_volume_v3.disk.id multiattach = true",
                 R"(destination_port = "22:23" enabled = false)", "rules = [openstack_fw_rule_v2.ssh.id]",
                 "ingress_firewall_policy_id = openstack_fw_policy_v2.inward.id",
                 "l7policy_id = openstack_lb_l7policy_v2.deny.id"});
    QCOMPARE(hcl.files.first().content.count("multiattach"), 1);

    const convert::Conversion hot = convert::exportHeat(inputs, "/out");
    QCOMPARE(skippedIn(hot), QStringList({"guard", "inward", "lb.network", "net.preconditions", "ssh",
                                          "wall.delete_default_rules"}));
    verifyHolds(hot, {"shared: true", "type: OS::Octavia::L7Rule", "remote_mode: remote_group_id"});
    QVERIFY(!hot.files.first().content.contains("SecurityGroupRule"));
    // Heat would fail on a rule that the group has already.
    QVERIFY(!hot.files.first().content.contains("egress"));
}

STACKWRIGHT_SUITE(StackExportTest)
#include "StackExportTest.moc"
