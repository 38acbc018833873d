#include "model/Translation.h"
#include "model/values/ValueText.h"
#include "services/installers/KubeadmConfig.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace sw::installers {
namespace {

const QString flannelManifest =
    QStringLiteral("https://github.com/flannel-io/flannel/releases/download/v0.28.9/kube-flannel.yml");
const QString cloudManifests = QStringLiteral(
    "https://raw.githubusercontent.com/kubernetes/cloud-provider-openstack/%1/manifests/controller-manager");

Task<Status> applyPodNetwork(const Cluster *cluster)
{
    const Value network = cluster->field("pod_network");
    Machine *leader = cluster->leader()->machine;
    if (const Value path = network["manifest_on_node"]; path.isString()) {
        leader->report(Tr::tr("applying the pod network"));
        co_return co_await cluster->command("apply_file", {{"FILE", path.asString()}});
    }
    // Only once for each manifest, so that later changes in the cluster stay.
    const Value manifest = network["manifest"];
    const Value digest = digestOf(manifest);
    if (cluster->memo("pod_network") == digest)
        co_return Done{};
    leader->report(Tr::tr("applying the pod network"));
    const QString path = "/run/stackwright/pod-network.yaml";
    Status status = Done{};
    if (!manifest.isString())
        status = co_await cluster->command(
            "apply_flannel", {{"MANIFEST_URL", flannelManifest}, {"POD_RANGE", podRange(*cluster)}});
    else if (status = co_await leader->put(manifest.asString().toUtf8(), path, "600"); status)
        status = co_await cluster->command("apply_file", {{"FILE", path}});
    co_return status ? cluster->installation->remember({{"pod_network", digest}}) : status;
}

/// In the syntax of Git's configuration, where a list is a key that is given again.
QString cloudConf(const Value &provider)
{
    Value::Map sections = provider["settings"].asMap();
    Value::Map global = sections.value("Global").asMap();
    for (const QString key :
         {"auth_url", "region", "application_credential_id", "application_credential_secret"})
        global[QString(key).replace('_', '-')] = provider[key];
    if (provider["ca_certificate"].isString())
        global["ca-file"] = "/etc/config/ca.crt";
    sections["Global"] = global;
    QString text;
    for (const auto &[name, section] : std::as_const(sections).asKeyValueRange()) {
        text += '[' + name + "]\n";
        for (const auto &[key, given] : section.asMap().asKeyValueRange()) {
            for (const Value &value : given.isList() ? given.asList() : Value::List{given}) {
                QString quoted = scalarText(value).value_or(QString());
                text += key + " = \"" + quoted.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n")
                        + "\"\n";
            }
        }
    }
    return text;
}

QString cloudSecret(const Value &provider)
{
    const auto encoded = [](const QString &text) { return QString::fromLatin1(text.toUtf8().toBase64()); };
    QJsonObject data{{"cloud.conf", encoded(cloudConf(provider))}};
    if (const Value authority = provider["ca_certificate"]; authority.isString())
        data["ca.crt"] = encoded(authority.asString());
    const QJsonObject secret{
        {"apiVersion", "v1"},
        {"kind", "Secret"},
        {"metadata", QJsonObject{{"name", "cloud-config"}, {"namespace", "kube-system"}}},
        {"data", data}};
    return QString::fromUtf8(QJsonDocument(secret).toJson(QJsonDocument::Compact));
}

Task<Status> applyCloudProvider(const Cluster *cluster)
{
    static const QRegularExpression unusual("[^A-Za-z0-9.-]+");
    const Value provider = cluster->field("cloud_provider");
    if (!provider.isMap())
        co_return Done{};
    const QString release = 'v' + cluster->field("version").asString().section('.', 0, 1) + ".0";
    const Value digest = digestOf(Value::List{provider, release}).asSensitive();
    const Value before = cluster->memo("cloud_provider");
    if (before == digest)
        co_return Done{};
    cluster->installation->conceal(provider["application_credential_secret"].asString());
    cluster->installation->conceal(QString::fromLatin1(cloudConf(provider).toUtf8().toBase64()));
    cluster->leader()->machine->report(Tr::tr("applying the OpenStack cloud provider"));
    Status status = co_await cluster->command("apply_cloud_secret", {{"SECRET", cloudSecret(provider)}});
    if (const Value path = provider["manifest_on_node"]; status && path.isString()) {
        status = co_await cluster->command("apply_file", {{"FILE", path.asString()}});
    } else if (status) {
        status = co_await cluster->command(
            "apply_cloud_controller",
            {{"MANIFEST_URL", cloudManifests.arg(release)},
             {"RELEASE", release},
             {"CLUSTER_NAME", QString(cluster->installation->name).replace(unusual, "-")}});
    }
    // It reads the secret only as it starts.
    if (status && !before.isNull())
        status = co_await cluster->command("restart_cloud_controller");
    co_return status ? cluster->installation->remember({{"cloud_provider", digest}}) : status;
}

} // namespace

Task<Status> applyAddons(const Cluster *cluster)
{
    const Status status = co_await applyCloudProvider(cluster);
    co_return status ? co_await applyPodNetwork(cluster) : status;
}

} // namespace sw::installers
