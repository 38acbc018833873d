#include "model/Translation.h"
#include "model/values/ValueText.h"
#include "model/yaml/Yaml.h"
#include "services/installers/Cluster.h"

#include <QUrl>
#include <QUuid>

namespace sw {
namespace {

using namespace installers;

Task<Status> readyNewNode(const Cluster *cluster, ClusterNode node)
{
    const Status prepared = co_await prepareNode(cluster, node, "kubeadm kubelet kubectl");
    co_return prepared ? co_await pointAtApi(cluster, node) : prepared;
}

Task<Status> onEach(const Cluster *cluster, bool member, Task<Status> (*work)(const Cluster *, ClusterNode))
{
    std::vector<Task<Status>> tasks;
    for (const ClusterNode &node : cluster->nodes) {
        if (node.member == member)
            tasks.push_back(work(cluster, node));
    }
    return allOf(std::move(tasks));
}

Task<Status> updateMembers(const Cluster *cluster)
{
    Status status = co_await onEach(cluster, true, pointAtApi);
    if (status)
        status = co_await awaitApi(cluster);
    if (status)
        status = co_await evictNodes(cluster, true);
    co_return status ? co_await rollOut(cluster) : status;
}

/// kube-proxy keeps the addresses of the control plane that it started with.
Task<Status> followControlPlane(const Cluster *cluster)
{
    QStringList addresses;
    for (const ClusterNode &node : cluster->nodes) {
        if (node.controlPlane)
            addresses += node.address;
    }
    addresses.sort();
    const Value before = cluster->memo("api_addresses");
    if (before == listOf(addresses))
        co_return Done{};
    const Status status = before.isNull() ? Status(Done{}) : co_await cluster->command("restart_proxy");
    co_return status ? cluster->installation->remember({{"api_addresses", listOf(addresses)}}) : status;
}

Task<Status> buildCluster(Cluster *cluster)
{
    Status status = cluster->leader() ? co_await updateMembers(cluster) : Status(Done{});
    if (status)
        status = co_await onEach(cluster, false, readyNewNode);
    if (status && !cluster->leader())
        status = co_await foundCluster(cluster);
    if (status)
        status = cluster->installation->remember({{"founded", true}});
    if (status)
        status = co_await followControlPlane(cluster);
    if (status)
        status = co_await applyAddons(cluster);
    if (status)
        status = co_await joinNodes(cluster);
    if (status)
        status = co_await markNodes(cluster);
    if (status)
        status = co_await awaitReady(cluster, cluster->nodes);
    co_return status ? co_await evictNodes(cluster, false) : status;
}

QString apiEndpoint(const Cluster &cluster)
{
    QString address = cluster.field("api_address").asString();
    for (const ClusterNode &node : cluster.nodes) {
        if (address.isEmpty() && node.controlPlane)
            address = hostInUrl(node.machine->facts().publicAddress);
    }
    if (address.isEmpty()) {
        address = hostInUrl(cluster.leader()->address);
        cluster.installation->warn(Diagnostic::warning(
            "api-not-public",
            Tr::tr(
                "The control plane of %1 has no floating address, so its kubeconfig works only where %2 can be reached.")
                .arg(cluster.installation->address, address),
            Tr::tr("Give a control-plane node a floating_ip, or set \"api_address\".")));
    }
    return "https://" + address
           + (QUrl("https://" + address).port() < 0 ? ':' + QString::number(apiPort) : QString());
}

/// kubeadm's admin.conf, with our endpoint and with names that let it be merged with other clusters'.
Result<QString> kubeconfigFrom(const QByteArray &adminConfig, const QString &name, const QString &endpoint,
                               const Installation &installation)
{
    Diagnostics ignored;
    const YamlPtr tree = parseYaml(adminConfig, "admin.conf", ignored, true);
    const Value config = tree ? untypedValue(*tree) : Value();
    const Value authority = config["clusters"].asList().value(0)["cluster"]["certificate-authority-data"];
    const Value user = config["users"].asList().value(0)["user"];
    if (!authority.isString() || !user["client-key-data"].isString()) {
        return Diagnostic::error(
            "unexpected-output",
            Tr::tr("/etc/kubernetes/admin.conf of %1 is not as kubeadm writes it.").arg(installation.address),
            Tr::tr(
                "Move it away on the first control-plane node, and run \"kubeadm init phase kubeconfig admin\" there."));
    }
    installation.conceal(user["client-key-data"].asString());
    const auto quoted = [](const Value &text) { return QString::fromUtf8(jsonText(text.asString())); };
    return QStringLiteral(
               "apiVersion: v1\nkind: Config\ncurrent-context: %1\n"
               "contexts:\n- name: %1\n  context: {cluster: %1, user: %2}\n"
               "clusters:\n- name: %1\n  cluster:\n    server: %3\n    certificate-authority-data: %4\n"
               "users:\n- name: %2\n  user:\n    client-certificate-data: %5\n    client-key-data: %6\n")
        .arg(quoted(name), quoted(QString(name + "-admin")), quoted(endpoint), quoted(authority),
             quoted(user["client-certificate-data"]), quoted(user["client-key-data"]));
}

} // namespace

Task<Result<Value::Map>> installKubernetes(Installation *installation)
{
    Result<Cluster> cluster = readCluster(installation);
    if (!cluster)
        co_return cluster.diagnostics();
    Status status = Done{};
    // Nodes are marked with it, which tells one that we left half done from one of another cluster.
    if (!installation->memo.contains("cluster_id"))
        status = installation->remember({{"cluster_id", QUuid::createUuid().toString(QUuid::WithoutBraces)}});
    if (status)
        status = co_await surveyNodes(&*cluster);
    if (status)
        status = checkVersion(*cluster);
    if (status)
        status = co_await buildCluster(&*cluster);
    if (!status)
        co_return status.diagnostics();

    const Result<Facts> admin =
        co_await gather(cluster->leader()->machine, script(ScriptFile::Cluster, "admin_config"));
    if (!admin)
        co_return admin.diagnostics();
    const QString endpoint = apiEndpoint(*cluster);
    const Result<QString> kubeconfig =
        kubeconfigFrom(admin->entries.value("config"), installation->name, endpoint, *installation);
    if (!kubeconfig)
        co_return kubeconfig.diagnostics();
    co_return Value::Map{{"endpoint", endpoint}, {"kubeconfig", Value(*kubeconfig).asSensitive()}};
}

Task<Status> removeKubernetes(Installation *installation)
{
    const Cluster cluster{installation};
    std::vector<Task<Status>> resets;
    for (const QString &id : cluster.enrolments().keys()) {
        Machine *machine = installation->machine(id);
        if (!machine || machine->facts().leaving)
            continue;
        machine->report(Tr::tr("resetting the node"));
        resets.push_back(perform(machine, script(ScriptFile::Node, "reset_node",
                                                 {{"CLUSTER", cluster.memo("cluster_id").asString()}})));
    }
    const Status reset = co_await allOf(std::move(resets));
    co_return reset;
}

} // namespace sw
