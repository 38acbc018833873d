#include "services/sandbox/compute/Server.h"

#include "services/sandbox/network/Ports.h"

#include <QRegularExpression>

#include <algorithm>

namespace sw::simulation {
namespace {

QString statusFor(const QString &vmState, const QString &task)
{
    static const QMap<QString, QString> byTask{{"rebuilding", "REBUILD"},
                                               {"resize_prep", "RESIZE"},
                                               {"rebooting", "REBOOT"},
                                               {"rebooting_hard", "HARD_REBOOT"}};
    static const QMap<QString, QString> byState{{"building", "BUILD"},
                                                {"stopped", "SHUTOFF"},
                                                {"resized", "VERIFY_RESIZE"},
                                                {"rescued", "RESCUE"},
                                                {"soft-delete", "SOFT_DELETED"}};
    return byTask.value(task, byState.value(vmState, vmState.toUpper()));
}

QJsonArray addressesOfPort(Cloud &cloud, const QJsonObject &port, QJsonArray addresses)
{
    const auto add = [&](const QString &address, const char *type) {
        addresses.append(QJsonObject{{"version", address.contains(':') ? 6 : 4},
                                     {"addr", address},
                                     {"OS-EXT-IPS:type", type},
                                     {"OS-EXT-IPS-MAC:mac_addr", port["mac_address"]}});
    };
    for (const QJsonObject &fixed : objects(port["fixed_ips"]))
        add(text(fixed, u"ip_address"), "fixed");
    for (const QJsonObject &floating : cloud.where(Kind::FloatingIp, "port_id", idOf(port)))
        add(text(floating, u"floating_ip_address"), "floating");
    return addresses;
}

[[noreturn]] void refuseInState(const QJsonObject &server, const QString &action, const QString &key)
{
    refuse(409, QString("Cannot '%1' instance %2 while it is in %3 %4")
                    .arg(action, idOf(server), key.section(':', 1), text(server, key)));
}

void checkServerMetadata(const QJsonValue &value)
{
    if (!value.isObject())
        refuseField("metadata", "It is not of type 'object'.");
    static const QRegularExpression safeKey("^[a-zA-Z0-9_:. -]{1,255}$");
    const QJsonObject metadata = value.toObject();
    for (auto item = metadata.begin(); item != metadata.end(); ++item) {
        if (!safeKey.match(item.key()).hasMatch())
            refuseField("metadata", QString("'%1' does not match any of the regexes.").arg(item.key()));
        if (!item->isString() || item->toString().size() > 255)
            refuseField(item.key(), "It must be a string of at most 255 characters.");
    }
}

QJsonArray checkedTags(const QJsonValue &value)
{
    static const QRegularExpression safeTag("^[^,/]{1,60}$");
    QStringList tags = texts(value);
    if (!value.isArray() || tags.size() > 50)
        refuseField("tags", "It must be a list of at most 50.");
    for (const QString &tag : std::as_const(tags)) {
        if (!safeTag.match(tag).hasMatch())
            refuseField("tags", QString("'%1' must have 1 to 60 characters, and no ',' or '/'.").arg(tag));
    }
    tags.sort();
    tags.removeDuplicates();
    return QJsonArray::fromStringList(tags);
}

} // namespace

QJsonObject viewServer(Cloud &cloud, const QJsonObject &server)
{
    QJsonObject addresses;
    QJsonArray groups;
    for (const QJsonObject &port : portsOfDevice(cloud, idOf(server))) {
        const QString network = text(cloud.require(Kind::Network, text(port, u"network_id")), u"name");
        addresses[network] = addressesOfPort(cloud, port, addresses.value(network).toArray());
        for (const QString &group : texts(port["security_groups"]))
            groups.append(picked(cloud.require(Kind::SecurityGroup, group), {"name"}));
    }
    QJsonArray volumes;
    for (const QJsonObject &attachment : cloud.where(Kind::Attachment, "serverId", idOf(server)))
        volumes.append(
            merged(picked(attachment, {"delete_on_termination"}), {{"id", attachment["volumeId"]}}));

    QJsonObject view = merged(published(server),
                              {{"addresses", addresses}, {"os-extended-volumes:volumes_attached", volumes}});
    if (!groups.isEmpty())
        view["security_groups"] = groups;
    if (server["status"] != "ERROR")
        view.remove("fault");
    return view;
}

void changeServer(Cloud &cloud, const QString &id, const QJsonObject &changes)
{
    cloud.patch(Kind::Server, id, merged(changes, {{"updated", cloud.timestamp()}}));
}

void setServerState(Cloud &cloud, const QString &id, const QString &vmState, const QString &task)
{
    static const QMap<QString, int> powerStates{{"active", 1},   {"resized", 1}, {"rescued", 1},
                                                {"paused", 3},   {"stopped", 4}, {"shelved_offloaded", 4},
                                                {"suspended", 7}};
    changeServer(cloud, id,
                 {{"status", statusFor(vmState, task)},
                  {vmStateKey, vmState},
                  {taskStateKey, task.isEmpty() ? QJsonValue() : task},
                  {"OS-EXT-STS:power_state", powerStates.value(vmState)}});
}

void beginTask(Cloud &cloud, const QJsonObject &server, const QString &task)
{
    setServerState(cloud, idOf(server), text(server, vmStateKey), task);
}

void requireUnlocked(const QJsonObject &server)
{
    if (server["locked"].toBool())
        refuse(409, QString("Instance %1 is locked").arg(idOf(server)));
}

void requireVmState(const QJsonObject &server, const QString &action, const QStringList &states)
{
    if (!states.contains(text(server, vmStateKey)))
        refuseInState(server, action, vmStateKey);
}

void requireIdle(const QJsonObject &server, const QString &action, const QStringList &states)
{
    requireUnlocked(server);
    requireVmState(server, action, states);
    if (!server[taskStateKey].isNull())
        refuseInState(server, action, taskStateKey);
}

Duration hypervisorTime(const QJsonObject &server, const QString &key, Duration usual)
{
    constexpr double aYear = 365 * 24 * 3600;
    bool isNumber = false;
    const double seconds = server["metadata"][key].toString().toDouble(&isNumber);
    return isNumber && seconds >= 0 ? Duration(qRound64(std::min(seconds, aYear) * 1000)) : usual;
}

Duration bootTime(const QJsonObject &server)
{
    constexpr Duration overhead{200};
    return overhead + hypervisorTime(server, "lab_boot_seconds", Duration(2500));
}

QJsonObject embeddedFlavor(Cloud &cloud, const QJsonValue &id)
{
    const QJsonObject flavor = cloud.require(Kind::Flavor, id.toVariant().toString(), 400);
    return merged(picked(flavor, {"vcpus", "ram", "disk", "swap", "extra_specs"}),
                  {{"original_name", flavor["name"]}, {"ephemeral", 0}});
}

QJsonObject embeddedImage(Cloud &cloud, const QString &id)
{
    const auto image = cloud.find(Kind::Image, id);
    if (!image)
        refuse(400, QString("Image %1 could not be found.").arg(id));
    if (image->value("status") != "active")
        refuse(400, QString("Image %1 is not active.").arg(id));
    return {{"id", id}};
}

void checkName(const QJsonValue &name)
{
    const QString value = name.toString();
    if (value.isEmpty() || value.size() > 255 || value != value.trimmed())
        refuseField("name", "It must have 1 to 255 characters, and no leading or trailing whitespace.");
}

QJsonObject serverLabels(const QJsonObject &given)
{
    QJsonObject labels = picked(given, {"name", "description", "metadata", "accessIPv4", "accessIPv6"});
    if (given.contains("name"))
        checkName(given["name"]);
    if (text(given, u"description").size() > 255)
        refuseField("description", "It is too long.");
    if (given.contains("metadata"))
        checkServerMetadata(given["metadata"]);
    if (given.contains("tags"))
        labels["tags"] = checkedTags(given["tags"]);
    return labels;
}

} // namespace sw::simulation
