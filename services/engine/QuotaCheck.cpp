#include "services/engine/QuotaCheck.h"

#include "model/Translation.h"
#include "model/plan/steps/Demand.h"
#include "services/drivers/QuotaReader.h"

namespace sw {

Task<QList<QuotaUse>> checkQuotas(const Errand *errand, Plan *plan, const CloudView *cloud,
                                  const Answers *answers)
{
    QList<QuotaUse> uses;
    if (!errand->cloud || hasErrors(plan->diagnostics))
        co_return uses;
    const QList<Demand> demands = demandsOf(*plan, *cloud, *answers);
    QList<Service> services;
    for (const Demand &demand : demands) {
        if (!services.contains(demand.quota->service))
            services += demand.quota->service;
    }
    if (services.isEmpty())
        co_return uses;
    errand->report(Tr::tr("Reading the quotas"));
    const Result<QuotaReadings> readings = co_await readQuotas(errand, services);
    if (errand->caller.cancellation.isRequested()) {
        plan->diagnostics = {cancelled()};
        co_return uses;
    }
    for (const Demand &demand : demands) {
        const auto reading = readings->constFind(demand.quota->name);
        if (reading == readings->cend())
            continue;
        uses += {demand.quota->name, demand.quota->title, reading->limit, reading->used,
                 demand.taken - demand.freed};
        if (reading->used + demand.taken > reading->limit && !demand.order.freeing.isEmpty())
            plan->roomOrders += demand.order;
    }
    for (Diagnostic problem : readings.diagnostics() + exceededQuotas(uses)) {
        problem.severity = Severity::Warning;
        plan->diagnostics += problem;
    }
    co_return uses;
}

Diagnostics exceededQuotas(const QList<QuotaUse> &quotas)
{
    Diagnostics errors;
    for (const QuotaUse &quota : quotas) {
        if (quota.fits())
            continue;
        errors += Diagnostic::error(
            "quota-exceeded",
            Tr::tr("%1: this plan would take the project from %2 to %3, but its quota is %4.")
                .arg(quota.title)
                .arg(quota.used)
                .arg(quota.used + quota.needed)
                .arg(quota.limit),
            Tr::tr(
                "Apply changes nothing until it fits. Ask for less, delete something, or have the quota \"%1\" raised; then plan again.")
                .arg(quota.name));
    }
    return errors;
}

} // namespace sw
