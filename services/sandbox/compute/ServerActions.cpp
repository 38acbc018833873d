#include "services/sandbox/compute/Nova.h"
#include "services/sandbox/compute/Server.h"
#include "services/sandbox/compute/VolumeAttachments.h"
#include "services/sandbox/image/Glance.h"

namespace sw::simulation {
namespace {

constexpr Duration resizeTime{2000};
constexpr Duration switchTime{500};
constexpr Duration reserveTime{200};

/// Nova reserves a server's volumes anew to move or rebuild it.
void reserveVolumes(Cloud &cloud, const QString &id)
{
    for (const QJsonObject &attachment : cloud.where(Kind::Attachment, "serverId", id)) {
        const QJsonObject volume =
            cloud.find(Kind::Volume, text(attachment, u"volumeId")).value_or(QJsonObject());
        if (volume["status"] != "extending")
            continue;
        const QString message =
            QString("Invalid volume: Volume %1 status must be available or downloading to "
                    "reserve, but the current status is extending.")
                .arg(idOf(volume));
        cloud.cancelTransitions(id);
        changeServer(
            cloud, id,
            {{"fault", QJsonObject{{"code", 400}, {"created", cloud.timestamp()}, {"message", message}}}});
        setServerState(cloud, id, "error");
        return;
    }
}

/// Ends an action in the state that it chose.
void settleServer(Cloud &cloud, const QString &id)
{
    const QJsonObject server = cloud.find(Kind::Server, id).value_or(QJsonObject());
    const QString outcome = text(server, u"_settlesAs");
    if (outcome == "shelved_offloaded" || server[vmStateKey] == "shelved_offloaded")
        parkVolumes(cloud, id, outcome == "shelved_offloaded");
    setServerState(cloud, id, outcome);
}

void awaitConfirmation(Cloud &cloud, const QString &id)
{
    const QJsonObject server = cloud.find(Kind::Server, id).value_or(QJsonObject());
    changeServer(cloud, id, {{"flavor", server["_newFlavor"]}, {"_confirmed", false}});
    setServerState(cloud, id, "resized");
}

const Transition serverReserves{"server-reserves", reserveVolumes};
const Transition serverSettles{"server-settles", settleServer};
const Transition serverResizes{"server-resizes", awaitConfirmation};

Response resizeServer(Cloud &cloud, const QJsonObject &server, const QJsonObject &given)
{
    requireIdle(server, "resize", {"active", "stopped"});
    const QJsonObject flavor = embeddedFlavor(cloud, given["flavorRef"]);
    if (flavor == server["flavor"].toObject())
        refuse(400, "When resizing, instances must change flavor!");
    changeServer(cloud, idOf(server), {{"_newFlavor", flavor}, {"_settlesAs", server[vmStateKey]}});
    beginTask(cloud, server, "resize_prep");
    cloud.schedule(reserveTime, serverReserves, idOf(server));
    cloud.schedule(resizeTime, serverResizes, idOf(server));
    return {202};
}

Response confirmResize(Cloud &cloud, const QJsonObject &server, const QJsonObject &)
{
    requireIdle(server, "confirmResize", {"resized"});
    if (server["_confirmed"].toBool())
        refuse(400, "Instance has not been resized.");
    changeServer(cloud, idOf(server), {{"_confirmed", true}});
    cloud.schedule(switchTime, serverSettles, idOf(server));
    return {204};
}

Response rebuildServer(Cloud &cloud, const QJsonObject &server, const QJsonObject &given)
{
    allowOnly(given, {"imageRef", "name", "description", "metadata", "key_name", "user_data", "adminPass",
                      "preserve_ephemeral"});
    requireIdle(server, "rebuild", {"active", "stopped", "error"});
    if (server["OS-SRV-USG:launched_at"].isNull())
        refuse(409, QString("Instance %1 is in an invalid state for 'rebuild'").arg(idOf(server)));
    if (!server["image"].isObject())
        refuse(400, "Unable to rebuild with a different image for a volume-backed server.");
    if (given["key_name"].isString())
        cloud.require(Kind::Keypair, text(given, u"key_name"), 400);

    const QString id = idOf(server);
    changeServer(cloud, id, merged(serverLabels(given), picked(given, {"key_name"})));
    changeServer(cloud, id,
                 {{"image", embeddedImage(cloud, text(given, u"imageRef"))},
                  {"_settlesAs", server[vmStateKey] == "stopped" ? "stopped" : "active"}});
    beginTask(cloud, server, "rebuilding");
    cloud.schedule(reserveTime, serverReserves, id);
    cloud.schedule(switchTime + bootTime(server), serverSettles, id);
    return Response::wrapped(202, "server", viewServer(cloud, cloud.require(Kind::Server, id)));
}

Response switchPower(Cloud &cloud, const QJsonObject &server, const QString &task, const QString &outcome)
{
    changeServer(cloud, idOf(server), {{"_settlesAs", outcome}});
    beginTask(cloud, server, task);
    cloud.schedule(switchTime, serverSettles, idOf(server));
    return {202};
}

struct PowerSwitch {
    QStringList from;
    QString task;
    QString outcome;
};

const QMap<QString, PowerSwitch> &powerSwitches()
{
    static const QMap<QString, PowerSwitch> switches{
        {"os-stop", {{"active"}, "powering-off", "stopped"}},
        {"os-start", {{"stopped"}, "powering-on", "active"}},
        {"pause", {{"active"}, "pausing", "paused"}},
        {"unpause", {{"paused"}, "unpausing", "active"}},
        {"suspend", {{"active"}, "suspending", "suspended"}},
        {"resume", {{"suspended"}, "resuming", "active"}},
        {"shelve", {{"active", "stopped", "paused", "suspended"}, "shelving", "shelved_offloaded"}},
        {"unshelve", {{"shelved_offloaded"}, "unshelving", "active"}},
        {"rescue", {{"active", "stopped"}, "rescuing", "rescued"}},
        {"unrescue", {{"rescued"}, "unrescuing", "active"}}};
    return switches;
}

Response rebootServer(Cloud &cloud, const QJsonObject &server, const QJsonObject &given)
{
    const QString type = text(given, u"type").toUpper();
    if (type != "SOFT" && type != "HARD")
        refuseField("type", "It is not one of ['HARD', 'SOFT'].");
    if (type == "SOFT") {
        requireIdle(server, "reboot", {"active"});
        return switchPower(cloud, server, "rebooting", "active");
    }
    requireVmState(server, "reboot", {"active", "stopped", "error"});
    if (server["OS-SRV-USG:launched_at"].isNull())
        refuse(409, QString("Instance %1 is in an invalid state for 'reboot'").arg(idOf(server)));
    return switchPower(cloud, server, "rebooting_hard", "active");
}

Response saveServerAsImage(Cloud &cloud, const QJsonObject &server, const QJsonObject &given)
{
    requireIdle(server, "createImage", {"active", "stopped", "paused", "suspended"});
    const QJsonObject properties{
        {"owner", projectId}, {"visibility", "private"}, {"instance_uuid", idOf(server)}};
    return Response::wrapped(202, "image_id", publishImage(cloud, text(given, u"name"), properties));
}

Response readConsole(Cloud &, const QJsonObject &server, const QJsonObject &)
{
    if (server[vmStateKey] == "building")
        refuse(409, QString("Instance %1 is not ready").arg(idOf(server)));
    return Response::wrapped(200, "output",
                             QString("%1 is simulated. Nothing runs on it, so it has nothing to tell.\n")
                                 .arg(text(server, u"name")));
}

/// As a cloud that has every kind of console switched off.
Response openRemoteConsole(Cloud &cloud, const Request &request)
{
    cloud.require(Kind::Server, request.arguments[0]);
    refuse(400,
           QString("Unavailable console type %1.").arg(text(request.envelope("remote_console"), u"type")));
}

Response actOnServer(Cloud &cloud, const Request &request)
{
    static const QMap<QString, decltype(&resizeServer)> actions{
        {"resize", resizeServer}, {"confirmResize", confirmResize},   {"rebuild", rebuildServer},
        {"reboot", rebootServer}, {"createImage", saveServerAsImage}, {"os-getConsoleOutput", readConsole}};
    const QJsonObject body = request.body();
    const QString name = body.keys().value(0);
    const QJsonObject server = cloud.require(Kind::Server, request.arguments[0]);
    if (name == "forceDelete") {
        beginDelete(cloud, server, false);
        return {202};
    }
    if (name == "lock" || name == "unlock") {
        changeServer(cloud, idOf(server), {{"locked", name == "lock"}});
        return {202};
    }
    if (const auto found = powerSwitches().constFind(name); found != powerSwitches().cend()) {
        requireIdle(server, QString(name).remove("os-"), found->from);
        return switchPower(cloud, server, found->task, found->outcome);
    }
    if (!actions.contains(name))
        refuse(400, QString("There is no such action: %1").arg(name));
    return actions[name](cloud, server, body[name].toObject());
}

} // namespace

NovaPart serverActionApi()
{
    return {
        {{"POST", "servers/*/action", actOnServer}, {"POST", "servers/*/remote-consoles", openRemoteConsole}},
        {serverReserves, serverSettles, serverResizes}};
}

} // namespace sw::simulation
