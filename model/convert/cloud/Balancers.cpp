#include "model/convert/cloud/Transcript.h"

#include <QJsonArray>

#include <algorithm>

namespace sw::convert::cloud {
namespace {

bool serves(const RemoteObject &pool, const QString &listener)
{
    const QJsonArray listeners = pool.json["listeners"].toArray();
    return std::any_of(listeners.begin(), listeners.end(),
                       [&](const QJsonValue &entry) { return entry["id"] == listener; });
}

/// Whether it is one listener's only pool, and serves no other.
bool fitsInListener(const Holdings &holdings, const RemoteObject &pool, const Found &siblings)
{
    const RemoteObject *listener = holdings.find("lb_listener", pool.attributes.value("listener").asString());
    return listener && obstacleTo(holdings, *listener).isEmpty()
           && told(*listener, "default_pool_id") == pool.id
           && std::ranges::count_if(siblings, [&](const RemoteObject *other) {
                  return serves(*other, listener->id);
              }) == 1;
}

/// A shorthand is given a name unless it has one, even an empty one.
Node nameUnless(const QString &given, const RemoteObject &object)
{
    const QString name = told(object, "name");
    return name == given ? Node() : Node::literal(name);
}

class BalancerWriter {
public:
    BalancerWriter(Transcript &transcript, const RemoteObject &balancer)
        : m_transcript(transcript), m_holdings(transcript.holdings()), m_balancer(balancer)
    {
    }

    void run()
    {
        Found listeners = adoptable("lb_listener", m_balancer.id);
        std::ranges::stable_sort(listeners, {}, [](const RemoteObject *listener) {
            return listener->json["protocol_port"].toInt();
        });
        std::list<Node> items;
        for (const RemoteObject *listener : std::as_const(listeners))
            items.push_back(listenerItem(*listener));
        Overrides overrides = place();
        overrides["listeners"] = listOrNothing(items);
        forgetAutomaticAddresses(m_transcript.write(m_balancer, overrides));
        for (const RemoteObject *pool : adoptable("lb_pool", m_balancer.id)) {
            if (m_transcript.isTaken(pool))
                writePool(*pool);
        }
    }

private:
    /// Reports the others.
    Found adoptable(const QString &kind, const QString &holder)
    {
        Found objects = m_holdings.on(kind, holder);
        objects.removeIf([this](const RemoteObject *object) {
            const QString why = obstacleTo(m_holdings, *object);
            if (!why.isEmpty())
                m_transcript.leaveOut(*object, {}, why);
            return !why.isEmpty();
        });
        return objects;
    }

    /// Only one of its port, subnet and network.
    Overrides place() const
    {
        const RemoteObject *network = m_holdings.find("network", told(m_balancer, "vip_network_id"));
        const bool hasPort = m_transcript.isTaken(m_holdings.find("port", told(m_balancer, "vip_port_id")));
        const bool seesSubnet = m_holdings.find("subnet", told(m_balancer, "vip_subnet_id"));
        Overrides overrides{{"port", {}}, {"subnet", {}}, {"network", {}}};
        overrides.remove(hasPort ? "port" : seesSubnet ? "subnet" : "network");
        if (hasPort || !network || !m_holdings.isOwn(*network))
            overrides["vip_address"] = {};
        return overrides;
    }

    void forgetAutomaticAddresses(Node &resource) const
    {
        Node *vips = resource.find("additional_vips");
        if (!vips)
            return;
        qsizetype index = 0;
        for (Node &vip : vips->members) {
            if (followsFromMac(m_holdings,
                               m_balancer.json["additional_vips"][index++]["subnet_id"].toString()))
                vip.take("ip_address");
        }
    }

    const RemoteObject *serverAt(const RemoteObject &member) const
    {
        const QString subnet = member.json["subnet_id"].toString(told(m_balancer, "vip_subnet_id"));
        for (const RemoteObject *server : m_holdings.all("server")) {
            const RemoteObject *port = m_holdings.on("port", server->id).value(0);
            if (port && m_transcript.isTaken(server)
                && port->attributes.value("ip") == told(member, "address") && port->supports.contains(subnet))
                return server;
        }
        return nullptr;
    }

    Overrides memberOverrides(const RemoteObject &member) const
    {
        Overrides overrides;
        if (const RemoteObject *server = serverAt(member))
            overrides = {{"server", Node::literal(m_transcript.keyOf(server))}, {"address", {}}};
        if (told(member, "subnet_id") == told(m_balancer, "vip_subnet_id"))
            overrides["subnet"] = {};
        return overrides;
    }

