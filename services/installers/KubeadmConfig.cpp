#include "services/installers/KubeadmConfig.h"

#include "model/values/ValueText.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

namespace sw::installers {
namespace {

/// Maps are merged and lists are added to; anything else is replaced.
QJsonValue mergedJson(const QJsonValue &base, const QJsonValue &over)
{
    if (base.isArray() && over.isArray()) {
        QJsonArray items = base.toArray();
        const QJsonArray added = over.toArray();
        for (const QJsonValue item : added)
            items += item;
        return items;
    }
    if (!base.isObject() || !over.isObject())
        return over;
    QJsonObject entries = base.toObject();
    const QJsonObject added = over.toObject();
    for (const QString &key : added.keys())
        entries[key] = mergedJson(entries.value(key), added[key]);
    return entries;
}

/// JSON is YAML, and leaves no doubt about what is text.
QString kubeadmDocument(const Cluster &cluster, const QString &kind, QJsonObject body,
                        const QString &apiVersion = "kubeadm.k8s.io/v1beta4")
{
    if (const Value extra = cluster.field("kubeadm")[kind]; extra.isMap())
        body = mergedJson(body, toJson(extra.revealed())).toObject();
    body["apiVersion"] = apiVersion;
    body["kind"] = kind;
    return "---\n" + QString::fromUtf8(QJsonDocument(body).toJson(QJsonDocument::Compact)) + '\n';
}

QJsonObject registrationOf(const Cluster &cluster, const ClusterNode &node)
{
    QJsonArray arguments{QJsonObject{{"name", "node-ip"}, {"value", node.address}}};
    if (cluster.field("cloud_provider").isMap()) {
        arguments += QJsonObject{{"name", "cloud-provider"}, {"value", "external"}};
        // Without it, the controller looks for the one server whose name is the node's host name.
        if (const MachineFacts &machine = node.machine->facts(); machine.isServer)
            arguments += QJsonObject{{"name", "provider-id"}, {"value", "openstack:///" + machine.id}};
    }
    // From the start, so that no pod gets there first.
    QJsonArray taints;
    for (const QString &taint : wantedTaints(cluster, node)) {
        const QString pair = taint.section(':', 0, 0);
        taints += QJsonObject{{"key", pair.section('=', 0, 0)},
                              {"value", pair.section('=', 1)},
                              {"effect", taint.section(':', 1)}};
    }
    return {{"name", node.name},
            {"criSocket", "unix:///run/containerd/containerd.sock"},
            {"kubeletExtraArgs", arguments},
            {"taints", taints}};
}

QJsonObject endpointOf(const ClusterNode &node)
{
    return {{"advertiseAddress", node.address}, {"bindPort", apiPort}};
}

} // namespace

QString initConfig(const Cluster &cluster, const ClusterNode &node, const QString &certificateKey)
{
    // kubeadm always makes a token, though nodes join with later ones.
    QJsonObject init{{"localAPIEndpoint", endpointOf(node)},
                     {"nodeRegistration", registrationOf(cluster, node)},
                     {"bootstrapTokens", QJsonArray{QJsonObject{{"ttl", "5m"}}}}};
    if (!certificateKey.isEmpty())
        init["certificateKey"] = certificateKey;
    QJsonObject whole{
        {"kubernetesVersion", 'v' + cluster.memo("version").asString()},
        {"controlPlaneEndpoint", apiName + ':' + QString::number(apiPort)},
        {"networking", QJsonObject{{"podSubnet", podRange(cluster)}}},
        {"apiServer", QJsonObject{{"certSANs", QJsonArray::fromStringList(apiNames(cluster))}}}};
    if (const Value repository = cluster.field("image_repository"); repository.isString())
        whole["imageRepository"] = repository.asString();
    return kubeadmDocument(cluster, "InitConfiguration", init)
           + kubeadmDocument(cluster, "ClusterConfiguration", whole)
           + kubeadmDocument(cluster, "KubeletConfiguration", {{"cgroupDriver", "systemd"}},
                             "kubelet.config.k8s.io/v1beta1")
           + kubeadmDocument(cluster, "KubeProxyConfiguration", {}, "kubeproxy.config.k8s.io/v1alpha1");
}

QString joinConfig(const Cluster &cluster, const ClusterNode &node, const Invitation &invitation)
{
    const QJsonObject token{{"apiServerEndpoint", invitation.endpoint},
                            {"token", invitation.token},
                            {"caCertHashes", QJsonArray{invitation.authorityHash}}};
    QJsonObject join{{"discovery", QJsonObject{{"bootstrapToken", token}}},
                     {"nodeRegistration", registrationOf(cluster, node)}};
    if (node.controlPlane)
        join["controlPlane"] = QJsonObject{{"localAPIEndpoint", endpointOf(node)},
                                           {"certificateKey", invitation.certificateKey}};
    return kubeadmDocument(cluster, "JoinConfiguration", join);
}

QString podRange(const Cluster &cluster)
{
    const Value range = cluster.field("pod_network")["cidr"];
    return range.isString() ? range.asString() : "10.244.0.0/16";
}

QString serviceRange(const Cluster &cluster)
{
    const Value range = cluster.field("kubeadm")["ClusterConfiguration"]["networking"]["serviceSubnet"];
    return range.isString() ? range.asString() : "10.96.0.0/12";
}

QStringList innerDestinations(const Cluster &cluster)
{
    const Value domain = cluster.field("kubeadm")["ClusterConfiguration"]["networking"]["dnsDomain"];
    QStringList all{"localhost",
                    "127.0.0.1",
                    apiName,
                    podRange(cluster),
                    serviceRange(cluster),
                    ".svc",
                    '.' + (domain.isString() ? domain.asString() : "cluster.local")};
    for (const ClusterNode &node : cluster.nodes)
        all += node.address;
    return all;
}

QStringList apiNames(const Cluster &cluster)
{
    // Loopback is for a tunnel.
    QStringList names{"127.0.0.1", "localhost",
                      QUrl("https://" + cluster.field("api_address").asString()).host()};
    for (const ClusterNode &node : cluster.nodes) {
        if (node.controlPlane)
            names << node.machine->facts().publicAddress.toLower()
                  << node.machine->facts().fixedAddress.toLower();
    }
    // An alias from ~/.ssh/config need not be a name that a certificate can hold.
    names.removeIf(
        [](const QString &name) { return name.isEmpty() || name.contains('_') || name.contains('%'); });
    names.removeDuplicates();
    return names;
}

} // namespace sw::installers
