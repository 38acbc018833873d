#include "services/drivers/DeferredDelete.h"

#include "model/Translation.h"
#include "services/drivers/RestDriver.h"
#include "services/drivers/Watcher.h"

namespace sw {
namespace {

Task<Result<bool>> isKept(const Errand *errand, QString id)
{
    const ApiReply reply = co_await errand->send(requestFor(kindNamed("server"), "GET", {id}));
    if (!reply.ok() && !reply.isGone())
        co_return reply.problem;
    co_return reply.ok() && reply.body["server"]["status"] == "SOFT_DELETED";
}

Diagnostic keptServer(const QString &id)
{
    return Diagnostic::error(
        "server-soft-deleted",
        Tr::tr("The server %1 is deleted, but the cloud keeps it for a while, with its ports and volumes.")
            .arg(id),
        Tr::tr(
            "Bring it back with \"openstack server restore %1\", or end it with \"openstack server delete --force %1\". Then plan again.")
            .arg(id));
}

} // namespace

Task<Status> reclaimServer(const Errand *errand, QString id)
{
    const Result<bool> kept = co_await isKept(errand, id);
    if (!kept || !*kept)
        co_return kept ? Status(Done{}) : Status(kept.diagnostics());
    ApiRequest request =
        requestFor(kindNamed("server"), "POST", {id, "action"}, QJsonObject{{"forceDelete", QJsonValue()}});
    request.repeatable = true;
    const ApiReply reply = co_await errand->send(request);
    if (reply.isGone())
        co_return Done{};
    if (!reply.ok())
        co_return reply.status == 403 ? Diagnostics{keptServer(id), reply.problem}
                                      : Diagnostics{reply.problem};
    const Found left =
        co_await errand->watcher->until(errand, &driverFor("server"), id, [](const RemoteObject &server) {
            return server.health != Health::Leaving;
        });
    if (!left)
        co_return left.diagnostics();
    co_return *left ? Status(keptServer(id)) : Status(Done{});
}

Task<Diagnostic> blamingKeptServer(const Errand *errand, QStringList holders, Diagnostic problem)
{
    holders.removeAll(QString());
    holders.removeDuplicates();
    for (const QString &id : std::as_const(holders)) {
        if (const Result<bool> kept = co_await isKept(errand, id); kept && *kept)
            co_return keptServer(id);
    }
    co_return problem;
}

} // namespace sw
