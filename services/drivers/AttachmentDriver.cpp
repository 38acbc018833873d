#include "services/drivers/AttachmentDriver.h"

#include "model/Translation.h"
#include "model/values/ValueText.h"
#include "services/drivers/ServerDriver.h"
#include "services/drivers/Turn.h"
#include "services/drivers/VolumeDriver.h"
#include "services/drivers/Watcher.h"

#include <QJsonArray>

#include <tuple>

using namespace std::chrono_literals;

namespace sw {
namespace {

constexpr int mostDetachAttempts = 3;

QString attachmentId(const Record &wanted)
{
    return idIn(wanted, "server") + '/' + idIn(wanted, "volume");
}

QString serverOf(const QString &id)
{
    return id.section('/', 0, 0);
}

QString volumeOf(const QString &id)
{
    return id.section('/', 1);
}

ApiRequest attachmentRequest(const QByteArray &method, const QString &id)
{
    return requestFor(kindNamed("server"), method, {serverOf(id), "os-volume_attachments", volumeOf(id)});
}

/// A volume stays "reserved" for as long as its server is shelved and on no host.
Task<Result<bool>> isParked(const Errand *errand, QString id)
{
    const Found server = co_await driverFor("server").read(errand, serverOf(id));
    if (!server)
        co_return server.diagnostics();
    co_return *server && (*server)->status == "SHELVED_OFFLOADED";
}

/// As restingVolume(), but one that is reserved for a shelved server rests too.
Task<Found> volumeAtRest(const Errand *errand, QString id)
{
    const Driver &volumes = driverFor("volume");
    for (;;) {
        const Found volume = co_await volumes.read(errand, volumeOf(id));
        if (!volume || !*volume || (*volume)->health != Health::Busy)
            co_return volume;
        const bool reserved = (*volume)->status == "reserved";
        if (const Result<bool> parked = reserved ? co_await isParked(errand, id) : false; !parked || *parked)
            co_return parked ? volume : Found(parked.diagnostics());
        errand->report((*volume)->status);
        const Found later = co_await errand->watcher->until(
            errand, &volumes, volumeOf(id), [reserved](const RemoteObject &seen) {
                return seen.health != Health::Busy || (!reserved && seen.status == "reserved");
            });
        if (!later || !*later || (*later)->health != Health::Busy)
            co_return later;
    }
}

/// For a volume at rest.
bool isHeldThrough(const std::optional<RemoteObject> &volume, const QString &id)
{
    return volume && (holdersOf(*volume).contains(serverOf(id)) || volume->status == "reserved");
}

/// Asks Nova to attach or detach. A server that had to be woken for it sleeps again once that is done.
Task<ApiReply> askNova(const Errand *errand, QString id, ApiRequest request)
{
    ServerVisit visit(errand, serverOf(id));
    const ApiReply reply = co_await visit.send(request);
    if (!visit.hasWoken())
        co_return reply;
    // What goes wrong with the volume is seen by the caller, who looks at it next.
    std::ignore = co_await volumeAtRest(errand, id);
    if (const Status left = co_await visit.leave(); !left)
        errand->report(left.diagnostics().first().message);
    co_return reply;
}

} // namespace

RemoteObject AttachmentDriver::attachmentOf(const RemoteObject &volume, const QString &id) const
{
    RemoteObject attachment{.kind = kind().name, .id = id, .status = volume.status};
    if (volume.status == "detaching")
        attachment.health = Health::Leaving;
    else if (volume.status == "reserved" || volume.status == "attaching")
        attachment.health = Health::Busy;
    if (const qsizetype index = holdersOf(volume).indexOf(serverOf(id)); index >= 0)
        attachment.attributes["device"] = fromJson(volume.json["attachments"][index]["device"]);
    return attachment;
}

Task<Found> AttachmentDriver::read(const Errand *errand, QString id) const
{
    const Found volume = co_await driverFor("volume").read(errand, volumeOf(id));
    if (!volume)
        co_return volume.diagnostics();
    if (!*volume || (*volume)->status == "available")
        co_return std::optional<RemoteObject>();
    // While a volume is on its way in or out, Cinder does not say whose it is.
    if (!holdersOf(**volume).contains(serverOf(id))) {
        const ApiReply listed = co_await errand->send(attachmentRequest("GET", id));
        if (listed.isGone())
            co_return std::optional<RemoteObject>();
        if (!listed.ok())
            co_return listed.problem;
    }
    co_return std::optional(attachmentOf(**volume, id));
}

Task<Objects> AttachmentDriver::findMade(const Errand *errand, Record wanted, Mark) const
{
    return findById(errand, attachmentId(wanted));
}

Task<Status> AttachmentDriver::prepare(const Errand *errand, Record wanted) const
{
    const Found volume = co_await volumeAtRest(errand, attachmentId(wanted));
    co_return volume ? Status(Done{}) : Status(volume.diagnostics());
}

Task<Sent> AttachmentDriver::create(const Errand *errand, Record wanted, Mark) const
{
    QJsonObject body{{"volumeId", idIn(wanted, "volume")}};
    if (wanted.fields.contains("device"))
        body["device"] = wanted.fields["device"].asString();
    const ApiRequest request =
        requestFor(kindNamed("server"), "POST", {idIn(wanted, "server"), "os-volume_attachments"},
                   QJsonObject{{"volumeAttachment", body}});
    Sent sent{co_await askNova(errand, attachmentId(wanted), request)};
    if (sent.reply.ok())
        sent.object = RemoteObject{.kind = kind().name, .id = attachmentId(wanted), .health = Health::Busy};
    co_return sent;
}

Task<Result<RemoteObject>> AttachmentDriver::finish(const Errand *errand, RemoteObject object, Record) const
{
    const Found volume = co_await volumeAtRest(errand, object.id);
    if (!volume)
        co_return volume.diagnostics();
    if (isHeldThrough(*volume, object.id))
        co_return attachmentOf(**volume, object.id);
    co_return Diagnostic::error(
        "attach-failed",
        Tr::tr("The volume %1 did not attach, and is now %2.")
            .arg(volumeOf(object.id), *volume ? (*volume)->status : Tr::tr("gone")),
        Tr::tr("Apply again to retry. The cause is in: openstack server event list %1")
            .arg(serverOf(object.id)));
}

Task<Status> AttachmentDriver::remove(const Errand *errand, Record record) const
{
    Turn turn(errand, {volumeOf(record.id)});
    if (Status mine = co_await turn.await(Tr::tr("waiting for another change to the volume or its server"));
        !mine)
        co_return mine;
    errand = turn.errand();

    const Found attachment = co_await read(errand, record.id);
    if (!attachment)
        co_return attachment.diagnostics();
    if (!*attachment)
        co_return co_await awaitUnlisted(errand, record.id);
    ApiReply reply;
    qsizetype holders = 0;
    for (int attempt = 0;; ++attempt) {
        // A detach that is under way, whoever asked for it, is waited for and never asked for again.
        const Found volume = co_await volumeAtRest(errand, record.id);
        if (!volume)
            co_return volume.diagnostics();
        if (!isHeldThrough(*volume, record.id))
            co_return co_await awaitUnlisted(errand, record.id);
        // Cinder lets go of one server at a time, and it was another's turn.
        if (const qsizetype left = holdersOf(**volume).size(); left < std::exchange(holders, left))
            attempt = 0;
        if (attempt == mostDetachAttempts)
            break;
        if (attempt > 0) {
            errand->reportRetry(Tr::tr("The volume is still attached"), attempt, 2s);
            if (Status waited = co_await errand->pause(2s); !waited)
                co_return waited;
        }
        reply = co_await askNova(errand, record.id, attachmentRequest("DELETE", record.id));
        if (!reply.ok() && !reply.isGone() && reply.status != 400)
            co_return reply.problem;
    }
    if (reply.status == 400)
        co_return reply.problem;
    co_return Diagnostic::error(
        "detach-failed",
        Tr::tr("The volume %1 stays attached to %2, after %3 attempts.")
            .arg(volumeOf(record.id), serverOf(record.id))
            .arg(mostDetachAttempts),
        Tr::tr(
            "Unmount it in the guest, or stop the server, then run again. If the server is gone, the cloud's operator must remove the attachment."));
}

Task<Status> AttachmentDriver::awaitUnlisted(const Errand *errand, QString id) const
{
    while (!errand->isOverdue()) {
        const ApiReply listed = co_await errand->send(attachmentRequest("GET", id));
        if (listed.isGone())
            co_return Done{};
        if (!listed.ok())
            co_return listed.problem;
        errand->report(Tr::tr("detached; Nova still lists it"));
        if (Status waited = co_await errand->pause(std::clamp<Duration>(errand->age() / 10, 300ms, 5s));
            !waited)
            co_return waited;
    }
    co_return Diagnostic::error(
        "timed-out",
        Tr::tr("Cinder has freed the volume %1, but Nova still lists it on %2.")
            .arg(volumeOf(id), serverOf(id)),
        Tr::tr("Run again. If it stays so, ask the cloud's operator to clear the attachment."));
}

} // namespace sw
