#include "services/live/Power.h"

#include "model/Translation.h"
#include "services/drivers/RestDriver.h"

using namespace std::chrono_literals;

namespace sw {
namespace {

constexpr Duration longestSwitch = 10min;

QJsonObject bodyFor(PowerAction action)
{
    if (action == PowerAction::Stop || action == PowerAction::Start)
        return {{action == PowerAction::Stop ? "os-stop" : "os-start", QJsonValue()}};
    return {{"reboot", QJsonObject{{"type", action == PowerAction::Reboot ? "SOFT" : "HARD"}}}};
}

Task<Result<Condition>> lookAtServer(Visit *visit, QString id)
{
    const Errand errand = visit->errandFor(id);
    const Found found = co_await driverFor("server").read(&errand, id);
    if (!found)
        co_return visit->redactor().clean(found.diagnostics());
    co_return *found ? Condition{(*found)->status, (*found)->health, visit->redactor().clean((*found)->fault)}
                     : Condition{.health = Health::Gone};
}

Diagnostic endedOtherwise(const Condition &condition)
{
    if (condition.health == Health::Gone)
        return Diagnostic::error("server-gone", Tr::tr("The server is gone from the cloud."),
                                 Tr::tr("Plan and apply to make it again."));
    if (condition.health == Health::Busy)
        return Diagnostic::error(
            "timed-out",
            Tr::tr("The server is still at %1 after %2.").arg(condition.status, durationText(longestSwitch)),
            Tr::tr("The cloud goes on with it. Refresh later to see how it ended."));
    return Diagnostic::error(
        "server-unchanged",
        Tr::tr("The server ended in %1. %2").arg(condition.status, condition.fault).trimmed(),
        Tr::tr("Its console log may tell why."));
}

} // namespace

Task<Status> switchServer(Destination destination, QString id, PowerAction action, ConditionSink seen)
{
    Visit visit(destination);
    if (Status connected = co_await visit.connect(false); !connected)
        co_return connected;
    const ApiReply reply = co_await visit.errandFor(id).send(
        requestFor(kindNamed("server"), "POST", {id, "action"}, bodyFor(action)));
    const bool refused = !reply.ok() && reply.outcome != ApiReply::Outcome::Unknown;
    if (refused && reply.status != 404 && reply.status != 409)
        co_return visit.redactor().clean(Diagnostics{reply.problem});

    const bool reboots = action == PowerAction::Reboot || action == PowerAction::HardReboot;
    const QString goal = action == PowerAction::Stop ? "SHUTOFF" : "ACTIVE";
    const Duration sentAt = destination.clock->elapsed();
    bool landed = reply.ok();
    for (Duration delay = 250ms;; delay = std::min<Duration>(2 * delay, 2s)) {
        const Result<Condition> condition = co_await lookAtServer(&visit, id);
        if (!condition)
            co_return condition.diagnostics();
        seen(*condition);
        // A rebooted server looks as it did before, so only the reboot itself proves that it was asked for.
        landed = landed || (reboots ? condition->status.contains("REBOOT") : condition->status == goal);
        if (refused && (reboots || !landed))
            co_return visit.redactor().clean(Diagnostics{reply.problem});
        const Duration waited = destination.clock->elapsed() - sentAt;
        const bool busy = condition->health == Health::Busy && waited < longestSwitch;
        if (landed && !busy)
            co_return condition->status == goal ? Status(Done{}) : Status(endedOtherwise(*condition));
        if (!busy && waited >= settlingPeriod) {
            co_return Diagnostic::error(
                "outcome-unknown",
                Tr::tr("The cloud's reply was lost, and the server shows no sign of the request."),
                Tr::tr(
                    "It was not sent again, as it may have been carried out. Look at the console log before "
                    "you ask again."));
        }
        if (Status paused = co_await visit.pause(delay); !paused)
            co_return paused;
    }
}

} // namespace sw
