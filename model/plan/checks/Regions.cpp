#include "model/plan/checks/Regions.h"

#include "model/Translation.h"

#include <algorithm>

namespace sw {

Diagnostics checkRegions(const Plan &plan, const Answers &answers)
{
    if (std::ranges::all_of(plan.objects, [](const PlannedObject &object) {
            return object.instance.lifecycle.region.isEmpty();
        }))
        return {};
    QHash<QString, QString> regions;
    Diagnostics errors;
    for (const PlannedObject &object : plan.objects) {
        const Instance &instance = object.instance;
        const QString own =
            instance.lifecycle.region.isEmpty() ? answers.ownRegion() : instance.lifecycle.region;
        if (instance.kind->offCloud || instance.kind->service == Service::Identity || own.isEmpty())
            continue;
        regions[instance.address] = own;
        for (const auto &[key, targets] : instance.references.asKeyValueRange()) {
            // A bastion may be anywhere.
            for (const QString &target : key == "ssh" ? QStringList() : targets) {
                if (const QString theirs = regions.value(target, own); theirs != own) {
                    errors += Diagnostic::error("other-region",
                                                Tr::tr("%1 is in %2, and cannot use %3, which is in %4.")
                                                    .arg(instance.shownAddress(), own, target, theirs),
                                                Tr::tr("Give both the same \"region\"."), instance.location);
                }
            }
        }
    }
    return errors;
}

} // namespace sw
