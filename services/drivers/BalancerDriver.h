#pragma once

#include "services/drivers/RestDriver.h"

namespace sw {

/// A load balancer and all that is on it. Octavia refuses every change while another is pending on the same
/// balancer, so changes take turns.
class BalancerDriver final : public RestDriver {
public:
    using RestDriver::RestDriver;

    Task<Objects> list(const Errand *errand) const override;
    Task<Objects> findMade(const Errand *errand, Record wanted, Mark mark) const override;
    Task<Sent> create(const Errand *errand, Record wanted, Mark mark) const override;
    Task<Result<RemoteObject>> finish(const Errand *errand, RemoteObject object,
                                      Record wanted) const override;
    Task<Result<RemoteObject>> update(const Errand *errand, RemoteObject object,
                                      Revision revision) const override;
    Task<Status> remove(const Errand *errand, Record record) const override;

protected:
    Task<ApiReply> post(const Errand *errand, QJsonObject object, Record wanted) const override;

private:
    ApiRequest requestAt(const QByteArray &method, const QString &id,
                         std::optional<QJsonObject> inner = {}) const;
    /// Sends a change when the balancer that the record's object is on can take it.
    Task<ApiReply> change(const Errand *errand, Record record, ApiRequest request) const;
};

} // namespace sw
