#pragma once

#include "services/drivers/Driver.h"

namespace sw {

/// Its ID is SERVER/VOLUME. Nova is asked to attach and detach, but the volume's own status tells how far
/// that has come: Nova lists an attachment both before it works and after it is gone.
class AttachmentDriver final : public Driver {
public:
    using Driver::Driver;

    Task<Found> read(const Errand *errand, QString id) const override;
    Task<Objects> findMade(const Errand *errand, Record wanted, Mark mark) const override;
    Task<Status> prepare(const Errand *errand, Record wanted) const override;
    Task<Sent> create(const Errand *errand, Record wanted, Mark mark) const override;
    Task<Result<RemoteObject>> finish(const Errand *errand, RemoteObject object,
                                      Record wanted) const override;
    Task<Status> remove(const Errand *errand, Record record) const override;

private:
    RemoteObject attachmentOf(const RemoteObject &volume, const QString &id) const;
    Task<Status> awaitUnlisted(const Errand *errand, QString id) const;
};

} // namespace sw
