#include "model/kinds/KubernetesChecks.h"

#include "model/Translation.h"
#include "model/diagnostics/Suggestion.h"
#include "model/values/Cidr.h"
#include "model/values/ValueText.h"

#include <QRegularExpression>

namespace sw::tables {
namespace {

const QString labelValue = R"((?:[A-Za-z0-9](?:[A-Za-z0-9_.-]{0,61}[A-Za-z0-9])?))";
const QString labelKey = R"((?:[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?/)?)" + labelValue;

QRegularExpression whole(const QString &pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern));
}

bool mismatches(const Value &value, const QRegularExpression &pattern)
{
    return value.isString() && !pattern.match(value.asString()).hasMatch();
}

Diagnostic invalidSetting(const QString &message, const QString &hint)
{
    return Diagnostic::error("invalid-value", message, hint);
}

void checkMarks(const Value &group, const QString &place, const Complain &complain)
{
    static const QRegularExpression key = whole(labelKey);
    static const QRegularExpression value = whole(labelValue + '?');
    static const QRegularExpression taint =
        whole(labelKey + "(=" + labelValue + ")?:(NoSchedule|PreferNoSchedule|NoExecute)");
    const Value labels = group["labels"];
    for (const QString &name : labels.asMap().keys()) {
        if (mismatches(name, key) || mismatches(labels[name], value)) {
            complain(
                place + "/labels/" + name,
                invalidSetting(
                    Tr::tr("%1: %2 cannot be a node's label.")
                        .arg(displayText(Value(name).withMarks(labels.marks())), displayText(labels[name])),
                    Tr::tr(
                        "Each has up to 63 letters, digits, \"-\", \"_\" and \".\"; a key may start like \"example.com/\".")));
        }
    }
    const Value taints = group["taints"];
    for (qsizetype index = 0; index < taints.asList().size(); ++index) {
        if (const Value item = taints.asList()[index].withMarks(taints.marks()); mismatches(item, taint)) {
            complain(
                place + "/taints/" + QString::number(index),
                invalidSetting(
                    Tr::tr("%1 is not a taint.").arg(displayText(item)),
                    Tr::tr(
                        "Write key=value:NoSchedule or key:NoSchedule. The other effects are PreferNoSchedule and NoExecute.")));
        }
    }
}

void checkNodes(const Value::Map &settings, const Complain &complain)
{
    QStringList seen;
    for (const QString key : {"control_plane", "workers"}) {
        const Value groups = settings.value(key);
        bool counted = groups.isList();
        // A group's key stands for several items, so later ones are not at their index in the file.
        bool shifted = false;
        for (qsizetype index = 0; index < groups.asList().size(); ++index) {
            const Value &group = groups.asList()[index];
            const QString place = shifted ? key + '/' + QString::number(groups.asList().size())
                                          : key + '/' + QString::number(index);
            const Value hosts = group["hosts"];
            checkMarks(group, place, complain);
            counted = counted && hosts.isList();
            for (const Value &host : hosts.asList()) {
                const QString address = host.resourceAddress();
                shifted = shifted || (group.asMap().size() == 1 && address.contains('['));
                if (!address.isEmpty() && seen.contains(address)) {
                    complain(place,
                             Diagnostic::error(
                                 "node-listed-twice", Tr::tr("%1 is in this cluster twice.").arg(address),
                                 Tr::tr("List it once. Without workers, the control plane runs pods too.")));
                }
                seen += address;
            }
        }
        if (key == "control_plane" && counted && seen.size() != 1 && seen.size() != 3) {
            complain(
                key,
                Diagnostic::error(
                    "control-plane-size",
                    Tr::tr("A control plane has one or three machines, not %1.").arg(seen.size()),
                    Tr::tr(
                        "Three survive the loss of one. Two survive none, and fail twice as often as one.")));
        }
    }
}

void normalizeVersion(Value::Map &settings, const Complain &complain)
{
    // The first whose kubeadm reads the configuration v1beta4.
    constexpr int oldestMinor = 31;
    static const QRegularExpression form = whole(R"(v?(1\.([1-9]\d{0,2})(\.(0|[1-9]\d{0,2}))?))");
    const Value version = settings.value("version");
    if (!version.isString())
        return;
    if (const auto match = form.match(version.asString()); match.captured(2).toInt() >= oldestMinor)
        settings["version"] = Value(match.captured(1)).withMarks(version.marks());
    else
        complain("version",
                 invalidSetting(
                     Tr::tr("%1 is not a version of Kubernetes that can be built.").arg(displayText(version)),
                     Tr::tr("Write one such as 1.34 or 1.34.2, from 1.%1 on.").arg(oldestMinor)));
}

