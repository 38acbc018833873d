#include "model/convert/RkeImport.h"

#include "model/Translation.h"
#include "model/convert/SourceYaml.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace sw::convert {
namespace {

constexpr int oldestKubernetesMinor = 31;

/// `rke config` writes every key, with nothing or false where none was chosen.
bool saysNothing(const YamlNode &node)
{
    if (node.isScalar())
        return node.isNull() || node.text.isEmpty()
               || (node.plain && QStringList{"false", "no", "off", "0"}.contains(node.text.toLower()));
    return std::ranges::all_of(node.items, [](const YamlPtr &item) { return saysNothing(*item); })
           && std::ranges::all_of(node.entries,
                                  [](const YamlEntry &entry) { return saysNothing(*entry.value); });
}

class RkeReader {
public:
    RkeReader(const YamlPtr &root, const QString &outPath)
        : m_root(root),
          m_draft(outPath,
                  childText(root, "cluster_name").isEmpty() ? "cluster" : childText(root, "cluster_name"))
    {
        m_taken += child(root, "cluster_name").get();
    }

    Result<Conversion> run()
    {
        m_cluster = Node::map({{"kind", Node::literal("kubernetes_cluster")}});
        m_cluster.origin = m_root->location;
        addVersion();
        if (const YamlPtr bastion = child(m_root, "bastion_host"); !childText(bastion, "address").isEmpty())
            m_bastion = addHost(bastion, "bastion");
        for (const YamlPtr &node : itemsOf(child(m_root, "nodes")))
            addNode(node);
        addSettings();
        // containerd takes Docker's place, and the agent is always asked.
        for (const QString key :
             {"ssh_agent_auth", "ignore_docker_version", "enable_cri_dockerd", "addon_job_timeout"})
            m_taken += child(m_root, key).get();
        take("ssh_key_path");
        reportTheRest(*m_root, {});

        DraftFile &file = m_draft.stack();
        file.comment =
            Tr::tr("This builds a new cluster with kubeadm. It does not take over one that RKE runs.");
        file.resources.set("cluster", m_cluster);
        file.outputs.set("kubeconfig", Node::expression("cluster.kubeconfig"));
        m_draft.warn(Diagnostic::warning("new-cluster", file.comment,
                                         Tr::tr("Apply it to fresh machines, and move the workloads."),
                                         m_root->location));
        return m_draft.finish();
    }

private:
    /// By keys with dots between them. Null unless it says something.
    YamlPtr take(const QString &path, YamlPtr node = nullptr)
    {
        node = node ? node : m_root;
        for (const QString &key : path.split('.'))
            node = child(node, key);
        m_taken += node.get();
        return node && !saysNothing(*node) ? node : nullptr;
    }

    void leaveOut(const QString &what, const QString &why, const YamlNode &at)
    {
        m_draft.leaveOut(m_cluster, {what, why, at.location});
    }

    void addVersion()
    {
        static const QRegularExpression minor(R"(1\.([0-9]+))");
        const YamlPtr given = take("kubernetes_version");
        const auto match = minor.match(given ? given->text : QString());
        if (match.captured(1).toInt() >= oldestKubernetesMinor) {
            m_cluster.set("version", Node::literal(match.captured()));
            return;
        }
        if (given) {
            leaveOut(
                "kubernetes_version",
                Tr::tr(
                    "The oldest that can be built is 1.%1. Give one in the variable \"kubernetes_version\".")
                    .arg(oldestKubernetesMinor),
                *given);
        }
        m_draft.stack().variables.set("kubernetes_version",
                                      Node::map({{"type", Node::literal("string")},
                                                 {"description", Node::literal(Tr::tr("Such as 1.34"))}}));
        m_cluster.set("version", Node::expression("var.kubernetes_version"));
    }

