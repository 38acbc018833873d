#include "services/drivers/SnapshotDriver.h"

#include "services/drivers/VolumeDriver.h"
#include "services/drivers/Watcher.h"

namespace sw {

Task<Status> SnapshotDriver::prepare(const Errand *errand, Record wanted) const
{
    const Found volume = co_await restingVolume(errand, idIn(wanted, "volume"));
    co_return volume ? Status(Done{}) : Status(volume.diagnostics());
}

Task<ApiReply> SnapshotDriver::post(const Errand *errand, QJsonObject object, Record) const
{
    object["force"] = true;
    return errand->insist(requestFor(kind(), "POST", {}, QJsonObject{{kind().envelope, object}}),
                          isVolumeBusy, conflictPatience);
}

Task<Result<RemoteObject>> SnapshotDriver::update(const Errand *errand, RemoteObject object,
                                                  Revision revision) const
{
    const Result<QJsonObject> body = co_await encodeRevision(errand, object, revision);
    if (!body)
        co_return body.diagnostics();
    if (revision.changed.remove("metadata") > 0) {
        const ApiReply reply = co_await errand->send(requestFor(
            kind(), "PUT", {object.id, "metadata"}, QJsonObject{{"metadata", body->value("metadata")}}));
        if (!reply.ok())
            co_return reply.problem;
    }
    co_return co_await RestDriver::update(errand, object, revision);
}

Task<Status> SnapshotDriver::remove(const Errand *errand, Record record) const
{
    const auto rests = [](const RemoteObject &snapshot) { return snapshot.health != Health::Busy; };
    std::optional<ApiReply> refusal;
    for (;;) {
        Found found = co_await read(errand, record.id);
        if (found && *found && !rests(**found))
            found = co_await errand->watcher->until(errand, this, record.id, rests);
        if (!found)
            co_return found.diagnostics();
        if (!*found)
            co_return Done{};
        if ((*found)->health == Health::Leaving)
            break;
        if (refusal)
            co_return refusal->problem;
        const ApiReply reply = co_await errand->send(requestFor(kind(), "DELETE", {record.id}));
        if (reply.ok() || reply.isGone())
            break;
        if (reply.status != 400)
            co_return reply.problem;
        refusal = reply; // It may be our own DELETE, repeated: the status will tell.
    }
    co_return co_await awaitGone(errand, record.id);
}

} // namespace sw
