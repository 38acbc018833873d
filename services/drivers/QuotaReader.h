#pragma once

#include "services/drivers/Errand.h"

namespace sw {

struct QuotaReading {
    qint64 limit = 0;
    qint64 used = 0;
};

/// By the quota's name. One without a limit is left out.
using QuotaReadings = QMap<QString, QuotaReading>;

/// Always has a value. A service that refuses, or does not answer within seconds, gets a warning.
Task<Result<QuotaReadings>> readQuotas(const Errand *errand, QList<Service> services);

} // namespace sw
