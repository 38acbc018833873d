#include "model/Translation.h"
#include "model/convert/terraform/Connection.h"

#include <QRegularExpression>

namespace sw::convert::terraform {
namespace {

constexpr int dockerTlsPort = 2376;

Login nodeLogin(Arguments &given, const Code &sharedKey)
{
    Login login{given.take("address"), given.take("user"), given.take("port")};
    login.key = firstGiven(given.takePath("ssh_key_path", false), sharedKey);
    login.takeKey(given, "ssh_key");
    given.skip({"ssh_agent_auth"});
    return login;
}

Code hasRole(const Code &roles, const char *role)
{
    return roles.constant ? Code::of(roles.constant->asList().contains(role))
                          : Code::call("contains", {roles, Code::of(role)});
}

/// RKE's "v1.17.4-rancher1-1".
Code kubernetesVersion(BlockWriter &writer)
{
    static const QRegularExpression minor(R"(\d+\.\d+)");
    const Code version = writer.arguments.take("kubernetes_version");
    if (version.isNull())
        return writer.project.require(writer.module, "kubernetes_version",
                                      Tr::tr("The version of Kubernetes, such as 1.34."));
    return version.constant ? Code::of(minor.match(version.constant->asString()).captured())
                            : Code::call("regex", {Code::of("[0-9]+\\.[0-9]+"), version});
}

class NodeWriter {
public:
    explicit NodeWriter(BlockWriter &writer)
        : m_writer(writer), m_key(writer.arguments.takePath("ssh_key_path", false))
    {
        for (Arguments &given : writer.arguments.takeBlocks("bastion_host")) {
            m_bastion = machineFor(writer, nodeLogin(given, m_key), Code::null(), "bastion");
            given.finish();
        }
    }

    void add(Arguments &given)
    {
        const Login login = nodeLogin(given, m_key);
        const Code roles = given.take("role");
        const Code labels = given.take("labels");
        // kubeadm finds both by itself.
        given.skip({"internal_address", "hostname_override"});
        given.finish();
        const Code leads = hasRole(roles, "controlplane");
        if (given.isDynamic())
            return addRepeated(given, login, leads, labels);
        const Code entry = Code::record(
            {{"hosts", Code::list({machineFor(m_writer, login, m_bastion, "node")})}, {"labels", labels}});
        if (!leads.is(false))
            controlPlane.push_back(choice(leads, entry, Code::null()));
        if (!leads.is(true))
            workers.push_back(choice(leads, Code::null(), entry));
    }

    std::vector<Code> controlPlane;
    std::vector<Code> workers;

private:
    void addRepeated(Arguments &given, const Login &login, const Code &leads, const Code &labels)
    {
        if (m_writer.block.repeat != Declared::Repeat::Once || !login.keyText.isNull()) {
            given.leaveOut("address",
                           Tr::tr("Computed nodes need a single cluster, and their key as a path."));
            return;
        }
        Node *hosts = m_writer.addCompanion("node", "host").first;
        const QString nodes = "local." + hosts->key;
        const Code ssh = Code::record(
            {{"user", login.user}, {"port", login.port}, {"key", login.key}, {"via", m_bastion}});
        m_writer.project.put(
            m_writer.module.file->locals, hosts->key,
            given.forEachTurn(Code::record({{"address", login.address},
                                            {"ssh", ssh},
                                            {"leads", leads},
                                            {"labels", firstGiven(labels, Code::record({}))}})));
        hosts->set("count", Node::expression("length(" + nodes + ')'));
        hosts->set("address", Node::expression(nodes + "[count.index].address"));
        hosts->set("ssh", Node::expression(nodes + "[count.index].ssh"));
        const auto those = [&](const QString &sign) {
            return Code::tight("[for i, n in " + nodes + " : {hosts = [" + hosts->key
                               + "[i]], labels = n.labels} if " + sign + "n.leads]");
        };
        if (!leads.is(false))
            controlPlane.push_back(those({}));
        if (!leads.is(true))
            workers.push_back(those("!"));
    }

    BlockWriter &m_writer;
    Code m_key;
    Code m_bastion = Code::null();
};

} // namespace

void writeDockerHost(BlockWriter &writer)
{
    Arguments &given = writer.arguments;
    Login login{given.take("generic_ip_address"), given.take("generic_ssh_user"),
                given.take("generic_ssh_port")};
    login.key = given.takePath("generic_ssh_key", false);
    writer.project.put(writer.resource, "host", machineFor(writer, login, Code::null()));
    // Docker Machine always opens the daemon to clients with its certificate.
    writer.set("tls_port", firstGiven(given.take("generic_engine_port"), Code::of(dockerTlsPort)));
}

void writeCluster(BlockWriter &writer)
{
    writer.set("version", kubernetesVersion(writer));
    NodeWriter nodes(writer);
    for (Arguments &given : writer.arguments.takeBlocks("nodes"))
        nodes.add(given);
    writer.project.put(writer.resource, "control_plane", Code::list(nodes.controlPlane));
    if (!nodes.workers.empty())
        writer.project.put(writer.resource, "workers", Code::list(nodes.workers));
    writer.warn(
        "new-cluster", Tr::tr("%1 builds a new cluster with kubeadm. It does not take over a running one."),
        Tr::tr("Apply it to fresh machines, and move the workloads. etcd runs on the control plane."));
}

} // namespace sw::convert::terraform
