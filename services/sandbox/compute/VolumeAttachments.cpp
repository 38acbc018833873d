#include "services/sandbox/compute/VolumeAttachments.h"

#include "services/sandbox/compute/Nova.h"
#include "services/sandbox/compute/Server.h"
#include "services/sandbox/volume/Cinder.h"

namespace sw::simulation {
namespace {

/// How far Nova and Cinder lag behind each other.
constexpr Duration handoverTime{200};
constexpr Duration usualHotplugTime{1000};
const QString rootDevice = QStringLiteral("/dev/sda");

QString volumeOfKey(const QString &key)
{
    return key.section('/', 0, 0);
}

/// Nova gives an attachment its volume's ID.
QJsonObject attachmentView(const QJsonObject &attachment)
{
    return merged(attachment, {{"id", attachment["volumeId"]}});
}

/// What Cinder lists for the other servers of a multiattach volume.
QJsonArray otherHolders(Cloud &cloud, const QString &key)
{
    const QJsonObject volume = cloud.find(Kind::Volume, volumeOfKey(key)).value_or(QJsonObject());
    QJsonArray others;
    for (const QJsonObject &entry : objects(volume["attachments"])) {
        if (attachmentKey(volume, text(entry, u"server_id")) != key)
            others += entry;
    }
    return others;
}

void completeAttachment(Cloud &cloud, const QString &key)
{
    const QJsonObject attachment = cloud.find(Kind::Attachment, key).value_or(QJsonObject());
    const QString id = volumeOfKey(key);
    const QJsonObject entry{{"id", id},
                            {"volume_id", id},
                            {"attachment_id", cloud.newId()},
                            {"server_id", attachment["serverId"]},
                            {"device", attachment["device"]},
                            {"host_name", QJsonValue()},
                            {"attached_at", preciseTimestamp(cloud)}};
    setVolumeStatus(cloud, id, "in-use", {{"attachments", otherHolders(cloud, key) << entry}});
}

void letGoOfVolume(Cloud &cloud, const QString &key, const QString &statusIfLast)
{
    const QJsonArray others = otherHolders(cloud, key);
    setVolumeStatus(cloud, volumeOfKey(key), others.isEmpty() ? statusIfLast : "in-use",
                    {{"attachments", others}});
}

void freeVolume(Cloud &cloud, const QString &key)
{
    letGoOfVolume(cloud, key, "available");
}

const Transition volumeConnects{"volume-connects", [](Cloud &cloud, const QString &key) {
                                    setVolumeStatus(cloud, volumeOfKey(key), "attaching");
                                }};
const Transition volumeAttaches{"volume-attaches", completeAttachment};
const Transition volumeDetaches{"volume-detaches", freeVolume};
const Transition attachmentVanishes{
    "attachment-vanishes", [](Cloud &cloud, const QString &id) { cloud.remove(Kind::Attachment, id); }};

/// The first free one after the root's, whatever was asked for.
QString freeDevice(Cloud &cloud, const QString &server)
{
    const QJsonArray taken = column(cloud.where(Kind::Attachment, "serverId", server), u"device");
    for (char letter = 'b'; letter <= 'z'; ++letter) {
        if (const QString device = QString("/dev/sd") + QChar(letter); !taken.contains(device))
            return device;
    }
    refuse(
        403,
        "The maximum allowed number of disk devices (26) to attach to a single instance has been exceeded.");
}

QJsonObject requestedAttachment(Cloud &cloud, const Request &request)
{
    const QString server = idOf(cloud.require(Kind::Server, request.arguments[0]));
    for (const QJsonObject &attachment : cloud.where(Kind::Attachment, "serverId", server)) {
        if (attachment["volumeId"] == request.arguments[1])
            return attachment;
    }
    refuse(404, QString("Instance %1 is not attached to volume %2").arg(server, request.arguments[1]));
}

Response listAttachments(Cloud &cloud, const Request &request)
{
    QJsonArray attachments;
    const QString server = idOf(cloud.require(Kind::Server, request.arguments[0]));
    for (const QJsonObject &attachment : cloud.where(Kind::Attachment, "serverId", server))
        attachments.append(attachmentView(attachment));
    return Response::wrapped(200, "volumeAttachments", attachments);
}

Response showAttachment(Cloud &cloud, const Request &request)
{
    return Response::wrapped(200, "volumeAttachment", attachmentView(requestedAttachment(cloud, request)));
}

Response createAttachment(Cloud &cloud, const Request &request)
{
    const QJsonObject given = request.envelope("volumeAttachment");
    allowOnly(given, {"volumeId", "device", "tag", "delete_on_termination"});
    const QJsonObject server = cloud.require(Kind::Server, request.arguments[0]);
    requireIdle(server, "attach_volume", {"active", "stopped", "resized", "paused", "shelved_offloaded"});
    const QJsonObject volume = cloud.require(Kind::Volume, text(given, u"volumeId"));
    const AttachOptions options{.goesWithServer = given["delete_on_termination"].toBool()};
    return Response::wrapped(200, "volumeAttachment",
                             attachmentView(attachVolume(cloud, server, volume, options)));
}

Response deleteAttachment(Cloud &cloud, const Request &request)
{
    const QJsonObject attachment = requestedAttachment(cloud, request);
    const QString id = idOf(attachment);
    if (attachment["device"] == rootDevice)
        refuse(400, "Cannot detach a root device volume");
    const QJsonObject server = cloud.require(Kind::Server, request.arguments[0]);
    requireIdle(server, "detach_volume", {"active", "stopped", "resized", "paused", "shelved_offloaded"});
    if (server[vmStateKey] == "shelved_offloaded") {
        freeVolume(cloud, id);
        cloud.remove(Kind::Attachment, id);
        return {202};
    }
    if (cloud.require(Kind::Volume, volumeOfKey(id)).value("status") != "in-use") {
        refuse(
            400,
            "Invalid volume: Invalid input received: Invalid volume: Unable to detach volume. Volume status "
            "must be 'in-use' and attach_status must be 'attached' to detach.");
    }
    const Duration wait = handoverTime + hypervisorTime(server, "lab_detach_seconds", usualHotplugTime);
    setVolumeStatus(cloud, volumeOfKey(id), "detaching");
    cloud.schedule(wait, volumeDetaches, id);
    cloud.schedule(wait + handoverTime, attachmentVanishes, id);
    return {202};
}

} // namespace

NovaPart volumeAttachmentApi()
{
    return {{{"GET", "servers/*/os-volume_attachments", listAttachments},
             {"POST", "servers/*/os-volume_attachments", createAttachment},
             {"GET", "servers/*/os-volume_attachments/*", showAttachment},
             {"DELETE", "servers/*/os-volume_attachments/*", deleteAttachment}},
            {volumeConnects, volumeAttaches, volumeDetaches, attachmentVanishes}};
}

QJsonObject attachVolume(Cloud &cloud, const QJsonObject &server, const QJsonObject &volume,
                         AttachOptions options)
{
    const QString id = idOf(volume);
    const QString key = attachmentKey(volume, idOf(server));
    if (const auto held = cloud.find(Kind::Attachment, key))
        refuse(400, QString("Invalid volume: volume %1 is already attached to instances: %2")
                        .arg(id, text(*held, u"serverId")));
    if (volume["status"] != "available"
        && !(volume["status"] == "in-use" && volume["multiattach"].toBool())) {
        refuse(
            400,
            QString("Invalid volume: Volume %1 status must be available or downloading to reserve, but the "
                    "current status is %2.")
                .arg(id, text(volume, u"status")));
    }
    const QJsonObject attachment{{"id", key},
                                 {"volumeId", id},
                                 {"serverId", idOf(server)},
                                 {"tag", QJsonValue()},
                                 {"device", options.isRoot ? rootDevice : freeDevice(cloud, idOf(server))},
                                 {"delete_on_termination", options.goesWithServer}};
    cloud.put(Kind::Attachment, attachment);
    setVolumeStatus(cloud, id, "reserved");
    if (server[vmStateKey] == "shelved_offloaded")
        return attachment;
    // What a server is created with is attached before it boots.
    const bool isHotplug = server["OS-SRV-USG:launched_at"].isString();
    const Duration wait =
        isHotplug ? hypervisorTime(server, "lab_attach_seconds", usualHotplugTime) : Duration::zero();
    cloud.schedule(handoverTime, volumeConnects, key);
    cloud.schedule(handoverTime + wait, volumeAttaches, key);
    return attachment;
}

QString attachmentKey(const QJsonObject &volume, const QString &server)
{
    return volume["multiattach"].toBool() ? idOf(volume) + '/' + server : idOf(volume);
}

void parkVolumes(Cloud &cloud, const QString &server, bool parked)
{
    for (const QJsonObject &attachment : cloud.where(Kind::Attachment, "serverId", server)) {
        if (parked)
            letGoOfVolume(cloud, idOf(attachment), "reserved");
        else
            completeAttachment(cloud, idOf(attachment));
    }
}

void releaseVolumes(Cloud &cloud, const QString &server)
{
    for (const QJsonObject &attachment : cloud.where(Kind::Attachment, "serverId", server)) {
        const QString key = idOf(attachment);
        const QString id = volumeOfKey(key);
        cloud.remove(Kind::Attachment, key);
        // A volume that has just come free may have moved on to something else.
        const QJsonObject volume = cloud.find(Kind::Volume, id).value_or(QJsonObject());
        if (volume["status"] == "deleting")
            continue;
        cloud.cancelTransitions(key);
        cloud.patch(Kind::Volume, id, {{"size", volume["_size"]}});
        freeVolume(cloud, key);
        if (attachment["delete_on_termination"].toBool())
            cloud.remove(Kind::Volume, id);
    }
}

} // namespace sw::simulation
