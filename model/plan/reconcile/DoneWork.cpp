#include "model/plan/reconcile/DoneWork.h"

#include "model/Translation.h"
#include "model/plan/Memo.h"
#include "model/plan/machines/Installations.h"
#include "model/plan/machines/MachineWork.h"
#include "model/plan/machines/ProvisionSteps.h"

#include <algorithm>

namespace sw {
namespace {

/// What the steps captured is lost, but expressions must still find its names.
Value::Map blankResults(const Value::List &steps)
{
    Value::Map results;
    for (qsizetype index = 0; index < steps.size(); ++index)
        results[captureName(steps, index)] = Value();
    results.remove({});
    return results;
}

void takeAsDone(const PlannedObject &object, const Evaluation &evaluation, Reconciled &known)
{
    const Instance &instance = object.instance;
    Record record = recordAsDone(object, evaluation, known.state);
    record.fields.removeIf([](const Value::Map::iterator &field) { return !field->isKnown(); });
    if (record.kind == "random") {
        const QString &value = instance.lifecycle.adopt;
        record.attributes["value"] =
            record.fields.value("type") == "integer" ? Value(value.toDouble()) : value;
    }
    known.state.records[record.address] = record;
    known.cloud.objects[CloudView::keyOf(record)] = offCloudObject(record);
    if (!instance.owner.isEmpty() || record.kind == "host")
        return;
    known.diagnostics +=
        Diagnostic::note("adopted", Tr::tr("%1 is taken as done.").arg(instance.address),
                         Tr::tr("Nothing checks that, and nothing runs for it now."), instance.location);
    known.diagnostics.last().address = instance.address;
}

} // namespace

bool adoptDoneWork(const Plan &plan, Reconciled &known)
{
    QSet<QString> asked;
    QSet<QString> standing;
    for (const PlannedObject &object : plan.objects) {
        if (object.keepsObject())
            standing += object.instance.address;
        else if (object.action == Action::Create && object.instance.kind->offCloud
                 && !object.instance.lifecycle.adopt.isEmpty())
            asked += object.instance.address;
    }
    // Work on a machine that is yet to be built cannot have been done.
    const auto isDue = [&](const PlannedObject &object) {
        const Instance &instance = object.instance;
        return (asked.contains(instance.address) || asked.contains(instance.owner))
               && !known.state.records.contains(instance.address)
               && std::ranges::all_of(instance.machines + instance.parts,
                                      [&](const QString &address) { return standing.contains(address); });
    };
    bool tookAny = false;
    const PlannedObject *unfinished = nullptr;
    for (const PlannedObject &object : plan.objects) {
        if (asked.isEmpty() || !isDue(object))
            continue;
        if (Value(object.instance.fields).isKnown()) {
            takeAsDone(object, *plan.evaluation, known);
            tookAny = true;
        } else if (!unfinished && !object.instance.machines.isEmpty()) {
            unfinished = &object;
        }
    }
    // Steps that mention something new have run all the same.
    if (!tookAny && unfinished)
        takeAsDone(*unfinished, *plan.evaluation, known);
    return tookAny || unfinished;
}

Record recordAsDone(const PlannedObject &object, const Evaluation &evaluation, State &state)
{
    const Instance &instance = object.instance;
    Record record = recordFor(instance);
    record.id = Mark::randomId();
    record.pins = object.pins;
    Value::Map installations;
    for (const QString &address : instance.machines) {
        Record &machine = state.records[address];
        machine.memo[memo::loggedIn] = true;
        installations[machine.id] = machine.memo.value(memo::rebuildCount).asNumber();
    }
    if (!installations.isEmpty())
        record.memo[memo::installations] = installations;
    if (record.kind == "provision_run")
        record.attributes["results"] = blankResults(record.fields.value("steps").asList());
    else if (!installations.isEmpty())
        record.memo[memo::floatingAddresses] = floatingAddressesOf(instance, evaluation);
    return record;
}

} // namespace sw
