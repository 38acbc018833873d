#include "model/Translation.h"
#include "model/kinds/Tables.h"

namespace sw::tables {
namespace {

Field nodesField(const QString &key, bool required, const char *help)
{
    return {.key = key,
            .type = FieldType::Record,
            .plurality = Plurality::List,
            .required = required,
            .fields = {machineField("hosts", Plurality::Set, true,
                                    QT_TRANSLATE_NOOP("Kinds", "Servers and hosts.")),
                       {.key = "labels", .type = FieldType::TextMap},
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
                {.key = "version", .required = true, .help = QT_TRANSLATE_NOOP("Kinds", "Such as 1.34.")},
                {.key = "package_source",
                 .help = QT_TRANSLATE_NOOP("Kinds", "upstream, or system for the node's own repositories.")},
                {.key = "image_repository",
                 .help = QT_TRANSLATE_NOOP("Kinds", "Where the control plane's images come from.")},
                {.key = "pod_network",
                 .type = FieldType::Record,
                 .fields = {{.key = "cidr", .type = FieldType::Cidr}, {.key = "manifest_on_node"}},
                 .help = QT_TRANSLATE_NOOP("Kinds", "By default Flannel on 10.244.0.0/16.")},
                {.key = "kubeadm",
                 .type = FieldType::Any,
                 .help = QT_TRANSLATE_NOOP("Kinds", "More settings for kubeadm.")},
            },
        .attributes =
            {
                {.key = "endpoint",
                 .follows = "control_plane",
                 .help = QT_TRANSLATE_NOOP("Kinds", "The API server, as this machine reaches it.")},
                {.key = "kubeconfig",
                 .follows = "control_plane",
                 .sensitive = true,
                 .help = QT_TRANSLATE_NOOP("Kinds", "An administrator's, for use from this machine.")},
            },
    };
}

} // namespace sw::tables
