#include "model/convert/RkeImport.h"
#include "tests/model/convert/Converted.h"

using namespace sw;
using namespace sw::test;

class RkeImportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Converted imported(const QByteArray &text) const
    {
        return {convert::importRke(m_folder.filePath("rke/cluster.yml"), m_folder.filePath("out/stack.yaml"),
                                   [&](const QString &) { return text; })};
    }

private slots:
    void makesHostsAndACluster()
    {
        const Converted result = imported(R"(
cluster_name: shop
kubernetes_version: v1.32.4-rancher1-1
ssh_key_path: keys/id
bastion_host: {address: gate.example.org, user: admin, port: "2222"}
nodes:
  - {address: 10.0.0.1, user: rke, port: "22", role: [controlplane, etcd], internal_address: "", labels: {}}
  - {address: 10.0.0.2, user: rke, role: [worker], labels: {disk: ssd}, taints: [{key: gpu, value: "yes", effect: NoSchedule}]}
services:
  kube-api: {service_cluster_ip_range: 10.43.0.0/16, pod_security_policy: false, extra_args: {event-ttl: 2h}}
  kube-controller: {cluster_cidr: 10.42.0.0/16}
  kubelet: {cluster_domain: cluster.local, image: ""}
network: {plugin: flannel, options: {}}
)");
        VERIFY_WHOLE(result);
        QCOMPARE(codes(result.conversion.warnings), QStringList{"new-cluster"});
        QCOMPARE(result.field("cluster", "version"), Value("1.32"));
        QCOMPARE(result.field("cluster", "pod_network")["cidr"], Value("10.42.0.0/16"));
        QCOMPARE(result.field("bastion", "ssh")["port"], Value(2222));
        QCOMPARE(result.field("worker_1", "address"), Value("10.0.0.2"));
        QCOMPARE(result.field("worker_1", "ssh")["key"], Value("../rke/keys/id"));
        QCOMPARE(result.instance("control_1").references.value("ssh"), QStringList{"bastion"});
        for (const char *text :
             {"gpu=yes:NoSchedule", "disk: ssd", "event-ttl: 2h", "serviceSubnet: 10.43.0.0/16"})
            QVERIFY2(result.text.contains(text), text);
    }

    void reportsTheRest()
    {
        const Converted result = imported(R"(
kubernetes_version: v1.17.4-rancher1-1
nodes:
  - {address: 10.0.0.1, user: rke, role: [controlplane, worker], ssh_key: hunter2}
  - {address: 10.0.0.2, role: [etcd]}
network: {plugin: calico}
services: {etcd: {snapshot: true}}
cloud_provider: {name: openstack, openstackCloudProvider: {global: {password: hunter3}}}
)");
        VERIFY_VALID(result);
        QCOMPARE(result.skipped,
                 QStringList({"kubernetes_version", "the node 10.0.0.2", "network.plugin", "nodes[0].ssh_key",
                              "services.etcd.snapshot", "cloud_provider"}));
        QVERIFY(result.addresses().contains("cluster"));
        QVERIFY(!result.text.contains("hunter"));
    }

    void takesOtherSpellings()
    {
        const Converted result =
            imported("cluster_name: cafe\u0301s\n"
                     "kubernetes_version: v1.32.4-rancher1-1\n"
                     "ignore_docker_version: False\n"
                     "enable_cri_dockerd: no\n"
                     "nodes: [{address: 10.0.0.1, user: rke, role: [controlplane, etcd, worker]}]\n");
        VERIFY_WHOLE(result);
        QVERIFY(result.text.contains("\nname: caf\u00e9s\n"));
    }

    void refusesAnotherFile()
    {
        QCOMPARE(codes(imported("stackwright: 1").problems), QStringList{"not-a-cluster"});
    }
};

STACKWRIGHT_SUITE(RkeImportTest)
#include "RkeImportTest.moc"
