#include "model/yaml/Yaml.h"
#include "tests/services/installers/StubSite.h"
#include "tests/support/Suite.h"

#include <QRegularExpression>

using namespace sw;
using namespace sw::test;

namespace {

const QByteArray oneAndOne = "control_plane: [{hosts: [c]}], workers: [{hosts: [w]}], ";
const QString clusterChanges =
    "install|restart|GET|kubeadm (init --|join|reset|upgrade|token)|kubectl (apply|label|taint|drain|delete)";
const QByteArray provider =
    "cloud_provider: {auth_url: 'https://keystone.example', region: one, application_credential_id: abc,"
    " application_credential_secret: 'se\"c\\ret', ca_certificate: PEM, settings: {LoadBalancer: {enabled: false}}";

} // namespace

class KubernetesInstallerTest : public QObject {
    Q_OBJECT

    Result<Value::Map> install(const QByteArray &fields, const QByteArray &version = "1.34")
    {
        return m_site->install("kubernetes_cluster",
                               StubSite::fields("version: '" + version + "', " + fields));
    }
    StubMachine &node(const QString &name) { return (*m_site)[name]; }
    QByteArray applied() const { return readFile(m_site->path("applied")); }

    /// A document that kubeadm was given as the node entered.
    Value configOf(const QString &name, const QByteArray &kind)
    {
        Diagnostics problems;
        for (const QByteArray &line : node(name).read("/state/kubeadm.yaml").split('\n')) {
            if (line.contains("\"kind\":\"" + kind))
                return untypedValue(*parseYaml(line, "config", problems));
        }
        return {};
    }

    std::unique_ptr<StubSite> m_site;

private slots:
    void init()
    {
        m_site = std::make_unique<StubSite>();
        node("c");
        node("w");
    }

    void defaultsUseUpstreamsPackagesAndFlannel()
    {
        const QByteArray fields = oneAndOne + "pod_network: {cidr: 10.99.0.0/16}";
        const Result<Value::Map> attributes = install(fields);
        VERIFY_OK(attributes);
        QCOMPARE(
            m_site->commands("^c: (GET|apt-get install|apt-mark|modprobe)"),
            QStringList(
                {"c: GET https://pkgs.k8s.io/core:/stable:/v1.34/deb/Release.key",
                 "c: apt-get install -qy --allow-change-held-packages --allow-downgrades kubeadm=1.34.* kubelet=1.34.* kubectl=1.34.* containerd",
                 "c: apt-mark hold kubeadm", "c: apt-mark hold kubelet", "c: apt-mark hold kubectl",
                 "c: modprobe -a overlay br_netfilter",
                 "c: GET https://github.com/flannel-io/flannel/releases/download/v0.28.9/kube-flannel.yml"}));
        QCOMPARE(
            node("w").read("/etc/apt/sources.list.d/stackwright-kubernetes.list"),
            "deb [signed-by=/etc/apt/keyrings/stackwright-kubernetes.asc] https://pkgs.k8s.io/core:/stable:/v1.34/deb/ /\n");
        QVERIFY(applied().contains("\"Network\": \"10.99.0.0/16\""));
        QVERIFY(applied().contains(
            "  - --kube-subnet-mgr\n  - --iface=$(NODE_IP)\n"
            "  - {name: NODE_IP, valueFrom: {fieldRef: {fieldPath: status.hostIP}}}\n  - name: POD_NAME\n"));
        QCOMPARE(configOf("c", "Cluster")["kubernetesVersion"], "v1.34.3");
        QCOMPARE(configOf("c", "Cluster")["networking"]["podSubnet"], "10.99.0.0/16");
        QVERIFY(configOf("c", "Cluster")["apiServer"]["certSANs"].asList().contains(Value("198.51.100.11")));
        QCOMPARE(attributes->value("endpoint"), "https://198.51.100.11:6443");
        QVERIFY(attributes->value("kubeconfig").holdsSecret());
        QVERIFY(
            attributes->value("kubeconfig").asString().contains("server: \"https://198.51.100.11:6443\""));
        QVERIFY(m_site->concealed.contains("abcdef.0123456789abcdef"));
        QCOMPARE(m_site->commands("0123456789abcdef"), QStringList());
        QCOMPARE(node("w").read("/run/stackwright/kubeadm.yaml"), "");
    }

