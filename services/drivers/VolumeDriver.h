#pragma once

#include "services/drivers/RestDriver.h"

namespace sw {

/// Among the pins of a volume that is to be made: the zone to try if it names none. It is no field, so that a
/// volume elsewhere is no difference.
inline const QString preferredZonePin = QStringLiteral("preferred_zone");

class VolumeDriver final : public RestDriver {
public:
    using RestDriver::RestDriver;

    Task<Objects> findMade(const Errand *errand, Record wanted, Mark mark) const override;
    Task<Status> prepare(const Errand *errand, Record wanted) const override;
    Task<Result<RemoteObject>> update(const Errand *errand, RemoteObject object,
                                      Revision revision) const override;
    Task<Status> remove(const Errand *errand, Record record) const override;

private:
    Task<ApiReply> post(const Errand *errand, QJsonObject object, Record wanted) const override;
    Task<Diagnostic> explainRefusal(const Errand *errand, QString id, Diagnostic problem) const;
    Task<Result<RemoteObject>> grow(const Errand *errand, QString id, int size) const;
};

/// Whether Cinder refused only because a volume is in the middle of something else.
bool isVolumeBusy(const ApiReply &reply);
/// The volume once Cinder has stopped working on it, read at once if it has already.
Task<Found> restingVolume(const Errand *errand, QString id);
/// The IDs of the servers that Cinder says have the volume.
QStringList holdersOf(const RemoteObject &volume);
/// The IDs of the volumes that Nova says the server has.
QStringList volumesOf(const RemoteObject &server);

} // namespace sw
