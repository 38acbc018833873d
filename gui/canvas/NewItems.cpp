#include "gui/canvas/NewItems.h"

#include "gui/canvas/Balancing.h"
#include "gui/canvas/Connections.h"
#include "gui/document/BundledModules.h"
#include "gui/models/Resource.h"
#include "model/Translation.h"
#include "model/edit/StackEdits.h"
#include "model/expressions/Expression.h"
#include "model/values/Cidr.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace sw {
namespace {

constexpr QLatin1String starterModule("modules/servers.yaml");

/// A new module is the one that comes with the program, until the user edits it or names another.
Status provideStarterModule(const QString &stackFile)
{
    if (stackFile.isEmpty() || QFileInfo(stackFile).dir().exists(starterModule))
        return Done{};
    return copyBundledModules({bundledFolder + starterModule}, stackFile);
}

QString kindOfItem(const QString &item)
{
    const auto found = std::ranges::find(newItems(), item, &NewItem::id);
    return found == newItems().end() ? QString() : found->kind;
}

/// Every range in the text counts, since one may come to a subnet through a variable.
QString freeRange(const QString &text)
{
    static const QRegularExpression range(R"(\b\d{1,3}(\.\d{1,3}){3}/(1[2-9]|[23]\d)\b)");
    QList<Cidr> used;
    for (const QRegularExpressionMatch &match : range.globalMatch(text)) {
        if (const auto cidr = Cidr::parse(match.captured()))
            used += *cidr;
    }
    constexpr int ranges = 245 * 256;
    Cidr candidate{.prefix = 24};
    for (int number = 0; number < ranges; ++number) {
        candidate.address.bytes = {10, quint8(10 + number / 256), quint8(number % 256)};
        if (std::ranges::none_of(used, [&](const Cidr &other) { return other.overlaps(candidate); }))
            break;
    }
    return candidate.toString();
}

QString freeIpv6Range(const QString &text)
{
    for (int number = 1;; ++number) {
        if (const QString stem = QStringLiteral("fd00:%1:").arg(number);
            !text.contains(stem, Qt::CaseInsensitive))
            return stem + ":/64";
    }
}

/// An address on the file's first IPv4 subnet, for the user to change.
QString likelyNextHop(const Sketch &sketch)
{
    for (const SketchResource &resource : sketch.resources) {
        const YamlPtr written = resource.node->find("cidr");
        if (const auto range = written ? Cidr::parse(written->text) : std::nullopt;
            range && range->address.version == 4)
            return range->host(10).value_or(range->address).toString();
    }
    return "10.10.0.10";
}

/// What the file's last use of these fields has, else the cloud's first offer.
QString catalogDefault(const Sketch &sketch, const QStringList &fields, const QStringList &offers,
                       const QString &fallback)
{
    QString chosen = offers.isEmpty() ? fallback : escapedTemplate(offers.first());
    for (const SketchResource &resource : sketch.resources) {
        for (const QString &field : fields) {
            const YamlPtr node = resource.node->find(field);
            if (node && node->isScalar() && !node->isNull() && !node->text.contains("count.")
                && !node->text.contains("each."))
                chosen = node->text;
        }
    }
    return chosen;
}

Value::Map defaultsFor(const YamlEditor &yaml, const QString &item, const QString &key,
                       const CloudHints &hints)
{
    const Sketch sketch = sketchOf(yaml.tree());
    const QString external =
        catalogDefault(sketch, {"pool", "external_network"}, hints.externalNetworks, "public");
    if (item == u"module") {
        Value::Map inputs = defaultsFor(yaml, "server", key, hints);
        inputs.remove("networks");
        return Value::Map{{"source", QString(starterModule)}, {"inputs", inputs}};
    }
    if (item == u"server")
        return Value::Map{{"image", catalogDefault(sketch, {"image"}, hints.images, "debian-13")},
                          {"flavor", catalogDefault(sketch, {"flavor"}, hints.flavors, "m1.small")},
                          {"networks", Value::List()}};
    const QMap<QString, Value::Map> others{
        {"subnet", {{"cidr", freeRange(yaml.text())}}},
        {"existing_network", {{"existing", escapedTemplate(hints.networks.value(0, "private"))}}},
        {"router", {{"external_network", external}}},
        {"floating_ip", {{"pool", external}}},
        {"volume", {{"size", 10}}},
        {"ipv6_subnet",
         {{"cidr", freeIpv6Range(yaml.text())}, {"ipv6_address_mode", "slaac"}, {"ipv6_ra_mode", "slaac"}}},
        {"router_route", {{"destination", freeRange(yaml.text())}, {"nexthop", likelyNextHop(sketch)}}},
        {"image", {{"file", key + ".qcow2"}}},
        // No machine has such a name, so nothing is done to one that was not meant.
        {"host", {{"address", key + ".example"}}},
        {"provision", {{"hosts", Value::List()}, {"steps", Value::List{Value::Map{{"run", "uptime"}}}}}},
        {"kubernetes_cluster", {{"control_plane", Value::List()}, {"version", "1.34"}}},
        {"random", {{"type", "password"}}},
        {"local_file", {{"path", key + ".txt"}, {"content", ""}}},
        {"security_group", {{"rules", Value::List{Value::Map{{"from_group", key}}}}}},
        {"firewall_rule", {{"action", "allow"}, {"protocol", "tcp"}, {"destination_port", 443}}},
        {"server_group", {{"policy", "soft-anti-affinity"}}}};
    return others.value(item, balancingDefaults(sketch, item));
}

Status beginIfEmpty(YamlEditor &yaml)
{
    if (!yaml.tree()->isNull())
        return Done{};
    const Status begun = yaml.set({"stackwright"}, 1);
    return begun ? yaml.set({"name"}, "my-stack") : begun;
}

bool isExclusive(const SketchResource &holder, const SketchLink &link)
{
    return link.field == u"volumes" || link.field == u"subnets" || link.kind == u"port"
           || (holder.kindName == u"floating_ip" && link.field == u"server")
           || (link.kind == u"server" && isSoftwareKind(holder.kindName) && holder.kindName != u"provision");
}

/// As though the item were in the file already.
Result<Connection> connectionForNew(Sketch sketch, const QString &item, const QString &key,
                                    const QString &target)
{
    const QString kind = kindOfItem(item);
    sketch.index[key] = sketch.resources.size();
    sketch.resources += {.key = key,
                         .kindName = kind,
                         .kind = findResourceKind(kind),
                         .node = std::make_shared<YamlNode>(),
                         .existing = item == u"existing_network"};
    if (item == u"module") {
        static const auto starter = moduleOf(
            YamlEditor("{kind: module, source: " + starterModule + '}', {}, bundledFolder + "stack").tree());
        sketch.resources.last().module = starter;
        sketch.resources.last().kind = starter ? &starter->kind : nullptr;
    }
    // A machine that is dropped on another is meant to stand beside it.
    const SketchResource *other = sketch.find(target);
    return connectionBetween(sketch, key, target,
                             isMachineKind(kind) && other && isMachineKind(other->kindName));
}

} // namespace

