#pragma once

#include "services/sandbox/Quotas.h"
#include "services/sandbox/core/ServiceApi.h"
#include "services/sandbox/core/StoreFile.h"

#include <memory>

namespace sw::simulation {

/// The simulated services together. Each request is one transaction.
class Region {
public:
    explicit Region(Clock *clock);

    /// Loads the file, if one is named, and furnishes a cloud that is new.
    Status open(const QString &file, const std::optional<DataKey> &key);
    Quotas &quotas() { return m_quotas; }
    bool serves(const Request &request) const;
    Response answer(const Request &request);
    /// Brings the cloud up to the clock's time, does the work, and saves the result or none of it.
    Status transact(const std::function<void(Cloud &)> &work);

private:
    const ServiceApi *serviceFor(const Request &request) const;

    Clock *m_clock;
    QList<ServiceApi> m_services;
    QList<Transition> m_transitions;
    Cloud m_cloud;
    Quotas m_quotas;
    std::unique_ptr<StoreFile> m_file;
};

} // namespace sw::simulation
