#pragma once

#include "services/drivers/Errand.h"

/// Kinds whose objects live below another's path, such as a pool's members. Their IDs are "HOLDER/OWN".
namespace sw {

/// The path of the collection for "HOLDER", or of the object for "HOLDER/OWN".
QStringList heldPath(const Kind &kind, const QString &id);
RemoteObject decodeHeld(const Kind &kind, const QString &holder, QJsonObject json);

Task<Found> readHeld(const Errand *errand, const Kind *kind, QString id);
/// A holder that is gone holds nothing.
Task<Objects> listHeldBy(const Errand *errand, const Kind *kind, QString holder, Query query);
/// Of all the project's holders.
Task<Objects> listHeld(const Errand *errand, const Kind *kind, Query query);

} // namespace sw
