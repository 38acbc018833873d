#pragma once

#include "services/sandbox/core/Cloud.h"

namespace sw::simulation {

struct AttachOptions {
    bool isRoot = false;
    bool goesWithServer = false;
};

/// Reserves the volume and returns the attachment, which is finished later.
QJsonObject attachVolume(Cloud &cloud, const QJsonObject &server, const QJsonObject &volume,
                         AttachOptions options);
/// Frees a deleted or failed server's volumes at once, with no detaching.
void releaseVolumes(Cloud &cloud, const QString &server);
/// What an attachment is stored under: its volume's ID, and for a multiattach volume "/" and its server's
/// too.
QString attachmentKey(const QJsonObject &volume, const QString &server);
/// The volumes of a shelved server are only reserved for it.
void parkVolumes(Cloud &cloud, const QString &server, bool parked);

} // namespace sw::simulation
