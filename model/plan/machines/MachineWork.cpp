#include "model/plan/machines/MachineWork.h"

#include "model/Translation.h"
#include "model/diagnostics/Suggestion.h"
#include "model/plan/Diff.h"
#include "model/plan/Memo.h"
#include "model/plan/machines/ProvisionSteps.h"

#include <algorithm>

namespace sw {
namespace {

bool isNamedBy(const Instance &instance, const QString &address)
{
    return !instance.machines.isEmpty()
           && (address == instance.address || isWithin(instance.shownAddress(), address)
               || isWithin(withoutSubscripts(instance.shownAddress()), address));
}

Impact impactOf(const Field &field, const FieldChange &change)
{
    return field.judge ? field.judge(change.before, change.after, change.before)
                       : Impact{field.onChange, field.effect};
}

QString reasonToGoOn(const PlannedObject &object)
{
    const Record &record = *object.record;
    if (record.kind != "provision_run")
        return Tr::tr("An earlier run did not finish it; this one goes on from there.");
    const Value::List steps = object.instance.fields.value("steps").asList();
    const qsizetype next = stepToResumeAt(record, steps);
    if (next >= steps.size())
        return Tr::tr("An earlier run on %1 has no step left to do.").arg(record.label);
    return (record.memo.value(memo::stepRunning).asBool()
                ? Tr::tr("On %1, %2 was interrupted: outcome unknown. It runs again, then those after it.")
                : Tr::tr("On %1, it resumes at %2."))
        .arg(record.label, stepLabel(steps, next));
}

} // namespace

QList<FieldChange> changesSince(const Record &record, const Instance &instance)
{
    QList<FieldChange> changes;
    for (const Field &field : instance.kind->fields) {
        if (field.role == FieldRole::Local || field.perHost || instance.lifecycle.ignored.contains(field.key))
            continue;
        FieldChange change{field.key, record.fields.value(field.key), instance.fields.value(field.key)};
        const bool same = field.plurality == Plurality::Set ? satisfies(field, change.before, change.after)
                                                            : change.before == change.after;
        if (same && change.after.isKnown())
            continue;
        const Impact impact = impactOf(field, change);
        change.forcesReplacement = impact.onChange == OnChange::Replace;
        if (impact.onChange != OnChange::Ignore)
            changes += change;
    }
    return changes;
}

bool isAskedToRerun(const Instance &instance, const QStringList &rerun)
{
    return std::ranges::any_of(rerun, [&](const QString &address) { return isNamedBy(instance, address); });
}

RemoteObject offCloudObject(const Record &record)
{
    return {.kind = record.kind, .id = record.id, .attributes = record.attributes};
}

void MachineWork::note(const PlannedObject &object)
{
    const QString &kind = object.instance.kind->name;
    if (kind != "server" && kind != "host")
        return;
    const Record record = object.record.value_or(Record());
    m_machines[object.instance.address] = {record.id, record.memo.value(memo::rebuildCount),
                                           !object.keepsObject(), rebuilds(object)};
}

/// Whether a machine that the work was done on has had a new root disk since, or gets one now.
bool MachineWork::isFresh(const QString &machine, const Record &work) const
{
    const Machine known = m_machines.value(machine);
    const Value::Map installations = work.memo.value(memo::installations).asMap();
    return installations.contains(known.id)
           && (known.isNew || known.isRebuilt
               || installations[known.id].asNumber() != known.rebuildCount.asNumber());
}

QString MachineWork::reasonToReplace(const PlannedObject &object) const
{
    const Instance &instance = object.instance;
    const Record &record = *object.record;
    const QStringList controlPlane = instance.references.value("control_plane");
    if (!controlPlane.isEmpty() && record.memo.contains(memo::installations)
        && std::ranges::all_of(controlPlane, [&](const QString &machine) {
               return isFresh(machine, record)
                      || !record.memo[memo::installations].asMap().contains(m_machines.value(machine).id);
           }))
        return Tr::tr("None of its control plane is left, so it is built anew.");
    for (const FieldChange &change : object.changes) {
        if (change.forcesReplacement && change.path == "host")
            return Tr::tr("%1 is another machine now.").arg(instance.machines.value(0));
        if (change.forcesReplacement)
            return Tr::tr("\"%1\" cannot change in place.").arg(change.path);
    }
    return {};
}

QString MachineWork::reasonToStartOver(const PlannedObject &object) const
{
    const Instance &instance = object.instance;
    if (isAskedToRerun(instance, m_rerun))
        return Tr::tr("It was asked to run again.");
    for (const QString &machine : instance.machines) {
        if (isFresh(machine, *object.record))
            return Tr::tr("%1 may be a fresh system now.").arg(machine);
    }
    if (object.record->memo.contains(memo::destroying))
        return Tr::tr("An earlier run began to take it down.");
    return {};
}

void MachineWork::decide(PlannedObject &object)
{
    object.changes = changesSince(*object.record, object.instance);
    object.reason = reasonToReplace(object);
    if (!object.reason.isEmpty()) {
        object.action = Action::Replace;
        return;
    }
    for (const FieldChange &change : std::as_const(object.changes))
        object.effect =
            std::max(object.effect, impactOf(*object.instance.kind->field(change.path), change).effect);
    object.reason = reasonToStartOver(object);
    object.startsOver = !object.reason.isEmpty();
    if (object.reason.isEmpty() && !object.changes.isEmpty())
        object.reason = object.changes.first().path == "triggers"
                            ? Tr::tr("Its triggers change, so its steps run again.")
                            : Tr::tr("The file asks for something else now.");
    if (object.reason.isEmpty() && !object.record->ready)
        object.reason = reasonToGoOn(object);
    object.action = object.reason.isEmpty() ? Action::None : Action::Update;
    if (object.action == Action::None)
        noteEditedSteps(object);
}

void MachineWork::noteEditedSteps(const PlannedObject &object)
{
    const Instance &instance = object.instance;
    const Value steps = instance.fields.value("steps");
    if (!steps.isKnown() || steps == object.record->fields.value("steps")
        || instance.lifecycle.ignored.contains("steps"))
        return;
    Diagnostic note = Diagnostic::note(
        "steps-edited",
        Tr::tr("The steps of %1 are not those that ran. They do not run again by themselves.")
            .arg(instance.owner),
        Tr::tr("To run them, choose \"Run again\" in the studio, add --rerun '%1', or change \"triggers\".")
            .arg(instance.owner),
        instance.location);
    note.address = instance.owner;
    m_diagnostics += note;
}

Diagnostics checkReruns(const Plan &plan)
{
    Diagnostics errors;
    for (const QString &address : plan.evaluation->inputs().rerun) {
        if (std::ranges::any_of(plan.objects, [&](const PlannedObject &object) {
                return isNamedBy(object.instance, address);
            }))
            continue;
        QStringList known;
        for (const PlannedObject &object : plan.objects) {
            if (!object.instance.machines.isEmpty())
                known += object.instance.shownAddress();
        }
        known.removeDuplicates();
        errors +=
            Diagnostic::error("unknown-address", Tr::tr("%1 is nothing that can run again.").arg(address),
                              known.isEmpty() ? Tr::tr("Only a provision, a Docker host or a cluster can.")
                                              : suggestion(address, known));
    }
    return errors;
}

} // namespace sw