void checkAddresses(Value::Map &settings, const Complain &complain)
{
    static const QString host =
        R"((?:[A-Za-z0-9](?:[A-Za-z0-9.-]*[A-Za-z0-9])?|\[[0-9A-Fa-f:.]+\])(?::([1-9]\d{0,4}))?)";
    static const QRegularExpression endpoint = whole(host);
    static const QRegularExpression repository = whole(host + "(/[a-z0-9][a-z0-9._-]*)*");
    constexpr int lastPort = 65535;
    const Value address = settings.value("api_address");
    if (const auto ip = IpAddress::parse(address.asString()); ip && ip->version == 6)
        settings["api_address"] = Value('[' + ip->toString() + ']').withMarks(address.marks());
    else if (mismatches(address, endpoint)
             || endpoint.match(address.asString()).captured(1).toInt() > lastPort)
        complain("api_address",
                 invalidSetting(Tr::tr("%1 is not a host's name or address.").arg(displayText(address)),
                                Tr::tr("Write one such as api.example.com or 203.0.113.7:443.")));
    if (const Value images = settings.value("image_repository"); mismatches(images, repository))
        complain(
            "image_repository",
            invalidSetting(
                Tr::tr("%1 is not a repository of images.").arg(displayText(images)),
                Tr::tr("Write one such as registry.example.com:5000/kubernetes, without \"https://\".")));
}

qsizetype nodeCount(const Value::Map &settings)
{
    qsizetype count = 0;
    for (const Value &group : settings.value("control_plane").asList() + settings.value("workers").asList())
        count += group["hosts"].asList().size();
    return count;
}

void checkPodNetwork(const Value::Map &settings, const Complain &complain)
{
    const Value network = settings.value("pod_network");
    const bool isFlannel = network["manifest"].isNull() && network["manifest_on_node"].isNull();
    if (!network["manifest"].isNull() && !network["manifest_on_node"].isNull())
        complain(
            "pod_network/manifest",
            Diagnostic::error("conflicting-fields",
                              Tr::tr("A pod network has \"manifest\" or \"manifest_on_node\", not both."),
                              Tr::tr("Take one out.")));
    const auto range = Cidr::parse(network["cidr"].asString());
    if (!range)
        return;
    const Value given = settings.value("kubeadm")["ClusterConfiguration"]["networking"]["serviceSubnet"];
    const auto services = Cidr::parse(given.isNull() ? "10.96.0.0/12" : given.asString());
    const bool setsNodeMask = displayText(settings.value("kubeadm")).contains("node-cidr-mask-size");
    const bool isIpv4 = range->address.version == 4;
    const auto refuse = [&](const QString &message, const QString &hint) {
        complain("pod_network/cidr", invalidSetting(message.arg(displayText(network["cidr"])), hint));
    };
    if (*range != range->network() || range->prefix > (isIpv4 ? 24 : 64))
        refuse(Tr::tr("%1 cannot be split among the nodes."),
               Tr::tr("Each takes a /24, so write a range such as 10.244.0.0/16."));
    else if (isIpv4 && !setsNodeMask && nodeCount(settings) > qint64(1) << (24 - range->prefix))
        refuse(Tr::tr("%1 is too small for this many nodes."),
               Tr::tr("Each takes a /24, so write a range such as 10.244.0.0/16."));
    else if (services && range->overlaps(*services))
        refuse(Tr::tr("%1 overlaps the range of the cluster's services."),
               Tr::tr("Choose one outside %1.").arg(services->toString()));
    else if (!isIpv4 && isFlannel)
        refuse(Tr::tr("The default pod network cannot use %1."),
               Tr::tr("Write an IPv4 range, or give a manifest of your own."));
}

/// kubeadm wants arguments as a list of names and texts; a map of any scalars is easier to write.
Value withListedArguments(const Value &value, const QString &key = {})
{
    const auto argument = [](const Value &name, const Value &given) {
        const auto text = scalarText(given);
        return Value::Map{{"name", name}, {"value", text ? Value(*text).withMarks(given.marks()) : given}};
    };
    const bool areArguments = key == "extraArgs" || key == "kubeletExtraArgs";
    Value::List items;
    Value::Map entries;
    for (const Value &item : value.asList())
        items += areArguments && item.asMap().size() == 2 && !item["value"].isNull()
                     ? Value(argument(item["name"], item["value"]))
                     : item;
    for (const QString &name : value.asMap().keys()) {
        if (areArguments)
            items += Value(argument(name, value[name]));
        else
            entries[name] = withListedArguments(value[name], name);
    }
    if (!value.isList() && !value.isMap())
        return value;
    return (value.isList() || areArguments ? Value(items) : Value(entries)).withMarks(value.marks());
}

