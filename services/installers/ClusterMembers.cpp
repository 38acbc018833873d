#include "model/Translation.h"
#include "services/installers/KubeadmConfig.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace sw::installers {
namespace {

Script nodeScript(const Cluster &cluster, const char *function, Environment environment = {})
{
    environment["CLUSTER"] = cluster.memo("cluster_id").asString();
    return script(ScriptFile::Node, function, std::move(environment));
}

Task<Status> enterCluster(const Cluster *cluster, ClusterNode *node, const char *function, QString config)
{
    Enrolment enrolment{node->name, node->address, node->controlPlane, cluster->field("version").asString(),
                        settingsRevision(*cluster)};
    enrolment.taints = taintIdentities(wantedTaints(*cluster, *node));
    if (const Status enrolled = cluster->enrol(node->id, enrolment); !enrolled)
        co_return enrolled;
    const Status entered = co_await perform(
        node->machine, nodeScript(*cluster, function, {{"KUBEADM_CONFIG", config}, {"ROLE", node->role()}}));
    node->member = bool(entered);
    co_return entered;
}

Task<Status> joinNode(const Cluster *cluster, ClusterNode *node, Invitation invitation)
{
    node->machine->report(node->controlPlane ? Tr::tr("joining the control plane")
                                             : Tr::tr("joining the cluster"));
    return enterCluster(cluster, node, "join_cluster", joinConfig(*cluster, *node, invitation));
}

Task<Result<Invitation>> invite(const Cluster *cluster)
{
    static const QRegularExpression command(
        R"(kubeadm join (\S+) --token (\S+) --discovery-token-ca-cert-hash (\S+))");
    const ClusterNode *leader = cluster->leader();
    leader->machine->report(Tr::tr("letting new nodes in"));
    const Result<ScriptOutcome> made =
        co_await leader->machine->run(quietScript(ScriptFile::Cluster, "make_token"));
    if (!made)
        co_return made.diagnostics();
    const QRegularExpressionMatch match = command.match(made->text());
    if (!match.hasMatch()) {
        co_return Diagnostic::error(
            "unexpected-output",
            Tr::tr("kubeadm on %1 printed no command to join with.").arg(leader->label()),
            Tr::tr("Try \"kubeadm token create --print-join-command\" there."));
    }
    cluster->installation->conceal(match.captured(2));
    co_return Invitation{match.captured(1), match.captured(2), match.captured(3)};
}

Task<Status> joinControlPlane(Cluster *cluster, Invitation invitation)
{
    std::array<quint32, 8> key{};
    QRandomGenerator::system()->generate(key.begin(), key.end());
    invitation.certificateKey =
        QString::fromLatin1(QByteArray(reinterpret_cast<const char *>(key.data()), sizeof key).toHex());
    cluster->installation->conceal(invitation.certificateKey);
    Status status = co_await cluster->command(
        "share_certificates",
        {{"KUBEADM_CONFIG", initConfig(*cluster, *cluster->leader(), invitation.certificateKey)}});
    // etcd takes one new member at a time.
    for (ClusterNode &node : cluster->nodes) {
        if (status && node.controlPlane && !node.member)
            status = co_await joinNode(cluster, &node, invitation);
    }
    co_return status;
}

/// Only a machine that refuses stops the run. One that cannot be reached may be why it was taken out.
Task<Status> resetEvicted(const Cluster *cluster, Machine *machine)
{
    machine->report(Tr::tr("resetting the node"));
    const Result<ScriptOutcome> reached = co_await machine->attempt({.text = "true\n"});
    if (reached)
        co_return co_await perform(machine, nodeScript(*cluster, "reset_node"));
    if (cluster->installation->cancellation.isRequested())
        co_return reached.diagnostics();
    cluster->installation->warn(
        Diagnostic::warning("node-not-reset",
                            Tr::tr("%1 is out of the cluster, but was not reset. %2")
                                .arg(machine->facts().label, reached.diagnostics().first().message),
                            Tr::tr("Run \"kubeadm reset\" there, or it joins again when it starts.")));
    co_return Done{};
}

Task<Status> evictNode(const Cluster *cluster, QString id, Enrolment node, bool isReady)
{
    const ClusterNode *leader = cluster->leader();
    const ClusterNode *listed = cluster->find(id);
    Machine *machine = cluster->installation->machine(id);
    const Environment environment{
        {"NODE", node.name}, {"PEER", hostInUrl(node.address)}, {"LEADER", leader->name}};
    // A node with a new disk may seem Ready for a while, but would never see its pods out.
    const bool runsPods = isReady && machine && (!listed || listed->facts.has("joined"));
    Status status = Done{};
    if (runsPods) {
        leader->machine->report(Tr::tr("draining node %1").arg(node.name));
        status = co_await cluster->command("drain_node", environment);
    }
    if (status && node.controlPlane) {
        status = co_await leader->machine->waitFor(
            Tr::tr("etcd to let go of %1").arg(node.name),
            script(ScriptFile::Cluster, "forget_etcd_member", environment), std::chrono::minutes(3));
    }
    if (status) {
        // The API is away for a moment if etcd has just lost its leader.
        status = co_await leader->machine->waitFor(Tr::tr("the cluster to let go of node %1").arg(node.name),
                                                   script(ScriptFile::Cluster, "forget_node", environment),
                                                   std::chrono::minutes(2));
    }
    if (status && machine && !machine->facts().leaving)
        status = co_await resetEvicted(cluster, machine);
    co_return status ? cluster->forget(id) : status;
}

} // namespace

