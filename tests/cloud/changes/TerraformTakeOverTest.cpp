#include "model/convert/terraform/TerraformImport.h"
#include "tests/cloud/changes/ChangeSuite.h"

using namespace sw;
using namespace sw::test;

class TerraformTakeOverTest : public ChangeSuite {
    Q_OBJECT

    /// As Terraform would have: Nova makes the server's port.
    void buildByHand()
    {
        Probe &someone = m_stack->someoneElse;
        someone.remember("stub", someone.list("image/images?name=stub", "images").at(0)["id"].toString());
        for (const QJsonValue flavor : someone.list("compute/flavors", "flavors")) {
            if (flavor["name"] == "m1.tiny")
                someone.remember("tiny", flavor["id"].toString());
        }
        someone.create("net", "network/networks", "{'network': {'name': 'lan'}}");
        someone.create("v4", "network/subnets",
                       "{'subnet': {'network_id': '$net', 'cidr': '10.1.0.0/24', 'ip_version': 4}}");
        someone.create("box", "compute/servers",
                       "{'server': {'name': 'box', 'imageRef': '$stub', 'flavorRef': '$tiny',"
                       " 'networks': [{'uuid': '$net'}], 'metadata': {'lab_boot_seconds': '0'}}}");
        QVERIFY(someone.waitForStatus("compute/servers/$box", "ACTIVE"));
    }

private slots:
    void theFirstPlanIsEmptyAndNoStepRunsAgain()
    {
        buildByHand();
        writeFile(m_stack->path("lan/main.tf"), R"(
            resource "openstack_networking_network_v2" "this" { name = "lan" }
            resource "openstack_networking_subnet_v2" "this" {
              count = 1
              network_id = openstack_networking_network_v2.this.id
              cidr = "10.1.0.0/24"
            }
            output "id" { value = openstack_networking_network_v2.this.id })");
        writeFile(m_stack->path("main.tf"), R"(
            module "lan" { source = "./lan" }
            resource "random_pet" "name" {}
            resource "openstack_compute_instance_v2" "box" {
              name = random_pet.name.id
              image_name = "stub"
              flavor_name = "m1.tiny"
              network { uuid = module.lan.id }
              provisioner "local-exec" { command = "touch ran" }
            }
            resource "null_resource" "note" {
              triggers = { release = "one", box = openstack_compute_instance_v2.box.id }
              provisioner "local-exec" { command = "touch ran" }
            })");
        const QString state = m_stack->someoneElse.expand(R"({"version": 4, "resources": [
            {"mode": "managed", "module": "module.lan", "type": "openstack_networking_network_v2", "name": "this",
             "instances": [{"attributes": {"id": "$net"}}]},
            {"mode": "managed", "module": "module.lan", "type": "openstack_networking_subnet_v2", "name": "this",
             "instances": [{"index_key": 0, "attributes": {"id": "$v4"}}]},
            {"mode": "managed", "type": "random_pet", "name": "name", "instances": [{"attributes": {"id": "box"}}]},
            {"mode": "managed", "type": "openstack_compute_instance_v2", "name": "box",
             "instances": [{"attributes": {"id": "$box"}}]},
            {"mode": "managed", "type": "null_resource", "name": "note", "instances": [{"attributes": {"id": "42"}}]}]})");
        const auto imported = convert::importTerraform(
            {m_stack->path({}), writeFile(m_stack->path("terraform.tfstate"), state.toUtf8())},
            m_stack->options.file);
        VERIFY_OK(imported);
        QVERIFY(imported->skipped.isEmpty());
        for (const convert::WrittenFile &file : imported->files)
            writeFile(file.path, file.content);

        verifyConverges({});
        QVERIFY(!QFile::exists(m_stack->path("ran")));
        m_stack->edit("release: one", "release: two");
        QCOMPARE(m_stack->planned(), QStringList{"update note"});
        VERIFY_SUCCEEDED(m_stack->destroy());
        QCOMPARE(m_stack->cloud().census(), QJsonObject());
    }
};

STACKWRIGHT_SUITE(TerraformTakeOverTest)
#include "TerraformTakeOverTest.moc"
