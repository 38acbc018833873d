#pragma once

#include "services/sandbox/ProjectCopy.h"
#include "services/sandbox/core/Cloud.h"

namespace sw::simulation {

/// Limits on what the project uses. They are not saved.
class Quotas {
public:
    void allow(Cloud &cloud, const QuotaRoom &room);
    /// Does the work, and refuses as the service would if that has taken any use past its limit.
    void enforce(Cloud &cloud, const std::function<void()> &work) const;
    /// The service's answer, if the request asks for quotas.
    std::optional<Response> report(Cloud &cloud, const Request &request) const;

private:
    QuotaRoom m_limits;
};

} // namespace sw::simulation
