#pragma once

#include "services/drivers/RestDriver.h"

namespace sw {

/// The ID follows from the mark, so Glance itself refuses a second create. The data is sent after the ID has
/// been stored, and again by a later run if this one is stopped.
class ImageDriver final : public RestDriver {
public:
    using RestDriver::RestDriver;

    Task<Objects> list(const Errand *errand) const override;
    Task<Objects> findMade(const Errand *errand, Record wanted, Mark mark) const override;
    Task<Sent> create(const Errand *errand, Record wanted, Mark mark) const override;
    Task<Result<RemoteObject>> finish(const Errand *errand, RemoteObject object,
                                      Record wanted) const override;
    Task<Result<RemoteObject>> update(const Errand *errand, RemoteObject object,
                                      Revision revision) const override;

private:
    Task<ApiReply> upload(const Errand *errand, QString id, QString path) const;
};

} // namespace sw
