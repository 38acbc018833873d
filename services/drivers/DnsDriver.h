#pragma once

#include "services/drivers/RestDriver.h"

namespace sw {

/// Zones and record sets. Designate has no envelopes, and short descriptions.
class DnsDriver final : public RestDriver {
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

private:
    bool isZone() const { return kind().holderField.isEmpty(); }
    ApiRequest requestAt(const QByteArray &method, const QString &id,
                         std::optional<QJsonObject> body = {}) const;
};

} // namespace sw