    void installsAnExactVersionWithDnf()
    {
        node("c").withdraw("apt-get");
        node("c").provide("dnf");
        VERIFY_OK(install("control_plane: [{hosts: [c]}]", "1.33.2"));
        QCOMPARE(
            m_site->commands("dnf"),
            QStringList(
                {"c: dnf install -y --enablerepo=stackwright-kubernetes kubeadm-1.33.2-* kubelet-1.33.2-* kubectl-1.33.2-* containerd",
                 "c: dnf install -y kernel-modules-extra-6.12.0"}));
        QCOMPARE(
            node("c").read("/etc/yum.repos.d/stackwright-kubernetes.repo"),
            "[stackwright-kubernetes]\nname=Kubernetes\nbaseurl=https://pkgs.k8s.io/core:/stable:/v1.33/rpm/\nenabled=0\ngpgcheck=1\n"
            "gpgkey=https://pkgs.k8s.io/core:/stable:/v1.33/rpm/repodata/repomd.xml.key\n");
        QCOMPARE(configOf("c", "Init")["nodeRegistration"]["taints"], Value::List());
    }

    void configuresEachContainerd()
    {
        const QString file = "/etc/containerd/config.toml";
        node("c").write(file, "disabled_plugins = [\"cri\"]\n");
        node("w").write("/state/containerd_version", "2.1.4");
        node("own").write(file, "SystemdCgroup = true\n");
        VERIFY_OK(install(
            "control_plane: [{hosts: [c]}], workers: [{hosts: [w, own]}], image_repository: images.example"));
        QVERIFY(node("c").read(file).contains(
            "version = 2\n[plugins.\"io.containerd.grpc.v1.cri\"]\n  sandbox_image = \"images.example/pause:3.10.1\""));
        QVERIFY(node("c").read(file + ".before-stackwright").startsWith("disabled_plugins"));
        QVERIFY(node("w").read(file).contains(
            "version = 3\n[plugins.\"io.containerd.cri.v1.images\".pinned_images]\n  sandbox = \"images.example/pause:3.10.1\""));
        QVERIFY(node("w").read(file).endsWith("runc.options]\n  SystemdCgroup = true\n"));
        QCOMPARE(node("own").read(file), "SystemdCgroup = true\n");
    }

    void reportsAllProblemsTogetherAndChangesNothing()
    {
        node("c").write("/state/cpus", "1");
        node("c").write("/proc/meminfo", "MemTotal: 900000 kB\n");
        node("c").write("/state/listening",
                        "LISTEN 0 9 [::]:6443 [::]:*\nLISTEN 0 9 0.0.0.0:16443 0.0.0.0:*");
        node("w").write("/proc/swaps", "Filename Type\n/swapfile file\n");
        node("w").write("/etc/kubernetes/kubelet.conf", "theirs");
        node("twin").write("/state/hostname", "W");
        node("twin").withdraw("apt-get");
        QDir(node("twin").pathOf("/run/systemd")).removeRecursively();
        node("away").reachable = false;
        const Diagnostics problems =
            install("control_plane: [{hosts: [c]}], workers: [{hosts: [w, twin, away]}]").diagnostics();
        QCOMPARE(codes(problems),
                 QStringList({"unreachable", "node-too-few-cpus", "node-too-little-memory",
                              "node-port-in-use", "node-has-swap", "node-in-another-cluster",
                              "node-without-systemd", "node-without-packages", "node-name-taken"}));
        QVERIFY(problems[3].message.endsWith(": 6443."));
        QCOMPARE(m_site->mostAtOnce["inspect_node"], 3);
        QCOMPARE(m_site->commands(clusterChanges), QStringList());
        VERIFY_OK(m_site->uninstall("kubernetes_cluster"));
        QCOMPARE(node("w").read("/etc/kubernetes/kubelet.conf"), "theirs");
    }

