#include "services/installers/Cluster.h"

#include "model/Translation.h"
#include "model/values/ValueText.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace sw::installers {

const ClusterNode *Cluster::leader() const
{
    const auto found =
        std::ranges::find_if(nodes, [](const ClusterNode &node) { return node.controlPlane && node.member; });
    return found == nodes.end() ? nullptr : &*found;
}

const ClusterNode *Cluster::find(const QString &id) const
{
    const auto found = std::ranges::find(nodes, id, &ClusterNode::id);
    return found == nodes.end() ? nullptr : &*found;
}

bool Cluster::hasMarked(const ClusterNode &node) const
{
    return node.facts.has("cluster") && node.facts.text("cluster") == memo("cluster_id").asString();
}

Task<Status> Cluster::command(const char *function, Environment environment) const
{
    return perform(leader()->machine, script(ScriptFile::Cluster, function, std::move(environment)));
}

QMap<QString, Enrolment> Cluster::enrolments() const
{
    QMap<QString, Enrolment> found;
    const Value stored = memo("nodes");
    for (const auto &[id, node] : stored.asMap().asKeyValueRange()) {
        found[id] = {node["name"].asString(),    node["address"].asString(),  node["control_plane"].asBool(),
                     node["version"].asString(), node["revision"].asString(), textsOf(node["labels"]),
                     textsOf(node["taints"])};
    }
    return found;
}

Status Cluster::enrol(const QString &id, const Enrolment &enrolment) const
{
    Value::Map stored = memo("nodes").asMap();
    stored[id] = Value::Map{{"name", enrolment.name},
                            {"address", enrolment.address},
                            {"control_plane", enrolment.controlPlane},
                            {"version", enrolment.version},
                            {"revision", enrolment.revision},
                            {"labels", listOf(enrolment.labels)},
                            {"taints", listOf(enrolment.taints)}};
    return memo("nodes") == stored ? Status(Done{}) : installation->remember({{"nodes", stored}});
}

Status Cluster::forget(const QString &id) const
{
    Value::Map stored = memo("nodes").asMap();
    stored.remove(id);
    return installation->remember({{"nodes", stored}});
}

Result<Cluster> readCluster(Installation *installation)
{
    Cluster cluster{installation};
    for (const QString key : {"control_plane", "workers"}) {
        const Value groups = cluster.field(key);
        for (const Value &group : groups.asList()) {
            ClusterNode node{.controlPlane = key == "control_plane", .taints = textsOf(group["taints"])};
            const Value labels = group["labels"];
            for (const auto &[name, value] : labels.asMap().asKeyValueRange())
                node.labels[name] = value.asString();
            for (const QString &id : textsOf(group["hosts"])) {
                node.id = id;
                node.machine = installation->machine(id);
                if (!node.machine) {
                    return Diagnostic::error(
                        "machine-gone", Tr::tr("The machine %1 under \"%2\" no longer exists.").arg(id, key),
                        Tr::tr("Plan and apply again."));
                }
                cluster.nodes += node;
            }
        }
    }
    return cluster;
}

Task<Result<QMap<QString, ListedNode>>> listNodes(const Cluster *cluster)
{
    const Result<ScriptOutcome> listed =
        co_await cluster->leader()->machine->run(quietScript(ScriptFile::Cluster, "list_nodes"));
    if (!listed)
        co_return listed.diagnostics();
    QMap<QString, ListedNode> nodes;
    for (const QByteArray &line : listed->output.split('\n')) {
        const QByteArrayList columns = line.split('\t');
        if (columns.size() < 4)
            continue;
        ListedNode &node = nodes[QString::fromUtf8(columns[0])];
        node.ready = columns[1] == "True";
        const QJsonObject labels = QJsonDocument::fromJson(columns[2]).object();
        for (const QString &key : labels.keys())
            node.labels[key] = labels[key].toString();
        const QJsonArray taints = QJsonDocument::fromJson(columns[3]).array();
        for (const QJsonValue taint : taints) {
            const QString value = taint["value"].toString();
            node.taints += taint["key"].toString() + (value.isEmpty() ? QString() : '=' + value) + ':'
                           + taint["effect"].toString();
        }
    }
    co_return nodes;
}

Task<Status> awaitApi(const Cluster *cluster)
{
    return cluster->leader()->machine->waitFor(Tr::tr("the Kubernetes API to answer"),
                                               script(ScriptFile::Cluster, "api_answers"),
                                               std::chrono::minutes(5));
}

Task<Status> awaitReady(const Cluster *cluster, QList<ClusterNode> nodes)
{
    using namespace std::chrono_literals;
    const Result<QMap<QString, ListedNode>> listed = co_await listNodes(cluster);
    if (!listed)
        co_return listed.diagnostics();
    const Installation *installation = cluster->installation;
    cluster->leader()->machine->report(Tr::tr("checking that the nodes are Ready"));
    // They all get ready meanwhile, so they share one deadline.
    const Duration deadline = installation->clock->elapsed() + 10min;
    Diagnostics problems;
    for (const ClusterNode &node : std::as_const(nodes)) {
        const ListedNode seen = listed->value(node.name);
        if (seen.ready && seen.taints.filter("cloudprovider.kubernetes.io/uninitialized").isEmpty())
            continue;
        const Status ready = co_await cluster->leader()->machine->waitFor(
            Tr::tr("node %1 (%2) to be Ready").arg(node.name, node.label()),
            script(ScriptFile::Cluster, "node_is_ready", {{"NODE", node.name}}),
            std::max<Duration>(5s, deadline - installation->clock->elapsed()));
        problems += ready.diagnostics();
        if (!ready && installation->cancellation.isRequested())
            break;
    }
    co_return hasErrors(problems) ? Status(problems) : Done{};
}

Value digestOf(const Value &value)
{
    const QByteArray hash =
        QCryptographicHash::hash(jsonText(toJson(value.revealed())), QCryptographicHash::Sha256);
    return Value(QString::fromLatin1(hash.left(8).toHex())).withMarks({.sensitive = value.holdsSecret()});
}

} // namespace sw::installers
