#include "services/sandbox/network/Resource.h"

namespace sw::simulation {
namespace {

void checkAttributes(const Cloud &cloud, const Resource &resource, const QJsonObject &given)
{
    const QJsonObject defaults = merged(resource.settable, {{"description", ""}});
    for (auto item = given.begin(); item != given.end(); ++item) {
        const QJsonValue usual = defaults[item.key()];
        if (usual.isUndefined() && cloud.isCopy())
            continue;
        if (usual.isUndefined())
            refuse(400, QString("Unrecognized attribute(s) '%1'").arg(item.key()));
        const bool clearsList = usual.isArray() && item->isNull();
        if (!usual.isNull() && usual.type() != item->type() && !clearsList)
            refuseAttribute(item.key(), "The value is not of a valid type");
        if (item->toString().size() > 255)
            refuseAttribute(item.key(), "The value exceeds maximum length of 255");
    }
}

QJsonObject storePrepared(Cloud &cloud, const Resource &resource, QJsonObject object, QJsonObject given,
                          const QJsonObject &old)
{
    for (const QString &key : given.keys()) {
        if (given.value(key).isNull() && resource.settable[key].isArray())
            given[key] = QJsonArray();
    }
    object = merged(merged(object, given), {{"updated_at", cloud.timestamp()},
                                            {"revision_number", old["revision_number"].toInt() + 1}});
    resource.prepare(cloud, object, given, old);
    cloud.put(resource.kind, object);
    return object;
}

} // namespace

QJsonObject Resource::create(Cloud &cloud, const QJsonObject &given) const
{
    checkAttributes(cloud, *this, given);
    for (const QString &key : required) {
        if (!given.contains(key))
            refuse(400, QString("Failed to parse request. Required attribute '%1' not specified").arg(key));
    }
    const QJsonObject common{{"id", cloud.newId()},    {"project_id", projectId},
                             {"tenant_id", projectId}, {"description", ""},
                             {"tags", QJsonArray()},   {"created_at", cloud.timestamp()}};
    return storePrepared(cloud, *this, merged(merged(common, settable), computed), given, {});
}

QJsonObject Resource::update(Cloud &cloud, const QString &id, const QJsonObject &given) const
{
    for (const QString &key : given.keys()) {
        if (fixed.contains(key) || computed.contains(key))
            refuse(400, QString("Cannot update read-only attribute %1").arg(key));
    }
    checkAttributes(cloud, *this, given);
    const QJsonObject old = cloud.require(kind, id);
    requireOwned(old);
    return storePrepared(cloud, *this, old, given, old);
}

void Resource::destroy(Cloud &cloud, const QString &id) const
{
    const QJsonObject object = cloud.require(kind, id);
    requireOwned(object);
    if (release)
        release(cloud, object);
    cloud.remove(kind, id);
}

QJsonObject Resource::view(Cloud &cloud, const QJsonObject &object) const
{
    return published(related ? merged(object, related(cloud, object)) : object);
}

void requireOwned(const QJsonObject &object)
{
    if (object["project_id"] != projectId)
        refuseByPolicy("owner");
}

QJsonObject parentNetwork(Cloud &cloud, const QJsonObject &child)
{
    const QJsonObject network = cloud.require(Kind::Network, text(child, u"network_id"));
    if (network["project_id"] != projectId && (!network["shared"].toBool() || child.contains("cidr")))
        refuse(403, QString("Tenant %1 not allowed to create on this network").arg(projectId));
    return network;
}

void refuseByPolicy(const QString &rule)
{
    refuse(403, QString("rule:%1 is disallowed by policy").arg(rule), "PolicyNotAuthorized");
}

void refuseAttribute(const QString &attribute, const QString &reason)
{
    refuse(400, QString("Invalid input for %1. Reason: %2.").arg(attribute, reason));
}

void refuseInput(const QString &reason)
{
    refuse(400, QString("Invalid input for operation: %1.").arg(reason), "InvalidInput");
}

void refuseRequest(const QString &resource, const QString &reason)
{
    refuse(400, QString("Bad %1 request: %2.").arg(resource, reason), "BadRequest");
}

} // namespace sw::simulation