    void refusesNodesWithinTheClustersOwnRanges()
    {
        QCOMPARE(codes(install(oneAndOne + "pod_network: {cidr: 10.0.0.0/16}").diagnostics()),
                 QStringList({"node-in-cluster-range", "node-in-cluster-range"}));
        QCOMPARE(m_site->commands(clusterChanges), QStringList());
    }

    void joinsTheControlPlaneInTurnAndWorkersAtOnce()
    {
        node("d");
        node("e");
        node("x");
        VERIFY_OK(install("control_plane: [{hosts: [c, d, e]}], api_address: 'lb.example:443'"));
        QCOMPARE(m_site->mostAtOnce["join_cluster"], 1);
        QVERIFY(
            m_site->concealed.contains(configOf("e", "Join")["controlPlane"]["certificateKey"].asString()));
        QCOMPARE(node("e").read("/etc/hosts").count("api.stackwright.internal"), 3);
        const Result<Value::Map> attributes = install(
            "control_plane: [{hosts: [c, d, e]}], workers: [{hosts: [w, x]}], api_address: 'lb.example:443'");
        VERIFY_OK(attributes);
        QCOMPARE(attributes->value("endpoint"), "https://lb.example:443");
        QCOMPARE(m_site->mostAtOnce["join_cluster"], 2);
        QCOMPARE(
            m_site->commands("taint node . --overwrite node-role.kubernetes.io/control-plane:NoSchedule$")
                .size(),
            3);

        VERIFY_OK(install("control_plane: [{hosts: [e]}], workers: [{hosts: [w, x]}]"));
        QCOMPARE(m_site->commands("member remove").replaceInStrings(QRegularExpression(".* "), ""),
                 QStringList({"id-c", "id-d"}));
        QCOMPARE(node("w").read("/etc/hosts"),
                 "127.0.0.1 localhost\n10.0.0.14 api.stackwright.internal # stackwright\n");
    }

    void removedWorkersAreDrainedAfterNewOnesJoin()
    {
        node("leaving");
        node("away");
        node("new");
        VERIFY_OK(install("control_plane: [{hosts: [c]}], workers: [{hosts: [w, leaving, away]}]"));
        node("leaving").given.leaving = true;
        node("away").reachable = false;
        writeFile(m_site->path("nodes/away"), "away\tUnknown\t{}\t\n");
        VERIFY_OK(install("control_plane: [{hosts: [c]}], workers: [{hosts: [new]}]"));
        QCOMPARE(m_site->commands("kubeadm (join|reset)|drain|delete node")
                     .replaceInStrings(QRegularExpression(" --.*"), ""),
                 QStringList({"c: kubectl delete node away", "new: kubeadm join", "c: kubectl drain leaving",
                              "c: kubectl delete node leaving", "c: kubectl drain w",
                              "c: kubectl delete node w", "w: kubeadm reset"}));
        QCOMPARE(codes(m_site->warnings), QStringList{"node-not-reset"});
        QCOMPARE(node("w").read("/etc/hosts"), "127.0.0.1 localhost\n");

        node("away").reachable = true;
        VERIFY_OK(install("control_plane: [{hosts: [c]}], workers: [{hosts: [new, away]}]"));
        QCOMPARE(m_site->commands("away: kubeadm (reset|join)").size(), 2);
    }

    void aRebuiltNodeRejoinsButALostControlPlaneIsNotRebuilt()
    {
        VERIFY_OK(install(oneAndOne));
        m_site->remove("w");
        node("w");
        VERIFY_OK(install(oneAndOne));
        QCOMPARE(m_site->commands("kubeadm join|drain|delete node")
                     .replaceInStrings(QRegularExpression(" --.*"), ""),
                 QStringList({"c: kubectl delete node w", "w: kubeadm join"}));
        m_site->remove("c");
        node("c");
        QCOMPARE(codes(install(oneAndOne).diagnostics()), QStringList{"control-plane-lost"});
    }

