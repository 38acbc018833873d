#pragma once

#include "services/drivers/RestDriver.h"

namespace sw {

/// Firewall groups, policies and rules. Neutron refuses a change to any of them while their group is pending.
class FirewallDriver final : public RestDriver {
public:
    using RestDriver::RestDriver;

    Task<Objects> list(const Errand *errand) const override;
    Task<Sent> create(const Errand *errand, Record wanted, Mark mark) const override;
    Task<Result<RemoteObject>> update(const Errand *errand, RemoteObject object,
                                      Revision revision) const override;
    Task<Status> remove(const Errand *errand, Record record) const override;

private:
    Task<Result<RemoteObject>> change(const Errand *errand, QString id, QJsonObject body) const;
};

} // namespace sw