    QString addHost(const YamlPtr &machine, const QString &name)
    {
        Node host = Node::map({{"kind", Node::literal("host")}});
        host.origin = machine->location;
        if (const YamlPtr address = take("address", machine))
            host.set("address", Node::literal(address->text));
        if (const YamlPtr user = take("user", machine))
            host["ssh"].set("user", Node::literal(user->text));
        if (const YamlPtr port = take("port", machine); port && port->text != u"22")
            host["ssh"].set("port", port->text.toInt() > 0 ? Node::plain(QString::number(port->text.toInt()))
                                                           : Node::literal(port->text));
        const YamlPtr own = take("ssh_key_path", machine);
        if (const YamlPtr key = own ? own : take("ssh_key_path")) {
            const bool isFixed = key->text.startsWith('~') || QDir::isAbsolutePath(key->text);
            const QString path = QFileInfo(m_root->location.file).dir().filePath(key->text);
            host["ssh"].set("key", Node::literal(isFixed ? key->text : m_draft.stack().pathTo(path)));
        }
        if (!m_bastion.isEmpty())
            host["ssh"].set("via", Node::literal(m_bastion));
        for (const QString key : {"ssh_agent_auth", "docker_socket"})
            take(key, machine);
        m_keys += freeKey(name, m_keys);
        m_draft.stack().resources.set(m_keys.last(), host);
        return m_keys.last();
    }

    void addNode(const YamlPtr &node)
    {
        QStringList roles;
        for (const YamlPtr &role : itemsOf(take("role", node)))
            roles += role->text;
        const QString address = childText(node, "address");
        const bool leads = roles.contains("controlplane");
        if (address.isEmpty() || (!leads && !roles.contains("worker"))) {
            m_taken += node.get();
            return leaveOut(Tr::tr("the node %1").arg(address).trimmed(),
                            roles.contains("etcd") && !address.isEmpty()
                                ? Tr::tr("etcd runs on the control plane, so no node is for it alone.")
                                : Tr::tr("A node needs an address and a role."),
                            *node);
        }
        const QString role = leads ? "control" : "worker";
        const QString named = childText(node, "hostname_override");
        const QString key =
            addHost(node, named.isEmpty() ? role + '_' + QString::number(++m_numbers[role]) : named);
        if (childText(node, "internal_address") == address)
            take("internal_address", node);
        Node entry = Node::map({{"hosts", Node::list({Node::literal(key)})}});
        for (const YamlEntry &label : entriesOf(take("labels", node)))
            entry["labels"].set(escapedTemplate(label.key), Node::literal(label.value->text));
        for (const YamlPtr &taint : itemsOf(take("taints", node))) {
            const QString value = childText(taint, "value");
            entry["taints"].append(Node::literal(childText(taint, "key") + (value.isEmpty() ? "" : "=")
                                                 + value + ':' + childText(taint, "effect")));
        }
        m_cluster[leads ? "control_plane" : "workers"].append(entry.members.size() == 1 ? Node::literal(key)
                                                                                        : entry);
        if (leads && roles.contains("worker"))
            m_workingLeaders += node;
    }

    void setKubeadm(const QString &path, const Node &value)
    {
        Node *node = &m_cluster["kubeadm"];
        for (const QString &key : path.split('.'))
            node = &(*node)[key];
        const QString key = node->key;
        *node = value;
        node->key = key;
    }