Task<Status> prepareNode(const Cluster *cluster, ClusterNode node, QString packages)
{
    const QString version = cluster->field("version").asString();
    const Value images = cluster->field("image_repository");
    const bool upstream = cluster->field("package_source") != "system";
    const Environment environment{
        {"VERSION", version},
        {"PACKAGES", packages},
        {"REPOSITORY",
         upstream ? "https://pkgs.k8s.io/core:/stable:/v" + version.section('.', 0, 1) : QString()},
        {"IMAGE_REPOSITORY", images.isString() ? images.asString() : "registry.k8s.io"},
        {"IPV6", podRange(*cluster).contains(':') ? "yes" : ""},
        {"SERVICE", "containerd"}};
    Status status = co_await node.machine->waitForPackageLock();
    if (status) {
        node.machine->report(Tr::tr("installing Kubernetes %1").arg(version));
        status = co_await perform(node.machine, nodeScript(*cluster, "install_packages", environment));
    }
    if (status)
        status = co_await perform(node.machine, nodeScript(*cluster, "configure_node", environment));
    if (!status)
        co_return status;
    const Result<QString> answer =
        co_await startService(node.machine, ScriptFile::Node, "containerd", "containerd");
    co_return answer ? Status(Done{}) : answer.diagnostics();
}

Task<Status> pointAtApi(const Cluster *cluster, ClusterNode node)
{
    // Members first: one that is joining may take connections that it cannot serve yet.
    QStringList lines;
    for (const bool member : {true, false}) {
        for (const ClusterNode &other : cluster->nodes) {
            if (other.controlPlane && other.member == member)
                lines += other.address + ' ' + apiName + " # stackwright";
        }
    }
    const Environment environment{{"API_HOSTS", lines.join('\n')},
                                  {"ADDRESS", node.address},
                                  {"INNER", innerDestinations(*cluster).join(',')}};
    const Status pointed = co_await perform(node.machine, nodeScript(*cluster, "point_at_api", environment));
    if (!pointed || !node.member)
        co_return pointed;
    co_return co_await perform(node.machine, nodeScript(*cluster, "start_kubelet"));
}

Task<Status> foundCluster(Cluster *cluster)
{
    ClusterNode *founder = &cluster->nodes.first();
    founder->machine->report(Tr::tr("starting the control plane"));
    const Result<ScriptOutcome> version =
        co_await founder->machine->run(quietScript(ScriptFile::Node, "kubeadm_version"));
    if (!version)
        co_return version.diagnostics();
    const Value settings = cluster->field("kubeadm");
    const Status noted =
        cluster->installation->remember({{"version", version->text().mid(1)},
                                         {"revision", settingsRevision(*cluster)},
                                         {"api_names", listOf(apiNames(*cluster))},
                                         {"proxy_settings", digestOf(settings["KubeProxyConfiguration"])}});
    co_return noted ? co_await enterCluster(cluster, founder, "found_cluster", initConfig(*cluster, *founder))
                    : noted;
}

Task<Status> joinNodes(Cluster *cluster)
{
    if (std::ranges::all_of(cluster->nodes, &ClusterNode::member))
        co_return Done{};
    const Result<Invitation> invitation = co_await invite(cluster);
    if (!invitation)
        co_return invitation.diagnostics();
    Status status = Done{};
    if (std::ranges::any_of(cluster->nodes,
                            [](const ClusterNode &node) { return node.controlPlane && !node.member; }))
        status = co_await joinControlPlane(cluster, *invitation);
    if (status) {
        std::vector<Task<Status>> joins;
        for (ClusterNode &node : cluster->nodes) {
            if (!node.member)
                joins.push_back(joinNode(cluster, &node, *invitation));
        }
        status = co_await allOf(std::move(joins));
    }
    const Status revoked =
        co_await cluster->command("revoke_token", {{"TOKEN_ID", invitation->token.section('.', 0, 0)}});
    co_return status ? revoked : status;
}

Task<Status> evictNodes(const Cluster *cluster, bool onlyInTheWay)
{
    QMap<QString, Enrolment> strays = cluster->enrolments();
    for (const ClusterNode &node : cluster->nodes) {
        if (node.member)
            strays.remove(node.id);
        else if (cluster->hasMarked(node) && !strays.contains(node.id))
            // It was taken out while it could not be reached, so it has yet to be reset.
            strays[node.id] = {node.name, node.address, node.facts.text("joined") == "control-plane"};
    }
    if (strays.isEmpty())
        co_return Done{};
    const Result<QMap<QString, ListedNode>> listed = co_await listNodes(cluster);
    if (!listed)
        co_return listed.diagnostics();
    for (const auto &[id, stray] : std::as_const(strays).asKeyValueRange()) {
        const bool isReady = listed->value(stray.name).ready;
        // The others go last, when their pods have the new nodes to go to.
        const bool inTheWay = !isReady || !cluster->installation->machine(id) || cluster->find(id)
                              || std::ranges::count(cluster->nodes, stray.name, &ClusterNode::name) > 0
                              || std::ranges::count(cluster->nodes, stray.address, &ClusterNode::address) > 0;
        if (onlyInTheWay && !inTheWay)
            continue;
        // The same machine may be listed anew under another key, and be a member by now.
        const bool superseded =
            std::ranges::any_of(cluster->nodes, [name = stray.name](const ClusterNode &node) {
                return node.member && node.name == name;
            });
        if (const Status evicted =
                superseded ? cluster->forget(id) : co_await evictNode(cluster, id, stray, isReady);
            !evicted)
            co_return evicted;
    }
    co_return Done{};
}

} // namespace sw::installers
