#include "model/Translation.h"
#include "model/values/Cidr.h"
#include "services/installers/KubeadmConfig.h"

#include <QRegularExpression>

namespace sw::installers {
namespace {

Task<Status> inspectNode(const Cluster *cluster, ClusterNode *node)
{
    node->machine->report(Tr::tr("checking the node"));
    const QString fixedAddress = node->machine->facts().fixedAddress;
    const Result<Facts> facts =
        co_await gather(node->machine, script(ScriptFile::Node, "inspect_node", {{"ADDRESS", fixedAddress}}));
    if (!facts)
        co_return facts.diagnostics();
    node->facts = *facts;
    const Enrolment enrolment = cluster->enrolments().value(node->id);
    // One that is not enrolled was taken out while it could not be reached.
    node->member = cluster->hasMarked(*node) && facts->text("joined") == node->role()
                   && facts->has("cluster_files") && !enrolment.name.isEmpty();
    node->name = node->member ? enrolment.name : facts->text("hostname").toLower();
    node->address = facts->has("address") ? facts->text("address") : fixedAddress;
    co_return Done{};
}

/// Whether the file tells kubeadm to pass over this check of its own.
bool isWaived(const Cluster &cluster, const QString &check)
{
    QStringList waived;
    for (const char *kind : {"InitConfiguration", "JoinConfiguration"})
        waived += textsOf(cluster.field("kubeadm")[kind]["nodeRegistration"]["ignorePreflightErrors"]);
    return waived.contains(check, Qt::CaseInsensitive) || waived.contains("all", Qt::CaseInsensitive);
}

QStringList busyPorts(const Cluster &cluster, const ClusterNode &node)
{
    const QStringList needed = node.controlPlane
                                   ? QStringList{"2379", "2380", "6443", "10250", "10257", "10259"}
                                   : QStringList{"10250"};
    QStringList busy;
    for (const QString &line : node.facts.text("listening").split('\n')) {
        const QString port = line.simplified().section(' ', 3, 3).section(':', -1);
        if (needed.contains(port) && !busy.contains(port) && !isWaived(cluster, "Port-" + port))
            busy += port;
    }
    return busy;
}

Diagnostics checkNewNode(const Cluster &cluster, const ClusterNode &node)
{
    static const QRegularExpression validName(R"(\A(?=.{1,63}\z)[a-z0-9]([a-z0-9.-]*[a-z0-9])?\z)");
    // The control plane's are kubeadm's own limits.
    const int leastCpus = node.controlPlane ? 2 : 1;
    const int leastMemory = node.controlPlane ? 1700 : 700;
    const Facts &facts = node.facts;
    const QString label = node.label();
    Diagnostics problems;
    const auto refuse = [&](const char *code, const QString &message, const QString &hint) {
        problems += Diagnostic::error(code, message, hint);
    };
    if (!facts.has("systemd"))
        refuse("node-without-systemd", Tr::tr("%1 does not run systemd.").arg(label),
               Tr::tr("Use an image such as Debian, Ubuntu or Fedora."));
    if (!facts.has("packages"))
        refuse("node-without-packages", Tr::tr("%1 has neither apt nor dnf.").arg(label),
               Tr::tr("Use an image such as Debian, Ubuntu or Fedora."));
    if (facts.text("cpus").toInt() < leastCpus && !isWaived(cluster, "NumCPU"))
        refuse(
            "node-too-few-cpus",
            Tr::tr("%1 needs %2 CPUs and has %3.").arg(label, QString::number(leastCpus), facts.text("cpus")),
            Tr::tr("Give it a larger flavor."));
    if (facts.text("memory").toInt() < leastMemory && !isWaived(cluster, "Mem"))
        refuse("node-too-little-memory",
               Tr::tr("%1 needs %2 MB of memory and has %3.")
                   .arg(label, QString::number(leastMemory), facts.text("memory")),
               Tr::tr("Give it a larger flavor."));
    if (facts.has("swap") && cluster.field("kubeadm")["KubeletConfiguration"]["failSwapOn"] != false)
        refuse(
            "node-has-swap",
            Tr::tr("%1 swaps to %2, and kubelet does not start with swap.")
                .arg(label, facts.text("swap").replace('\n', ", ")),
            Tr::tr("Turn it off for good, or add \"kubeadm: {KubeletConfiguration: {failSwapOn: false}}\"."));
    if (!validName.match(node.name).hasMatch() || node.name.section('.', 0, 0) == "localhost")
        refuse("node-name-invalid",
               Tr::tr("The host name of %1, \"%2\", cannot name a node.").arg(label, node.name),
               Tr::tr("Give it one of its own, of up to 63 letters, digits, \"-\" and \".\"."));
    const auto address = IpAddress::parse(node.address);
    for (const QString &text : {podRange(cluster), serviceRange(cluster)}) {
        if (const auto range = Cidr::parse(text); range && address && range->contains(*address))
            refuse(
                "node-in-cluster-range",
                Tr::tr("The address of %1, %2, is within %3, which the cluster gives to pods or services.")
                    .arg(label, node.address, text),
                Tr::tr(
                    "Choose another \"cidr\" in \"pod_network\", or another \"networking.serviceSubnet\" in ClusterConfiguration."));
    }
    if (cluster.hasMarked(node))
        return problems;
    if (facts.has("cluster_files"))
        refuse("node-in-another-cluster",
               Tr::tr("%1 is in another Kubernetes cluster: it has %2.")
                   .arg(label, facts.text("cluster_files").section('\n', 0, 0)),
               Tr::tr("If that cluster can do without it, run \"kubeadm reset\" there, and apply again."));
    else if (const QStringList busy = busyPorts(cluster, node); !busy.isEmpty())
        refuse("node-port-in-use",
               Tr::tr("On %1, something listens on ports that Kubernetes needs: %2.")
                   .arg(label, busy.join(", ")),
               Tr::tr("\"ss -ltnp\" there shows what."));
    return problems;
}

void adviseOnNewNode(const Cluster &cluster, const ClusterNode &node)
{
    if (node.facts.text("selinux") == "Enforcing") {
        cluster.installation->warn(Diagnostic::warning(
            "node-selinux", Tr::tr("SELinux is enforcing on %1, and stays so.").arg(node.label()),
            Tr::tr("Some pod networks work only when it is permissive.")));
    }
    if (node.facts.text("firewalld") == "active") {
        cluster.installation->warn(Diagnostic::warning(
            "node-firewall", Tr::tr("firewalld runs on %1, and stays as it is.").arg(node.label()),
            Tr::tr("It must let the other nodes and the pods through.")));
    }
}

Diagnostics checkClashes(const QList<ClusterNode> &nodes)
{
    Diagnostics problems;
    QHash<QString, QString> names;
    QHash<QString, QString> addresses;
    for (const ClusterNode &node : nodes) {
        if (node.address.isEmpty())
            continue;
        if (names.contains(node.name)) {
            problems += Diagnostic::error("node-name-taken",
                                          Tr::tr("%1 and %2 have the same host name, \"%3\".")
                                              .arg(names[node.name], node.label(), node.name),
                                          Tr::tr("Nodes go by their host names, so give each its own."));
        }
        if (addresses.contains(node.address)) {
            problems += Diagnostic::error(
                "node-address-taken",
                Tr::tr("%1 and %2 have the same address, %3.")
                    .arg(addresses[node.address], node.label(), node.address),
                Tr::tr("List each machine once, and put all on networks that reach each other."));
        }
        names[node.name] = addresses[node.address] = node.label();
    }
    return problems;
}

} // namespace

Task<Status> surveyNodes(Cluster *cluster)
{
    std::vector<Task<Status>> inspections;
    for (ClusterNode &node : cluster->nodes)
        inspections.push_back(inspectNode(cluster, &node));
    const Status inspected = co_await allOf(std::move(inspections));
    Diagnostics problems = inspected.diagnostics();
    for (const ClusterNode &node : std::as_const(cluster->nodes)) {
        if (!node.member && !node.address.isEmpty()) {
            problems += checkNewNode(*cluster, node);
            adviseOnNewNode(*cluster, node);
        }
    }
    problems += checkClashes(cluster->nodes);
    if (inspected && !cluster->leader() && cluster->memo("founded").asBool()) {
        problems += Diagnostic::error(
            "control-plane-lost", Tr::tr("No machine under \"control_plane\" holds the cluster any more."),
            Tr::tr(
                "Put one back that does. To build it anew, take the cluster out of the file, apply, and put it back."));
    }
    co_return problems.isEmpty() ? Status(Done{}) : problems;
}

} // namespace sw::installers
