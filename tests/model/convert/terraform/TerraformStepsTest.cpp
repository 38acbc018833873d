#include "tests/model/convert/terraform/TerraformFolder.h"

using namespace sw;
using namespace sw::test;

class TerraformStepsTest : public QObject {
    Q_OBJECT

    static Value::List stepsOf(const TerraformFolder &folder, const QString &provision,
                               const char *key = "steps")
    {
        return folder.field(folder.at(provision).parts.value(0), key).asList();
    }

private slots:
    void aConnectionBecomesItsServersLogin()
    {
        TerraformFolder folder;
        folder.write("site/index.html", "hi");
        folder.convert(R"(
            resource "os_compute_instance_v2" "gate" {
              image_name = "i"
              flavor_name = "f"
              network { name = "lan" }
            }
            resource "os_networking_floatingip_v2" "front" { pool = "public" }
            resource "os_compute_floatingip_associate_v2" "link" {
              floating_ip = os_networking_floatingip_v2.front.address
              instance_id = os_compute_instance_v2.gate.id
            }
            resource "os_compute_instance_v2" "web" {
              count = 2
              name = "web-${count.index}"
              image_name = "i"
              flavor_name = "f"
              network { name = "lan" }
              connection {
                host = self.access_ip_v4
                user = "debian"
                private_key = file("~/.ssh/deploy")
                bastion_host = os_networking_floatingip_v2.front.address
                bastion_user = "admin"
              }
              provisioner "file" {
                source = "site"
                destination = "/srv"
              }
              provisioner "remote-exec" { inline = ["false", "echo $${HOME} ${self.name}"] }
              provisioner "local-exec" {
                when = destroy
                on_failure = continue
                command = "true"
              }
            }
            resource "null_resource" "after" {
              triggers = { who = os_compute_instance_v2.web[0].name }
              provisioner "local-exec" { command = "echo ${self.triggers.who}" }
            })");
        VERIFY_WHOLE(folder);
        QCOMPARE(folder.at("web_setup[1]").references["hosts"], QStringList{"web[1]"});
        QCOMPARE(folder.at("web[1]").references["ssh"], QStringList{"gate"});
        QCOMPARE(folder.field("web[1]", "ssh")["key"], Value("~/.ssh/deploy"));
        QCOMPARE(folder.field("gate", "ssh")["user"], Value("admin"));
        const Value::List steps = stepsOf(folder, "web_setup[1]");
        QCOMPARE(steps.value(0)["upload"]["to"], Value("/srv/site"));
        QCOMPARE(steps.value(1)["run"], Value("set +e\nfalse\necho ${HOME} web-1\n"));
        QCOMPARE(stepsOf(folder, "web_setup[1]", "on_destroy").value(0)["on_failure"], Value("continue"));
        QCOMPARE(stepsOf(folder, "after").value(0)["local"], Value("cd '../source'\necho web-0"));
        QVERIFY(folder.text.contains("depends_on: [web_setup]"));
    }

    void installersGetTheirHosts()
    {
        TerraformFolder folder;
        folder.convert(R"(
            resource "dockermachine_generic" "box" {
              name = "box"
              generic_ip_address = "192.0.2.1"
              generic_ssh_user = "ubuntu"
              engine_storage_driver = "overlay2"
            }
            resource "rke_cluster" "k8s" {
              kubernetes_version = "v1.33.2-rancher1-1"
              nodes {
                address = "192.0.2.2"
                user = "ubuntu"
                role = ["controlplane", "etcd"]
              }
              dynamic "nodes" {
                for_each = ["192.0.2.3", "192.0.2.4"]
                content {
                  address = nodes.value
                  user = "ubuntu"
                  role = ["worker"]
                }
              }
            }
            output "config" { value = rke_cluster.k8s.kube_config_yaml })");
        VERIFY_WHOLE(folder);
        QCOMPARE(folder.at("box").machines, QStringList{"box_host"});
        QCOMPARE(folder.field("box", "storage_driver"), Value("overlay2"));
        QCOMPARE(folder.field("k8s", "version"), Value("1.33"));
        QCOMPARE(folder.at("k8s").references["workers"].size(), 2);
        QCOMPARE(folder.field("k8s_node_2[1]", "address"), Value("192.0.2.4"));
        QVERIFY(codes(folder.problems).contains("new-cluster"));
    }

    void filesThatTerraformIgnoresAreIgnored()
    {
        TerraformFolder folder;
        folder.write("old.TF", "not HCL");
        folder.write("terraform.tfvars.JSON", "{}");
        folder.convert(R"(resource "os_networking_network_v2" "app" {})");
        VERIFY_WHOLE(folder);
    }

    void pathsFromADriveStayAsTheyAre()
    {
        TerraformFolder folder;
        folder.convert(R"(
            variable "place" { default = "notes.txt" }
            resource "local_file" "fixed" {
              filename = "C:/notes/a.txt"
              content = "a"
            }
            resource "local_file" "chosen" {
              filename = var.place
              content = "b"
            })");
        VERIFY_WHOLE(folder);
        QCOMPARE(folder.field("fixed", "path"), Value("C:/notes/a.txt"));
        QCOMPARE(folder.field("chosen", "path"), Value("../source/notes.txt"));
        folder.check({.typed = {{"place", "D:/b.txt"}}});
        QCOMPARE(folder.field("chosen", "path"), Value("D:/b.txt"));
    }

    void helpersBecomeOurOwnKinds()
    {
        TerraformFolder folder;
        folder.convert(R"(
            resource "tls_private_key" "ssh" { algorithm = "RSA" }
            resource "os_compute_keypair_v2" "pair" { public_key = tls_private_key.ssh.public_key_openssh }
            resource "local_sensitive_file" "pem" {
              filename = "${path.module}/key.pem"
              content = tls_private_key.ssh.private_key_pem
            }
            resource "random_id" "suffix" { byte_length = 4 }
            resource "random_string" "pin" {
              length = 6
              upper = false
              lower = false
              special = false
            }
            resource "terraform_data" "note" { input = random_id.suffix.hex }
            output "note" { value = terraform_data.note.output })");
        VERIFY_WHOLE(folder);
        QVERIFY(!folder.at("ssh").kind);
        QCOMPARE(folder.at("pem").dependencies, QStringList{"pair"});
        QCOMPARE(folder.field("pem", "path"), Value("../source/key.pem"));
        QCOMPARE(folder.field("pem", "mode"), Value("0600"));
        QCOMPARE(folder.field("suffix", "length"), Value(8));
        QCOMPARE(folder.field("pin", "characters"), Value("0123456789"));
    }
};

STACKWRIGHT_SUITE(TerraformStepsTest)
#include "TerraformStepsTest.moc"
