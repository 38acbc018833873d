#include "model/Translation.h"
#include "model/kinds/KubernetesChecks.h"
#include "model/kinds/Tables.h"

#include <algorithm>

namespace sw::tables {
namespace {

/// Pods stop on a node that is taken out, or that gets a taint with the effect NoExecute.
Impact judgeNodes(const Value &before, const Value &after, const Value &)
{
    const auto taintsOf = [](const Value &groups, const Value &host) -> std::optional<Value::List> {
        for (const Value &group : groups.asList()) {
            if (group["hosts"].asList().contains(host))
                return group["taints"].asList();
        }
        return std::nullopt;
    };
    for (const Value &group : before.asList()) {
        const Value hosts = group["hosts"];
        for (const Value &host : hosts.asList()) {
            const auto taints = taintsOf(after, host);
            if (!taints || std::ranges::any_of(*taints, [&](const Value &taint) {
                    return taint.asString().endsWith(":NoExecute")
                           && !group["taints"].asList().contains(taint);
                }))
                return {.effect = Effect::Outage};
        }
    }
    return {};
}

/// Pods keep their addresses, and one network does not clear away another.
Impact judgePodNetwork(const Value &before, const Value &after, const Value &)
{
    const auto essence = [](const Value &network) {
        return Value::List{network["cidr"].isNull() ? Value("10.244.0.0/16") : network["cidr"],
                           network["manifest"].isNull() && network["manifest_on_node"].isNull()};
    };
    return {.onChange = essence(before) == essence(after) ? OnChange::Update : OnChange::Replace};
}

/// A node learns only as it joins whether there is a cloud provider.
Impact judgeCloudProvider(const Value &before, const Value &after, const Value &)
{
    return {.onChange = before.isNull() == after.isNull() ? OnChange::Update : OnChange::Replace};
}

Impact judgeKubeadm(const Value &before, const Value &after, const Value &)
{
    for (const char *key : {"networking", "controlPlaneEndpoint", "encryptionAlgorithm"}) {
        if (before["ClusterConfiguration"][key] != after["ClusterConfiguration"][key])
            return {.onChange = OnChange::Replace};
    }
    const auto external = [](const Value &settings) {
        return !settings["ClusterConfiguration"]["etcd"]["external"].isNull();
    };
    if (external(before) != external(after))
        return {.onChange = OnChange::Replace};
    const bool restarts = before["ClusterConfiguration"] != after["ClusterConfiguration"]
                          || before["KubeletConfiguration"] != after["KubeletConfiguration"];
    return {.effect = restarts ? Effect::Outage : Effect::None};
}

Field podNetworkField()
{
    return {.key = "pod_network",
            .type = FieldType::Record,
            .judge = judgePodNetwork,
            .fields = {{.key = "cidr",
                        .type = FieldType::Cidr,
                        .help = QT_TRANSLATE_NOOP("Kinds",
                                                  "The pods' addresses. Another range means a new cluster.")},
                       {.key = "manifest",
                        .multiline = true,
                        .help = QT_TRANSLATE_NOOP("Kinds", "The text of a manifest, in place of Flannel's.")},
                       {.key = "manifest_on_node",
                        .help = QT_TRANSLATE_NOOP(
                            "Kinds", "A manifest's path on the control plane, or its web address.")}},
            .help = QT_TRANSLATE_NOOP("Kinds", "By default Flannel on 10.244.0.0/16.")};
}

Field cloudProviderField()
{
    return {.key = "cloud_provider",
            .type = FieldType::Record,
            .judge = judgeCloudProvider,
            .fields = {{.key = "auth_url",
                        .required = true,
                        .help = QT_TRANSLATE_NOOP("Kinds", "Keystone, as the nodes reach it.")},
                       {.key = "region", .required = true},
                       {.key = "application_credential_id", .required = true},
                       {.key = "application_credential_secret",
                        .required = true,
                        .help = QT_TRANSLATE_NOOP("Kinds", "Best given by a sensitive variable.")},
                       {.key = "ca_certificate",
                        .multiline = true,
                        .help = QT_TRANSLATE_NOOP("Kinds", "The cloud's private authority, in PEM.")},
                       {.key = "settings",
                        .type = FieldType::Any,
                        .help = QT_TRANSLATE_NOOP("Kinds", "More of cloud.conf, by section.")},
                       {.key = "manifest_on_node",
                        .help = QT_TRANSLATE_NOOP("Kinds",
                                                  "The controller's manifest, in place of upstream's.")}},
            .help = QT_TRANSLATE_NOOP(
                "Kinds", "Runs OpenStack's cloud controller. To add or remove it means a new cluster.")};
}

Field nodesField(const QString &key, bool required, const char *help)
{
    return {.key = key,
            .type = FieldType::Record,
            .plurality = Plurality::List,
            .required = required,
            .judge = judgeNodes,
            .fields = {machineField("hosts", Plurality::Set, true,
                                    QT_TRANSLATE_NOOP("Kinds", "Servers and hosts.")),
                       {.key = "labels",
                        .type = FieldType::TextMap,
                        .help = QT_TRANSLATE_NOOP("Kinds", "For each of these nodes.")},
                       {.key = "taints",
                        .plurality = Plurality::Set,
                        .help = QT_TRANSLATE_NOOP("Kinds", "Each as key=value:NoSchedule.")}},
            .bareKey = "hosts",
            .help = help};
}

} // namespace

Kind kubernetesClusterKind()
{
    return {
        .name = "kubernetes_cluster",
        .help = QT_TRANSLATE_NOOP("Kinds", "A cluster built with kubeadm and containerd, over SSH."),
        .lossEffect = Effect::DataLoss,
        .offCloud = true,
        .facts = {"version", "endpoint"},
        .fields =
            {
                nodesField("control_plane", true, QT_TRANSLATE_NOOP("Kinds", "One or three machines.")),
                nodesField("workers", false,
                           QT_TRANSLATE_NOOP("Kinds", "One that is taken out is drained first.")),
                {.key = "version",
                 .required = true,
                 .effect = Effect::Outage,
                 .help = QT_TRANSLATE_NOOP(
                     "Kinds", "Such as 1.34 or 1.34.2. It can rise by one minor version at a time.")},
                {.key = "package_source",
                 .choices = {"upstream", "system"},
                 .help = QT_TRANSLATE_NOOP("Kinds",
                                           "By default upstream; system is the node's own repositories.")},
                {.key = "image_repository",
                 .effect = Effect::Outage,
                 .help = QT_TRANSLATE_NOOP("Kinds", "Where the control plane's images come from.")},
                {.key = "api_address",
                 .help = QT_TRANSLATE_NOOP(
                     "Kinds",
                     "A load balancer or name for the kubeconfig. By default a floating address of the control plane.")},
                podNetworkField(),
                cloudProviderField(),
                {.key = "kubeadm",
                 .type = FieldType::Any,
                 .judge = judgeKubeadm,
                 .help =
                     QT_TRANSLATE_NOOP("Kinds", "More settings, under kinds such as ClusterConfiguration.")},
            },
        .attributes =
            {
                {.key = "endpoint",
                 .follows = "control_plane api_address",
                 .help = QT_TRANSLATE_NOOP("Kinds", "The API server, as this machine reaches it.")},
                {.key = "kubeconfig",
                 .follows = "control_plane api_address version image_repository kubeadm",
                 .sensitive = true,
                 .help = QT_TRANSLATE_NOOP("Kinds", "An administrator's, for use from this machine.")},
            },
        .hooks = {.normalize = normalizeCluster},
    };
}

} // namespace sw::tables
