#pragma once

#include "services/drivers/RestDriver.h"
#include "services/drivers/ServerPower.h"

namespace sw {

/// Whether Nova refused only because the server is in the middle of something else.
bool isServerBusy(const ApiReply &reply);

class ServerDriver final : public RestDriver {
public:
    using RestDriver::RestDriver;

    Task<Status> prepare(const Errand *errand, Record wanted) const override;
    Task<Result<RemoteObject>> finish(const Errand *errand, RemoteObject object,
                                      Record wanted) const override;
    Task<Result<RemoteObject>> update(const Errand *errand, RemoteObject object,
                                      Revision revision) const override;
    Task<Status> remove(const Errand *errand, Record record) const override;

private:
    Task<ApiReply> post(const Errand *errand, QJsonObject object, Record wanted) const override;
    /// Waits for a build, rebuild or resize to end, and confirms the last.
    Task<Result<RemoteObject>> settle(const Errand *errand, QString id) const;
    Task<Status> relabel(ServerVisit *visit, QString id, QJsonObject body) const;
    Task<Status> replug(const Errand *errand, ServerVisit *visit, QString id, Revision revision) const;
    Task<Result<QStringList>> pluggedPorts(const Errand *errand, QString id) const;
    /// Resizes or rebuilds until the catalog field has its pinned value.
    Task<Status> act(const Errand *errand, ServerVisit *visit, RemoteObject server, Record wanted,
                     QString field, QString action) const;
};

} // namespace sw
