#include "services/engine/NeededServices.h"

#include "model/Translation.h"

#include <set>

namespace sw {
namespace {

/// Its own, and those of all that it names.
QList<Service> servicesFor(const Kind &kind, const Value::Map &fields)
{
    if (kind.offCloud)
        return {};
    QList<Service> services{kind.service};
    for (const Field &field : kind.fields) {
        if (!field.target.isEmpty() && fields.contains(field.key))
            services += kindNamed(field.target).service;
    }
    return services;
}

} // namespace

QList<Service> servicesNeededBy(const Plan &plan)
{
    std::set<Service> needed;
    const auto add = [&](const Kind &kind, const Value::Map &fields) {
        for (const Service service : servicesFor(kind, fields))
            needed.insert(service);
    };
    for (const PlannedObject &object : plan.objects)
        add(*object.instance.kind, object.instance.fields);
    for (const Removal &removal : plan.removals)
        add(kindNamed(removal.record.kind), removal.record.fields);
    return {needed.begin(), needed.end()};
}

Task<Diagnostics> missingServices(const Errand *errand, const Plan *offline)
{
    Diagnostics errors;
    std::set<std::pair<QString, Service>> checked;
    for (const PlannedObject &object : offline->objects) {
        const Instance &instance = object.instance;
        const QString &region = instance.lifecycle.region;
        for (const Service service : servicesFor(*instance.kind, instance.fields)) {
            if (!errand->cloud || !checked.insert({region, service}).second)
                continue;
            const Result<int> offered =
                co_await errand->cloud->inRegion(region)->microversion(service, errand->caller);
            if (offered)
                continue;
            Diagnostic problem = offered.diagnostics().first();
            if (problem.code != "service-not-found" && problem.code != "region-not-found")
                co_return offered.diagnostics();
            problem.message = Tr::tr("%1, which %2 needs.").arg(problem.message, instance.shownAddress());
            problem.hint =
                Tr::tr("Remove the resource, or switch it off here with \"enabled\".") + '\n' + problem.hint;
            problem.location = instance.location;
            problem.address = instance.shownAddress();
            errors += problem;
        }
    }
    co_return errors;
}

} // namespace sw
