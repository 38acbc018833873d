#include "model/convert/cloud/Holdings.h"

#include "model/Translation.h"
#include "model/convert/Passes.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace sw::convert::cloud {
namespace {

QStringList holdersOf(const RemoteObject &object)
{
    static const QHash<QString, QString> fields{
        {"subnet", "network"},         {"security_group_rule", "security_group"},
        {"volume_snapshot", "volume"}, {"lb_listener", "load_balancer"},
        {"lb_pool", "load_balancer"},  {"lb_member", "pool"},
        {"lb_monitor", "pool"},        {"dns_recordset", "zone"}};
    if (object.kind == u"port")
        return {told(object, "device_id")};
    if (object.kind == u"server_group")
        return object.json["members"].toVariant().toStringList();
    if (object.kind == u"server")
        return {told(object, "key_name")};
    QStringList holders{object.attributes.value(fields.value(object.kind)).asString()};
    for (const QJsonValue attachment : object.json["attachments"].toArray())
        holders += attachment["server_id"].toString();
    return holders;
}

QString keypairObstacle(const RemoteObject &keypair)
{
    if (holdsSecret(Node::of(keypair.attributes.value("public_key"))))
        return Tr::tr("It seems to hold a secret, which is not copied. It stays as it is in the cloud.");
    QString why;
    Value::Map settings = keypair.attributes;
    kindNamed(keypair.kind).hooks.normalize(settings, [&](const QString &, const Diagnostic &problem) {
        why = problem.message;
    });
    return why;
}

QString serverObstacle(const Holdings &holdings, const RemoteObject &server)
{
    if (server.health == Health::Busy)
        return Tr::tr("It is in %1. Import it once it is at rest.").arg(server.status);
    if (holdings.isUnread("port"))
        return Tr::tr("Its ports could not be listed.");
    if (!server.json["image"].isObject() && !holdings.rootVolumeOf(server))
        return Tr::tr("Its boot volume could not be read.");
    return {};
}

} // namespace

Holdings::Holdings(const Inventory &inventory) : m_inventory(inventory)
{
    Found sorted;
    for (const RemoteObject &object : inventory.objects)
        sorted += &object;
    std::ranges::sort(sorted, {}, [](const RemoteObject *object) {
        return std::tuple(object->name().toLower(), object->createdAt(), object->id);
    });
    for (const RemoteObject *object : std::as_const(sorted)) {
        m_byKind[object->kind] += object;
        m_byId[{object->kind, object->id}] = object;
        ++m_namesakes[{object->kind, object->name()}];
        for (const QString &holder : holdersOf(*object)) {
            if (!holder.isEmpty())
                m_byHolder[{object->kind, holder}] += object;
        }
    }
    // The order in which an adoption meets a server's ports.
    for (Found &held : m_byHolder) {
        if (held.first()->kind == u"port")
            std::ranges::sort(
                held, {}, [](const RemoteObject *port) { return std::pair(port->createdAt(), port->id); });
    }
}

const RemoteObject *Holdings::find(const QString &kind, const QString &id) const
{
    return m_byId.value({kind, id});
}

const RemoteObject *Holdings::rootVolumeOf(const RemoteObject &server) const
{
    const Found volumes = on("volume", server.id);
    for (const RemoteObject *volume : volumes) {
        for (const QJsonValue attachment : volume->json["attachments"].toArray()) {
            if (attachment["server_id"] == server.id && attachment["device"].toString().endsWith("da"))
                return volume;
        }
    }
    return nullptr;
}

bool Holdings::isOwn(const RemoteObject &object) const
{
    for (const char *key : {"project_id", "tenant_id", "os-vol-tenant-attr:tenant_id", "owner"}) {
        if (const QString project = told(object, key); !project.isEmpty())
            return project == m_inventory.projectId;
    }
    return object.kind != u"image";
}

QString Holdings::handleOf(const RemoteObject &object) const
{
    const QString name = nameOf(object);
    // Of these the project has listed only its own, and a lookup may meet more.
    const bool mayHaveNamesakes = object.kind == u"port";
    const bool isUnique = m_namesakes.value({object.kind, name}) == 1 && !find(object.kind, name);
    if (isDefaultGroup(object) && isOwn(object))
        return name;
    return !name.isEmpty() && name == object.name() && isUnique && !mayHaveNamesakes ? name : object.id;
}

QString told(const RemoteObject &object, const char *key)
{
    return object.json[QLatin1String(key)].toString();
}

QString nameOf(const RemoteObject &object)
{
    QString name = object.name();
    if (holdsSecret(Node::literal(name)))
        return {};
    std::ranges::replace_if(
        name, [](QChar character) { return !character.isSurrogate() && !character.isPrint(); }, ' ');
    return name.simplified();
}

QString titleOf(const RemoteObject &object)
{
    const QString name = nameOf(object);
    if (name.isEmpty() || name == object.id)
        return object.kind + ' ' + object.id;
    return QStringLiteral("%1 \"%2\" (%3)").arg(object.kind, name, object.id);
}

bool isDefaultGroup(const RemoteObject &object)
{
    return object.kind == u"security_group" && told(object, "name") == u"default";
}

bool isStockRule(const RemoteObject &rule, const RemoteObject &group)
{
    const QString range = told(rule, "remote_ip_prefix");
    const bool isOpen = told(rule, "protocol").isEmpty() && told(rule, "remote_address_group_id").isEmpty()
                        && (range.isEmpty() || range.endsWith("/0"));
    const QString peer = told(rule, "remote_group_id");
    return isOpen
           && (told(rule, "direction") == u"egress" ? peer.isEmpty()
                                                    : isDefaultGroup(group) && peer == group.id);
}

bool isRouterInterface(const RemoteObject &port)
{
    const QString owner = told(port, "device_owner");
    return owner.startsWith("network:router_interface") || owner == u"network:ha_router_replicated_interface";
}

QString obstacleTo(const Holdings &holdings, const RemoteObject &object)
{
    if (object.health == Health::Leaving)
        return Tr::tr("It is being deleted.");
    if (object.health == Health::Failed && kindNamed(object.kind).replaceWhenFailed)
        return Tr::tr("It is in %1, so a plan would replace it. Mend it or delete it.").arg(object.status);
    if (object.kind == u"image")
        return Tr::tr(
            "A stack uploads an image from a file, and this one has none here. What uses it names it.");
    if (object.kind == u"keypair")
        return keypairObstacle(object);
    return object.kind == u"server" ? serverObstacle(holdings, object) : QString();
}

} // namespace sw::convert::cloud
