#include "services/drivers/VolumeDriver.h"

#include "model/Translation.h"
#include "services/drivers/DeferredDelete.h"
#include "services/drivers/Turn.h"
#include "services/drivers/Watcher.h"

#include <QJsonArray>
#include <QRegularExpression>

using namespace std::chrono_literals;

namespace sw {
namespace {

constexpr int mostGrowthAttempts = 5;

Diagnostic notMultiattach(const QString &type)
{
    return Diagnostic::error(
        "not-multiattach",
        Tr::tr("A volume of the type %1 can be attached to only one server at a time.").arg(type),
        Tr::tr(
            "Set \"volume_type\" to one that allows several, or remove \"multiattach\". These do: openstack volume type list --multiattach"));
}

/// A shelved server's volume stays "reserved", in which Cinder does not grow it, and does not say whose it
/// is.
Task<Status> refuseIfShelved(const Errand *errand, QString id)
{
    const Found volume = co_await driverFor("volume").read(errand, id);
    if (!volume || !*volume || (*volume)->status != "reserved")
        co_return volume ? Status(Done{}) : Status(volume.diagnostics());
    const Objects servers =
        co_await listObjects(errand, &kindNamed("server"), {{"status", "SHELVED_OFFLOADED"}});
    if (!servers)
        co_return servers.diagnostics();
    for (const RemoteObject &server : *servers) {
        if (server.status == "SHELVED_OFFLOADED" && volumesOf(server).contains(id)) {
            co_return Diagnostic::error(
                "server-shelved",
                Tr::tr("The volume %1 cannot grow while its server %2 is shelved.").arg(id, server.id),
                Tr::tr("Set \"power_state: active\" on the server, or unshelve it, then apply again."));
        }
    }
    co_return Done{};
}

} // namespace

bool isVolumeBusy(const ApiReply &reply)
{
    static const QRegularExpression moving(
        R"(\b(creating|downloading|reserved|attaching|detaching|extending)\W*\z)");
    return reply.status == 400 && reply.message.contains(moving);
}

Task<Found> restingVolume(const Errand *errand, QString id)
{
    const Driver &volumes = driverFor("volume");
    const auto rests = [](const RemoteObject &volume) { return volume.health != Health::Busy; };
    Found volume = co_await volumes.read(errand, id);
    if (!volume || !*volume || rests(**volume))
        co_return volume;
    errand->report((*volume)->status);
    co_return co_await errand->watcher->until(errand, &volumes, id, rests);
}

QStringList holdersOf(const RemoteObject &volume)
{
    QStringList servers;
    const QJsonArray attachments = volume.json["attachments"].toArray();
    for (const auto &attachment : attachments)
        servers += attachment.toObject().value("server_id").toString();
    return servers;
}

QStringList volumesOf(const RemoteObject &server)
{
    QStringList ids;
    const QJsonArray volumes = server.json["os-extended-volumes:volumes_attached"].toArray();
    for (const auto &volume : volumes)
        ids += volume.toObject().value("id").toString();
    return ids;
}

Task<Objects> VolumeDriver::findMade(const Errand *errand, Record wanted, Mark mark) const
{
    Objects made = co_await RestDriver::findMade(errand, wanted, mark);
    if (!made)
        co_return made;
    // A copy of the very source that we asked for holds nothing of its own until it has been attached.
    for (RemoteObject &volume : *made) {
        if (volume.json.value("snapshot_id").toString() == idIn(wanted, "snapshot")
            && volume.json.value("source_volid").toString() == idIn(wanted, "source_volume"))
            volume.mayHoldData = !holdersOf(volume).isEmpty();
    }
    co_return made;
}

/// Only its type makes a volume multiattach. Before Xena, Cinder shows a member no type's abilities.
Task<Status> VolumeDriver::prepare(const Errand *errand, Record wanted) const
{
    const QString id = wanted.pins.value("volume_type")["id"].asString();
    if (wanted.fields.value("multiattach") != true || id.isEmpty())
        co_return Done{};
    const Found type = co_await readObject(errand, &kindNamed("volume_type"), id);
    if (!type)
        co_return type.diagnostics();
    const QJsonObject json = *type ? (*type)->json : QJsonObject();
    if (json["extra_specs"].isObject() && !json["extra_specs"]["multiattach"].toString().endsWith("True"))
        co_return notMultiattach(json["name"].toString());
    co_return Done{};
}

Task<ApiReply> VolumeDriver::post(const Errand *errand, QJsonObject object, Record wanted) const
{
    // Its source may be on its way to a server.
    if (const QString source = idIn(wanted, "source_volume"); !source.isEmpty()) {
        if (const Found rested = co_await restingVolume(errand, source); !rested)
            co_return ApiReply{.problem = rested.diagnostics().first()};
    }
    const auto send = [&](const QJsonObject &volume) {
        return errand->insist(requestFor(kind(), "POST", {}, QJsonObject{{kind().envelope, volume}}),
                              isVolumeBusy, conflictPatience);
    };
    // A restored volume is made where its source is.
    if (const QString zone = wanted.pins.value(preferredZonePin).asString();
        !zone.isEmpty() && !object.contains("availability_zone") && !object.contains("snapshot_id")) {
        QJsonObject placed = object;
        placed["availability_zone"] = zone;
        // Cinder's zones need not be Nova's.
        const ApiReply reply = co_await send(placed);
        if (reply.status != 400 || !reply.message.contains("availability zone", Qt::CaseInsensitive))
            co_return reply;
    }
    co_return co_await send(object);
}

Task<Result<RemoteObject>> VolumeDriver::update(const Errand *errand, RemoteObject object,
                                                Revision revision) const
{
    if (revision.changed.contains("multiattach"))
        co_return notMultiattach(object.json.value("volume_type").toString());
    const Value size = revision.changed.take("size");
    Result<RemoteObject> updated = co_await RestDriver::update(errand, object, revision);
    if (!updated || size.isNull())
        co_return updated;
    Turn turn(errand, {object.id});
    if (const Status mine = co_await turn.await(Tr::tr("waiting for a change to its server")); !mine)
        co_return mine.diagnostics();
    if (const Status possible = co_await refuseIfShelved(errand, object.id); !possible)
        co_return possible.diagnostics();
    co_return co_await grow(turn.errand(), object.id, int(size.asNumber()));
}

Task<Result<RemoteObject>> VolumeDriver::grow(const Errand *errand, QString id, int size) const
{
    const ApiRequest request = requestFor(kind(), "POST", {id, "action"},
                                          QJsonObject{{"os-extend", QJsonObject{{"new_size", size}}}});
    ApiReply reply;
    for (int attempt = 1;; ++attempt) {
        Result<RemoteObject> volume = working(co_await restingVolume(errand, id), id);
        if (!volume || volume->attributes["size"].asNumber() >= size)
            co_return volume;
        if (reply.ok()) {
            co_return Diagnostic::error(
                "volume-unchanged",
                Tr::tr("Cinder accepted the new size of %1, but the volume has not grown.").arg(id),
                Tr::tr("The cause is in: openstack volume message list"));
        }
        if (attempt > mostGrowthAttempts || (attempt > 1 && reply.outcome != ApiReply::Outcome::Unknown))
            co_return reply.problem;
        reply = co_await errand->insist(request, isVolumeBusy, conflictPatience);
        // A refusal may mean that an earlier request of ours has landed: the size will tell.
        if (reply.outcome != ApiReply::Outcome::Unknown)
            continue;
        errand->reportRetry(reply.message, attempt, settlingPeriod);
        if (const Status waited = co_await errand->pause(settlingPeriod); !waited)
            co_return waited.diagnostics();
    }
}

/// Follows the volume's own status, and sends a DELETE only when that can succeed.
Task<Status> VolumeDriver::remove(const Errand *errand, Record record) const
{
    std::optional<Duration> heldSince;
    std::optional<ApiReply> refusal;
    for (;;) {
        const Found found = co_await restingVolume(errand, record.id);
        if (!found)
            co_return found.diagnostics();
        if (!*found)
            co_return Done{};
        const RemoteObject &volume = **found;
        if (volume.health == Health::Leaving)
            break;
        if (volume.status == "in-use") {
            // A server that was just deleted may take a moment to let go.
            heldSince = heldSince.value_or(errand->age());
            if (errand->age() - *heldSince >= conflictPatience) {
                const Diagnostic held = Diagnostic::error(
                    "volume-in-use",
                    Tr::tr("The volume %1 is attached to the server %2, and not by this stack.")
                        .arg(record.id, holdersOf(volume).join(", ")),
                    Tr::tr("Nothing was touched. Detach it, then run again."));
                co_return co_await blamingKeptServer(errand, holdersOf(volume), held);
            }
            errand->report(volume.status);
            if (Status waited = co_await errand->pause(500ms); !waited)
                co_return waited;
            continue;
        }
        if (refusal)
            co_return co_await explainRefusal(errand, record.id, refusal->problem);
        const ApiReply reply = co_await errand->send(requestFor(kind(), "DELETE", {record.id}));
        if (reply.ok() || reply.isGone())
            break;
        if (reply.status != 400)
            co_return reply.problem;
        refusal = reply; // It may be our own DELETE, repeated: the status will tell.
    }
    co_return co_await awaitGone(errand, record.id);
}

/// Cinder lists every reason that there could be.
Task<Diagnostic> VolumeDriver::explainRefusal(const Errand *errand, QString id, Diagnostic problem) const
{
    const Objects snapshots =
        co_await listObjects(errand, &kindNamed("volume_snapshot"), {{"volume_id", id}});
    QStringList names;
    for (const RemoteObject &snapshot : snapshots ? *snapshots : QList<RemoteObject>()) {
        if (snapshot.attributes.value("volume") == id)
            names += QStringLiteral("%1 %2")
                         .arg(snapshot.id, snapshot.attributes.value("name").asString())
                         .trimmed();
    }
    if (names.isEmpty())
        co_return problem;
    co_return Diagnostic::error(
        "volume-has-snapshots",
        Tr::tr("The volume %1 has snapshots that this run does not delete: %2.").arg(id, names.join(", ")),
        Tr::tr("Nothing was touched. Delete them and run again, or set \"keep: true\" on the volume."));
}

} // namespace sw
