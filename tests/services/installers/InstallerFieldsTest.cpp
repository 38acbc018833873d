#include "model/kinds/Kind.h"
#include "model/yaml/Yaml.h"
#include "tests/model/planning/Offline.h"

using namespace sw;

namespace {

/// `lines` start at line 7.
Plan checkedWithHosts(const QByteArray &kind, const QByteArray &lines)
{
    return test::checked(
        test::stackHeader
        + "resources:\n  m: {kind: host, count: 4, address: 'm${count.index}'}\n  it:\n    kind: " + kind
        + "\n    " + QByteArray(lines).replace("\n", "\n    ") + '\n');
}

const QByteArray smallCluster = "version: 1.34\ncontrol_plane: ['m[0]']\n";

} // namespace

class InstallerFieldsTest : public QObject {
    Q_OBJECT

private slots:
    void aLoginMakesTheScriptsAddressSensitive()
    {
        const Plan plan =
            checkedWithHosts("docker_host", "host: m[0]\ninstall_url: https://me:secret@example.com/get");
        QVERIFY(test::instanceAt(plan, "it").fields["install_url"].holdsSecret());
    }

    void refusesWithThePlace_data()
    {
        QTest::addColumn<QByteArray>("kind");
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QString>("expected");
        const auto docker = [](const char *name, const QByteArray &lines, const char *expected) {
            QTest::newRow(name) << QByteArray("docker_host") << QByteArray("host: m[0]\n" + lines)
                                << expected;
        };
        const auto cluster = [](const char *name, const QByteArray &lines, const char *expected) {
            QTest::newRow(name) << QByteArray("kubernetes_cluster") << lines << expected;
        };
        docker("driver", "storage_driver: over lay", "8 invalid-value");
        docker("mirror", "registry_mirrors:\n- https://a.example\n- b.example", "10 invalid-value");
        docker("script", "install_url: get.docker.com", "8 invalid-value");
        docker("plain http", "install_url: http://example.com/get.sh", "8 insecure-url");
        docker("names without a port", "tls_names: ['fd00::1']", "8 missing-field");
        docker("the swarm's port", "swarm: manager\ntls_port: 2377", "9 invalid-value");
        cluster("two in control", "version: 1.34\ncontrol_plane: ['m[0]', 'm[1]']", "8 control-plane-size");
        cluster("patches", smallCluster + "kubeadm: {JoinConfiguration: {patches: {directory: /p}}}",
                "9 not-supported");
        cluster("a range for one node",
                smallCluster + "workers: ['m[1]']\npod_network: {cidr: 10.244.0.0/24}", "10 invalid-value");
        cluster("none in control", "version: 1.34\ncontrol_plane: []", "8 control-plane-size");
        cluster("listed twice", smallCluster + "workers:\n- m[0]", "10 node-listed-twice");
        cluster("old version", "version: 1.30\ncontrol_plane: ['m[0]']", "7 invalid-value");
        cluster("taint", smallCluster + "workers:\n- hosts: ['m[1]']\n  taints:\n  - a:NoSchedule\n  - a=b",
                "13 invalid-value");
        cluster("label",
                smallCluster + "workers:\n- hosts: ['m[1]']\n  labels:\n    ok: ''\n    bad: two words",
                "13 invalid-value");
        cluster("source", smallCluster + "package_source: sytem", "9 invalid-value");
        cluster("repository", smallCluster + "image_repository: https://images.example", "9 invalid-value");
        cluster("address", smallCluster + "api_address: lb.example:70000", "9 invalid-value");
        cluster("pods among services", smallCluster + "pod_network:\n  cidr: 10.0.0.0/8", "10 invalid-value");
        cluster("pods too few", smallCluster + "pod_network:\n  cidr: 10.1.0.0/25", "10 invalid-value");
        cluster("two manifests", smallCluster + "pod_network: {manifest: a, manifest_on_node: b}",
                "9 conflicting-fields");
        cluster("kubeadm's kind", smallCluster + "kubeadm:\n  apiServer: {}", "10 unknown-key");
        cluster("a field's second name",
                smallCluster + "kubeadm:\n  ClusterConfiguration:\n    kubernetesVersion: v1.34.1",
                "11 reserved-key");
    }

