#include "model/Limits.h"
#include "model/values/ValueText.h"
#include "tests/model/convert/terraform/TerraformFolder.h"

using namespace sw;
using namespace sw::test;

class TerraformImportTest : public QObject {
    Q_OBJECT

    static QByteArray server(const QByteArray &more)
    {
        return "resource \"os_compute_instance_v2\" \"web\" {\n flavor_name = \"small\"\n" + more + "\n}\n";
    }

private slots:
    void structureIsCarriedOverAsSuch()
    {
        TerraformFolder folder;
        folder.write("net/main.tf", R"(
            variable "name" {}
            resource "openstack_networking_network_v2" "this" { name = var.name }
            output "id" { value = openstack_networking_network_v2.this.id })");
        folder.write("terraform.tfvars", "size = 2");
        folder.write("prod.tfvars", "size = 3");
        folder.convert(R"(
            variable "size" { default = 1 }
            variable "image" { type = string }
            module "lan" {
              source = "./net"
              for_each = toset(["a", "b"])
              name = each.key
            }
            resource "os_networking_floatingip_v2" "web" { pool = "public" }
            resource "os_compute_floatingip_associate_v2" "web" {
              floating_ip = os_networking_floatingip_v2.web.address
              instance_id = element(os_compute_instance_v2.web.*.id, 1)
            }
            output "ips" { value = os_compute_instance_v2.web[*].network[0].fixed_ip_v4 }
            )" + server(R"(
              count = var.size
              image_name = var.image
              security_groups = ["default"]
              dynamic "network" {
                for_each = module.lan
                content { uuid = network.value.id }
              }
              lifecycle {
                prevent_destroy = true
                ignore_changes = [image_id, user_data]
              })"));
        VERIFY_WHOLE(folder);
        QVERIFY(folder.text.contains("count: ${var.size}"));
        QVERIFY(folder.text.contains("web[*].networks[0].ipv4"));
        QVERIFY(folder.field("web[1]", "image").isUnknown());
        QVERIFY(!folder.at("web[2]").kind);
        QVERIFY(folder.at("web[1]").lifecycle.protect);
        QCOMPARE(folder.at("web[1]").lifecycle.ignored, QStringList({"image", "user_data"}));
        QCOMPARE(folder.at("web[1]").parts.size(), 2);
        QCOMPARE(folder.field("lan[\"b\"].this", "name"), Value("b"));
        QCOMPARE(folder.at("web_floating_ip_association").references["server"], QStringList{"web[1]"});
        folder.check({.environment = "prod"});
        QVERIFY(folder.at("web[2]").kind);
    }

    void filtersAndL7PoliciesCarryOver()
    {
        TerraformFolder folder;
        folder.convert(R"(
data "os_networking_network_v2" "outside" { external = true }
resource "os_networking_network_v2" "net" { shared = "true" }
resource "os_networking_secgroup_v2" "wall" { delete_default_rules = true }
resource "os_blockstorage_volume_v3" "disk" {
  size        = 1
  multiattach = true
}
resource "os_networking_router_interface_v2" "uplink" {
  router_id = "edge"
  subnet_id = "inner"
}
resource "os_fw_rule_v2" "ssh" {
  protocol          = "tcp"
  destination_port  = "22"
  source_ip_address = "fd00::/8"
  enabled           = "false"
}
resource "os_fw_policy_v2" "inward" { rules = [os_fw_rule_v2.ssh.id] }
resource "os_fw_group_v2" "guard" {
  ingress_firewall_policy_id = os_fw_policy_v2.inward.id
  ports                      = [os_networking_router_interface_v2.uplink.id]
}
resource "os_lb_l7policy_v2" "api" {
  listener_id      = "web"
  action           = "REDIRECT_TO_POOL"
  redirect_pool_id = "workers"
}
resource "os_lb_l7rule_v2" "prefix" {
  l7policy_id  = os_lb_l7policy_v2.api.id
  type         = "PATH"
  compare_type = "STARTS_WITH"
  value        = "/api"
}
)");
        VERIFY_WHOLE(folder);
        QCOMPARE(folder.field("net", "shared"), true);
        QVERIFY(folder.text.contains("existing: {external: true}"));
        QCOMPARE(folder.field("wall", "delete_default_rules"), true);
        QCOMPARE(folder.field("disk", "multiattach"), true);
        QCOMPARE(folder.field("ssh", "admin_state_up"), false);
        QCOMPARE(folder.field("ssh", "ip_version"), 6);
        QCOMPARE(folder.at("inward").references.value("firewall_rules"), QStringList{"ssh"});
        QVERIFY(folder.text.contains("${uplink.port}"));
        QCOMPARE(folder.at("prefix").references.value("l7policy"), QStringList{"api"});
    }

