#include "services/drivers/ServerPower.h"

#include "model/Translation.h"
#include "model/plan/checks/HeldServers.h"
#include "services/drivers/ServerDriver.h"
#include "services/drivers/Watcher.h"

#include <QRegularExpression>

using namespace std::chrono_literals;

namespace sw {
namespace {

/// Others may be switching the same server.
constexpr int mostSwitches = 8;

/// The next action on the way from one power state to another, which leads through "active".
QString nextPowerAction(const QString &from, const QString &to)
{
    static const QMap<QString, QString> waking{
        {"shutoff", "os-start"}, {"paused", "unpause"}, {"suspended", "resume"}, {"shelved", "unshelve"}};
    static const QMap<QString, QString> resting{
        {"shutoff", "os-stop"}, {"paused", "pause"}, {"suspended", "suspend"}, {"shelved", "shelve"}};
    return waking.contains(from) && to != "shelved" ? waking[from] : resting.value(to, "os-start");
}

QString refusedState(const ApiReply &reply)
{
    static const QRegularExpression state(R"(vm_state ([a-z]+))");
    return reply.status == 409 ? state.match(reply.message).captured(1) : QString();
}

/// If the refusal is for a hold that somebody has put on the server, says so.
ApiReply explainingHolds(ApiReply reply, const QString &id)
{
    const QString state = refusedState(reply);
    if (reply.status == 409 && reply.message.contains("is locked"))
        reply.problem = heldServer(Hold::Lock, id);
    else if (state == "rescued" || state == "resized")
        reply.problem = heldServer(state == "rescued" ? Hold::Rescue : Hold::Resize, id);
    return reply;
}

} // namespace

Task<Status> bringServerTo(const Errand *errand, QString id, QString powerState)
{
    const Driver &servers = driverFor("server");
    const auto rests = [](const RemoteObject &server) {
        return server.health != Health::Busy || server.status == "VERIFY_RESIZE";
    };
    for (int switches = 0;; ++switches) {
        Found found = co_await servers.read(errand, id);
        if (found && *found && !rests(**found))
            found = co_await errand->watcher->until(errand, &servers, id, rests);
        if (!found)
            co_return found.diagnostics();
        const QString present = *found ? (*found)->attributes.value("power_state").asString() : QString();
        if (present == powerState)
            co_return Done{};
        if (switches == mostSwitches || !*found || (*found)->health == Health::Failed) {
            co_return Diagnostic::error("server-unchanged",
                                        Tr::tr("The server %1 should be %2, but is %3.")
                                            .arg(id, powerState, *found ? (*found)->status : Tr::tr("gone")),
                                        Tr::tr("The cause is in: openstack server event list %1").arg(id));
        }
        // Nova refuses each of these a second time, and the status tells the outcome.
        ApiRequest request = requestFor(kindNamed("server"), "POST", {id, "action"},
                                        QJsonObject{{nextPowerAction(present, powerState), QJsonValue()}});
        request.repeatable = true;
        const ApiReply reply = explainingHolds(co_await errand->send(request), id);
        if (!reply.ok() && reply.problem.code != "conflict")
            co_return reply.problem;
    }
}

Task<ApiReply> ServerVisit::send(ApiRequest request)
{
    static const QStringList asleep{"paused", "suspended", "shelved"};
    for (int wakings = 0;; ++wakings) {
        const ApiReply reply = co_await m_errand->insist(request, isServerBusy, m_errand->timeout);
        const QString state = refusedState(reply);
        if (!asleep.contains(state) || wakings == mostSwitches)
            co_return explainingHolds(reply, m_id);
        m_foundAs = state;
        m_errand->report(Tr::tr("waking the server, which is %1").arg(state));
        if (const Status woken = co_await bringServerTo(m_errand, m_id, "active"); !woken)
            co_return ApiReply{.problem = woken.diagnostics().first()};
    }
}

Task<Status> ServerVisit::leave()
{
    if (!hasWoken())
        co_return Done{};
    co_return co_await bringServerTo(m_errand, m_id, std::exchange(m_foundAs, {}));
}

} // namespace sw