const QList<NewItem> &newItems()
{
    static const QList<NewItem> items{
        {"network", "network", Tr::tr("Network"), Tr::tr("With a free range"), Tr::tr("private lan vpc")},
        {"server", "server", Tr::tr("Server"), Tr::tr("A virtual machine"), Tr::tr("instance vm compute")},
        {"router", "router", Tr::tr("Router"), Tr::tr("A network's way out"), Tr::tr("gateway internet nat")},
        {"volume", "volume", Tr::tr("Volume"), Tr::tr("A disk that lasts"), Tr::tr("storage block")},
        {"floating_ip", "floating_ip", Tr::tr("Floating IP"), Tr::tr("A public address"), Tr::tr("elastic")},
        {"security_group", "security_group", Tr::tr("Security group"), Tr::tr("Firewall rules"), {}},
        {"keypair", "keypair", Tr::tr("Key pair"), Tr::tr("A new SSH key"), Tr::tr("login")},
        {"server_group", "server_group", Tr::tr("Server group"), Tr::tr("Apart or together"),
         Tr::tr("affinity placement")},
        {"load_balancer", "load_balancer", Tr::tr("Load balancer"), Tr::tr("Spreads traffic"),
         Tr::tr("octavia lb vip")},
        {"dns_zone", "dns_zone", Tr::tr("DNS zone"), Tr::tr("A domain"), Tr::tr("designate")},
        {"dns_recordset", "dns_recordset", Tr::tr("DNS record set"), Tr::tr("A name in a zone"),
         Tr::tr("cname txt mx")},
        {"host", "host", Tr::tr("Host"), Tr::tr("A machine that exists"), Tr::tr("ssh bare metal bastion")},
        {"provision", "provision", Tr::tr("Provision"), Tr::tr("Steps over SSH"),
         Tr::tr("script run upload")},
        {"docker_host", "docker_host", Tr::tr("Docker host"), Tr::tr("Docker on a machine"),
         Tr::tr("containers swarm")},
        {"kubernetes_cluster", "kubernetes_cluster", Tr::tr("Kubernetes cluster"),
         Tr::tr("Built with kubeadm"), Tr::tr("k8s containers")},
        {"random", "random", Tr::tr("Random value"), Tr::tr("A password or an ID"),
         Tr::tr("secret uuid generate")},
        {"local_file", "local_file", Tr::tr("Local file"), Tr::tr("Written here at apply"),
         Tr::tr("write inventory text")},
        {"subnet", "subnet", Tr::tr("Subnet"), Tr::tr("A further range"), Tr::tr("cidr")},
        {"ipv6_subnet", "subnet", Tr::tr("IPv6 subnet"), Tr::tr("With SLAAC"), Tr::tr("cidr v6")},
        {"router_route", "router_route", Tr::tr("Route"), Tr::tr("A router's next hop"), Tr::tr("static")},
        {"image", "image", Tr::tr("Image"), Tr::tr("Uploaded from a file"), Tr::tr("qcow2 iso glance")},
        {"volume_snapshot", "volume_snapshot", Tr::tr("Snapshot"), Tr::tr("A volume as it is now"),
         Tr::tr("backup copy")},
        {"application_credential", "application_credential", Tr::tr("Credential"),
         Tr::tr("A login for a program"), Tr::tr("application secret keystone")},
        {"port", "port", Tr::tr("Port"), Tr::tr("A fixed address"), Tr::tr("interface nic vip")},
        {"module", "module", Tr::tr("Module"), Tr::tr("From another file"), Tr::tr("reuse include tier")},
        {"lb_listener", "lb_listener", Tr::tr("Listener"), Tr::tr("A balancer's port"), Tr::tr("frontend")},
        {"lb_pool", "lb_pool", Tr::tr("Pool"), Tr::tr("Behind a listener"), Tr::tr("backend balancer")},
        {"lb_member", "lb_member", Tr::tr("Pool member"), Tr::tr("Takes a pool's traffic"),
         Tr::tr("target balancer")},
        {"lb_monitor", "lb_monitor", Tr::tr("Health monitor"), Tr::tr("Checks a pool"), Tr::tr("balancer")},
        {"lb_l7policy", "lb_l7policy", Tr::tr("L7 policy"), Tr::tr("Redirects or refuses"),
         Tr::tr("balancer")},
        {"lb_l7rule", "lb_l7rule", Tr::tr("L7 rule"), Tr::tr("A policy's condition"), Tr::tr("balancer")},
        {"firewall_group", "firewall_group", Tr::tr("Firewall group"), Tr::tr("On a router's ports"),
         "fwaas"},
        {"firewall_policy", "firewall_policy", Tr::tr("Firewall policy"), Tr::tr("Rules in order"), "fwaas"},
        {"firewall_rule", "firewall_rule", Tr::tr("Firewall rule"), Tr::tr("Allows or denies"), "fwaas"},
        {"existing_network", "network", Tr::tr("Existing network"), Tr::tr("Used, never changed"),
         Tr::tr("lookup shared")}};
    return items;
}

