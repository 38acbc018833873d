#pragma once

#include "services/openstack/Courier.h"
#include "services/openstack/Login.h"
#include "services/openstack/SharedWork.h"

namespace sw {

/// Keeps a token fresh, and sends requests with it.
class Session {
public:
    Session(const CloudConfig &config, Clock *clock, const ClientOptions &options);

    /// The current grant, renewed first if it is due.
    Task<Result<Grant>> grant(Caller caller);
    /// After a 401, which comes before the service acts, it logs in and sends the request once more.
    Task<ApiReply> send(Delivery delivery, Caller caller);

    /// For those who check a login step by step.
    Login &login() { return m_login; }
    Task<Answer> askKeystone(HttpRequest request, Caller caller);

private:
    Task<Result<Grant>> renew(Caller caller);
    Duration patienceWith(const Answer &failure) const;
    void adopt(const Grant &grant);
    bool holdsValidToken() const;

    CloudConfig m_config;
    Clock *m_clock;
    Courier m_courier;
    Login m_login;
    bool m_everLoggedIn = false;
    std::optional<Grant> m_grant;
    Duration m_renewAt{0};
    Duration m_expiresAt{0};
    Diagnostics m_refusal;
    Duration m_refusedUntil{0};
    SharedWork<Grant> m_renewal; ///< Last, since its task uses the rest.
};

} // namespace sw
