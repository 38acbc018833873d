#include "services/engine/MachinePlanning.h"

#include "model/plan/Memo.h"
#include "services/ssh/Keys.h"

#include <QSet>

#include <algorithm>

namespace sw {
namespace {

/// The machines as they will be, as far as logging in goes.
State foreseen(const Plan &plan)
{
    State state = plan.state;
    QSet<QString> generated;
    for (const PlannedObject &object : plan.objects) {
        if (generatesKey(object.instance))
            generated += object.instance.address;
        Record record = recordFor(object.instance);
        if (!isMachine(record))
            continue;
        if (object.keepsObject() && object.record)
            record.memo = object.record->memo;
        else if (generated.contains(object.instance.references.value("keypair").value(0)))
            record.memo[memo::privateKey] = "to be generated";
        state.records[record.address] = record;
    }
    return state;
}

QSet<QString> machinesWorkedOn(const Plan &plan)
{
    QSet<QString> machines;
    for (const PlannedObject &object : plan.objects) {
        for (const QString &machine :
             object.action == Action::None ? QStringList() : object.instance.machines)
            machines += machine;
    }
    for (const Removal &removal : plan.removals) {
        const Record &work = removal.record;
        const Value::Map installations = work.memo.value(memo::installations).asMap();
        for (const QString &id : installations.keys()) {
            const Record *machine = machineWithId(plan.state, id);
            if (machine
                && (work.kind == "provision_run" ? work.fields.contains("on_destroy")
                                                 : machine->kind == "host" || plan.mode == PlanMode::Apply))
                machines += machine->address;
        }
    }
    return machines;
}

bool mayCaptureSecret(const Instance &instance, bool hasSecretVariables)
{
    const Value::List steps = instance.fields.value("steps").asList();
    return std::ranges::any_of(steps, [&](const Value &step) {
        return !step["capture"].isNull() && (hasSecretVariables || !step["sensitive"].isNull());
    });
}

} // namespace

Task<Result<QStringList>> lockedKeysFor(const Plan *plan, Surroundings surroundings,
                                        std::shared_ptr<KeyPassphrases> passphrases)
{
    const QSet<QString> machines = machinesWorkedOn(*plan);
    if (machines.isEmpty())
        co_return QStringList();
    const State state = foreseen(*plan);
    QList<Hop> hops;
    Diagnostics warnings;
    for (const QString &machine : machines) {
        const auto legs = legsTo(state, machine, surroundings);
        warnings += legs.diagnostics();
        for (const Leg &leg : legs ? *legs : QList<Leg>())
            hops += leg.hop;
    }
    const Result<QStringList> locked = co_await lockedKeys(hops, std::move(passphrases));
    warnings += locked.diagnostics();
    for (Diagnostic &warning : warnings)
        warning.severity = std::max(warning.severity, Severity::Warning);
    co_return Result<QStringList>(locked ? *locked : QStringList(), tidied(warnings));
}

bool makesSecrets(const Plan &plan)
{
    const bool hasSecretVariables =
        plan.evaluation && Value(plan.evaluation->inputs().variables).holdsSecret();
    return std::ranges::any_of(plan.objects, [&](const PlannedObject &object) {
        return object.action != Action::None
               && (plan.evaluation->value(object.instance.address).holdsSecret()
                   || mayCaptureSecret(object.instance, hasSecretVariables));
    });
}

} // namespace sw
