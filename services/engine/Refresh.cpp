#include "services/engine/Refresh.h"

#include "model/Translation.h"
#include "model/plan/Planner.h"
#include "model/plan/machines/MachineWork.h"
#include "services/drivers/Driver.h"
#include "services/drivers/Lookups.h"
#include "services/engine/Creation.h"

namespace sw {
namespace {

Task<Status> firstFailure(std::vector<Task<Status>> tasks)
{
    for (Task<Status> &task : tasks) {
        if (Status done = co_await task; !done)
            co_return done;
    }
    co_return Done{};
}

Task<Status> traceIntent(const Errand *errand, const Journal *journal, Intent intent, CloudView *view)
{
    Objects made = co_await (intent.settled ? madeBy : awaitLanding)(errand, journal, intent);
    // Until Nova has plugged it in, a twin may yet take the port of the server that we have.
    const auto isUnplugged = [](const RemoteObject &server) {
        return server.status.startsWith("BUILD") && !server.status.contains("spawning");
    };
    const Duration until = errand->clock->elapsed() + settlingPeriod;
    while (made && std::ranges::any_of(*made, isUnplugged) && errand->clock->elapsed() < until) {
        if (Status waited = co_await errand->pause(std::chrono::seconds(1)); !waited)
            co_return waited;
        made = co_await madeBy(errand, journal, intent);
    }
    if (!made)
        co_return made.diagnostics();
    view->madeBy[intent.record.token] = *made;
    co_return Done{};
}

Task<Status> listKind(const Errand *errand, QString region, QString kind, CloudView *view)
{
    const Errand there = errand->inRegion(region);
    const Objects listed = co_await driverFor(kind).list(&there);
    if (!listed)
        co_return listed.diagnostics();
    for (const RemoteObject &object : *listed)
        view->objects[CloudView::keyOf(kind, object.id, region)] = object;
    co_return Done{};
}

Task<Status> readUnlisted(const Errand *errand, Record record, CloudView *view)
{
    const Errand there = errand->inRegion(record.region);
    const Found found = co_await driverFor(record.kind).read(&there, record.id);
    if (!found)
        co_return found.diagnostics();
    if (*found)
        view->objects[CloudView::keyOf(record)] = **found;
    co_return Done{};
}

/// Nova does not say which ports a server has, but Neutron does. While it builds, neither is sure.
void addPluggedPorts(CloudView &view)
{
    QHash<QString, Value::List> plugged;
    for (const RemoteObject &object : std::as_const(view.objects)) {
        if (object.kind == "port")
            plugged[object.json["device_id"].toString()] += object.id;
    }
    for (RemoteObject &object : view.objects) {
        if (object.kind == "server" && object.health == Health::Ready)
            object.attributes["ports"] = plugged.value(object.id);
    }
}

/// Recorded objects, and the ports that recorded servers were given, which may be anyone's.
QHash<CloudView::Key, Record> objectsThatMatter(const State &state)
{
    QHash<CloudView::Key, Record> objects;
    for (const Record &record : state.records) {
        if (kindNamed(record.kind).offCloud)
            continue;
        objects[CloudView::keyOf(record)] = record;
        const Value ports = record.fields.value("ports");
        for (const Value &port : ports.asList())
            objects[{"port", port.asString()}] = {
                .kind = "port", .id = port.asString(), .region = record.region};
    }
    return objects;
}

} // namespace

Task<Result<Reconciled>> refresh(const Errand *errand, const Journal *journal, KindsByRegion kinds)
{
    State state = journal->state();
    const QDateTime now = errand->clock->now();
    state.intents.removeIf([&](const Intent &intent) { return intent.settled && hasExpired(intent, now); });

    // Intents first: what lands while they settle must be in the listings.
    CloudView view;
    std::vector<Task<Status>> tasks;
    for (const Intent &intent : std::as_const(state.intents))
        tasks.push_back(traceIntent(errand, journal, intent, &view));
    if (const Status traced = co_await firstFailure(std::exchange(tasks, {})); !traced)
        co_return traced.diagnostics();

    const QHash<CloudView::Key, Record> wanted = objectsThatMatter(state);
    const QSet<QString> inOwnRegion = kinds.take(journal->place().region);
    kinds[{}] += inOwnRegion;
    for (const Record &record : wanted)
        kinds[record.region].insert(record.kind);
    for (const auto &[region, there] : kinds.asKeyValueRange()) {
        for (const QString &kind : std::as_const(there)) {
            if (!kindNamed(kind).offCloud)
                tasks.push_back(listKind(errand, region, kind, &view));
        }
    }
    if (const Status listed = co_await firstFailure(std::exchange(tasks, {})); !listed)
        co_return listed.diagnostics();

    for (const Record &record : wanted) {
        if (!view.find(record))
            tasks.push_back(readUnlisted(errand, record, &view));
    }
    if (const Status read = co_await firstFailure(std::move(tasks)); !read)
        co_return read.diagnostics();

    addPluggedPorts(view);
    for (const Record &record : std::as_const(state.records)) {
        if (kindNamed(record.kind).offCloud)
            view.objects[{record.kind, record.id}] = offCloudObject(record);
    }
    Reconciled known = reconcile(state, view);
    known.state.intents.removeIf([&](const Intent &intent) { return hasExpired(intent, now); });
    co_return known;
}

Task<Result<Plan>> planWithAnswers(const Errand *errand, const Inputs *inputs, const Reconciled *known,
                                   Answers *answers, PlanSelection selection)
{
    for (;;) {
        Plan plan = makePlan(*inputs, *known, *answers, selection);
        if (!answers->hasQuestions())
            co_return plan;
        errand->report(Tr::tr("Looking up names"));
        if (const Status answered = co_await answerQuestions(errand, answers); !answered)
            co_return answered.diagnostics();
    }
}

} // namespace sw
