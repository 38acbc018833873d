#include "services/drivers/Errand.h"

#include "model/Translation.h"
#include "services/openstack/ApiCall.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace sw {

Errand Errand::inRegion(const QString &region) const
{
    Errand errand = *this;
    errand.cloud = cloud ? cloud->inRegion(region) : nullptr;
    return errand;
}

Errand Errand::sharedBy(const QList<Caller> &callers) const
{
    Errand errand = *this;
    errand.caller.onRetry = [callers](const RetryNotice &notice) {
        for (const Caller &caller : callers) {
            if (caller.onRetry)
                caller.onRetry(notice);
        }
    };
    errand.caller.onCall = [callers](ApiCall call) {
        call.shared = callers.size() > 1;
        for (const Caller &caller : callers) {
            if (caller.onCall)
                caller.onCall(call);
        }
    };
    return errand;
}

void Errand::report(const QString &status) const
{
    if (onStatus)
        onStatus(status);
}

void Errand::reportRetry(const QString &cause, int attempt, Duration delay) const
{
    if (caller.onRetry)
        caller.onRetry({attempt, delay, cause});
}

void Errand::beginWaiting() const
{
    if (onWaiting)
        onWaiting();
}

Task<Status> Errand::pause(Duration delay) const
{
    beginWaiting();
    if (co_await clock->sleep(delay, caller.cancellation))
        co_return Done{};
    co_return cancelled();
}

Task<ApiReply> Errand::insist(ApiRequest request, std::function<bool(const ApiReply &)> notYet,
                              Duration patience) const
{
    const Duration giveUpAt = clock->elapsed() + patience;
    for (int attempt = 1;; ++attempt) {
        ApiReply reply = co_await send(request);
        if (reply.outcome != ApiReply::Outcome::Refused || !notYet(reply) || clock->elapsed() >= giveUpAt
            || isOverdue())
            co_return reply;
        const Duration delay = std::min<Duration>(attempt * 1s, 5s);
        reportRetry(reply.message, attempt, delay);
        if (!co_await pause(delay))
            co_return ApiReply{.outcome = ApiReply::Outcome::Cancelled, .problem = cancelled()};
    }
}

Diagnostic cancelled()
{
    return Diagnostic::error("cancelled", Tr::tr("Stopped on request."),
                             Tr::tr("Run it again to go on from here."));
}

bool isCancellation(const Diagnostics &diagnostics)
{
    return std::ranges::any_of(diagnostics,
                               [](const Diagnostic &problem) { return problem.code == "cancelled"; });
}

QString durationText(Duration duration)
{
    if (duration < 2min)
        return Tr::tr("%1 s").arg(std::chrono::ceil<std::chrono::seconds>(duration).count());
    return Tr::tr("%1 min").arg(std::chrono::round<std::chrono::minutes>(duration).count());
}

} // namespace sw