    void refusesWithThePlace()
    {
        QFETCH(QByteArray, kind);
        QFETCH(QByteArray, lines);
        QFETCH(QString, expected);
        const Diagnostics problems = checkedWithHosts(kind, lines).diagnostics;
        QVERIFY2(problems.size() == 1, qPrintable(toString(problems)));
        QCOMPARE(QString::number(problems[0].location.line) + ' ' + problems[0].code, expected);
    }

    void bringsSettingsIntoOneSpelling()
    {
        const Plan plan = checkedWithHosts(
            "kubernetes_cluster",
            "version: v1.40\ncontrol_plane: ['m[0]']\napi_address: 'fd00::1'\n"
            "kubeadm: {ClusterConfiguration: {apiServer: {extraArgs: {v: 2}}}}\n"
            "cloud_provider: {auth_url: 'https://k.example', region: r, application_credential_id: i, application_credential_secret: s}");
        QCOMPARE(toString(plan.diagnostics), "");
        const Value fields = test::instanceAt(plan, "it").fields;
        QCOMPARE(fields["version"], "1.40");
        QCOMPARE(fields["api_address"], "[fd00::1]");
        QCOMPARE(fields["kubeadm"]["ClusterConfiguration"]["apiServer"]["extraArgs"].asList().value(0),
                 Value(Value::Map{{"name", "v"}, {"value", "2"}}));
        QVERIFY(fields["cloud_provider"]["application_credential_secret"].holdsSecret());
    }

    void judgesChanges_data()
    {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QByteArray>("change");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *field, const char *change, const char *expected) {
            QTest::addRow("%s %s", field, change) << field << QByteArray(change) << expected;
        };
        row("swarm", "[null, {role: worker}]", "none");
        row("swarm", "[{role: worker}, {role: manager}]", "none");
        row("swarm", "[{role: worker}, {role: worker, name: b}]", "outage");
        row("swarm", "[{role: manager}, null]", "data-loss");
        row("workers", "[[{hosts: [a]}], [{hosts: [b]}, {hosts: [a]}]]", "none");
        row("workers", "[[{hosts: [a, b]}], [{hosts: [a]}]]", "outage");
        row("workers", "[[{hosts: [a]}], [{hosts: [a], taints: ['k:NoExecute']}]]", "outage");
        row("pod_network", "[null, {cidr: 10.244.0.0/16}]", "none");
        row("pod_network", "[null, {cidr: 10.1.0.0/16}]", "replace");
        row("pod_network", "[null, {manifest: x}]", "replace");
        row("cloud_provider", "[{region: a}, {region: b}]", "none");
        row("cloud_provider", "[null, {region: b}]", "replace");
        row("kubeadm", "[null, {KubeletConfiguration: {maxPods: 9}}]", "outage");
        row("kubeadm", "[null, {ClusterConfiguration: {networking: {dnsDomain: x}}}]", "replace");
    }

    void judgesChanges()
    {
        QFETCH(QString, field);
        QFETCH(QByteArray, change);
        QFETCH(QString, expected);
        Diagnostics problems;
        const Value::List values = untypedValue(*parseYaml(change, "change", problems)).asList();
        const Impact impact = kindNamed(field == "swarm" ? "docker_host" : "kubernetes_cluster")
                                  .field(field)
                                  ->judge(values[0], values[1], values[0]);
        QCOMPARE(impact.onChange == OnChange::Replace ? "replace" : effectName(impact.effect), expected);
    }
};

STACKWRIGHT_SUITE(InstallerFieldsTest)
#include "InstallerFieldsTest.moc"
