#include "services/drivers/BalancerDriver.h"

#include "model/Translation.h"
#include "services/drivers/HeldObjects.h"
#include "services/drivers/Turn.h"
#include "services/drivers/Watcher.h"
#include "services/openstack/Replies.h"

using namespace std::chrono_literals;

namespace sw {
namespace {

bool isPendingOnBalancer(const RemoteObject &object)
{
    return object.health == Health::Busy || object.health == Health::Leaving;
}

bool isImmutable(const ApiReply &reply)
{
    return reply.status == 409
           && (reply.message.contains(u"immutable") || reply.message.contains(u"Invalid state PENDING"));
}

/// Empty if what leads to it is gone, which the request itself will then be told.
Task<Result<QString>> balancerUnder(const Errand *errand, Record record)
{
    if (record.kind == "load_balancer")
        co_return record.id;
    while (!record.fields.contains("load_balancer")) {
        const QString field = kindNamed(record.kind).parentField;
        const Found above = co_await readObject(errand, &kindNamed("lb_" + field), idIn(record, field));
        if (!above)
            co_return above.diagnostics();
        if (!*above)
            co_return QString();
        record.kind = (*above)->kind;
        record.fields = (*above)->attributes;
        if (record.kind != "lb_l7policy")
            break;
    }
    co_return idIn(record, "load_balancer");
}

Diagnostic brokenBalancer(const RemoteObject &balancer)
{
    return Diagnostic::error(
        "load_balancer-failed",
        Tr::tr("The load balancer %1 is in ERROR, so nothing on it can change.").arg(balancer.id),
        Tr::tr("Ask the cloud's operator for a failover, or build it anew with --replace."));
}

/// Waits until nothing is pending on the balancer, whoever asked for it.
Task<Found> awaitMutable(const Errand *errand, QString id)
{
    Found found = co_await readObject(errand, &kindNamed("load_balancer"), id);
    if (!found || !*found || !isPendingOnBalancer(**found))
        co_return found;
    Errand waiting = *errand;
    waiting.onStatus = [errand](const QString &status) {
        errand->report(Tr::tr("waiting for its turn: the load balancer is %1").arg(status));
    };
    waiting.report((*found)->status);
    co_return co_await errand->watcher->until(&waiting, &driverFor("load_balancer"), id,
                                              std::not_fn(isPendingOnBalancer));
}

Task<ApiReply> sendWhenMutable(const Errand *errand, QString balancer, ApiRequest request)
{
    const bool deletesBalancer = request.method == "DELETE" && request.path.last() == balancer;
    for (int attempt = 1;; ++attempt) {
        const Found found = co_await awaitMutable(errand, balancer);
        if (!found)
            co_return unsentReply(found.diagnostics().first());
        if (*found && (*found)->health == Health::Failed) {
            if (!deletesBalancer)
                co_return unsentReply(brokenBalancer(**found));
            // What is on a broken balancer cannot be deleted singly.
            request.query = {{"cascade", "true"}};
        }
        ApiReply reply = co_await errand->send(request);
        if (!isImmutable(reply) || errand->isOverdue())
            co_return reply;
        const Duration delay = std::min<Duration>(attempt * 250ms, 5s);
        errand->reportRetry(Tr::tr("Another change to the load balancer came first"), attempt, delay);
        if (!co_await errand->pause(delay))
            co_return unsentReply(cancelled());
    }
}

/// The time that was spent in line does not count against a timeout.
Errand fromNow(const Errand &errand)
{
    Errand fresh = errand;
    fresh.startedAt = errand.clock->elapsed();
    return fresh;
}

} // namespace

ApiRequest BalancerDriver::requestAt(const QByteArray &method, const QString &id,
                                     std::optional<QJsonObject> inner) const
{
    ApiRequest request = requestFor(kind(), method, id.isEmpty() ? QStringList() : QStringList{id});
    if (!kind().holderField.isEmpty())
        request.path = heldPath(kind(), id);
    if (inner)
        request.body = QJsonObject{{kind().envelope, *inner}};
    return request;
}

Task<ApiReply> BalancerDriver::change(const Errand *errand, Record record, ApiRequest request) const
{
    const Result<QString> balancer = co_await balancerUnder(errand, record);
    if (!balancer)
        co_return unsentReply(balancer.diagnostics().first());
    if (balancer->isEmpty())
        co_return co_await errand->send(request);

    Turn turn(errand, {*balancer});
    if (const Status mine = co_await turn.await(Tr::tr("waiting for its turn on the load balancer")); !mine)
        co_return unsentReply(mine.diagnostics().first());
    co_return co_await sendWhenMutable(turn.errand(), *balancer, request);
}

Task<Objects> BalancerDriver::list(const Errand *errand) const
{
    return listObjects(errand, &kind(),
                       kind().holderField.isEmpty() ? Query{{"project_id", errand->project}} : Query());
}

Task<Objects> BalancerDriver::findMade(const Errand *errand, Record wanted, Mark mark) const
{
    Objects found = co_await (kind().holderField.isEmpty()
                                  ? list(errand)
                                  : listHeldBy(errand, &kind(), idIn(wanted, kind().holderField), {}));
    if (found) {
        found->removeIf([&](const RemoteObject &object) {
            return !object.mark || object.mark->token != mark.token || object.mark->lineage != mark.lineage;
        });
    }
    co_return found;
}

Task<ApiReply> BalancerDriver::post(const Errand *errand, QJsonObject object, Record wanted) const
{
    const Field *holderField = kind().field(kind().holderField);
    const QString holder = holderField ? object.take(holderField->wireName()).toString() : QString();
    return change(errand, std::move(wanted), requestAt("POST", holder, object));
}

Task<Sent> BalancerDriver::create(const Errand *errand, Record wanted, Mark mark) const
{
    Sent sent = co_await RestDriver::create(errand, wanted, mark);
    if (sent.object && !kind().holderField.isEmpty())
        sent.object->id.prepend(idIn(wanted, kind().holderField) + '/');
    co_return sent;
}

Task<Result<RemoteObject>> BalancerDriver::finish(const Errand *errand, RemoteObject object, Record) const
{
    const Errand waiting = fromNow(*errand);
    co_return co_await awaitSteady(&waiting, object.id);
}

Task<Result<RemoteObject>> BalancerDriver::update(const Errand *errand, RemoteObject object,
                                                  Revision revision) const
{
    // Octavia wants an action with its target, and resets the status code whenever it is sent a target.
    for (const char *key :
         {"action", "redirect_pool", "redirect_url", "redirect_prefix", "redirect_http_code"}) {
        const Value held = object.attributes.value(key);
        if (kind().name == "lb_l7policy" && !revision.changed.contains(key) && !held.isNull())
            revision.changed[key] = held;
    }
    const Result<QJsonObject> body = co_await encodeRevision(errand, object, revision);
    if (!body)
        co_return body.diagnostics();
    const ApiReply reply = co_await change(errand, revision.applied, requestAt("PUT", object.id, *body));
    if (!reply.ok())
        co_return reply.problem;
    co_return co_await finish(errand, object, revision.wanted);
}

Task<Status> BalancerDriver::remove(const Errand *errand, Record record) const
{
    ApiReply reply = co_await change(errand, record, requestAt("DELETE", record.id));
    if (reply.isGone())
        co_return Done{};
    if (reply.status == 400 && reply.message.contains(u"children")) {
        reply.problem.code = "load-balancer-in-use";
        reply.problem.hint =
            Tr::tr("It has listeners or pools that this stack does not delete. Delete them, or set "
                   "\"keep: true\" on the load balancer.");
    }
    if (!reply.ok())
        co_return reply.problem;
    const Errand waiting = fromNow(*errand);
    co_return co_await awaitGone(&waiting, record.id);
}

} // namespace sw
