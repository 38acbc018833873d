#include "model/plan/Retirement.h"

#include "model/Translation.h"
#include "model/plan/steps/Steps.h"
#include "model/values/ValueText.h"

#include <algorithm>

namespace sw {
namespace {

constexpr QLatin1String retiredPrefix(" (retired ");

bool contendsWithPredecessor(const PlannedObject &object)
{
    const Record &old = *object.record;
    if (old.region != object.instance.lifecycle.region)
        return false;
    const QStringList held = claimsOf(old.kind, old.fields);
    return std::ranges::any_of(claimsOf(object.instance.kind->name, object.instance.fields),
                               [&](const QString &claim) { return held.contains(claim); });
}

/// A link or work on a machine has nothing to overlap with, and a broken object is not worth keeping
/// meanwhile.
bool canCreateFirst(const PlannedObject &object)
{
    const Kind &kind = *object.instance.kind;
    return object.action == Action::Replace && !kind.offCloud && !kind.isLink()
           && !kindNamed(object.record->kind).offCloud && object.live->health <= Health::Busy;
}

/// The servers with a port on a subnet that is replaced. The old port would hold up the subnet's delete, for
/// which the new port waits.
QSet<QString> ownersOnReplacedSubnets(const Plan &plan)
{
    QSet<QString> subnets;
    for (const PlannedObject &object : plan.objects) {
        if (object.action == Action::Replace && object.record->kind == "subnet"
            && object.instance.fields.value("network") == object.record->fields.value("network"))
            subnets.insert(object.record->id);
    }
    QSet<QString> owners;
    for (const PlannedObject &object : plan.objects) {
        if (object.live && !object.instance.owner.isEmpty()
            && std::ranges::any_of(object.live->supports,
                                   [&](const QString &id) { return subnets.contains(id); }))
            owners.insert(object.instance.owner);
    }
    return owners;
}

} // namespace

Record retired(Record record)
{
    record.address += retiredPrefix + Mark::stackDigest(record.id).left(8) + ')';
    if (record.owner.isEmpty())
        record.label = record.address;
    record.keep = false;
    return record;
}

QString unretiredAddress(const QString &address)
{
    return address.endsWith(')') ? address.left(address.lastIndexOf(retiredPrefix)) : address;
}

void reinstate(State &state, const CloudView &cloud)
{
    const auto isBroken = [&](const Record &record) {
        const RemoteObject *live = cloud.find(record);
        return !record.ready && live && live->health == Health::Failed;
    };
    const auto takeBack = [&](Record record, const QString &address) {
        state.records.remove(record.address);
        if (const auto successor = state.records.constFind(address); successor != state.records.cend()) {
            const Record unused = retired(*successor);
            state.records[unused.address] = unused;
        }
        record.address = address;
        if (record.owner.isEmpty())
            record.label = address;
        state.records[address] = record;
    };
    QList<Record> waiting;
    for (const Record &record : std::as_const(state.records)) {
        if (unretiredAddress(record.address) != record.address)
            waiting += record;
    }
    // Owners come before their parts, and of several predecessors the one that worked is wanted.
    std::ranges::stable_sort(
        waiting, {}, [](const Record &record) { return std::pair(!record.owner.isEmpty(), !record.ready); });
    for (const Record &record : std::as_const(waiting)) {
        const QString address = unretiredAddress(record.address);
        const bool isWanted =
            record.owner.isEmpty()
                ? !state.records.contains(address) || (isBroken(state.records[address]) && !isBroken(record))
                : displayText(Value(state.records.value(record.owner).fields)).contains(record.id);
        if (isWanted)
            takeBack(record, address);
    }
}

void chooseCreatingFirst(Plan &plan)
{
    QSet<QString> owners;
    QSet<QString> foundations;
    const QSet<QString> inTheWay = ownersOnReplacedSubnets(plan);
    for (auto object = plan.objects.rbegin(); object != plan.objects.rend(); ++object) {
        const Instance &instance = object->instance;
        if (!canCreateFirst(*object) || inTheWay.contains(instance.address)
            || inTheWay.contains(instance.owner))
            continue;
        // Servers may stand on an image, and a failed upload must leave them one to go back to.
        object->createsFirst =
            instance.lifecycle.createBeforeDestroy || instance.kind->name == "image"
            || owners.contains(instance.owner)
            || (foundations.contains(instance.address) && !contendsWithPredecessor(*object));
        if (!object->createsFirst)
            continue;
        owners.insert(instance.address);
        for (const QString &address : instance.dependencies + instance.inferred)
            foundations.insert(address);
    }
}

Diagnostics checkCreatingFirst(const Plan &plan)
{
    Diagnostics errors;
    for (const PlannedObject &object : plan.objects) {
        if (!object.createsFirst || !contendsWithPredecessor(object))
            continue;
        errors += Diagnostic::error(
            "cannot-create-first",
            Tr::tr(
                "The new %1 cannot be made while the old one exists: both would have the same name, port or address.")
                .arg(object.instance.shownAddress()),
            Tr::tr("Give the new one another, or remove \"create_before_destroy\"."),
            object.instance.location);
    }
    return errors;
}

} // namespace sw
