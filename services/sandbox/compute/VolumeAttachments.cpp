#include "services/sandbox/compute/VolumeAttachments.h"

#include "services/sandbox/compute/Nova.h"
#include "services/sandbox/compute/Server.h"
#include "services/sandbox/volume/Cinder.h"

namespace sw::simulation {
namespace {

// An attachment has its volume's ID, as in Nova's API.

/// How far Nova and Cinder lag behind each other.
constexpr Duration handoverTime{200};
constexpr Duration usualHotplugTime{1000};
const QString rootDevice = QStringLiteral("/dev/sda");

void completeAttachment(Cloud &cloud, const QString &id)
{
    const QJsonObject attachment = cloud.find(Kind::Attachment, id).value_or(QJsonObject());
    const QJsonObject entry{{"id", id},
                            {"volume_id", id},
                            {"attachment_id", cloud.newId()},
                            {"server_id", attachment["serverId"]},
                            {"device", attachment["device"]},
                            {"host_name", QJsonValue()},
                            {"attached_at", preciseTimestamp(cloud)}};
    setVolumeStatus(cloud, id, "in-use", {{"attachments", listOf(entry)}});
}

void freeVolume(Cloud &cloud, const QString &id)
{
    setVolumeStatus(cloud, id, "available", {{"attachments", QJsonArray()}});
}

const Transition volumeConnects{
    "volume-connects", [](Cloud &cloud, const QString &id) { setVolumeStatus(cloud, id, "attaching"); }};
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
    const auto attachment = cloud.find(Kind::Attachment, request.arguments[1]);
    if (!attachment || attachment->value("serverId") != server)
        refuse(404, QString("Instance %1 is not attached to volume %2").arg(server, request.arguments[1]));
    return *attachment;
}

Response listAttachments(Cloud &cloud, const Request &request)
{
    QJsonArray attachments;
    const QString server = idOf(cloud.require(Kind::Server, request.arguments[0]));
    for (const QJsonObject &attachment : cloud.where(Kind::Attachment, "serverId", server))
        attachments.append(attachment);
    return Response::wrapped(200, "volumeAttachments", attachments);
}

Response showAttachment(Cloud &cloud, const Request &request)
{
    return Response::wrapped(200, "volumeAttachment", requestedAttachment(cloud, request));
}

Response createAttachment(Cloud &cloud, const Request &request)
{
    const QJsonObject given = request.envelope("volumeAttachment");
    allowOnly(given, {"volumeId", "device", "tag", "delete_on_termination"});
    const QJsonObject server = cloud.require(Kind::Server, request.arguments[0]);
    requireIdle(server, "attach_volume", {"active", "stopped", "resized", "paused", "shelved_offloaded"});
    const QJsonObject volume = cloud.require(Kind::Volume, text(given, u"volumeId"));
    const AttachOptions options{.goesWithServer = given["delete_on_termination"].toBool()};
    return Response::wrapped(200, "volumeAttachment", attachVolume(cloud, server, volume, options));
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
    if (cloud.require(Kind::Volume, id).value("status") != "in-use") {
        refuse(
            400,
            "Invalid volume: Invalid input received: Invalid volume: Unable to detach volume. Volume status "
            "must be 'in-use' and attach_status must be 'attached' to detach.");
    }
    const Duration wait = handoverTime + hypervisorTime(server, "lab_detach_seconds", usualHotplugTime);
    setVolumeStatus(cloud, id, "detaching");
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
    if (const auto held = cloud.find(Kind::Attachment, id))
        refuse(400, QString("Invalid volume: volume %1 is already attached to instances: %2")
                        .arg(id, text(*held, u"serverId")));
    if (volume["status"] != "available") {
        refuse(
            400,
            QString("Invalid volume: Volume %1 status must be available or downloading to reserve, but the "
                    "current status is %2.")
                .arg(id, text(volume, u"status")));
    }
    const QJsonObject attachment{{"id", id},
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
    cloud.schedule(handoverTime, volumeConnects, id);
    cloud.schedule(handoverTime + wait, volumeAttaches, id);
    return attachment;
}

void parkVolumes(Cloud &cloud, const QString &server, bool parked)
{
    for (const QJsonObject &attachment : cloud.where(Kind::Attachment, "serverId", server)) {
        if (parked)
            setVolumeStatus(cloud, idOf(attachment), "reserved", {{"attachments", QJsonArray()}});
        else
            completeAttachment(cloud, idOf(attachment));
    }
}

void releaseVolumes(Cloud &cloud, const QString &server)
{
    for (const QJsonObject &attachment : cloud.where(Kind::Attachment, "serverId", server)) {
        const QString id = idOf(attachment);
        cloud.remove(Kind::Attachment, id);
        // A volume that has just come free may have moved on to something else.
        const QJsonObject volume = cloud.find(Kind::Volume, id).value_or(QJsonObject());
        if (volume["status"] == "deleting")
            continue;
        cloud.cancelTransitions(id);
        setVolumeStatus(cloud, id, "available", {{"attachments", QJsonArray()}, {"size", volume["_size"]}});
        if (attachment["delete_on_termination"].toBool())
            cloud.remove(Kind::Volume, id);
    }
}

} // namespace sw::simulation
