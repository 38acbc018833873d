#include "gui/canvas/Balancing.h"

#include "model/Translation.h"

#include <algorithm>

namespace sw {
namespace {

/// From the range for documentation, so it leads nowhere.
constexpr const char *placeholderAddress = "192.0.2.1";

QString writtenAt(const YamlPtr &node, const YamlPath &path)
{
    const YamlPtr found = nodeAt(node, path);
    return found && found->isScalar() && !found->isNull() ? found->text : QString();
}

QList<YamlPtr> listenersOf(const SketchResource &balancer)
{
    const YamlPtr listeners = balancer.node->find("listeners");
    return listeners ? listeners->items : QList<YamlPtr>();
}

QStringList membersBehind(const SketchResource &balancer, qsizetype listener)
{
    QStringList members;
    for (const SketchLink &link : balancer.links) {
        if (link.path.mid(2, 3) == YamlPath{"listeners", QString::number(listener), "members"}
            && link.kind != u"subnet")
            members += link.key.isEmpty() ? link.existing : link.key;
    }
    return members;
}

bool mayReadRequests(const SketchResource &listener)
{
    static const QStringList opaque{"TCP", "UDP", "SCTP", "HTTPS", "PROMETHEUS"};
    return !opaque.contains(writtenAt(listener.node, {"protocol"}).toUpper());
}

Diagnostic connectedAlready(const SketchResource &holder, const SketchResource &target)
{
    return cannotConnect(Tr::tr("%1 and %2 are connected already.").arg(holder.key, target.key));
}

Connection settingOf(const SketchResource &holder, const QString &field, const Value &value,
                     const SketchResource &target, const QString &displaced = {})
{
    return {.field = {"resources", holder.key, field},
            .value = value,
            .displaced = displaced.isEmpty() ? YamlPath() : YamlPath{"resources", holder.key, displaced},
            .effect = Tr::tr("Connect %1 to %2").arg(holder.key, target.key)};
}

/// It joins the first listener that it is not behind.
Result<Connection> putBehind(const SketchResource &balancer, const SketchResource &servers)
{
    const QList<YamlPtr> listeners = listenersOf(balancer);
    Connection connection{
        .field = {"resources", balancer.key, "listeners"},
        .value = Value::Map{{"protocol", "HTTP"}, {"port", 80}, {"members", Value::List{servers.key}}},
        .appends = true,
        .effect = Tr::tr("Put %1 behind %2").arg(servers.key, balancer.key)};
    if (!writtenAt(balancer.node, {"listeners"}).isEmpty())
        return cannotConnect(Tr::tr("The listeners of %1 come from an expression.").arg(balancer.key));
    for (qsizetype index = 0; index < listeners.size(); ++index) {
        if (!listeners[index]->isMapping() || membersBehind(balancer, index).contains(servers.key))
            continue;
        connection.field << QString::number(index) << "members";
        connection.value = servers.key;
        return connection;
    }
    return listeners.isEmpty() ? Result<Connection>(connection)
                               : Result<Connection>(connectedAlready(balancer, servers));
}

Result<Connection> putOnNetwork(const Sketch &sketch, const SketchResource &balancer,
                                const SketchResource &network)
{
    for (const SketchResource &subnet : sketch.resources) {
        if (subnet.kindName == u"subnet" && !subnet.group
            && writtenAt(subnet.node, {"network"}) == network.key) {
            if (writtenAt(balancer.node, {"subnet"}) == subnet.key)
                return connectedAlready(balancer, network);
            return settingOf(balancer, "subnet", subnet.key, network, "network");
        }
    }
    return settingOf(balancer, "network", network.key, network, "subnet");
}

Result<Connection> pointRecordsAt(const SketchResource &recordset, const SketchResource &target)
{
    if (std::ranges::find(recordset.links, target.key, &SketchLink::key) != recordset.links.end())
        return connectedAlready(recordset, target);
    if (writtenAt(recordset.node, {"type"}).toUpper() != u"A")
        return cannotConnect(Tr::tr("Only a record set of the type A holds such an address."));
    const QString address =
        QStringLiteral("${%1%2.%3}")
            .arg(target.key, target.group ? "[*]" : "", target.kindName == u"floating_ip" ? "address" : "ip");
    Connection connection = settingOf(recordset, "records", address, target);
    connection.appends = writtenAt(recordset.node, {"records", "0"}) != QLatin1String(placeholderAddress);
    if (!connection.appends)
        connection.field += "0";
    return connection;
}

} // namespace

void placeBalancers(Topology &topology, const Sketch &sketch)
{
    QList<TopologyNode> &nodes = topology.nodes;
    for (TopologyEdge &edge : topology.edges) {
        TopologyNode &balancer = nodes[edge.from];
        const int network = nodes[edge.to].kind == u"subnet" ? nodes[edge.to].host : edge.to;
        if (balancer.kind != u"load_balancer" || balancer.host >= 0 || edge.style != TopologyEdge::Style::Wire
            || network < 0 || nodes[network].form != TopologyNode::Form::Area)
            continue;
        balancer.host = network;
        nodes[network].children += edge.from;
        edge.style = TopologyEdge::Style::Held;
    }
    for (TopologyNode &node : nodes) {
        const SketchResource *balancer = node.kind == u"load_balancer" ? sketch.find(node.id) : nullptr;
        const QList<YamlPtr> listeners = balancer ? listenersOf(*balancer) : QList<YamlPtr>();
        for (qsizetype index = 0; index < listeners.size(); ++index) {
            const QString protocol =
                writtenAt(listeners[index], {"protocol"}).toUpper().remove("TERMINATED_");
            node.rows += {"kind-lb_listener", protocol + ' ' + writtenAt(listeners[index], {"port"}),
                          membersBehind(*balancer, index).join(", ")};
        }
    }
}

std::optional<Result<Connection>> balancingConnection(const Sketch &sketch, const SketchResource &holder,
                                                      const SketchResource &target)
{
    const auto joins = [&](const char *holderKind, const QStringList &targetKinds) {
        return !holder.existing && holder.kindName == QLatin1String(holderKind)
               && targetKinds.contains(target.kindName);
    };
    if (joins("load_balancer", {"server"}))
        return putBehind(holder, target);
    if (joins("dns_recordset", {"floating_ip", "server", "load_balancer", "port"}))
        return pointRecordsAt(holder, target);
    if (target.group)
        return std::nullopt;
    if (joins("load_balancer", {"network"}))
        return putOnNetwork(sketch, holder, target);
    if (joins("floating_ip", {"load_balancer"}))
        return settingOf(holder, "port", "${" + target.key + ".vip_port}", target, "server");
    if (joins("lb_member", {"server"}))
        return settingOf(holder, "server", target.key, target, "address");
    // A pool names its one listener; listeners name a pool that they share.
    if (joins("lb_pool", {"lb_listener"}) && holder.node->find("load_balancer"))
        return settingOf(target, "default_pool", holder.key, holder);
    if (joins("lb_listener", {"lb_pool"}) && !target.existing && !target.node->find("load_balancer"))
        return settingOf(target, "listener", holder.key, holder);
    return std::nullopt;
}

Value::Map balancingDefaults(const Sketch &sketch, const QString &kind)
{
    const auto count = int(std::ranges::count(sketch.resources, kind, &SketchResource::kindName));
    const QString number = count > 0 ? QString::number(count + 1) : QString();
    const Value::Map listener{{"protocol", "HTTP"}, {"port", 80}, {"monitor", "HTTP"}};
    const QMap<QString, Value::Map> defaults{
        {"load_balancer", {{"listeners", Value::List{listener}}}},
        {"lb_listener", {{"protocol", "TCP"}, {"port", 8443 + count}}},
        {"lb_pool", {{"protocol", "TCP"}}},
        {"lb_member", {{"address", placeholderAddress}, {"port", 8443 + count}}},
        {"lb_monitor", {{"type", "TCP"}}},
        {"lb_l7policy", {{"action", "REJECT"}}},
        {"lb_l7rule", {{"type", "PATH"}, {"compare_type", "STARTS_WITH"}, {"value", "/private"}}},
        {"dns_zone",
         {{"name", "zone" + number + ".example"}, {"email", "hostmaster@zone" + number + ".example"}}},
        {"dns_recordset",
         {{"name", "www" + number}, {"type", "A"}, {"records", Value::List{placeholderAddress}}}}};
    return defaults.value(kind);
}

QString balancingPlaceFor(const Sketch &sketch, const QString &kind, const QString &target)
{
    const SketchResource *resource = sketch.find(target);
    const QString on = resource ? resource->kindName : QString();
    if (kind == u"load_balancer" && on != u"network" && on != u"subnet")
        return Tr::tr("Put it on a network.");
    if (kind == u"lb_listener" && on != u"load_balancer")
        return Tr::tr("Put it on a load balancer.");
    if (kind == u"lb_pool" && on != u"lb_listener" && on != u"load_balancer")
        return Tr::tr("Put it on a listener or a load balancer.");
    if ((kind == u"lb_member" || kind == u"lb_monitor") && on != u"lb_pool")
        return Tr::tr("Put it on a pool.");
    if (kind == u"lb_l7policy" && (on != u"lb_listener" || !mayReadRequests(*resource)))
        return Tr::tr("Put it on a listener for HTTP or TERMINATED_HTTPS.");
    if (kind == u"lb_l7rule" && on != u"lb_l7policy")
        return Tr::tr("Put it on an L7 policy.");
    return kind == u"dns_recordset" && on != u"dns_zone" ? Tr::tr("Put it on a DNS zone.") : QString();
}

} // namespace sw
