#include "services/sandbox/compute/Interfaces.h"
#include "services/sandbox/compute/Nova.h"
#include "services/sandbox/compute/Server.h"
#include "services/sandbox/compute/VolumeAttachments.h"
#include "services/sandbox/volume/Cinder.h"

#include <algorithm>

namespace sw::simulation {
namespace {

constexpr Duration schedulingTime{300};

void failBuild(Cloud &cloud, const QString &id, const QString &reason)
{
    unplugAll(cloud, id);
    releaseVolumes(cloud, id);
    const QString message = QString("Build of instance %1 aborted: %2").arg(id, reason);
    changeServer(
        cloud, id,
        {{"fault", QJsonObject{{"code", 500}, {"created", cloud.timestamp()}, {"message", message}}}});
    setServerState(cloud, id, "error");
}

void finishBuild(Cloud &cloud, const QString &id)
{
    const QJsonObject server = cloud.find(Kind::Server, id).value_or(QJsonObject());
    if (server["metadata"]["lab_fail"] == "build")
        return failBuild(cloud, id, "the hypervisor failed (lab_fail=build)");
    // Another server that named the same port in time has taken it.
    for (const QString &port : texts(column(objects(server["_networks"]), u"port"))) {
        if (!port.isEmpty() && cloud.find(Kind::Port, port).value_or(QJsonObject()).value("device_id") != id)
            return failBuild(cloud, id, "Failed to allocate the network(s), not rescheduling.");
    }
    changeServer(cloud, id, {{"OS-SRV-USG:launched_at", preciseTimestamp(cloud)}});
    setServerState(cloud, id, "active");
}

const Transition serverBoots{"server-boots", finishBuild};

void spawnServer(Cloud &cloud, const QString &id)
{
    const QJsonObject server = cloud.find(Kind::Server, id).value_or(QJsonObject());
    try {
        for (const QJsonObject &wish : objects(server["_networks"]))
            plugInterface(cloud, server, wish);
    } catch (const Refusal &refusal) {
        return failBuild(cloud, id, "Failed to allocate the network(s): " + refusal.message);
    }
    if (text(server, u"OS-EXT-AZ:availability_zone").isEmpty())
        changeServer(cloud, id, {{"OS-EXT-AZ:availability_zone", zoneName}});
    setServerState(cloud, id, "building", "spawning");
    cloud.schedule(bootTime(server), serverBoots, id);
}

const Transition serverSpawns{"server-spawns", spawnServer};

QJsonArray wishedNetworks(Cloud &cloud, const QJsonValue &networks)
{
    if (networks != "none" && networks.toArray().isEmpty())
        refuseField("networks", "It must be a list of networks and ports, or 'none'.");
    for (const QJsonObject &wish : objects(networks)) {
        allowOnly(wish, {"uuid", "port", "fixed_ip", "tag"});
        checkInterface(cloud, wish, 400);
    }
    return networks.toArray();
}

QJsonArray wishedGroups(Cloud &cloud, const QJsonValue &groups)
{
    QJsonArray ids;
    for (const QString &name : texts(column(objects(groups), u"name"))) {
        const QList<QJsonObject> named = cloud.where(Kind::SecurityGroup, "name", name);
        if (named.size() > 1)
            refuse(409,
                   QString("Multiple security groups found matching '%1'. Use an ID to be more specific.")
                       .arg(name));
        ids.append(idOf(named.isEmpty() ? cloud.require(Kind::SecurityGroup, name, 400) : named.first()));
    }
    return ids;
}

void checkPlacementAndAccess(Cloud &cloud, const QJsonObject &given)
{
    if (given.contains("availability_zone") && given["availability_zone"] != zoneName && !cloud.isCopy())
        refuse(400, "The requested availability zone is not available");
    if (given.contains("key_name") && !cloud.find(Kind::Keypair, text(given, u"key_name")))
        refuse(400, "Invalid key_name provided.");
    const QByteArray userData = text(given, u"user_data").toLatin1();
    if (userData.size() > 65535
        || !QByteArray::fromBase64Encoding(userData, QByteArray::AbortOnBase64DecodingErrors))
        refuseField("user_data", "It must be base64 of at most 65535 characters.");
}

/// User data is checked but not kept: Nova never shows it to a member, and it often holds secrets.
QJsonObject newServer(Cloud &cloud, const QJsonObject &given, const QJsonValue &hints)
{
    const QString image = text(given, u"imageRef");
    const QString group = hints["group"].toString();
    const QJsonValue none;
    const QJsonObject server{
        {"id", cloud.newId()},
        {"tenant_id", projectId},
        {"user_id", userId},
        {"created", cloud.timestamp()},
        {"description", none},
        {"metadata", QJsonObject()},
        {"tags", QJsonArray()},
        {"accessIPv4", ""},
        {"accessIPv6", ""},
        {"flavor", embeddedFlavor(cloud, given["flavorRef"])},
        {"image", image.isEmpty() ? QJsonValue("") : embeddedImage(cloud, image)},
        {"key_name", given.contains("key_name") ? given["key_name"] : none},
        {"config_drive", given["config_drive"].toVariant().toBool() ? "True" : ""},
        {"server_groups",
         group.isEmpty() ? QJsonArray() : listOf(idOf(cloud.require(Kind::ServerGroup, group, 400)))},
        {"locked", false},
        {"OS-DCF:diskConfig", "MANUAL"},
        {"OS-SRV-USG:launched_at", none},
        {"OS-EXT-AZ:availability_zone", text(given, u"availability_zone")},
        {"_networks", wishedNetworks(cloud, given["networks"])},
        {"_groups", wishedGroups(cloud, given["security_groups"])},
    };
    return merged(server, serverLabels(given));
}

bool isRootMapping(const QJsonObject &mapping)
{
    return mapping["boot_index"].toVariant().toString() == "0";
}

void mapVolumes(Cloud &cloud, const QJsonObject &server, const QList<QJsonObject> &mappings)
{
    if (mappings.isEmpty() && !server["image"].isObject())
        refuse(400, "Missing imageRef attribute");
    // Once anything is mapped, the root disk must be too, even if it comes from "imageRef".
    if (!mappings.isEmpty() && std::ranges::count_if(mappings, isRootMapping) != 1) {
        refuse(400, "Block Device Mapping is Invalid: Boot sequence for the instance and image/block device "
                    "mapping combination is not valid.");
    }
    for (const QJsonObject &mapping : mappings) {
        if (mapping["destination_type"] == "local" && mapping["uuid"] == server["image"]["id"])
            continue;
        if (mapping["source_type"] != "volume")
            refuse(400, "Block Device Mapping is Invalid: the sandbox maps only volumes that exist.");
        const QJsonObject volume = cloud.require(Kind::Volume, text(mapping, u"uuid"), 400);
        const bool isRoot = isRootMapping(mapping);
        if (isRoot && volume["bootable"] != "true")
            refuse(400, QString("Block Device %1 is not bootable.").arg(idOf(volume)));
        attachVolume(cloud, server, volume,
                     {.isRoot = isRoot, .goesWithServer = mapping["delete_on_termination"].toBool()});
    }
}

Response createServer(Cloud &cloud, const Request &request)
{
    const QJsonObject given = request.envelope("server");
    allowOnly(given,
              {"name", "description", "metadata", "tags", "imageRef", "flavorRef", "networks",
               "security_groups", "key_name", "user_data", "availability_zone", "config_drive",
               "block_device_mapping_v2", "accessIPv4", "accessIPv6", "adminPass", "OS-DCF:diskConfig"});
    checkName(given["name"]);
    checkPlacementAndAccess(cloud, given);
    const QJsonObject body = request.body();
    const QJsonObject server = newServer(
        cloud, given,
        body[body.contains("os:scheduler_hints") ? "os:scheduler_hints" : "OS-SCH-HNT:scheduler_hints"]);
    const QString id = idOf(server);
    cloud.put(Kind::Server, server);
    setServerState(cloud, id, "building", "scheduling");
    mapVolumes(cloud, server, objects(given["block_device_mapping_v2"]));
    cloud.schedule(schedulingTime, serverSpawns, id);
    return Response::wrapped(
        202, "server",
        QJsonObject{{"id", id}, {"adminPass", "simulated-admin-pass"}, {"OS-DCF:diskConfig", "MANUAL"}});
}

} // namespace

NovaPart serverBuildApi()
{
    return {{{"POST", "servers", createServer}}, {serverSpawns, serverBoots}};
}

} // namespace sw::simulation
