#pragma once

#include "model/plan/Plan.h"
#include "services/drivers/Errand.h"
#include "services/exchange/Reports.h"

namespace sw {

/// Compares a plan with the quotas that it takes from, and asks for no others. The plan gets a warning for
/// each that it exceeds, and where it fits only once it has freed something, that order.
Task<QList<QuotaUse>> checkQuotas(const Errand *errand, Plan *plan, const CloudView *cloud,
                                  const Answers *answers);

/// The errors that keep such a plan from being applied.
Diagnostics exceededQuotas(const QList<QuotaUse> &quotas);

} // namespace sw
