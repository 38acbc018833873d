#include "services/openstack/Courier.h"

#include "services/openstack/ApiCall.h"

namespace sw {
namespace {

constexpr int mostRedirects = 5;

/// Only within one origin, so that no token or password travels, and never with a change of verb.
std::optional<QUrl> safeRedirect(const HttpRequest &request, const HttpResponse &response)
{
    const bool keepsVerb = response.status == 307 || response.status == 308;
    const bool becomesRead = response.status >= 301 && response.status <= 303;
    const QByteArray location = response.headers.value("location");
    if (response.fault != HttpFault::None || location.isEmpty()
        || !(keepsVerb || (becomesRead && request.isRead())))
        return std::nullopt;
    const QUrl target = request.url.resolved(QUrl::fromEncoded(location));
    return originOf(target) == originOf(request.url) ? std::optional(target) : std::nullopt;
}

/// Doubles from half a second up to 15 s.
Duration backoff(Clock &clock, int attempt)
{
    const Duration ceiling(std::min(500 << std::min(attempt - 1, 5), 15'000));
    return clock.jitter(ceiling / 2, ceiling);
}

} // namespace

Courier::Courier(const CloudConfig &config, Clock *clock, const ClientOptions &options)
    : m_clock(clock), m_deadline(config.timeout.value_or(options.deadline)), m_retryFor(options.retryFor),
      m_transport(config, clock, options)
{
}

Task<Answer> Courier::attempt(Service service, HttpRequest request, Cancellation cancellation)
{
    if (request.deadline == Duration::zero())
        request.deadline = m_deadline;
    for (int redirects = 0;; ++redirects) {
        const HttpResponse response = co_await m_transport.exchange(request, cancellation);
        const auto target = safeRedirect(request, response);
        if (!target || redirects == mostRedirects)
            co_return interpret(service, request, response, m_clock->now());
        request.url = *target;
    }
}

Task<Answer> Courier::deliver(Delivery delivery, Caller caller)
{
    ApiCall call{.time = m_clock->now(),
                 .service = delivery.service,
                 .method = QString::fromLatin1(delivery.http.method),
                 .path = delivery.http.url.path()};
    const Duration begun = m_clock->elapsed();
    Answer answer = co_await persist(std::move(delivery), caller, &call.retries);
    const bool dropped = answer.reply.outcome == ApiReply::Outcome::Cancelled && !answer.onceUnknown;
    if (caller.onCall && !dropped) {
        call.status = answer.reply.status;
        call.requestId = answer.reply.requestId;
        call.duration = m_clock->elapsed() - begun;
        caller.onCall(call);
    }
    co_return std::move(answer);
}

Task<Answer> Courier::persist(Delivery delivery, Caller caller, int *retries)
{
    bool onceUnknown = false;
    Duration firstFailure{0};
    for (int attempts = 1;; ++attempts) {
        *retries = attempts - 1;
        Answer answer = co_await attempt(delivery.service, delivery.http, caller.cancellation);
        const bool unknown = answer.reply.outcome == ApiReply::Outcome::Unknown;
        answer.onceUnknown = onceUnknown = onceUnknown || unknown;
        if (!answer.transient || (unknown && !delivery.repeatable))
            co_return std::move(answer);

        if (attempts == 1)
            firstFailure = m_clock->elapsed();
        const Duration patience =
            delivery.patience ? std::min(delivery.patience(answer), m_retryFor) : m_retryFor;
        const Duration delay =
            backoff(*m_clock, attempts) + answer.reply.retryAfter.value_or(Duration::zero());
        if (m_clock->elapsed() + delay - firstFailure > patience)
            co_return std::move(answer);

        if (caller.onRetry && !caller.cancellation.isRequested())
            caller.onRetry({.attempt = attempts, .delay = delay, .cause = answer.cause});
        if (!co_await m_clock->sleep(delay, caller.cancellation))
            co_return Answer{.reply = unsentReply(cancelledProblem()), .onceUnknown = onceUnknown};
    }
}

} // namespace sw