    void removesOnlyItsOwnLabelsAndTaints()
    {
        VERIFY_OK(install(
            "control_plane: [{hosts: [c]}], workers: [{hosts: [w], labels: {a: x, b: x, c: x}, taints: ['t=1:NoSchedule', 'u:NoExecute']}]"));
        QCOMPARE(configOf("w", "Join")["nodeRegistration"]["taints"].asList().value(0),
                 Value(StubSite::fields("key: t, value: '1', effect: NoSchedule")));
        writeFile(
            m_site->path("nodes/w"),
            QByteArray(
                "w\tTrue\t{'a':'x','b':'x','c':'x','theirs':'x'}\t[{'key':'t','value':'1','effect':'NoSchedule'},"
                "{'key':'u','effect':'NoExecute'},{'key':'theirs','effect':'NoSchedule'}]\n")
                .replace('\'', '"'));
        VERIFY_OK(install(
            "control_plane: [{hosts: [c]}], workers: [{hosts: [w], labels: {a: x, b: y}, taints: ['t=2:NoSchedule']}]"));
        QCOMPARE(m_site->commands("(label|taint) node w"),
                 QStringList({"c: kubectl label node w --overwrite b=y c-",
                              "c: kubectl taint node w --overwrite t=2:NoSchedule u:NoExecute-"}));
    }

    void resumesAHalfDoneInitAndJoin()
    {
        node("c").write("/state/failing", "kubeadm init --config*");
        node("w").write("/state/failing", "kubeadm join*");
        QVERIFY(!install(oneAndOne));
        node("c").write("/state/failing", "nothing");
        QVERIFY(!install(oneAndOne));
        QCOMPARE(m_site->commands("c: kubeadm (reset|init --)").size(), 2);
        QCOMPARE(m_site->commands("delete secret .*bootstrap-token-abcdef ").size(), 1);
        node("w").write("/state/failing", "nothing");
        VERIFY_OK(install(oneAndOne));
        QCOMPARE(m_site->commands("kubeadm (reset|init --|join)|install")
                     .replaceInStrings(QRegularExpression(" --.*"), ""),
                 QStringList({"w: kubeadm reset", "w: kubeadm join"}));
    }

    void namesEachNodeThatIsNotReady()
    {
        node("c").write("/state/ready", "False");
        node("w").write("/state/ready", "False");
        const Diagnostics problems = install(oneAndOne).diagnostics();
        QCOMPARE(problems.size(), 2);
        QCOMPARE(problems[1].message, "c: node w (w) to be Ready");
        QCOMPARE(problems[1].hint.trimmed(), "cni plugin not initialized");
    }

    void upgradesOneMinorInKubeadmsOrderAndRefusesTheRest()
    {
        VERIFY_OK(install(oneAndOne));
        for (const char *version : {"1.33", "1.34.2", "1.36"}) {
            QCOMPARE(codes(install(oneAndOne, version).diagnostics()), QStringList{"version-unreachable"});
            QCOMPARE(m_site->commands(clusterChanges), QStringList());
        }
        const auto steps = [this] {
            return m_site->commands("apt-get install|kubeadm upgrade|drain|uncordon|restart kubelet")
                .replaceInStrings(QRegularExpression(" (-qy.*-downgrades|--yes.*|--ignore.*)"), "");
        };
        node("w").write("/state/failing", "kubeadm upgrade node");
        QVERIFY(!install(oneAndOne, "1.35"));
        QCOMPARE(steps(),
                 QStringList({"c: apt-get install kubeadm=1.35.*", "c: kubeadm upgrade apply v1.35.3",
                              "c: kubectl drain c", "c: apt-get install kubelet=1.35.* kubectl=1.35.*",
                              "c: systemctl restart kubelet", "c: kubectl uncordon c",
                              "w: apt-get install kubeadm=1.35.*", "w: kubeadm upgrade node"}));
        QCOMPARE(codes(install(oneAndOne, "1.36").diagnostics()), QStringList{"version-unreachable"});
        node("w").write("/state/failing", "nothing");
        VERIFY_OK(install(oneAndOne, "1.35"));
        QCOMPARE(steps(), QStringList({"w: kubeadm upgrade node", "c: kubectl drain w",
                                       "w: apt-get install kubelet=1.35.* kubectl=1.35.*",
                                       "w: systemctl restart kubelet", "c: kubectl uncordon w"}));
    }