void normalizeKubeadm(Value::Map &settings, const Complain &complain)
{
    static const QStringList kinds{"ClusterConfiguration", "InitConfiguration", "JoinConfiguration",
                                   "KubeletConfiguration", "KubeProxyConfiguration"};
    // Each with the field that sets it, if one does.
    static const QMap<QString, QString> reserved{
        {"ClusterConfiguration/kubernetesVersion", "version"},
        {"ClusterConfiguration/imageRepository", "image_repository"},
        {"ClusterConfiguration/networking/podSubnet", "pod_network"},
        {"ClusterConfiguration/certificatesDir", ""},
        {"InitConfiguration/localAPIEndpoint", ""},
        {"InitConfiguration/certificateKey", ""},
        {"InitConfiguration/nodeRegistration/name", ""},
        {"InitConfiguration/nodeRegistration/taints", "control_plane"},
        {"JoinConfiguration/controlPlane", ""},
        {"JoinConfiguration/discovery", ""},
        {"JoinConfiguration/nodeRegistration/name", ""},
        {"JoinConfiguration/nodeRegistration/taints", "workers"}};
    const Value given = settings.value("kubeadm");
    if (given.isNull() || given.isUnknown())
        return;
    const QString form =
        Tr::tr("Write settings under their document's kind, as in {KubeletConfiguration: {maxPods: 200}}.");
    if (!given.isMap())
        complain("kubeadm",
                 Diagnostic::error("wrong-type",
                                   Tr::tr("\"kubeadm\" must be a map, not %1.").arg(typeDescription(given)),
                                   form));
    for (const auto &[kind, document] : given.asMap().asKeyValueRange()) {
        if (!kinds.contains(kind))
            complain("kubeadm/" + kind,
                     Diagnostic::error("unknown-key",
                                       Tr::tr("kubeadm has no document of the kind \"%1\".").arg(kind),
                                       suggestion(kind, kinds) + '\n' + form));
        else if (!document.isMap() && !document.isUnknown() && !document.isNull())
            complain("kubeadm/" + kind,
                     Diagnostic::error(
                         "wrong-type",
                         Tr::tr("\"%1\" must be a map, not %2.").arg(kind, typeDescription(document)), form));
    }
    for (const auto &[path, field] : reserved.asKeyValueRange()) {
        Value found = given;
        for (const QString &key : path.split('/'))
            found = found[key];
        if (!found.isNull())
            complain("kubeadm/" + path,
                     Diagnostic::error(
                         "reserved-key", Tr::tr("Stackwright sets \"%1\" itself.").arg(path.section('/', -1)),
                         field.isEmpty() ? Tr::tr("Take it out.")
                                         : Tr::tr("Use the cluster's field \"%1\".").arg(field)));
    }
    for (const QString kind : {"InitConfiguration", "JoinConfiguration"}) {
        if (!given[kind]["patches"].isNull())
            complain(
                "kubeadm/" + kind + "/patches",
                Diagnostic::error(
                    "not-supported",
                    Tr::tr("Patches would be lost at the next upgrade or change of settings."),
                    Tr::tr(
                        "Use \"extraArgs\" and \"extraVolumes\" in ClusterConfiguration, or KubeletConfiguration.")));
    }
    settings["kubeadm"] = withListedArguments(given);
}

void normalizeCloudProvider(Value::Map &settings, const Complain &complain)
{
    static const QRegularExpression section = whole(R"([A-Za-z]+( "[\w.-]+")?)");
    static const QRegularExpression key = whole("[A-Za-z][A-Za-z0-9-]*");
    static const QRegularExpression url = whole(R"(https?://\S+)");
    const Value given = settings.value("cloud_provider");
    if (!given.isMap())
        return;
    if (mismatches(given["auth_url"], url))
        complain("cloud_provider/auth_url",
                 invalidSetting(Tr::tr("%1 is not a web address.").arg(displayText(given["auth_url"])),
                                Tr::tr("Write Keystone's, as the nodes reach it.")));
    const Value sections = given["settings"];
    bool fits = sections.isNull() || sections.isUnknown() || sections.isMap();
    for (const auto &[name, entries] : sections.asMap().asKeyValueRange()) {
        fits = fits && !mismatches(name, section) && (entries.isMap() || entries.isUnknown());
        for (const auto &[entry, value] : entries.asMap().asKeyValueRange())
            fits = fits && !mismatches(entry, key) && !value.isMap() && !value.isNull() && value.depth() <= 1;
    }
    if (!fits)
        complain("cloud_provider/settings",
                 invalidSetting(
                     Tr::tr("\"settings\" must hold the sections of cloud.conf, each with plain values."),
                     Tr::tr("Write them as in {LoadBalancer: {floating-network-id: ID}}.")));
    Value::Map provider = given.asMap();
    provider["application_credential_secret"] = provider["application_credential_secret"].asSensitive();
    settings["cloud_provider"] = Value(provider).withMarks(given.marks());
}

} // namespace

void normalizeCluster(Value::Map &settings, const Complain &complain)
{
    checkNodes(settings, complain);
    normalizeVersion(settings, complain);
    checkAddresses(settings, complain);
    checkPodNetwork(settings, complain);
    normalizeKubeadm(settings, complain);
    normalizeCloudProvider(settings, complain);
}

} // namespace sw::tables