    void aFirewallRuleGoesWhole()
    {
        TerraformFolder folder;
        folder.convert(R"(
resource "os_fw_rule_v2" "unsaid" { source_ip_address = no_such_function() }
resource "os_fw_rule_v2" "invalid" { source_ip_address = "nowhere" }
)");
        QVERIFY(folder.skipped.contains("openstack_fw_rule_v2.unsaid"));
        QVERIFY(folder.skipped.contains("openstack_fw_rule_v2.invalid"));
        QVERIFY(folder.plan.objects.isEmpty());
    }

    void aPreconditionStillGuards()
    {
        TerraformFolder folder;
        folder.convert(R"(
variable "sizes" { default = [1, 2] }
variable "most" { default = 5 }
resource "os_blockstorage_volume_v3" "disk" {
  count = length(var.sizes)
  size  = var.sizes[count.index]
  lifecycle {
    precondition {
      condition     = var.sizes[count.index] <= var.most
      error_message = "At most ${var.most} GiB."
    }
  }
}
)");
        VERIFY_WHOLE(folder);
        folder.check({.typed = {{"most", "1"}}});
        QCOMPARE(codes(folder.problems), {"precondition-failed"});
        QVERIFY(folder.problems.first().message.startsWith("disk[1] "));
        QCOMPARE(folder.problems.first().hint, "At most 1 GiB.");
    }