Result<QStringList> pasteItems(YamlEditor &yaml, const QString &text)
{
    Status done = beginIfEmpty(yaml);
    const Sketch before = sketchOf(yaml.tree());
    QStringList takenRanges;
    for (const SketchResource &resource : before.resources) {
        if (const YamlPtr range = resource.node->find("cidr"))
            takenRanges += range->text;
    }
    const Result<QMap<QString, QString>> keys = done ? edits::pasteResources(yaml, text) : done.diagnostics();
    if (!keys)
        return keys.diagnostics();
    const Sketch after = sketchOf(yaml.tree());
    for (auto key = keys->cbegin(); key != keys->cend() && done; ++key) {
        const SketchResource *copy = after.find(*key);
        if (!copy || !before.find(key.key()) || (copy->kind && copy->kind->stateless))
            continue;
        // From the last, so that the paths of the others still hold.
        for (auto link = copy->links.crbegin(); link != copy->links.crend() && done; ++link) {
            const bool inRecord = link->field == u"networks" && link->path.last() == u"port";
            if (link->whole && before.find(link->key) && isExclusive(*copy, *link))
                done = yaml.remove(inRecord ? link->path.first(link->path.size() - 1) : link->path);
        }
        const YamlPtr range = copy->node->find("cidr");
        if (done && range && takenRanges.contains(range->text) && range->text.endsWith("/24"))
            done = yaml.set({"resources", *key, "cidr"}, freeRange(yaml.text()));
    }
    return done ? Result<QStringList>(keys->values()) : Result<QStringList>(done.diagnostics());
}