    void addSettings()
    {
        // RKE's setting, kubeadm's, and the value that both have by default.
        static const QList<QStringList> texts{{"services.kube-api.service_cluster_ip_range",
                                               "ClusterConfiguration.networking.serviceSubnet", ""},
                                              {"services.kube-controller.service_cluster_ip_range",
                                               "ClusterConfiguration.networking.serviceSubnet", ""},
                                              {"services.kubelet.cluster_domain",
                                               "ClusterConfiguration.networking.dnsDomain", "cluster.local"}};
        static const QList<QStringList> flags{
            {"kube-api", "ClusterConfiguration.apiServer.extraArgs"},
            {"kube-controller", "ClusterConfiguration.controllerManager.extraArgs"},
            {"scheduler", "ClusterConfiguration.scheduler.extraArgs"},
            {"etcd", "ClusterConfiguration.etcd.local.extraArgs"},
            {"kubelet", "InitConfiguration.nodeRegistration.kubeletExtraArgs"},
            {"kubelet", "JoinConfiguration.nodeRegistration.kubeletExtraArgs"}};
        if (const YamlPtr range = take("services.kube-controller.cluster_cidr"))
            m_cluster["pod_network"].set("cidr", Node::literal(range->text));
        for (const QStringList &row : texts) {
            if (const YamlPtr given = take(row[0]); given && given->text != row[2])
                setKubeadm(row[1], Node::literal(given->text));
        }
        for (const QStringList &row : flags) {
            Node arguments;
            for (const YamlEntry &flag : entriesOf(take("services." + row[0] + ".extra_args")))
                arguments.set(escapedTemplate(flag.key), Node::literal(flag.value->text));
            if (row[0] == u"kube-api") {
                if (const YamlPtr ports = take("services.kube-api.service_node_port_range"))
                    arguments.set("service-node-port-range", Node::literal(ports->text));
            }
            if (!arguments.isNull())
                setKubeadm(row[1], arguments);
        }
        if (const YamlPtr names = take("authentication.sans"))
            setKubeadm("ClusterConfiguration.apiServer.certSANs", constantNode(*names));
        // kubeadm takes the tenth address of the services' range.
        if (childText(child(child(m_root, "services"), "kubelet"), "cluster_dns_server").endsWith(".10"))
            take("services.kubelet.cluster_dns_server");
        for (const auto &[path, ours] : {std::pair{"authentication.strategy", "x509"},
                                         {"authorization.mode", "rbac"},
                                         {"network.plugin", "flannel"},
                                         {"dns.provider", "coredns"},
                                         {"ingress.provider", "none"},
                                         {"monitoring.provider", "none"}}) {
            if (const YamlPtr given = take(path); given && given->text != QLatin1String(ours))
                leaveOut(path, Tr::tr("The cluster has %1 here, not %2.").arg(ours, given->text.left(40)),
                         *given);
        }
        for (const YamlPtr &node : m_cluster.find("workers") ? m_workingLeaders : QList<YamlPtr>()) {
            leaveOut(Tr::tr("the role worker of %1").arg(childText(node, "address")),
                     Tr::tr("The control plane runs pods only in a cluster that has no workers."), *node);
        }
    }

    void reportTheRest(const YamlNode &map, const QString &path)
    {
        static const QMap<QString, QString> reasons{
            {"addons", Tr::tr("Apply these manifests with kubectl once the cluster is there.")},
            {"addons_include", Tr::tr("Apply these manifests with kubectl once the cluster is there.")},
            {"system_images",
             Tr::tr("These are RKE's images. Set \"image_repository\" for a mirror of kubeadm's.")},
            {"cloud_provider", Tr::tr("Set \"cloud_provider\", which takes an application credential.")},
            {"hostname_override", Tr::tr("A node's name is its host name.")},
            {"internal_address", Tr::tr("A node's address in the cluster is found on the machine.")},
            {"ssh_key",
             Tr::tr("A key is never copied. Save it to a file, and name that in the host's \"ssh\".")}};
        static const QStringList opened{"nodes",   "services",       "bastion_host",
                                        "network", "authentication", "authorization",
                                        "dns",     "ingress",        "monitoring"};
        for (const YamlEntry &entry : map.entries) {
            if (m_taken.contains(entry.value.get()) || saysNothing(*entry.value))
                continue;
            const QString what = path + entry.key;
            if (entry.value->isScalar() || !(opened.contains(what) || path == u"services.")) {
                m_draft.leaveOut(m_cluster, {what, reasons.value(entry.key, Tr::tr("It has no counterpart.")),
                                             entry.keyLocation});
                continue;
            }
            reportTheRest(*entry.value, what + '.');
            for (qsizetype index = 0; index < entry.value->items.size(); ++index) {
                if (const YamlPtr &item = entry.value->items[index]; !m_taken.contains(item.get()))
                    reportTheRest(*item, QStringLiteral("%1[%2].").arg(what).arg(index));
            }
        }
    }

    YamlPtr m_root;
    Draft m_draft;
    Node m_cluster;
    QString m_bastion;
    QStringList m_keys{"cluster"};
    QHash<QString, int> m_numbers;
    QSet<const YamlNode *> m_taken;
    QList<YamlPtr> m_workingLeaders;
};

} // namespace

Result<Conversion> importRke(const QString &clusterFile, const QString &outPath, const SourceReader &read)
{
    const Result<YamlPtr> root = readSourceYaml(clusterFile, read);
    if (!root)
        return root.diagnostics();
    if (const YamlPtr nodes = child(*root, "nodes"); !nodes || nodes->items.isEmpty()) {
        return Diagnostic::error("not-a-cluster",
                                 Tr::tr("This file has no list of \"nodes\", so it is not RKE's cluster.yml"),
                                 Tr::tr("Name the file that you give to \"rke up\"."), {clusterFile, 1, 1});
    }
    return RkeReader(*root, outPath).run();
}

} // namespace sw::convert