    void aRuleLetsTheSameThrough_data()
    {
        QTest::addColumn<QByteArray>("values");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *values, const char *expected) {
            QTest::newRow(expected) << QByteArray(values) << QString(expected);
        };
        row(R"("ingress", "IPv4", "tcp", 22, 22, "10.0.0.0/8")",
            "direction=ingress ethertype=IPv4 from=10.0.0.0/8 port=22 protocol=tcp");
        row(R"("ingress", "IPv6", "udp", 80, 90, null)",
            "direction=ingress ethertype=IPv6 from=::/0 port=80-90 protocol=udp");
        row(R"("egress", "IPv4", "", 0, 0, "")", "direction=egress ethertype=IPv4 to=0.0.0.0/0");
        row(R"("ingress", "IPv4", "icmp", 8, 0, "0.0.0.0/0")",
            "direction=ingress ethertype=IPv4 from=0.0.0.0/0 icmp_type=8 protocol=icmp");
    }

    void aRuleLetsTheSameThrough()
    {
        QFETCH(QByteArray, values);
        const QByteArrayList names{"direction",      "ethertype",      "protocol",
                                   "port_range_min", "port_range_max", "remote_ip_prefix"};
        QByteArray written;
        QByteArray computed;
        for (qsizetype index = 0; index < names.size(); ++index) {
            written += names[index] + " = " + values.split(',')[index] + '\n';
            computed += names[index] + " = var.rule[" + QByteArray::number(index) + "]\n";
        }
        for (const QByteArray &arguments : {written, computed}) {
            TerraformFolder folder;
            folder.convert("variable \"rule\" { default = [" + values
                           + "] }\nresource \"os_networking_secgroup_rule_v2\" \"r\" {\n"
                             "security_group_id = \"g\"\n"
                           + arguments + '}');
            VERIFY_WHOLE(folder);
            QStringList fields;
            const Value::Map all = folder.at("r").fields;
            for (const auto &[key, value] : all.asKeyValueRange()) {
                if (key != "security_group")
                    fields += key + '=' + scalarText(value).value_or("?");
            }
            QTEST(fields.join(' '), "expected");
        }
    }

    void disksKeepTheirLifetime()
    {
        const QByteArray disk =
            "network { name = \"lan\" }\nblock_device {\n uuid = \"debian\"\n source_type = \"image\"\n"
            "destination_type = \"volume\"\n volume_size = 20\n boot_index = 0\n";
        TerraformFolder along;
        along.convert(server(disk + "delete_on_termination = true\n}"));
        VERIFY_WHOLE(along);
        QCOMPARE(along.field("web.boot_volume[\"root\"]", "size"), Value(20));
        TerraformFolder kept;
        kept.convert(server(disk + '}'));
        VERIFY_WHOLE(kept);
        QVERIFY(kept.at("web_root").lifecycle.keep);
        QCOMPARE(kept.field("web_root", "image"), Value("debian"));
    }

    void filesAreFoundFromTheNewPlace()
    {
        TerraformFolder folder;
        folder.write("init.tpl", "hello ${who}");
        folder.write("who.txt", "you");
        folder.convert(
            R"(
            variable "file" { default = "who.txt" }
            variable "key" { default = "gone.pub" }
            resource "os_compute_keypair_v2" "key" { public_key = file(var.key) }
            data "template_file" "init" {
              count = 2
              template = "${file("${path.module}/init.tpl")}"
              vars { who = "${file(var.file)}${count.index}" }
            }
            data "template_cloudinit_config" "all" {
              part {
                content_type = "text/x-shellscript"
                content = "${data.template_file.init.1.rendered}"
              }
            })"
            "\n"
            + server(
                "image_name = \"i\"\nnetwork { name = \"n\" }\nuser_data = base64encode(data.template_cloudinit_config.all.rendered)"));
        VERIFY_WHOLE(folder);
        QVERIFY(folder.field("web", "user_data")
                    .asString()
                    .endsWith("text/x-shellscript\n\nhello you1\n--MIMEBOUNDARY--\n"));
        QVERIFY(codes(folder.problems).contains("file-missing"));
        QVERIFY(folder.field("key", "public_key").isUnknown());
    }

    void anEmptyDefaultThatCannotWorkBecomesRequired()
    {
        TerraformFolder folder;
        folder.convert(
            "variable \"zone\" { default = \"\" }\nvariable \"image\" { default = \"\" }\n"
            + server("image_name = var.image\navailability_zone = var.zone\nnetwork { name = \"lan\" }"));
        VERIFY_WHOLE(folder);
        QVERIFY(folder.field("web", "image").isUnknown());
        QVERIFY(folder.field("web", "availability_zone").isNull());
    }

    void whatMustBeGivenBecomesRequired()
    {
        TerraformFolder folder;
        folder.convert(R"(
variable "key" { default = "keys/absent" }
variable "sizes" { default = {} }
variable "labels" { default = {} }
resource "os_compute_keypair_v2" "pair" { public_key = file("${var.key}.pub") }
resource "os_blockstorage_volume_v3" "disk" {
  size     = var.sizes["data"]
  metadata = var.labels
}
)");
        VERIFY_WHOLE(folder);
        QVERIFY(folder.field("pair", "public_key").isUnknown());
        QVERIFY(folder.text.contains("Its default was \"keys/absent\""));
        QVERIFY(folder.field("disk", "size").isUnknown());
        QVERIFY(folder.field("disk", "metadata").isKnown());
    }

    void whatIsLeftOutIsNamedAndTheRestStays()
    {
        TerraformFolder folder;
        folder.convert(R"(
            module "far" { source = "acme/far/openstack" }
            resource "acme_net" "lan" {}
            resource "os_networking_port_v2" "p" {
              network_id = acme_net.lan.id
              description = nosuch("x")
              value_specs = { a = 1 }
              qos_policy_id = ""
            }
            output "id" { value = acme_net.lan.id })");
        QCOMPARE(folder.skipped,
                 QStringList({"module.far", "acme_net.lan", "openstack_networking_port_v2.p.description",
                              "openstack_networking_port_v2.p.value_specs", "output.id.value"}));
        QVERIFY(!hasErrors(folder.problems));
        QCOMPARE(folder.text.count("LEFT OUT"), 5);
        QVERIFY(folder.text.contains("network: ${var.lan.id}"));
    }

    void aVariableStandsInForASearchOrADownload()
    {
        TerraformFolder folder;
        folder.convert(
            R"(
            data "os_networking_network_v2" "out" { transparent_vlan = true }
            resource "os_images_image_v2" "disk" {
              image_source_url = "somewhere"
              disk_format = "raw"
            }
            )"
            + server(
                "image_id = os_images_image_v2.disk.id\nnetwork { uuid = data.os_networking_network_v2.out.id }"));
        QCOMPARE(folder.skipped, QStringList({"data.openstack_networking_network_v2.out.transparent_vlan",
                                              "openstack_images_image_v2.disk.image_source_url"}));
        QVERIFY(!hasErrors(folder.problems));
        QVERIFY(folder.at("web").dependencies.contains("disk"));
        QVERIFY(folder.text.contains("existing: ${var.out}"));
    }

    void aStateGivesIdsAndNoSecret_data()
    {
        QTest::addColumn<QByteArray>("state");
        QTest::newRow("3") << QByteArray(R"({"version": 3, "modules": [
            {"path": ["root"], "resources": {
              "random_password.db": {"primary": {"id": "hunter2!", "attributes": {"result": "hunter2!"}}},
              "os_compute_keypair_v2.key": {"primary": {"id": "k", "attributes": {"private_key": "hunter2!", "public_key": "ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAAAgQC7"}}},
              "os_networking_router_v2.gone": {"primary": {"id": "r"}}}},
            {"path": ["root", "lan"], "resources": {
              "os_networking_network_v2.this.0": {"primary": {"id": "n0"}}, "os_networking_network_v2.this.1": {"primary": {"id": "n1"}}}}]})");
        QTest::newRow("4") << QByteArray(R"({"version": 4, "resources": [
            {"mode": "managed", "type": "random_password", "name": "db", "instances": [{"attributes": {"id": "none", "result": "hunter2!"}}]},
            {"mode": "managed", "type": "os_compute_keypair_v2", "name": "key", "instances": [{"attributes": {"id": "k", "private_key": "hunter2!", "public_key": "ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAAAgQC7"}}]},
            {"mode": "managed", "type": "os_networking_router_v2", "name": "gone", "instances": [{"attributes": {"id": "r"}}]},
            {"mode": "managed", "module": "module.lan", "type": "os_networking_network_v2", "name": "this", "instances": [
              {"index_key": 0, "attributes": {"id": "n0"}}, {"index_key": 1, "attributes": {"id": "n1"}}]}]})");
    }

    void aStateGivesIdsAndNoSecret()
    {
        QFETCH(QByteArray, state);
        TerraformFolder folder;
        folder.write("net/main.tf", R"(resource "openstack_networking_network_v2" "this" { count = 3 })");
        folder.convert(R"(
            module "lan" { source = "./net" }
            resource "random_password" "db" { length = 8 }
            resource "os_compute_keypair_v2" "key" { name = "k" }
            locals { both = [random_password.db.result, os_compute_keypair_v2.key.private_key] })",
                       state);
        QVERIFY2(!hasErrors(folder.problems), qPrintable(toString(folder.problems)));
        QCOMPARE(folder.skipped, QStringList{"openstack_networking_router_v2.gone"});
        QVERIFY(!folder.text.contains("hunter2"));
        QCOMPARE(folder.text.count("sensitive: true"), 2);
        QCOMPARE(folder.at("key").lifecycle.adopt, "k");
        QCOMPARE(folder.at("lan.this[1]").lifecycle.adopt, "n1");
        QVERIFY(folder.at("lan.this[2]").kind && folder.at("lan.this[2]").lifecycle.adopt.isEmpty());
    }

    void aDrawnValueIsASecretByItsUse()
    {
        const QByteArray main = R"(
            resource "random_string" "a" { length = 8 }
            resource "random_string" "b" { length = 8 }
            resource "random_id" "c" { byte_length = 4 }
            resource "random_string" "suffix" { length = 4 }
            resource "os_networking_network_v2" "app" { name = "app-${random_string.suffix.result}" }
            resource "local_sensitive_file" "pin" {
              filename = "pin"
              content = "hunter4\n"
            }
            locals { both = ["DB_PASSWORD=${random_string.a.result}", random_string.b.result] }
            output "c" {
              value = random_id.c.hex
              sensitive = true
            })";
        TerraformFolder folder;
        folder.convert(main, R"({"version": 4, "resources": [
            {"type": "random_string", "name": "a", "instances": [{"attributes": {"result": "hunter1"}}]},
            {"type": "random_string", "name": "b", "instances": [{"attributes": {"result": "hunter2", "special": true}}]},
            {"type": "random_id", "name": "c", "instances": [{"attributes": {"hex": "hunter3"}}]},
            {"type": "random_string", "name": "suffix", "instances": [{"attributes": {"result": "wxyz", "special": false}}]}]})");
        VERIFY_WHOLE(folder);
        QVERIFY2(!folder.text.contains("hunter"), qPrintable(folder.text));
        QCOMPARE(folder.at("suffix").lifecycle.adopt, "wxyz");

        folder.convert(main, R"({"version": 4, "resources": []})");
        QCOMPARE(codes(folder.problems), QStringList{"invalid-state"});
    }

    void aStateMayBeLargerThanASourceFile()
    {
        TerraformFolder folder;
        folder.convert(R"(resource "os_networking_network_v2" "app" {})",
                       R"({"version": 4, "resources": [{"mode": "managed", "type": "os_networking_network_v2",
                           "name": "app", "instances": [{"attributes": {"id": "n0"}}]}]})"
                           + QByteArray(limits::fileBytes, ' '));
        VERIFY_WHOLE(folder);
        QCOMPARE(folder.at("app").lifecycle.adopt, "n0");
    }

    void theStackIsNamedAfterATellingFolder()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("shop/terraform/main.tf"), "locals {}");
        const auto result =
            convert::importTerraform({folder.filePath("shop/terraform")}, folder.filePath("s.yaml"));
        VERIFY_OK(result);
        QVERIFY(result->files.first().content.contains("\nname: shop\n"));
    }

    void anotherFileIsNoState()
    {
        for (const char *state : {"{\"version\": 5}", "{", "{\"version\": 3, \"backend\": {}}"}) {
            TerraformFolder folder;
            folder.convert({}, state);
            QCOMPARE(codes(folder.problems), QStringList{"invalid-state"});
        }
    }
};

STACKWRIGHT_SUITE(TerraformImportTest)
#include "TerraformImportTest.moc"