    void mergesKubeadmsSettings()
    {
        VERIFY_OK(install(
            oneAndOne
            + "kubeadm: {ClusterConfiguration: {networking: {dnsDomain: shop}, apiServer: {certSANs: [own.example]}},"
              "JoinConfiguration: {nodeRegistration: {kubeletExtraArgs: [{name: v, value: '2'}]}}}"));
        QCOMPARE(configOf("c", "Cluster")["networking"],
                 Value(StubSite::fields("dnsDomain: shop, podSubnet: 10.244.0.0/16")));
        const Value::List names = configOf("c", "Cluster")["apiServer"]["certSANs"].asList();
        QVERIFY(names.contains(Value("own.example")) && names.contains(Value("198.51.100.11")));
        QCOMPARE(configOf("w", "Join")["nodeRegistration"]["kubeletExtraArgs"],
                 StubSite::fields("all: [{name: node-ip, value: 10.0.0.12}, {name: v, value: '2'}]")["all"]);
    }

    void setsUpTheCloudProvider()
    {
        VERIFY_OK(install(oneAndOne + provider + "}"));
        QCOMPARE(configOf("w", "Join")["nodeRegistration"]["kubeletExtraArgs"].asList().value(1),
                 Value(StubSite::fields("name: cloud-provider, value: external")));
        const QByteArray conf =
            "[Global]\napplication-credential-id = \"abc\"\napplication-credential-secret = \"se\\\"c\\\\ret\"\n"
            "auth-url = \"https://keystone.example\"\nca-file = \"/etc/config/ca.crt\"\nregion = \"one\"\n"
            "[LoadBalancer]\nenabled = \"false\"\n";
        QVERIFY(applied().contains("\"ca.crt\":\"UEVN\",\"cloud.conf\":\"" + conf.toBase64()));
        QVERIFY(applied().contains(
            "value: \"shop-it\"\n    image: os/openstack-cloud-controller-manager:v1.34.0\n"));
        QCOMPARE(
            m_site
                ->commands("GET .*/kubernetes/cloud-provider-openstack/v1.34.0/manifests/controller-manager/")
                .size(),
            3);
        VERIFY_OK(install(oneAndOne + provider + "}"));
        QCOMPARE(m_site->commands("kubectl (apply|.*delete)"), QStringList());
        VERIFY_OK(install(oneAndOne + QByteArray(provider).replace("abc", "new") + "}"));
        QCOMPARE(m_site->commands("delete pods").size(), 1);
    }

    void tellsTheCloudProviderWhichServerANodeIs()
    {
        node("w").write("/state/hostname", "w.novalocal");
        node("c").given.isServer = false;
        VERIFY_OK(install(oneAndOne + provider + "}"));
        QCOMPARE(configOf("w", "Join")["nodeRegistration"]["kubeletExtraArgs"].asList().value(2),
                 Value(StubSite::fields("name: provider-id, value: 'openstack:///w'")));
        QCOMPARE(configOf("c", "Init")["nodeRegistration"]["kubeletExtraArgs"].asList().size(), 2);
        QVERIFY(!applied().contains("ca-trust"));
    }

