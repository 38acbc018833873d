#include "tests/guests/GuestSuite.h"

#include <QRegularExpression>

using namespace sw;

namespace {

const QByteArray offlineCluster = R"(
  cluster:
    kind: kubernetes_cluster
    version: 1.34
    package_source: system
    image_repository: 203.0.113.1:5000
    pod_network: {manifest_on_node: /srv/lab/cni.yaml}
)";
const QString nodeFingerprint =
    "systemctl show -p MainPID kubelet containerd; pgrep -d ' ' 'kube-|etcd'; "
    "find /etc/kubernetes /etc/containerd /etc/hosts /var/log/dpkg.log -type f -printf '%p %T@\\n'";

} // namespace

class KubernetesGuestTest : public test::GuestSuite {
    Q_OBJECT

    /// With the kubeconfig that the state holds now.
    QString kubectl(const QStringList &arguments) const
    {
        const QString path = m_stack->path("kubeconfig");
        for (const StoredResource &resource : unlocked().resources) {
            if (resource.address == "cluster")
                test::writeFile(path, resource.attributes["kubeconfig"].asString().toUtf8());
        }
        const test::Printed printed = client(
            "kubectl", QStringList{"--kubeconfig", path, "--cache-dir", m_stack->path("cache")} + arguments);
        return printed.succeeded ? printed.output : "failed: " + printed.errors;
    }

    QString ofNodes(const QString &path) const
    {
        return kubectl({"get", "nodes", "-o", "jsonpath={range .items[*]}" + path + " {end}"});
    }

    QString readyNodes() const
    {
        return ofNodes(R"({.metadata.name}={.status.conditions[?(@.type=="Ready")].status})").remove("=True");
    }

    /// What the pod printed.
    QString runPod(const QString &name) const
    {
        kubectl({"run", name, "--image", "203.0.113.1:5000/busybox", "--restart", "Never", "--", "echo",
                 "hello"});
        const QString waited = kubectl(
            {"wait", "pod/" + name, "--for", "jsonpath={.status.phase}=Succeeded", "--timeout", "180s"});
        return waited.startsWith("failed") ? waited : kubectl({"logs", name});
    }

    RunResult applyUntil(const QString &line)
    {
        m_onEvent = [this, line](const RunEvent &event) {
            if (!event.output.filter(line).isEmpty())
                m_stack->cancel();
        };
        const RunResult result = m_stack->apply();
        m_onEvent = {};
        return result;
    }

private slots:
    void exampleRunsAPodAndRunningAgainChangesNothing()
    {
        useExample("kubernetes.yaml");
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(readyNodes(), "kube-control kube-worker-0 kube-worker-1");
        QCOMPARE(runPod("hello"), "hello");
        QVERIFY(
            kubectl({"get", "pod", "hello", "-o", "jsonpath={.spec.nodeName}"}).startsWith("kube-worker-"));
        QCOMPARE(m_stack->planned(), QStringList());
        QVERIFY(m_stack->stored("cluster").attributes["kubeconfig"].holdsSecret());
        QCOMPARE(m_output.filter(QRegularExpression(R"(\b[a-z0-9]{6}\.[a-z0-9]{16}\b)")), QStringList());

        const QString before = on("control", nodeFingerprint);
        QVERIFY2(before.startsWith("MainPID="), qPrintable(before));
        VERIFY_SUCCEEDED(rerun("cluster"));
        QVERIFY(told("cluster", "checking the node"));
        QCOMPARE(on("control", nodeFingerprint), before);
    }

