#pragma once

#include "model/diagnostics/Result.h"
#include "services/async/Clock.h"
#include "services/exchange/StackOptions.h"

namespace sw {

/// Something in a cloud that a file can name.
struct Offering {
    QString value;  ///< Its name, or its ID where the name is not unique.
    QString detail; ///< "2 vCPU · 4 GiB RAM · 40 GiB disk".

    bool operator==(const Offering &) const = default;
};

/// By subject. One that could not be read is left out.
using Offerings = QMap<QString, QList<Offering>>;

/// A catalog such as "image", "compute_zone" or "volume_zone", or a kind whose objects can be listed.
bool isOfferingSubject(const QString &subject);

/// Reads from `options.cloud` with one login. It touches no state, and fails only if it cannot log in.
Task<Result<Offerings>> readOfferings(StackOptions options, QStringList subjects, Clock *clock);

} // namespace sw
