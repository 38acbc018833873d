#pragma once

#include "services/openstack/Replies.h"
#include "services/openstack/Transport.h"

namespace sw {

struct Delivery {
    Service service = Service::Compute;
    HttpRequest http;       ///< With no deadline, it gets the client's.
    bool repeatable = true; ///< Whether it may be sent again when its outcome is unknown.
    /// How long a failure like this one is worth retrying, if for less than the client's usual time.
    std::function<Duration(const Answer &)> patience;
};

/// Sees a request through: follows the redirects and makes the retries that are safe.
class Courier {
public:
    Courier(const CloudConfig &config, Clock *clock, const ClientOptions &options);

    Duration deadline() const { return m_deadline; }
    Task<Answer> deliver(Delivery delivery, Caller caller);

private:
    Task<Answer> persist(Delivery delivery, Caller caller, int *retries);
    Task<Answer> attempt(Service service, HttpRequest request, Cancellation cancellation);

    Clock *m_clock;
    Duration m_deadline;
    Duration m_retryFor;
    Transport m_transport;
};

} // namespace sw