    void workersComeAndGoAndSettingsChange()
    {
        m_stack->write(site + guest("control") + guest("a") + guest("b") + offlineCluster
                       + R"(    control_plane: [control]
    workers: [{hosts: [a], labels: {tier: old, disk: ssd}, taints: ["slow=yes:PreferNoSchedule"]}]
)");
        const QString marks = "{.metadata.labels.tier},{.metadata.labels.disk},{.spec.taints[*].effect}";
        VERIFY_SUCCEEDED(m_stack->apply());
        QTRY_COMPARE_WITH_TIMEOUT(ofNodes(marks), "old,ssd,PreferNoSchedule ,,NoSchedule", 60'000);
        kubectl({"create", "deployment", "web", "--image", "203.0.113.1:5000/busybox", "--", "sh", "-c",
                 "trap exit TERM; sleep 9999 & wait"});
        QVERIFY(
            kubectl({"rollout", "status", "deployment/web", "--timeout", "180s"}).contains("successfully"));

        m_stack->edit(R"(labels: {tier: old, disk: ssd}, taints: ["slow=yes:PreferNoSchedule"]}])",
                      "labels: {tier: new}}, b]");
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(readyNodes(), "shop-a shop-b shop-control");
        QTRY_COMPARE_WITH_TIMEOUT(ofNodes(marks), "new,, ,, ,,NoSchedule", 60'000);

        m_stack->edit("[{hosts: [a], labels: {tier: new}}, b]", "[b]");
        QCOMPARE(m_stack->planned(), QStringList{"update cluster outage"});
        VERIFY_SUCCEEDED(m_stack->run());
        QCOMPARE(readyNodes(), "shop-b shop-control");
        QCOMPARE(kubectl({"get", "pods", "-o", "jsonpath={.items[*].spec.nodeName}"}), "shop-b");
        QCOMPARE(on("a", "find /etc/kubernetes /var/lib/stackwright -type f; ! grep stackwright /etc/hosts"),
                 "");

        const QString former = kubectl({"get", "node", "shop-b", "-o", "jsonpath={.metadata.uid}"});
        m_stack->edit("  b:\n", "  b:\n    user_data: \"#!/bin/true\"\n");
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(readyNodes(), "shop-b shop-control");
        QVERIFY(kubectl({"get", "node", "shop-b", "-o", "jsonpath={.metadata.uid}"}) != former);

        m_stack->edit("    workers: [b]\n", R"(    workers: [b]
    kubeadm:
      KubeletConfiguration: {maxPods: 77}
      ClusterConfiguration: {scheduler: {extraArgs: {v: 1}}, apiServer: {certSANs: [api.example.com]}}
)");
        VERIFY_SUCCEEDED(m_stack->apply());
        QTRY_COMPARE_WITH_TIMEOUT(ofNodes("{.status.capacity.pods}"), "77 77", 60'000);
        QCOMPARE(on("control", "grep -c -e --v=1 /etc/kubernetes/manifests/kube-scheduler.yaml"), "1");
        QCOMPARE(kubectl({"--tls-server-name", "api.example.com", "get", "--raw", "/readyz"}), "ok");

        m_stack->edit("version: 1.34", "version: 1.36");
        QCOMPARE(test::codes(m_stack->apply().diagnostics), QStringList{"version-unreachable"});
    }

    void interruptedBuildResumes()
    {
        m_stack->write(site + guest("control") + guest("a") + offlineCluster
                       + "    control_plane: [control]\n    workers: [a]\n");
        QCOMPARE(applyUntil("[kubelet-start] Starting the kubelet").outcome, RunResult::Outcome::Cancelled);
        QCOMPARE(
            on("control",
               "test -e /etc/kubernetes/manifests/etcd.yaml; ls /var/lib/stackwright/kubernetes | grep -c joined || true"),
            "0");
        QCOMPARE(m_stack->planned(), QStringList{"update cluster"});

        m_onEvent = [this](const RunEvent &event) {
            if (event.host == "a" && !event.output.filter("[kubelet-start] Starting the kubelet").isEmpty())
                m_stack->cancel();
        };
        QCOMPARE(m_stack->run().outcome, RunResult::Outcome::Cancelled);
        m_onEvent = {};
        const QString authority = on("control", "cat /etc/kubernetes/pki/ca.crt");

        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(m_output.filter("[reset] Deleting contents").size(), 2);
        QCOMPARE(on("control", "cat /etc/kubernetes/pki/ca.crt"), authority);
        QCOMPARE(readyNodes(), "shop-a shop-control");
    }

    void threeControlPlanesOutliveTheFirst()
    {
        m_stack->write(site + guest("a") + guest("b") + guest("c") + offlineCluster
                       + "    control_plane: [a, b, c]\n");
        const auto etcdMembers = [this] {
            const QString pki = "/etc/kubernetes/pki/etcd/";
            return kubectl({"-n", "kube-system", "exec", "etcd-shop-b", "--", "etcdctl", "--endpoints",
                            "https://127.0.0.1:2379", "--cacert", pki + "ca.crt", "--cert", pki + "peer.crt",
                            "--key", pki + "peer.key", "member", "list"})
                .split('\n')
                .filter(", started, ")
                .size();
        };
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(readyNodes(), "shop-a shop-b shop-c");
        QCOMPARE(etcdMembers(), 3);
        kubectl({"create", "configmap", "kept", "--from-literal", "word=here"});

        QCOMPARE(on("a", "rm /etc/kubernetes/manifests/kube-apiserver.yaml"), "");
        QTRY_COMPARE_WITH_TIMEOUT(on("a", "ss -Hltn sport = 6443"), "", 120'000);
        QCOMPARE(on("c", "kubectl --kubeconfig /etc/kubernetes/admin.conf get --raw /readyz"), "ok");

        m_stack->edit("  a:\n", "  a:\n    user_data: \"#!/bin/true\"\n");
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(readyNodes(), "shop-a shop-b shop-c");
        QCOMPARE(etcdMembers(), 3);
        QCOMPARE(kubectl({"get", "configmap", "kept", "-o", "jsonpath={.data.word}"}), "here");
        QCOMPARE(runPod("hello"), "hello");
    }

    void aProxyInTheEnvironmentIsKeptOutOfTheCluster()
    {
        // Nothing listens there, so whatever asks the proxy fails.
        const QByteArray proxy = R"(    user_data: |
      #!/bin/sh -e
      printf '%s\n' https_proxy=http://127.0.0.1:9 no_proxy=203.0.113.1 >>/etc/environment
      echo 'Defaults env_file=/etc/environment' >/etc/sudoers.d/proxy
      systemctl set-environment $(grep _proxy= /etc/environment)
)";
        m_stack->write(site + guest("only", proxy) + offlineCluster + "    control_plane: [only]\n");
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(runPod("alone"), "hello");
        const QString manifest = on("only", "cat /etc/kubernetes/manifests/kube-apiserver.yaml");
        QVERIFY2(manifest.contains("http://127.0.0.1:9")
                     && manifest.contains("203.0.113.1,localhost,127.0.0.1,api.stackwright.internal"),
                 qPrintable(manifest));
    }

    void F4_runtimeThatStartsAMinuteAfterSshdIsWaitedFor()
    {
        m_stack->write(site + guest("only", lateService("containerd", "containerd")) + offlineCluster
                       + "    control_plane: [only]\n");
        VERIFY_SUCCEEDED(m_stack->apply());
        QVERIFY2(told("cluster", "only: waiting for containerd to answer"),
                 qPrintable(m_stack->story("cluster").join('\n')));
        QCOMPARE(readyNodes(), "shop-only");
        QCOMPARE(runPod("alone"), "hello");
    }
};

STACKWRIGHT_SUITE(KubernetesGuestTest)
#include "KubernetesGuestTest.moc"
