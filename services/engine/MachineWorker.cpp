#include "services/engine/MachineWorker.h"

#include "model/Translation.h"
#include "model/plan/Memo.h"
#include "model/plan/Pins.h"
#include "model/plan/machines/Installations.h"
#include "model/plan/machines/MachineWork.h"
#include "model/plan/machines/ProvisionSteps.h"
#include "services/installers/Installation.h"
#include "services/machines/Provisioner.h"
#include "services/state/Journal.h"

namespace sw {
namespace {

QStringList united(QStringList addresses, const QStringList &more)
{
    addresses += more;
    addresses.removeDuplicates();
    return addresses;
}

QStringList otherSwarmManagers(const State &state, const Record &member, const Value::Map &applied)
{
    const Value swarm = member.fields.value("swarm", applied.value("swarm"));
    QStringList machines;
    for (const Record &other : swarm.isNull() ? QMap<QString, Record>() : state.records) {
        const Value theirs = other.fields.value("swarm");
        if (other.address != member.address && !other.attributes.isEmpty() && theirs["role"] == "manager"
            && theirs["name"] == swarm["name"])
            machines += other.fields.value("host").asString();
    }
    return machines;
}

QStringList addressesInUse(const State &state)
{
    QStringList addresses;
    for (const Record &record : state.records) {
        if (record.kind == "subnet" || isMachine(record))
            addresses += record.attributes.value(isMachine(record) ? "ip" : "cidr").asString();
    }
    return addresses;
}

Value::List stepsIn(const Record &run, bool removing)
{
    const Value steps = run.fields.value(removing ? "on_destroy" : "steps");
    Value::List marked;
    for (const Value &step : steps.asList())
        marked += step.withMarks(steps.marks());
    return marked;
}

/// A local step inherits these.
void learnCredentials(const QProcessEnvironment &environment, Redactor &redactor)
{
    for (const char *name : {"OS_PASSWORD", "OS_APPLICATION_CREDENTIAL_SECRET", "OS_TOKEN"})
        redactor.learn(environment.value(name), true);
}

Diagnostics atFailedStep(Diagnostics problems, const Instance &instance, const Record &run)
{
    if (const TemplateEntry *steps = instance.origin.block->body->entry("steps"))
        problems.first().location =
            steps->value->part(qsizetype(run.memo.value(memo::stepsDone).asNumber())).location;
    return problems;
}

} // namespace

MachineWorker::MachineWorker(const Plan *plan, Journal *journal, Redactor *redactor,
                             std::unique_ptr<Access> access)
    : m_journal(journal), m_redactor(redactor), m_access(std::move(access)), m_evaluation(plan->evaluation)
{
    for (const Removal &removal : plan->removals) {
        if (removal.record.kind == "server")
            m_leaving += removal.record.id;
    }
    for (const Record &record : plan->state.records)
        m_redactor->learn(record.memo);
    if (m_access)
        learnCredentials(m_access->surroundings().environment, *m_redactor);
}

Task<Result<RemoteObject>> MachineWorker::apply(const Errand *errand, const PlannedObject *object)
{
    const Instance &instance = object->instance;
    const Record before = m_journal->state().records.value(instance.address);
    RemoteObject result = offCloudObject(before);
    if (object->keepsObject() && before.ready && !startsOver(*object, before))
        co_return result;

    Record record = begin(*object);
    result = offCloudObject(record);
    if (instance.machines.isEmpty())
        co_return result;
    if (const Status stored = m_journal->store(record); !stored)
        co_return stored.diagnostics();
    const Value::Map applied = record.attributes.isEmpty() ? Value::Map() : record.fields;
    record.fields = recordFor(*object, result).fields;
    const Result<Value::Map> attributes = co_await work(errand, record, applied, false);
    if (!attributes)
        co_return atFailedStep(attributes.diagnostics(), instance,
                               m_journal->state().records.value(record.address));
    if (instance.owner.isEmpty()) {
        const Status noted = remember(
            record.address, {{memo::floatingAddresses, floatingAddressesOf(instance, *m_evaluation)}});
        if (!noted)
            co_return noted.diagnostics();
    }
    result.attributes = *attributes;
    co_return result;
}

Value::Map MachineWorker::installationsOf(const Instance &instance) const
{
    Value::Map installations;
    for (const QString &address : instance.machines) {
        const Record machine = m_journal->state().records.value(address);
        installations[machine.id] = machine.memo.value(memo::rebuildCount).asNumber();
    }
    return installations;
}

/// The plan had to reckon with what was unknown; by now that may have turned out to be the same.
/// Installers see to that themselves.
bool MachineWorker::startsOver(const PlannedObject &object, const Record &before) const
{
    const Instance &instance = object.instance;
    return !changesSince(before, instance).isEmpty()
           || (object.startsOver
               && (before.kind != "provision_run" || isAskedToRerun(instance, m_evaluation->inputs().rerun)
                   || before.memo.contains(memo::destroying)
                   || before.memo.value(memo::installations) != installationsOf(instance)));
}

/// The record that stands for the object while its work is under way.
Record MachineWorker::begin(const PlannedObject &object) const
{
    const Instance &instance = object.instance;
    const State &state = m_journal->state();
    const Record before = object.keepsObject() ? state.records.value(instance.address) : Record();
    Record record = recordFor(instance);
    record.id = before.id.isEmpty() ? Mark::randomId() : before.id;
    record.pins = object.pins;
    record.attributes = before.attributes;
    record.memo = before.memo;
    record.ready = false;
    record.dependencies = united(record.dependencies, before.dependencies);
    record.inferred = united(record.inferred, before.inferred);
    if (record.kind == "provision_run") {
        if (startsOver(object, before))
            record.memo.clear();
        else
            record.memo[memo::stepsDone] =
                int(stepToResumeAt(before, instance.fields.value("steps").asList()));
    } else if (!before.attributes.isEmpty()) {
        // Until the work is done, an installer must be able to tell what it is changing from.
        record.fields = before.fields;
    }
    record.memo[memo::installations] = installationsOf(instance);
    return record;
}

Task<Status> MachineWorker::remove(const Errand *errand, Record record)
{
    const bool isRun = record.kind == "provision_run";
    if (record.kind == "host" || record.kind == "provision" || (isRun && stepsIn(record, true).isEmpty()))
        co_return Done{};
    if (isRun && m_journal->hasLockedSecrets() && record.fields["on_destroy"].holdsSecret()) {
        co_return Diagnostic::error(
            "secrets-locked", Tr::tr("Its \"on_destroy\" steps hold a secret that is locked."),
            Tr::tr(
                "Unlock the keychain or set STACKWRIGHT_PASSPHRASE. To do without them, write \"on_destroy: []\"."));
    }
    if (isRun && !record.memo.contains(memo::destroying))
        record.memo.insert({{memo::destroying, true}, {memo::stepsDone, 0}, {memo::stepRunning, false}});
    if (isRun && !m_journal->hasLockedSecrets()) {
        if (Status noted = m_journal->store(record); !noted)
            co_return noted;
    }
    const Result<Value::Map> done = co_await work(errand, record, record.fields, true);
    Diagnostics problems = done.diagnostics();
    if (done || isCancellation(problems))
        co_return done ? Status(Done{}) : Status(problems);
    problems.last().hint +=
        '\n'
        + (isRun
               ? Tr::tr(
                     "These are the steps of the last apply. The resource's block can put others without expressions in their place, such as \"on_destroy: []\", or set \"keep: true\" for a destroy.")
               : Tr::tr("To leave the machine as it is, set \"keep: true\" on this resource and destroy."));
    co_return problems;
}

Task<Result<Value::Map>> MachineWorker::work(const Errand *errand, Record record, Value::Map applied,
                                             bool removing)
{
    if (isSimulated())
        co_return simulate(*errand, record, removing);
    errand->beginWaiting();
    Crew crew(&m_journal->state(), m_access.get(), errand, m_redactor, m_leaving);
    Result<Value::Map> attributes = Value::Map();
    if (record.kind == "provision_run") {
        attributes = co_await runSteps(errand, &crew, record, removing);
    } else {
        const bool isDocker = record.kind == "docker_host";
        Installation installation = installationFor(*errand, crew, record, removing);
        installation.applied = applied;
        installation.swarmManagers = otherSwarmManagers(m_journal->state(), record, applied);
        installation.addressesInUse = addressesInUse(m_journal->state());
        installation.remember = [&](const Value::Map &entries) {
            installation.memo.insert(entries);
            installation.memo.removeIf(
                [](const Value::Map::iterator &entry) { return entry->isNull() && !entry->holdsSecret(); });
            return remember(record.address, entries);
        };
        if (!removing)
            attributes = co_await (isDocker ? installDocker : installKubernetes)(&installation);
        else if (const Status removed = co_await (isDocker ? removeDocker : removeKubernetes)(&installation);
                 !removed)
            attributes = removed.diagnostics();
    }
    for (const Diagnostic &warning : crew.takeWarnings())
        m_warnings += warning;
    co_return attributes;
}

Task<Result<Value::Map>> MachineWorker::runSteps(const Errand *errand, Crew *crew, Record record,
                                                 bool removing)
{
    SshMachine *machine = machineFor(*crew, record.fields.value("host").asString(), removing);
    if (!machine && !removing)
        co_return Diagnostic::error("no-such-machine", Tr::tr("%1 is not there.").arg(record.label),
                                    Tr::tr("Plan again."));
    if (!machine) {
        warn(
            record,
            Diagnostic::note(
                "on-destroy-skipped",
                Tr::tr("%1 is gone or was never reached, so of its \"on_destroy\" steps only local ones ran.")
                    .arg(record.label),
                Tr::tr("Nothing is left to do on it.")));
    }
    const Result<Value::Map> captured = co_await provision(
        {.steps = stepsIn(record, removing),
         .id = record.id,
         .label = record.label,
         .machine = machine,
         .errand = errand,
         .redactor = m_redactor,
         .surroundings = m_access->surroundings(),
         .memo = record.memo,
         .remember = [&](const Value::Map &entries) { return remember(record.address, entries); },
         .warn = [&](const Diagnostic &warning) { warn(record, warning); }});
    co_return captured ? Result<Value::Map>(Value::Map{{"results", *captured}}) : captured;
}

/// There is nothing to take down on a machine that we never got into.
SshMachine *MachineWorker::machineFor(Crew &crew, const QString &id, bool removing) const
{
    const Record *record = machineWithId(m_journal->state(), id);
    return !record || (removing && !record->memo.contains(memo::loggedIn)) ? nullptr : crew.machine(id);
}

Installation MachineWorker::installationFor(const Errand &errand, Crew &crew, const Record &record,
                                            bool removing)
{
    return {.address = record.address,
            .name = record.pins.value(namePin).asString(),
            .fields = record.fields,
            .memo = record.memo,
            .machine = [this, &crew, removing](const QString &id) -> Machine * {
                return machineFor(crew, id, removing);
            },
            .conceal = [this](const QString &secret) { m_redactor->learn(secret, true); },
            .warn = [this, record](const Diagnostic &warning) { warn(record, warning); },
            .clock = errand.clock,
            .cancellation = errand.caller.cancellation};
}

Value::Map MachineWorker::simulate(const Errand &errand, const Record &record, bool removing) const
{
    Value::Map attributes;
    for (const Attribute &attribute : kindNamed(record.kind).attributes)
        attributes[attribute.key] = "";
    const Value::List steps = stepsIn(record, removing);
    Value::Map captured;
    QStringList lines;
    for (qsizetype index = 0; index < steps.size(); ++index) {
        lines += Tr::tr("not run: %1").arg(stepLabel(steps, index));
        if (const QString name = captureName(steps, index); !name.isEmpty())
            captured[name] = "";
    }
    if (attributes.contains("results"))
        attributes["results"] = captured;
    if (!lines.isEmpty() && errand.onOutput)
        errand.onOutput(record.label, lines);
    return attributes;
}

Status MachineWorker::remember(const QString &address, const Value::Map &entries)
{
    // Storing a record whose secrets are locked would lose them.
    return m_journal->hasLockedSecrets() ? Done{} : m_journal->remember(address, entries);
}

void MachineWorker::warn(const Record &record, Diagnostic warning)
{
    warning.address = record.shownAddress();
    warning.message = warning.address + ": " + warning.message;
    m_warnings += warning;
}

Diagnostics MachineWorker::takeWarnings()
{
    return tidied(std::exchange(m_warnings, {}) + (m_access ? m_access->takeWarnings() : Diagnostics()));
}

} // namespace sw
