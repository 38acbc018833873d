#include "model/Translation.h"
#include "services/installers/Certificates.h"
#include "services/installers/KubeadmConfig.h"

#include <QVersionNumber>

namespace sw::installers {
namespace {

Task<Status> upgradeWholeCluster(const Cluster *cluster)
{
    const ClusterNode *leader = cluster->leader();
    const Status upgraded = co_await perform(leader->machine, script(ScriptFile::Node, "upgrade_cluster"));
    if (!upgraded)
        co_return upgraded;
    const Result<ScriptOutcome> version =
        co_await leader->machine->run(quietScript(ScriptFile::Node, "kubeadm_version"));
    if (!version)
        co_return version.diagnostics();
    co_return cluster->installation->remember(
        {{"version", version->text().mid(1)}, {"revision", settingsRevision(*cluster)}});
}

/// kubeadm's own procedure, which also serves for new settings at the same version.
Task<Status> rollNode(const Cluster *cluster, ClusterNode node)
{
    Enrolment enrolment = cluster->enrolments().value(node.id);
    const QString version = cluster->field("version").asString();
    const bool newKubelet = enrolment.version != version;
    // On the only node, pods have nowhere to go.
    const bool drains = newKubelet && cluster->enrolments().size() > 1;
    const Environment environment{{"NODE", node.name}};
    enrolment.revision.clear();
    Status status = cluster->enrol(node.id, enrolment);
    if (status)
        status = co_await prepareNode(cluster, node, "kubeadm");
    if (!status)
        co_return status;
    node.machine->report(newKubelet ? Tr::tr("upgrading to Kubernetes %1").arg(version)
                                    : Tr::tr("taking on new settings"));
    if (cluster->memo("revision") != settingsRevision(*cluster))
        status = co_await upgradeWholeCluster(cluster);
    else
        status = co_await perform(node.machine, script(ScriptFile::Node, "upgrade_node"));
    if (status && drains) {
        cluster->leader()->machine->report(Tr::tr("draining node %1").arg(node.name));
        status = co_await cluster->command("drain_node", environment);
    }
    if (status && newKubelet)
        status = co_await prepareNode(cluster, node, "kubelet kubectl");
    if (status)
        status = co_await perform(node.machine, script(ScriptFile::Node, "restart_kubelet"));
    // The cluster would call the node Ready for a while even if the new kubelet never ran.
    if (status)
        status = co_await node.machine->waitFor(Tr::tr("kubelet to answer"),
                                                script(ScriptFile::Node, "kubelet_answers"),
                                                std::chrono::minutes(2));
    if (status)
        status = co_await awaitApi(cluster);
    if (status)
        status = co_await awaitReady(cluster, {node});
    if (status && drains)
        status = co_await cluster->command("uncordon_node", environment);
    enrolment.version = version;
    enrolment.revision = settingsRevision(*cluster);
    co_return status ? cluster->enrol(node.id, enrolment) : status;
}

/// Nodes that join or are upgraded read the settings from the cluster.
Task<Status> uploadSettings(const Cluster *cluster)
{
    const Value names = listOf(apiNames(*cluster));
    const bool revised = cluster->memo("revision") != settingsRevision(*cluster);
    if (!revised && cluster->memo("api_names") == names)
        co_return Done{};
    Status status = revised ? cluster->installation->remember({{"revision", ""}}) : Done{};
    if (status)
        status = co_await cluster->command("upload_settings",
                                           {{"KUBEADM_CONFIG", initConfig(*cluster, *cluster->leader())}});
    co_return status ? cluster->installation->remember({{"api_names", names}}) : status;
}

Task<Status> reissueCertificates(const Cluster *cluster)
{
    QStringList names = apiNames(*cluster)
                        + textsOf(cluster->field("kubeadm")["ClusterConfiguration"]["apiServer"]["certSANs"]);
    for (const ClusterNode &node : cluster->nodes) {
        if (!node.controlPlane || !node.member
            || certificateCovers(node.facts.entries.value("certificate"), names))
            continue;
        node.machine->report(Tr::tr("giving the API a certificate for its new addresses"));
        const Status issued =
            co_await perform(node.machine, script(ScriptFile::Node, "reissue_certificate",
                                                  {{"KUBEADM_CONFIG", initConfig(*cluster, node)}}));
        if (!issued)
            co_return issued;
    }
    co_return Done{};
}

Task<Status> reconfigureProxy(const Cluster *cluster)
{
    const Value digest = digestOf(cluster->field("kubeadm")["KubeProxyConfiguration"]);
    if (cluster->memo("proxy_settings") == digest)
        co_return Done{};
    const Status status = co_await cluster->command(
        "configure_proxy", {{"KUBEADM_CONFIG", initConfig(*cluster, *cluster->leader())}});
    co_return status ? cluster->installation->remember({{"proxy_settings", digest}}) : status;
}

void noteSettingsForNewNodes(const Cluster &cluster)
{
    const Installation &installation = *cluster.installation;
    for (const char *kind : {"InitConfiguration", "JoinConfiguration"}) {
        if (!installation.applied.isEmpty()
            && installation.applied.value("kubeadm")[kind] != cluster.field("kubeadm")[kind]) {
            installation.warn(Diagnostic::warning(
                "only-for-new-nodes",
                Tr::tr("The new %1 of %2 does not reach the nodes that it has.")
                    .arg(kind, installation.address),
                Tr::tr(
                    "kubeadm reads it only as a node enters the cluster. Take a node out and add it again to use it.")));
        }
    }
}

} // namespace

QString settingsRevision(const Cluster &cluster)
{
    const Value settings = cluster.field("kubeadm");
    return digestOf(Value::List{cluster.field("version"), cluster.field("image_repository"),
                                settings["ClusterConfiguration"], settings["KubeletConfiguration"]})
        .asString();
}

Status checkVersion(const Cluster &cluster)
{
    const QVersionNumber running = QVersionNumber::fromString(cluster.memo("version").asString());
    const QVersionNumber wanted = QVersionNumber::fromString(cluster.field("version").asString());
    const int steps = wanted.minorVersion() - running.minorVersion();
    if (!cluster.leader() || steps == 1
        || (steps == 0 && (wanted.segmentCount() == 2 || wanted >= running))) {
        // Every node must be at the running version before the next step, or its kubeadm would have to skip
        // one.
        const QMap<QString, Enrolment> enrolments = cluster.enrolments();
        const bool anyBehind = std::ranges::any_of(cluster.nodes, [&](const ClusterNode &node) {
            return node.member
                   && QVersionNumber::fromString(enrolments[node.id].version).minorVersion()
                          < wanted.minorVersion() - 1;
        });
        if (!anyBehind)
            return Done{};
        return Diagnostic::error("version-unreachable",
                                 Tr::tr("The upgrade of %1 to %2 is not finished. Nothing was changed.")
                                     .arg(cluster.installation->address, running.toString()),
                                 Tr::tr("Apply \"version: 1.%1\" first.").arg(running.minorVersion()));
    }
    return Diagnostic::error(
        "version-unreachable",
        Tr::tr("%1 runs Kubernetes %2 and cannot go to %3. Nothing was changed.")
            .arg(cluster.installation->address, running.toString(), wanted.toString()),
        steps > 1
            ? Tr::tr("Upgrade one minor version at a time: apply \"version: 1.%1\" first.")
                  .arg(running.minorVersion() + 1)
            : Tr::tr(
                  "kubeadm does not downgrade. Put the version back, or destroy the cluster and build it anew."));
}

Task<Status> rollOut(const Cluster *cluster)
{
    const QMap<QString, Enrolment> enrolments = cluster->enrolments();
    const QString revision = settingsRevision(*cluster);
    QList<ClusterNode> due;
    QList<ClusterNode> untouched;
    for (const ClusterNode &node : cluster->nodes) {
        const QString own = enrolments[node.id].revision;
        if (node.member
            && (own != revision || (&node == cluster->leader() && cluster->memo("revision") != revision)))
            due += node;
        if (node.member && !own.isEmpty())
            untouched += node;
    }
    noteSettingsForNewNodes(*cluster);
    // To take a node down is safe only while the others are up.
    Status status = due.isEmpty() ? Status(Done{}) : co_await awaitReady(cluster, untouched);
    if (status)
        status = co_await uploadSettings(cluster);
    if (status)
        status = co_await reissueCertificates(cluster);
    for (const ClusterNode &node : std::as_const(due)) {
        if (status)
            status = co_await rollNode(cluster, node);
    }
    co_return status ? co_await reconfigureProxy(cluster) : status;
}

} // namespace sw::installers