    static Overrides monitorOverrides(const RemoteObject &monitor)
    {
        Overrides overrides;
        if (monitor.json["timeout"] == std::min(monitor.json["delay"].toInt(), 3))
            overrides["timeout"] = {};
        if (monitor.attributes.value("http_version")
            == (told(monitor, "domain_name").isEmpty() ? "1.0" : "1.1"))
            overrides["http_version"] = {};
        return overrides;
    }

    void addMembers(Node &item, const RemoteObject &pool, int listenersPort)
    {
        const Found members = adoptable("lb_member", pool.id);
        const auto portOf = [](const RemoteObject *member) { return member->json["protocol_port"].toInt(); };
        const int usualPort = members.isEmpty() ? listenersPort : portOf(members.first());
        Node &list = item.set("members", Node::list());
        for (const RemoteObject *member : members) {
            Overrides overrides = memberOverrides(*member);
            overrides["pool"] = {};
            if (portOf(member) == usualPort)
                overrides["port"] = {};
            if (const RemoteObject *server = serverAt(*member))
                overrides["name"] = nameUnless(told(*server, "name"), *member);
            const Node fields = m_transcript.fieldsOf(*member, overrides);
            list.append(fields.members.size() == 1 && fields.marks.isEmpty() ? fields.members.front()
                                                                             : fields);
        }
        if (usualPort != listenersPort)
            item.set("member_port", Node::of(usualPort));
    }

    Node listenerItem(const RemoteObject &listener)
    {
        const QString protocol = told(listener, "protocol");
        const int port = listener.json["protocol_port"].toInt();
        const QString name = told(m_balancer, "name") + '-' + protocol.toLower().replace('_', '-') + '-'
                             + QString::number(port);
        const RemoteObject *pool = m_holdings.find("lb_pool", told(listener, "default_pool_id"));
        Overrides overrides{{"load_balancer", {}}, {"name", nameUnless(name, listener)}};
        if (!m_transcript.isTaken(pool))
            overrides["default_pool"] = {};
        Node item = m_transcript.fieldsOf(listener, overrides);
        if (!pool || m_transcript.isTaken(pool) || !obstacleTo(m_holdings, *pool).isEmpty())
            return item;

        addMembers(item, *pool, port);
        for (const RemoteObject *monitor : adoptable("lb_monitor", pool->id)) {
            overrides = monitorOverrides(*monitor);
            overrides.insert({{"pool", {}}, {"name", nameUnless(name, *monitor)}});
            item.set("monitor", m_transcript.fieldsOf(*monitor, overrides));
        }
        overrides = {{"listener", {}}, {"load_balancer", {}}, {"name", nameUnless(name, *pool)}};
        if (told(*pool, "protocol") == (protocol == u"TERMINATED_HTTPS" ? "HTTP" : protocol))
            overrides["protocol"] = {};
        if (told(*pool, "lb_algorithm")
            == (told(m_balancer, "provider") == u"ovn" ? "SOURCE_IP_PORT" : "ROUND_ROBIN"))
            overrides["lb_algorithm"] = {};
        if (const Node settings = m_transcript.fieldsOf(*pool, overrides); !settings.members.empty())
            item.set("pool", settings);
        return item;
    }

    void writePool(const RemoteObject &pool)
    {
        m_transcript.write(pool, {{"listener", {}}});
        for (const RemoteObject *member : adoptable("lb_member", pool.id)) {
            m_transcript.take(*member, m_transcript.keyOf(&pool) + "_member");
            m_transcript.write(*member, memberOverrides(*member));
        }
        for (const RemoteObject *monitor : adoptable("lb_monitor", pool.id)) {
            m_transcript.take(*monitor, m_transcript.keyOf(&pool) + "_monitor");
            m_transcript.write(*monitor, monitorOverrides(*monitor));
        }
    }

    Transcript &m_transcript;
    const Holdings &m_holdings;
    const RemoteObject &m_balancer;
};

} // namespace

void takeBalancerParts(Transcript &transcript, const RemoteObject &balancer)
{
    const Holdings &holdings = transcript.holdings();
    const QString key = transcript.keyOf(&balancer);
    // Octavia names the port that it makes after the balancer's ID.
    if (const RemoteObject *port = holdings.find("port", told(balancer, "vip_port_id"));
        port && !told(*port, "name").contains(balancer.id))
        transcript.take(*port, key + "_port");
    const Found pools = holdings.on("lb_pool", balancer.id);
    for (const RemoteObject *pool : pools) {
        if (!fitsInListener(holdings, *pool, pools) && obstacleTo(holdings, *pool).isEmpty())
            transcript.take(*pool, key + "_pool");
    }
}

void writeBalancer(Transcript &transcript, const RemoteObject &balancer)
{
    BalancerWriter(transcript, balancer).run();
}

} // namespace sw::convert::cloud