    void givesTheCloudProviderRedHatsAuthorities()
    {
        node("c").write("/etc/pki/ca-trust/README", "");
        VERIFY_OK(install(oneAndOne + provider + "}"));
        QVERIFY(
            applied()
                .replace(node("c").pathOf({}).toUtf8(), "")
                .contains(
                    "    - {name: ca-trust, mountPath: /etc/pki/ca-trust, readOnly: true}\n    - mountPath: /etc/ssl/certs\n"
                    "  - {name: ca-trust, hostPath: {path: /etc/pki/ca-trust, type: DirectoryOrCreate}}\n"
                    "  - name: cloud-config-volume\n"));
    }

    void keepsAProxyOutOfTheCluster()
    {
        const QString dropIn = "/etc/systemd/system/kubelet.service.d/21-stackwright-proxy.conf";
        const QByteArray inner =
            "localhost,127.0.0.1,api.stackwright.internal,10.244.0.0/16,10.96.0.0/12,.svc,.cluster.local,10.0.0.11,10.0.0.12";
        node("c").variables = {{"https_proxy", "http://proxy.example"}, {"no_proxy", ".example, localhost"}};
        node("w").write("/state/environment", "HTTPS_PROXY=http://proxy.example\nno_proxy=$'*.example'");
        VERIFY_OK(install(oneAndOne));
        QCOMPARE(node("c").read("/state/no_proxy"), ".example," + inner + ",10.0.0.11/24\n");
        QCOMPARE(node("c").read(dropIn), "");
        QCOMPARE(node("w").read("/state/no_proxy"), "\n");
        QCOMPARE(node("w").read(dropIn),
                 "[Service]\nEnvironment=\"NO_PROXY=*.example," + inner + ",10.0.0.12/24\"\n");
        VERIFY_OK(install(oneAndOne));
        QCOMPARE(m_site->commands("daemon-reload"), QStringList());
        VERIFY_OK(m_site->uninstall("kubernetes_cluster"));
        QCOMPARE(node("w").read(dropIn), "");
    }

    void F5_eachOptionalFieldLeftOut_data()
    {
        QTest::addColumn<Value::Map>("fields");
        const auto cases = StubSite::withEachLeftOut(
            "kubernetes_cluster",
            StubSite::fields(
                "version: '1.34', control_plane: [{hosts: [c], labels: {a: b}, taints: ['a:NoSchedule']}],"
                "workers: [{hosts: [w], labels: {a: b}, taints: ['a:NoSchedule']}], package_source: system,"
                "image_repository: images.example, api_address: lb.example, kubeadm: {KubeletConfiguration: {maxPods: 9}},"
                "pod_network: {cidr: 10.99.0.0/16, manifest: 'kind: Own', manifest_on_node: /srv/own.yaml},"
                + provider + ", manifest_on_node: /srv/own.yaml}"));
        for (const auto &[path, fields] : cases.asKeyValueRange())
            QTest::newRow(qPrintable(path)) << fields;
    }

    void F5_eachOptionalFieldLeftOut()
    {
        QFETCH(Value::Map, fields);
        QVERIFY2(!fields.isEmpty(), "Add this field to the test.");
        node("c").write("/srv/own.yaml", "kind: Own\n");
        const Result<Value::Map> attributes = m_site->install("kubernetes_cluster", fields);
        VERIFY_OK(attributes);
        QCOMPARE(attributes->value("endpoint"),
                 fields.contains("api_address") ? "https://lb.example:6443" : "https://198.51.100.11:6443");
        QCOMPARE(m_site->commands("kubeadm join").isEmpty(), !fields.contains("workers"));
        QCOMPARE(m_site->commands("GET .*Release.key").isEmpty(), fields.contains("package_source"));
        QCOMPARE(m_site->commands("GET .*flannel").isEmpty(), fields.contains("pod_network"));
        QCOMPARE(applied().contains("cloud.conf"), fields.contains("cloud_provider"));
        VERIFY_OK(m_site->uninstall("kubernetes_cluster"));
        QCOMPARE(m_site->commands("kubeadm reset").size(), fields.contains("workers") ? 2 : 1);
    }
};

STACKWRIGHT_SUITE(KubernetesInstallerTest)
#include "KubernetesInstallerTest.moc"
