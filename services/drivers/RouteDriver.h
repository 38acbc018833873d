#pragma once

#include "services/drivers/Driver.h"

namespace sw {

/// Its ID is ROUTER/NEXTHOP/DESTINATION. A router's routes are one list, which is never written blindly, so
/// changes that are made at the same time lose nothing.
class RouteDriver final : public Driver {
public:
    using Driver::Driver;

    Task<Found> read(const Errand *errand, QString id) const override;
    Task<Objects> list(const Errand *errand) const override;
    Task<Objects> findMade(const Errand *errand, Record wanted, Mark mark) const override;
    Task<Sent> create(const Errand *errand, Record wanted, Mark mark) const override;
    Task<Status> remove(const Errand *errand, Record record) const override;
};

} // namespace sw
