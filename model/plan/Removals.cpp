#include "model/plan/Removals.h"

#include "model/Translation.h"
#include "model/kinds/LocalKinds.h"
#include "model/plan/Balancers.h"
#include "model/plan/Diff.h"
#include "model/plan/Retirement.h"
#include "model/plan/machines/ProvisionSteps.h"

#include <algorithm>

namespace sw {
namespace {

QMap<QString, Record> orphansOf(const Plan &plan, const State &state)
{
    QMap<QString, Record> orphans = state.records;
    for (const PlannedObject &object : plan.objects) {
        if (!object.instance.lookup)
            orphans.remove(object.instance.address);
    }
    return orphans;
}

/// Equal for a record and an instance that may be the same object; empty where an address is an identity.
QString likeness(const Record &record)
{
    const Kind &kind = kindNamed(record.kind);
    if (!record.owner.isEmpty())
        return record.owner;
    const bool isToldByClaims = kind.stateless || (record.kind.startsWith("lb_") && kind.hooks.claims);
    return isToldByClaims ? kind.hooks.claims(record.fields).join(' ') : QString();
}

Diagnostic protectedError(const Record &record, const QString &why, const SourceLocation &location)
{
    Diagnostic error = Diagnostic::error(
        "protected",
        Tr::tr("%1 is protected, and this plan would destroy it or its data. %2").arg(record.address, why),
        Tr::tr("If that is meant, first apply the resource with \"protect: false\"."), location);
    error.address = record.address;
    return error;
}

/// What is kept takes its parts along, and those shorthands that need nothing that goes.
bool staysInCloud(const Record &record, const QMap<QString, Record> &orphans)
{
    const auto isKept = [&](const QString &address) {
        return orphans.contains(address) && orphans[address].keep;
    };
    if (!record.owner.isEmpty())
        return isKept(record.owner) || (record.keep && kindNamed(record.kind).offCloud);
    if (record.keep || record.parent.isEmpty())
        return record.keep;
    return isKept(record.parent) && std::ranges::all_of(record.dependencies, [&](const QString &address) {
               return !orphans.contains(address) || isKept(address);
           });
}

} // namespace

bool rehomeOrphans(const Plan &plan, Reconciled &known)
{
    QMultiHash<QString, Record> candidates;
    for (const Record &orphan : orphansOf(plan, known.state)) {
        if (const QString key = likeness(orphan);
            !key.isEmpty() && unretiredAddress(orphan.address) == orphan.address)
            candidates.insert(key, orphan);
    }
    bool moved = false;
    for (const PlannedObject &object : plan.objects) {
        if (object.action != Action::Create || candidates.isEmpty())
            continue;
        const Instance &instance = object.instance;
        const QString key = likeness(recordFor(instance));
        for (auto orphan = candidates.find(key); orphan != candidates.end() && orphan.key() == key;
             ++orphan) {
            if (orphan->kind != instance.kind->name || orphan->region != instance.lifecycle.region
                || diff(instance, {}, *orphan, *known.cloud.find(*orphan)).replaces)
                continue;
            Record record = known.state.records.take(orphan->address);
            record.address = instance.address;
            known.state.records[record.address] = record;
            candidates.erase(orphan);
            moved = true;
            break;
        }
    }
    return moved;
}

void planRemovals(Plan &plan, const Reconciled &known, const QList<RemoteObject> &lookedUp)
{
    for (const PlannedObject &object : std::as_const(plan.objects)) {
        if (object.action == Action::Replace) {
            plan.removals += {.record = *object.record, .reason = object.reason, .replaced = true};
            takeOverOnDestroy(plan.removals.last().record, object.instance);
        }
    }

    QMap<QString, Record> orphans = orphansOf(plan, known.state);
    for (Record &orphan : orphans) {
        // The file now refers to it as something that exists, so it must go on existing.
        if (std::ranges::any_of(lookedUp, [&](const RemoteObject &found) { return found.id == orphan.id; }))
            (orphan.owner.isEmpty() ? orphan.keep : orphan.borrowed) = true;
    }
    const QString reason = plan.mode == PlanMode::Destroy ? Tr::tr("The stack is being destroyed.")
                                                          : Tr::tr("It is no longer in the file.");
    for (const Record &orphan : std::as_const(orphans)) {
        if (orphan.borrowed || staysInCloud(orphan, orphans)) {
            plan.state.records.remove(orphan.address);
            if (orphan.keep && orphan.owner.isEmpty()) {
                plan.forgotten += orphan.address;
                plan.diagnostics += Diagnostic::note(
                    "kept",
                    isLocalKind(orphan.kind) ? Tr::tr("%1 is forgotten.").arg(orphan.address)
                    : kindNamed(orphan.kind).offCloud
                        ? Tr::tr("%1 is forgotten, and nothing is done on its machines.").arg(orphan.address)
                        : Tr::tr("%1 stays in the cloud as %2, and is forgotten.")
                              .arg(orphan.address, orphan.id),
                    Tr::tr("From then on it is yours to delete."));
                plan.diagnostics.last().address = orphan.address;
            }
        } else {
            const bool isRetired = unretiredAddress(orphan.address) != orphan.address;
            plan.removals +=
                {.record = orphan,
                 .reason = isRetired ? Tr::tr("An earlier run has made its successor.") : reason};
        }
    }
    plan.removals += known.twins;
    takeAlongWithBrokenBalancers(plan.removals, known.cloud);
}

Diagnostics checkProtection(const Plan &plan)
{
    Diagnostics errors;
    for (const PlannedObject &object : plan.objects) {
        if (object.record && (object.instance.lifecycle.protect || object.record->protect)
            && (object.action == Action::Replace || object.effect == Effect::DataLoss))
            errors += protectedError(*object.record, object.reason, object.instance.location);
    }
    for (const Removal &removal : plan.removals) {
        if (removal.record.protect && !removal.replaced && !removal.twin)
            errors += protectedError(removal.record, removal.reason, {});
    }
    return errors;
}

void takeLinksAlong(QList<Removal> &removals)
{
    QHash<QString, const Record *> going;
    bool worksOnMachines = false;
    for (const Removal &removal : removals) {
        going[removal.record.id] = &removal.record;
        worksOnMachines =
            worksOnMachines || (kindNamed(removal.record.kind).offCloud && !isLocalKind(removal.record.kind));
    }
    for (Removal &removal : removals) {
        const Record &link = removal.record;
        const auto goingAs = [&](const QString &field) {
            return going.value(link.fields.value(field).asString());
        };
        // Its server will go first, so the volume must not be one that has to go before anything.
        const Record *volume = goingAs("volume");
        const bool freesVolume = volume && volume->dependencies.isEmpty() && volume->inferred.isEmpty();
        // Steps may rely on all that stands behind a link, so with those the order stays whole.
        const bool goes = link.kind == "security_group_rule"
                          || (!worksOnMachines
                              && (link.kind == "floating_ip_association"
                                  || (link.kind == "volume_attachment" && freesVolume)));
        if (const Record *parent = goingAs(kindNamed(link.kind).parentField); parent && goes)
            removal.goesWith = parent->address;
    }
}

} // namespace sw
