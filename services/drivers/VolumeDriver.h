#pragma once

#include "services/drivers/RestDriver.h"

namespace sw {

class VolumeDriver final : public RestDriver {
public:
    using RestDriver::RestDriver;

    Task<Result<RemoteObject>> update(const Errand *errand, RemoteObject object,
                                      Revision revision) const override;
    Task<Status> remove(const Errand *errand, Record record) const override;

private:
    Task<Result<RemoteObject>> grow(const Errand *errand, QString id, int size) const;
};

/// The volume once Cinder has stopped working on it, read at once if it has already.
Task<Found> restingVolume(const Errand *errand, QString id);
/// The IDs of the servers that Cinder says have the volume.
QStringList holdersOf(const RemoteObject &volume);

} // namespace sw
