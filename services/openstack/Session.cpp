#include "services/openstack/Session.h"

#include "services/openstack/Catalog.h"

namespace sw {
namespace {

using namespace std::chrono_literals;

constexpr Duration firstLoginDeadline = 15s;
constexpr Duration briefPatience = 4s;
constexpr Duration firstLoginPatience = 30s;
/// Services go on using our token among themselves after they have answered.
constexpr Duration renewalMargin = 10min;
/// The pause after a failed renewal. Hundreds of requests that each tried a bad password would lock the
/// account.
constexpr Duration renewalPause = 30s;

Result<Grant> inChosenRegion(Result<Grant> granted, const CloudConfig &config)
{
    if (!granted)
        return granted;
    const auto region = chooseRegion(granted->catalog, config);
    if (!region)
        return region.diagnostics();
    granted->identity.region = *region;
    return granted;
}

} // namespace

Session::Session(const CloudConfig &config, Clock *clock, const ClientOptions &options)
    : m_config(config), m_clock(clock), m_courier(config, clock, options),
      m_login(config, clock, options.secrets, std::bind_front(&Session::askKeystone, this))
{
}

Task<Result<Grant>> Session::grant(Caller caller)
{
    if (m_grant && m_clock->elapsed() < m_renewAt)
        co_return *m_grant;
    if (!m_refusal.isEmpty() && m_clock->elapsed() < m_refusedUntil)
        co_return m_refusal;
    co_return co_await m_renewal.join(std::bind_front(&Session::renew, this), caller);
}

Task<ApiReply> Session::send(Delivery delivery, Caller caller)
{
    Answer answer;
    bool onceUnknown = false;
    for (int round = 0; round < 2; ++round) {
        const auto granted = co_await grant(caller);
        if (!granted) {
            answer = {.reply = unsentReply(granted.diagnostics().first())};
            break;
        }
        delivery.http.headers["X-Auth-Token"] = granted->token;
        answer = co_await m_courier.deliver(delivery, caller);
        onceUnknown = onceUnknown || answer.onceUnknown;
        if (answer.reply.status != 401 || answer.fault != HttpFault::None || round > 0)
            break;
        // Another request may have replaced the token already.
        if (m_grant && m_grant->token == granted->token)
            m_grant.reset();
    }
    // Being turned away at the door says nothing about an earlier attempt that got in.
    ApiReply &reply = answer.reply;
    const bool turnedAway = reply.status == 0 || reply.status == 401 || reply.status == 429;
    if (onceUnknown && turnedAway && !delivery.http.isRead() && reply.outcome == ApiReply::Outcome::Refused)
        reply.outcome = ApiReply::Outcome::Unknown;
    co_return std::move(reply);
}

Task<Result<Grant>> Session::renew(Caller caller)
{
    Result<Grant> granted = inChosenRegion(co_await m_login.toProject(caller), m_config);
    if (granted) {
        adopt(*granted);
        co_return std::move(granted);
    }
    if (holdsValidToken()) {
        m_renewAt = std::min(m_clock->elapsed() + renewalPause, m_expiresAt);
        co_return *m_grant;
    }
    if (isRefusedLogin(granted.diagnostics())) {
        m_refusal = granted.diagnostics();
        m_refusedUntil = m_clock->elapsed() + renewalPause;
    }
    co_return std::move(granted);
}

Task<Answer> Session::askKeystone(HttpRequest request, Caller caller)
{
    Delivery delivery{.service = Service::Identity,
                      .http = std::move(request),
                      .patience = std::bind_front(&Session::patienceWith, this)};
    if (!m_everLoggedIn && !m_config.timeout)
        delivery.http.deadline = std::min(firstLoginDeadline, m_courier.deadline());
    return m_courier.deliver(std::move(delivery), std::move(caller));
}

Duration Session::patienceWith(const Answer &failure) const
{
    if (holdsValidToken())
        return briefPatience;
    if (m_everLoggedIn)
        return Duration::max();
    // Before the first login, a wrong address is likelier than an outage, and somebody is waiting.
    if (failure.fault == HttpFault::TimedOut)
        return Duration::zero();
    const bool somethingIsThere = failure.fault == HttpFault::Closed || failure.reply.status >= 400;
    return somethingIsThere ? firstLoginPatience : briefPatience;
}

void Session::adopt(const Grant &grant)
{
    m_grant = grant;
    m_everLoggedIn = true;
    // A token got for a token expires with it, so there is nothing to gain by renewing early.
    if (grant.lifetime == Duration::zero() || m_config.method == AuthMethod::Token) {
        m_renewAt = m_expiresAt = Duration::max();
        return;
    }
    m_expiresAt = m_clock->elapsed() + grant.lifetime;
    m_renewAt = m_expiresAt - std::min(renewalMargin, grant.lifetime / 4);
}

bool Session::holdsValidToken() const
{
    return m_grant && m_clock->elapsed() < m_expiresAt;
}

} // namespace sw