Result<QString> acceptsItem(const Sketch &sketch, const QString &item, const QString &target)
{
    if (target.isEmpty() && (kindOfItem(item) == u"subnet" || item == u"port"))
        return Diagnostic::error("cannot-connect", Tr::tr("Put it on a network."), {});
    if (target.isEmpty() && item == u"router_route")
        return Diagnostic::error("cannot-connect", Tr::tr("Put it on a router."), {});
    if (target.isEmpty() && item == u"volume_snapshot")
        return Diagnostic::error("cannot-connect", Tr::tr("Put it on a volume."), {});
    if (target.isEmpty() && isSoftwareKind(item))
        return Diagnostic::error("cannot-connect", Tr::tr("Put it on a server or a host."), {});
    if (const QString place = balancingPlaceFor(sketch, item, target); !place.isEmpty())
        return Diagnostic::error("cannot-connect", place, {});
    if (target.isEmpty())
        return QString();
    const Result<Connection> connection = connectionForNew(sketch, item, Tr::tr("It"), target);
    if (!connection)
        return connection.diagnostics();
    return isSoftwareKind(item) ? connection->effect
                                : Tr::tr("Connect it to %1").arg(target.section('/', -1));
}

Result<QString> addItem(YamlEditor &yaml, const QString &item, const QString &target, const CloudHints &hints)
{
    static const QMap<QString, QString> shortNames{{"network", "net"},
                                                   {"module", "servers"},
                                                   {"existing_network", "shared"},
                                                   {"floating_ip", "address"},
                                                   {"security_group", "firewall"},
                                                   {"keypair", "key"},
                                                   {"ipv6_subnet", "v6"},
                                                   {"router_route", "route"},
                                                   {"volume_snapshot", "snapshot"},
                                                   {"application_credential", "credential"},
                                                   {"load_balancer", "balancer"},
                                                   {"lb_listener", "listener"},
                                                   {"lb_pool", "pool"},
                                                   {"lb_member", "member"},
                                                   {"lb_monitor", "monitor"},
                                                   {"lb_l7policy", "policy"},
                                                   {"lb_l7rule", "rule"},
                                                   {"dns_zone", "zone"},
                                                   {"dns_recordset", "record"},
                                                   {"server_group", "placement"},
                                                   {"provision", "setup"},
                                                   {"docker_host", "docker"},
                                                   {"kubernetes_cluster", "cluster"}};
    if (const Status begun = beginIfEmpty(yaml); !begun)
        return begun.diagnostics();
    const Sketch before = sketchOf(yaml.tree());
    if (const Result<QString> accepted = acceptsItem(before, item, target); !accepted)
        return accepted.diagnostics();
    if (const Status provided = item == u"module" ? provideStarterModule(yaml.file()) : Done{}; !provided)
        return provided.diagnostics();
    const QString wanted = edits::freeKey(yaml, shortNames.value(item, item));
    Result<QString> key =
        edits::addResource(yaml, wanted, kindOfItem(item), defaultsFor(yaml, item, wanted, hints));
    if (!key)
        return key;
    if (item == u"network") {
        if (auto subnet = edits::addResource(yaml, *key + "_v4", "subnet",
                                             {{"network", *key}, {"cidr", freeRange(yaml.text())}});
            !subnet)
            return subnet;
    }
    if (target.isEmpty())
        return key;
    const Result<Connection> connection = connectionBetween(sketchOf(yaml.tree()), *key, target);
    const Status connected = connection ? connection->writeTo(yaml) : connection.diagnostics();
    return connected ? key : connected.diagnostics();
}

} // namespace sw
