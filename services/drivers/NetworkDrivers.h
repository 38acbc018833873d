#pragma once

#include "services/drivers/RestDriver.h"

namespace sw {

/// Neutron's plain kinds: tags need a request of their own, and a blocked delete names what blocks it.
class NeutronDriver final : public RestDriver {
public:
    using RestDriver::RestDriver;

    Task<Sent> create(const Errand *errand, Record wanted, Mark mark) const override;
    Task<Result<RemoteObject>> finish(const Errand *errand, RemoteObject object,
                                      Record wanted) const override;
    Task<Result<RemoteObject>> update(const Errand *errand, RemoteObject object,
                                      Revision revision) const override;
    Task<Status> remove(const Errand *errand, Record record) const override;

private:
    Task<ApiReply> post(const Errand *errand, QJsonObject object, Record wanted) const override;
    Task<Status> checkNoSubnetsLeft(const Errand *errand, Record record) const;
    Task<Diagnostic> explainBlocked(const Errand *errand, Record record, Diagnostic problem) const;
};

/// Its ID is ROUTER/subnet_id/ID or ROUTER/port_id/ID.
class RouterInterfaceDriver final : public Driver {
public:
    using Driver::Driver;

    Task<Found> read(const Errand *errand, QString id) const override;
    Task<Objects> findMade(const Errand *errand, Record wanted, Mark mark) const override;
    Task<Sent> create(const Errand *errand, Record wanted, Mark mark) const override;
    Task<Status> remove(const Errand *errand, Record record) const override;
};

/// Its ID is FLOATING_IP/PORT.
class AssociationDriver final : public Driver {
public:
    using Driver::Driver;

    Task<Found> read(const Errand *errand, QString id) const override;
    Task<Objects> findMade(const Errand *errand, Record wanted, Mark mark) const override;
    Task<Status> prepare(const Errand *errand, Record wanted) const override;
    Task<Sent> create(const Errand *errand, Record wanted, Mark mark) const override;
    Task<Status> remove(const Errand *errand, Record record) const override;
};

} // namespace sw
