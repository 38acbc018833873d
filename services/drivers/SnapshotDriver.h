#pragma once

#include "services/drivers/RestDriver.h"

namespace sw {

/// Takes snapshots of attached volumes too. While one is there, Cinder refuses to delete its volume.
class SnapshotDriver final : public RestDriver {
public:
    using RestDriver::RestDriver;

    Task<Status> prepare(const Errand *errand, Record wanted) const override;
    Task<Result<RemoteObject>> update(const Errand *errand, RemoteObject object,
                                      Revision revision) const override;
    Task<Status> remove(const Errand *errand, Record record) const override;

private:
    Task<ApiReply> post(const Errand *errand, QJsonObject object, Record wanted) const override;
};

} // namespace sw
