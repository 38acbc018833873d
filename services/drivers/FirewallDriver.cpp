#include "services/drivers/FirewallDriver.h"

#include "model/Translation.h"

#include <QJsonArray>

namespace sw {
namespace {

bool isFirewallPending(const ApiReply &reply)
{
    return reply.status == 409 && reply.errorType == "FirewallGroupInPendingState";
}

/// A 404 for something that a request names has a type of the extension's, or of ports.
bool lacksFirewalls(const ApiReply &reply)
{
    return reply.status == 404 && !reply.errorType.startsWith("Firewall")
           && !reply.errorType.startsWith("Port");
}

Diagnostic noFirewalls()
{
    return Diagnostic::error("no-firewall-service",
                             Tr::tr("This cloud's Neutron has no firewall extension (FWaaS v2)."),
                             Tr::tr("Filter with a security_group, or ask the cloud's operator."));
}

} // namespace

Task<Objects> FirewallDriver::list(const Errand *errand) const
{
    Objects all = co_await RestDriver::list(errand);
    if (!all && lacksFirewalls(co_await errand->send(requestFor(kind(), "GET"))))
        co_return noFirewalls();
    co_return all;
}

Task<Sent> FirewallDriver::create(const Errand *errand, Record wanted, Mark mark) const
{
    Sent sent = co_await RestDriver::create(errand, wanted, mark);
    if (lacksFirewalls(sent.reply))
        sent.reply.problem = noFirewalls();
    co_return sent;
}

Task<Result<RemoteObject>> FirewallDriver::change(const Errand *errand, QString id, QJsonObject body) const
{
    const ApiReply reply =
        co_await errand->insist(requestFor(kind(), "PUT", {id}, QJsonObject{{kind().envelope, body}}),
                                isFirewallPending, errand->timeout);
    if (!reply.ok())
        co_return reply.problem;
    if (kind().hasStatus)
        co_return co_await awaitSteady(errand, id);
    co_return co_await reread(errand, id);
}

Task<Result<RemoteObject>> FirewallDriver::update(const Errand *errand, RemoteObject object,
                                                  Revision revision) const
{
    const Result<QJsonObject> body = co_await encodeRevision(errand, object, revision);
    if (!body)
        co_return body.diagnostics();
    co_return co_await change(errand, object.id, *body);
}

/// Neutron deletes no group that has ports.
Task<Status> FirewallDriver::remove(const Errand *errand, Record record) const
{
    const Found found = co_await read(errand, record.id);
    if (!found)
        co_return found.diagnostics();
    if (*found && (*found)->health != Health::Leaving && !(*found)->json["ports"].toArray().isEmpty()) {
        const Result<RemoteObject> freed = co_await change(errand, record.id, {{"ports", QJsonArray()}});
        if (!freed && freed.diagnostics().first().code != "firewall_group-failed")
            co_return freed.diagnostics();
    }
    co_return co_await RestDriver::remove(errand, record);
}

} // namespace sw
