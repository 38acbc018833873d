#include "services/drivers/ServerDriver.h"

#include "model/Translation.h"
#include "model/values/ValueText.h"
#include "services/drivers/DeferredDelete.h"
#include "services/drivers/Turn.h"
#include "services/drivers/VolumeDriver.h"
#include "services/drivers/Watcher.h"

#include <QJsonArray>

using namespace std::chrono_literals;

namespace sw {
namespace {

constexpr int mostActionAttempts = 5;

bool awaitsConfirmation(const RemoteObject &server)
{
    return server.json["status"] == "VERIFY_RESIZE";
}

QStringList portIds(const Record &record)
{
    QStringList ids;
    const Value ports = record.fields.value("ports");
    for (const Value &port : ports.asList())
        ids += port.asString();
    return ids;
}

/// To resize, rebuild or shelve a server, Nova reserves its volumes anew. If Cinder refuses one, which it
/// does in any status but "in-use" and "reserved", the server ends in ERROR.
Task<Status> awaitReservable(const Errand *errand, QString id)
{
    const auto rests = [](const RemoteObject &volume) {
        return volume.health != Health::Busy || volume.status == "reserved";
    };
    const Driver &volumes = driverFor("volume");
    Found volume = co_await volumes.read(errand, id);
    if (volume && *volume && !rests(**volume)) {
        Errand waiting = *errand;
        waiting.onStatus = [errand, id](const QString &status) {
            errand->report(Tr::tr("its volume %1 is %2").arg(id, status));
        };
        waiting.report((*volume)->status);
        volume = co_await errand->watcher->until(&waiting, &volumes, id, rests);
    }
    if (!volume)
        co_return volume.diagnostics();
    if (!*volume || (*volume)->health != Health::Failed)
        co_return Done{};
    co_return Diagnostic::error(
        "volume-failed",
        Tr::tr("Its volume %1 is in %2, so this change would leave the server in ERROR.")
            .arg(id, (*volume)->status),
        Tr::tr("Ask the cloud's operator to reset its state."));
}

/// The servers that have the ports and the boot volume which this one is to get.
Task<QStringList> rivalsOf(const Errand *errand, Record wanted)
{
    QStringList servers;
    for (const QString &id : portIds(wanted)) {
        if (const Found port = co_await driverFor("port").read(errand, id); port && *port)
            servers += (*port)->json.value("device_id").toString();
    }
    if (const QString id = idIn(wanted, "root_volume"); !id.isEmpty()) {
        if (const Found volume = co_await driverFor("volume").read(errand, id); volume && *volume)
            servers += holdersOf(**volume);
    }
    co_return servers;
}

} // namespace

bool isServerBusy(const ApiReply &reply)
{
    return reply.status == 409
           && (reply.message.contains("task_state") || reply.message.contains("vm_state building"));
}

/// The server that had its boot volume may take a moment to let go of it. If it does not, Nova says so.
Task<Status> ServerDriver::prepare(const Errand *errand, Record wanted) const
{
    const QString id = idIn(wanted, "root_volume");
    while (!id.isEmpty() && errand->age() < conflictPatience) {
        const Found volume = co_await driverFor("volume").read(errand, id);
        if (!volume)
            co_return volume.diagnostics();
        if (!*volume || (*volume)->status == "available")
            break;
        errand->report(Tr::tr("its boot volume is %1").arg((*volume)->status));
        if (Status waited = co_await errand->pause(500ms); !waited)
            co_return waited;
    }
    co_return Done{};
}

Task<ApiReply> ServerDriver::post(const Errand *errand, QJsonObject object, Record wanted) const
{
    QJsonObject body{{kind().envelope, object}};
    QJsonObject hints = toJson(wanted.fields.value("scheduler_hints").revealed()).toObject();
    if (const QString group = idIn(wanted, "server_group"); !group.isEmpty())
        hints["group"] = group;
    if (!hints.isEmpty())
        body["os:scheduler_hints"] = hints;
    ApiReply reply = co_await errand->send(requestFor(kind(), "POST", {}, body));
    if (reply.status == 400 || reply.status == 409) {
        const QStringList rivals = co_await rivalsOf(errand, wanted);
        reply.problem = co_await blamingKeptServer(errand, rivals, reply.problem);
    }
    co_return reply;
}

Task<Result<RemoteObject>> ServerDriver::finish(const Errand *errand, RemoteObject object,
                                                Record wanted) const
{
    const Result<RemoteObject> server = co_await settle(errand, object.id);
    const Value power = wanted.fields.value("power_state");
    if (!server || power.isNull() || server->attributes.value("power_state") == power)
        co_return server;
    if (const Status switched = co_await bringServerTo(errand, object.id, power.asString()); !switched)
        co_return switched.diagnostics();
    co_return co_await reread(errand, object.id);
}

Task<Result<RemoteObject>> ServerDriver::settle(const Errand *errand, QString id) const
{
    const auto needsUs = [](const RemoteObject &server) {
        return server.health != Health::Busy || awaitsConfirmation(server);
    };
    Result<RemoteObject> server = working(co_await errand->watcher->until(errand, this, id, needsUs), id);
    if (!server || !awaitsConfirmation(*server))
        co_return server;
    // A second confirmation is only refused, so this one may be repeated; the status tells the outcome.
    ApiRequest confirm =
        requestFor(kind(), "POST", {id, "action"}, QJsonObject{{"confirmResize", QJsonValue()}});
    confirm.repeatable = true;
    if (const ApiReply reply = co_await errand->send(confirm);
        !reply.ok() && reply.status != 400 && reply.status != 409)
        co_return reply.problem;
    co_return co_await awaitSteady(errand, id);
}

Task<Result<RemoteObject>> ServerDriver::update(const Errand *errand, RemoteObject object,
                                                Revision revision) const
{
    const QStringList volumes = volumesOf(object);
    Turn turn(errand, volumes);
    if (const Status mine = co_await turn.await(Tr::tr("waiting for a change to one of its volumes")); !mine)
        co_return mine.diagnostics();
    errand = turn.errand();
    if (revision.changed.contains("flavor") || revision.changed.contains("image")
        || revision.changed.value("power_state") == "shelved") {
        for (const QString &volume : volumes) {
            if (const Status reservable = co_await awaitReservable(errand, volume); !reservable)
                co_return reservable.diagnostics();
        }
    }

    Revision labels = revision;
    for (const char *key : {"image", "flavor", "ports", "power_state"})
        labels.changed.remove(key);
    const Result<QJsonObject> body = co_await encodeRevision(errand, object, labels);
    if (!body)
        co_return body.diagnostics();
    ServerVisit visit(errand, object.id);
    Status done = co_await relabel(&visit, object.id, *body);
    if (done && revision.changed.contains("ports"))
        done = co_await replug(errand, &visit, object.id, revision);
    if (done && revision.changed.contains("flavor"))
        done = co_await act(errand, &visit, object, revision.wanted, "flavor", "resize");
    if (done && revision.changed.contains("image"))
        done = co_await act(errand, &visit, object, revision.wanted, "image", "rebuild");
    Status rested = Done{};
    if (done && revision.changed.contains("power_state"))
        rested = co_await bringServerTo(errand, object.id, idIn(revision.wanted, "power_state"));
    else
        rested = co_await visit.leave();
    if (!done || !rested)
        co_return done.diagnostics() + rested.diagnostics();
    co_return co_await reread(errand, object.id);
}

Task<Status> ServerDriver::relabel(ServerVisit *visit, QString id, QJsonObject body) const
{
    QList<ApiRequest> requests;
    for (const QString key : {"metadata", "tags"}) {
        if (body.contains(key))
            requests += requestFor(kind(), "PUT", {id, key}, QJsonObject{{key, body.take(key)}});
    }
    if (!body.isEmpty())
        requests += requestFor(kind(), "PUT", {id}, QJsonObject{{"server", body}});
    for (const ApiRequest &request : std::as_const(requests)) {
        if (const ApiReply reply = co_await visit->send(request); !reply.ok())
            co_return reply.problem;
    }
    co_return Done{};
}

Task<Result<QStringList>> ServerDriver::pluggedPorts(const Errand *errand, QString id) const
{
    const ApiReply reply = co_await errand->send(requestFor(kind(), "GET", {id, "os-interface"}));
    if (!reply.ok())
        co_return reply.problem;
    QStringList ports;
    const QJsonArray interfaces = reply.body["interfaceAttachments"].toArray();
    for (const auto &entry : interfaces)
        ports += entry.toObject().value("port_id").toString();
    co_return ports;
}

/// Makes one change at a time and looks again, so a lost reply costs only a look.
Task<Status> ServerDriver::replug(const Errand *errand, ServerVisit *visit, QString id,
                                  Revision revision) const
{
    const QStringList wanted = portIds(revision.wanted);
    QStringList requested;
    while (!errand->isOverdue()) {
        const Result<QStringList> plugged = co_await pluggedPorts(errand, id);
        if (!plugged)
            co_return plugged.diagnostics();
        QStringList pending = portIds(revision.applied) + wanted;
        pending.removeIf(
            [&](const QString &port) { return plugged->contains(port) == wanted.contains(port); });
        if (pending.isEmpty())
            co_return Done{};

        const QString port = pending.first();
        const bool attach = wanted.contains(port);
        errand->report(attach ? Tr::tr("attaching a port") : Tr::tr("detaching a port"));
        Duration delay = 1s;
        if (!requested.contains(port)) {
            const ApiRequest request =
                attach ? requestFor(kind(), "POST", {id, "os-interface"},
                                    QJsonObject{{"interfaceAttachment", QJsonObject{{"port_id", port}}}})
                       : requestFor(kind(), "DELETE", {id, "os-interface", port});
            const ApiReply reply = co_await visit->send(request);
            if (reply.ok() || (!attach && reply.isGone()))
                requested += port;
            else if (reply.outcome != ApiReply::Outcome::Unknown)
                co_return reply.problem;
            delay = reply.outcome == ApiReply::Outcome::Unknown ? settlingPeriod : 0s;
        }
        if (Status waited = co_await errand->pause(delay); !waited)
            co_return waited;
    }
    co_return Diagnostic::error("timed-out",
                                Tr::tr("The server %1 has not finished changing its ports after %2.")
                                    .arg(id, durationText(errand->timeout)),
                                Tr::tr("Check that the guest supports hot-plugging, then apply again."));
}

Task<Status> ServerDriver::act(const Errand *errand, ServerVisit *visit, RemoteObject server, Record wanted,
                               QString field, QString action) const
{
    const Value pin = wanted.pins.value(field);
    const auto hasPinned = [&](const RemoteObject &seen) {
        return seen.attributes.value(field) == pin["id"] || seen.attributes.value(field) == pin["name"];
    };
    const ApiRequest request =
        requestFor(kind(), "POST", {server.id, "action"},
                   QJsonObject{{action, QJsonObject{{field + "Ref", pin["id"].asString()}}}});
    for (int attempt = 1;; ++attempt) {
        const ApiReply reply = co_await visit->send(request);
        const bool inDoubt = reply.outcome == ApiReply::Outcome::Unknown;
        if (!reply.ok() && !inDoubt)
            co_return reply.problem;
        if (inDoubt) {
            errand->reportRetry(reply.message, attempt, settlingPeriod);
            if (Status waited = co_await errand->pause(settlingPeriod); !waited)
                co_return waited;
        }
        const Result<RemoteObject> after = co_await settle(errand, server.id);
        if (!after)
            co_return after.diagnostics();
        if (hasPinned(*after))
            co_return Done{};
        if (inDoubt && attempt == mostActionAttempts)
            co_return reply.problem;
        if (!inDoubt) {
            co_return Diagnostic::error(
                "server-unchanged",
                Tr::tr("Nova accepted the %1 of %2, but the server still has its old %3.")
                    .arg(action, server.id, field),
                Tr::tr("Often no host has room. The cause is in: openstack server event list %1")
                    .arg(server.id));
        }
    }
}

Task<Status> ServerDriver::remove(const Errand *errand, Record record) const
{
    ServerVisit visit(errand, record.id);
    const ApiReply reply = co_await visit.send(requestFor(kind(), "DELETE", {record.id}));
    if (reply.isGone())
        co_return Done{};
    if (!reply.ok())
        co_return reply.problem;
    co_return co_await awaitGone(errand, record.id);
}

} // namespace sw
