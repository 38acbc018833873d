#include "model/Translation.h"
#include "model/convert/cloud/Holdings.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace sw::convert {
namespace cloud {
namespace {

class Assessor {
public:
    explicit Assessor(const Holdings &holdings) : m_holdings(holdings)
    {
        for (const RemoteObject *server : holdings.all("server")) {
            if (const RemoteObject *root = holdings.rootVolumeOf(*server))
                m_comeAlong += root->id;
        }
        for (const RemoteObject *balancer : holdings.all("load_balancer"))
            m_comeAlong += told(*balancer, "vip_port_id");
        for (const RemoteObject &object : holdings.inventory().objects) {
            if (object.mark)
                m_stacks += object.mark->stack;
        }
    }

    /// False for others' objects, for what a service makes for itself, and for what comes with another.
    bool isChoosable(const RemoteObject &object) const
    {
        if (!m_holdings.isOwn(object) || m_comeAlong.contains(object.id))
            return false;
        if (object.kind == u"port") {
            const QString owner = told(object, "device_owner");
            return !owner.startsWith("network:") && owner != u"Octavia" && !owner.startsWith("ovn-lb")
                   && !m_holdings.find("server", told(object, "device_id"));
        }
        if (isDefaultGroup(object))
            return addedRules(object) > 0;
        const QString name = told(object, "name");
        static const QRegularExpression stockFirewall(R"(\Adefault( (in|e)gress( ipv[46].*)?)?\z)");
        if (object.kind.startsWith("firewall_"))
            return !name.contains(stockFirewall);
        return object.kind != u"security_group" || !name.startsWith("lb-")
               || !m_holdings.find("load_balancer", name.mid(3));
    }

    Importable assess(const RemoteObject &object) const
    {
        Importable item{object.kind, object.id, nameOf(object), summaryOf(object).simplified()};
        item.note = obstacleTo(m_holdings, object);
        if (item.note.isEmpty())
            item.note = otherManagerOf(object);
        item.suggested = item.note.isEmpty();
        if (item.suggested)
            item.note = remarkOn(object);
        return item;
    }

private:
    int addedRules(const RemoteObject &group) const
    {
        return int(
            std::ranges::count_if(m_holdings.on("security_group_rule", group.id),
                                  [&](const RemoteObject *rule) { return !isStockRule(*rule, group); }));
    }

    QString summaryOf(const RemoteObject &object) const
    {
        const auto attribute = [&](const char *key) { return object.attributes.value(key).asString(); };
        QStringList facts;
        for (const RemoteObject *subnet : m_holdings.on("subnet", object.id))
            facts += told(*subnet, "cidr");
        if (object.kind == u"server") {
            const RemoteObject *flavor = m_holdings.find("flavor", attribute("flavor"));
            facts += flavor ? nameOf(*flavor) : attribute("flavor");
        }
        for (const RemoteObject *port : m_holdings.on("port", object.id)) {
            if (object.kind == u"server" || isRouterInterface(*port))
                facts += port->attributes.value("ip").asString();
        }
        if (object.kind == u"security_group")
            facts += Tr::tr("rules: %1").arg(addedRules(object));
        if (object.kind.startsWith("volume"))
            facts += Tr::tr("%1 GiB").arg(object.json["size"].toInt());
        if (object.kind == u"floating_ip" && !told(object, "fixed_ip_address").isEmpty())
            facts += Tr::tr("to %1").arg(told(object, "fixed_ip_address"));
        facts << attribute("cidr") << attribute("ip") << attribute("policy") << attribute("fingerprint");
        if (object.health != Health::Ready || (object.kind == u"server" && object.status != u"ACTIVE"))
            facts += object.status;
        facts.removeAll(QString());
        return facts.join(", ");
    }

    /// Key pairs and server groups take no mark, but a stack names them after itself.
    QString stackOf(const RemoteObject &object) const
    {
        if (object.mark)
            return object.mark->stack;
        if (isDefaultGroup(object)) {
            const Found rules = m_holdings.on("security_group_rule", object.id);
            const auto marked =
                std::ranges::find_if(rules, [](const RemoteObject *rule) { return bool(rule->mark); });
            return marked == rules.end() ? QString() : (*marked)->mark->stack;
        }
        if (object.kind != u"keypair" && object.kind != u"server_group")
            return {};
        const auto stack = std::ranges::find_if(m_stacks, [&](const QString &name) {
            return told(object, "name").startsWith(QString(name).replace('_', '-') + '-');
        });
        return stack == m_stacks.end() ? QString() : *stack;
    }

    QString otherManagerOf(const RemoteObject &object) const
    {
        static const QRegularExpression kubernetes(
            "^kube_service_|Kubernetes external service|cluster-api-provider-openstack|OpenShift Installer");
        if (const QString stack = stackOf(object); !stack.isEmpty())
            return Tr::tr("The stack \"%1\" manages it. Let that one forget it first.").arg(stack);
        if ((told(object, "name") + ' ' + told(object, "description")).contains(kubernetes)
            || object.json["metadata"].toObject().contains("cinder.csi.openstack.org/cluster"))
            return Tr::tr("Kubernetes manages it.");
        if (const QString owner = told(object, "device_owner"); !told(object, "device_id").isEmpty())
            return Tr::tr("It is in use by %1.").arg((owner + ' ' + told(object, "device_id")).trimmed());
        const RemoteObject *network =
            object.kind == u"subnet" ? m_holdings.find("network", told(object, "network_id")) : &object;
        if (network && network->kind == u"network" && m_holdings.isOwn(*network)
            && (network->json["shared"].toBool() || network->json["router:external"].toBool()))
            return Tr::tr("Other projects may use it.");
        return {};
    }

    static QString remarkOn(const RemoteObject &object)
    {
        static const QRegularExpression heatsName(R"(\A.+-.+-(?=.*\d)[a-z2-7]{12}\z)");
        if (isDefaultGroup(object))
            return Tr::tr("Only the rules that were added to it are taken.");
        if (object.kind == u"keypair")
            return Tr::tr("It belongs to you, so your other projects may use it too.");
        if (told(object, "name").contains(heatsName))
            return Tr::tr("By its name, a Heat stack may manage it.");
        return {};
    }

    const Holdings &m_holdings;
    QSet<QString> m_comeAlong;
    QSet<QString> m_stacks;
};

} // namespace
} // namespace cloud

QList<Importable> importables(const Inventory &inventory)
{
    const cloud::Holdings holdings(inventory);
    const cloud::Assessor assessor(holdings);
    QList<Importable> items;
    for (const QString &kind : importableKinds()) {
        for (const RemoteObject *object : holdings.all(kind)) {
            if (assessor.isChoosable(*object))
                items += assessor.assess(*object);
        }
    }
    return items;
}

QStringList importableKinds()
{
    QStringList names;
    for (const Kind &kind : resourceKinds()) {
        if (!kind.path.isEmpty() && !kind.lookupOnly && kind.parentField.isEmpty()
            && kind.holderField.isEmpty() && kind.service != Service::Identity)
            names += kind.name;
    }
    return names;
}

} // namespace sw::convert
