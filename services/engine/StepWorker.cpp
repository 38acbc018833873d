#include "services/engine/StepWorker.h"

#include "model/Translation.h"
#include "model/instances/Expander.h"
#include "model/instances/NamedValues.h"
#include "model/kinds/LocalKinds.h"
#include "model/plan/Diff.h"
#include "model/plan/Memo.h"
#include "model/plan/Pins.h"
#include "model/plan/Retirement.h"
#include "model/plan/machines/ProvisionSteps.h"
#include "services/async/Wakeup.h"
#include "services/drivers/DeferredDelete.h"
#include "services/drivers/Lookups.h"
#include "services/drivers/VolumeDriver.h"
#include "services/engine/Creation.h"
#include "services/engine/MachineWorker.h"
#include "services/engine/Marking.h"
#include "services/local/LocalWork.h"
#include "services/ssh/Keys.h"

#include <QRandomGenerator>

#include <algorithm>
#include <span>

namespace sw {
namespace {

bool isResolved(const Instance &instance)
{
    return Value(instance.fields).isKnown() && Value(instance.derived).isKnown()
           && (!instance.lookup || instance.lookup->query.isKnown());
}

/// Those of the planned changes that are still needed now that all values are known.
Result<Value::Map> changesToSend(const PlannedObject &object, const RemoteObject &live)
{
    Value::Map changed;
    for (const FieldChange &change : diff(object.instance, object.pins, *object.record, live).changes) {
        if (std::ranges::find(object.changes, change.path, &FieldChange::path) == object.changes.end())
            continue;
        if (change.forcesReplacement) {
            return Diagnostic::error(
                "beyond-plan",
                Tr::tr("\"%1\" turns out to need a replacement, which the plan did not include.")
                    .arg(change.path),
                Tr::tr("It was left as it is. Plan again to review that."));
        }
        changed[change.path] = change.after;
    }
    return changed;
}

/// A new root disk has new host keys, and none of what was done on the old one.
void noteRebuild(Value::Map &server)
{
    server[memo::rebuildCount] = server.value(memo::rebuildCount).asNumber() + 1;
    if (server.contains(memo::hostKeys))
        server[memo::formerHostKeys] = server.take(memo::hostKeys);
    server.remove(memo::loggedIn);
}

/// The key of a request that may yet land, or of a pair that has gone while its servers still trust it.
Value::Map earlierKey(const State &state, const Record &keypair)
{
    const Value name = keypair.fields.value("name");
    for (const Intent &intent : state.intents) {
        if (intent.record.kind == keypair.kind && intent.record.fields.value("name") == name
            && intent.record.memo.contains(memo::privateKey))
            return intent.record.memo;
    }
    for (const Record &server : state.records) {
        if (server.fields.value("keypair") == name && server.memo.contains(memo::privateKey))
            return {{memo::privateKey, server.memo[memo::privateKey]},
                    {memo::publicKey, server.memo[memo::publicKey]}};
    }
    return {};
}

/// Those whose objects would stand on the one at this address.
QList<Intent> intentsOn(const State &state, const QString &address)
{
    QList<Intent> intents = state.intents;
    intents.removeIf([&](const Intent &intent) {
        return !intent.record.dependencies.contains(address) && !intent.record.inferred.contains(address);
    });
    return intents;
}

/// That of an earlier request that may yet land, so that it is right whichever request makes the object.
Value secretFor(const State &state, const Record &wanted, const QString &key)
{
    for (const Intent &intent : state.intents) {
        if (!intent.settled && intent.record.address == wanted.address && intent.record.memo.contains(key))
            return intent.record.memo[key];
    }
    std::array<quint32, 12> bits{};
    QRandomGenerator::system()->generate(bits.begin(), bits.end());
    const QByteArray bytes = QByteArrayView(std::as_bytes(std::span(bits)).data(), sizeof bits).toByteArray();
    return Value(QString::fromLatin1(bytes.toBase64(QByteArray::Base64UrlEncoding))).asSensitive();
}

/// Nova may be set to attach only within a zone (cross_az_attach), and does not tell.
QString zoneOfOwner(const Plan &plan, const Instance &part)
{
    const auto owner = std::ranges::find_if(
        plan.objects, [&](const PlannedObject &object) { return object.instance.address == part.owner; });
    // An administrator may name a host after the zone.
    return owner == plan.objects.end()
               ? QString()
               : owner->instance.fields.value("availability_zone").asString().section(':', 0, 0);
}

/// Whether a deleted server must let go of volumes, or of ports that stay. If not, a cloud that defers
/// deletes may keep it for whoever wants it back.
bool holdsWhatIsNeeded(const Plan &plan, const Record &server)
{
    Value::List staying = server.fields.value("ports").asList();
    for (const Removal &removal : plan.removals) {
        if (removal.record.kind == "volume_attachment" && removal.goesWith == server.address)
            return true;
        if (removal.record.kind == "port")
            staying.removeAll(Value(removal.record.id));
    }
    return !staying.isEmpty() || server.fields.contains("root_volume");
}

} // namespace

Task<Status> StepWorker::perform(const Errand *errand, Step step)
{
    if (step.subject < 0)
        co_return Done{};
    if (step.work == Step::Work::Delete)
        co_return co_await remove(errand, m_plan->removals[step.subject]);
    if (Status done = co_await carryOut(errand, step); !done)
        co_return done;
    co_return Status(Done{},
                     co_await markAdopted(errand, m_journal, m_plan->objects[step.subject].instance.address));
}

Task<Status> StepWorker::carryOut(const Errand *errand, Step step)
{
    PlannedObject *object = &m_plan->objects[step.subject];
    const QStringList shownLocalSteps = localStepsOf(object->instance);
    if (Status resolved = co_await resolve(errand, object); !resolved)
        co_return resolved;
    if (step.changesCloud() && localStepsOf(object->instance) != shownLocalSteps) {
        co_return Diagnostic::error(
            "beyond-plan", Tr::tr("A step turns out to be a local command, which the plan did not show."),
            Tr::tr("Nothing was run. Plan again to review it."));
    }
    if (step.work == Step::Work::Keep)
        co_return keep(*object);
    if (isLocalKind(object->instance.kind->name)) {
        const Result<RemoteObject> done = applyLocal(*m_plan, *m_journal, *object);
        if (done)
            m_redactor->learn(done->attributes);
        co_return done ? publish(*object, *done) : Status(done.diagnostics());
    }
    if (object->instance.kind->offCloud) {
        const Result<RemoteObject> done = co_await m_machines->apply(errand, object);
        const Value address =
            m_journal->state().records.value(object->instance.address).fields.value("address");
        const bool isAnotherHost =
            object->keepsObject() && address != object->instance.fields.value("address");
        co_return done ? publish(*object, *done, isAnotherHost) : Status(done.diagnostics());
    }
    co_return co_await (step.work == Step::Work::Create ? create(errand, object) : update(errand, object));
}

Task<Status> StepWorker::resolve(const Errand *errand, PlannedObject *object)
{
    Instance &instance = object->instance;
    Evaluation &evaluation = *m_plan->evaluation;
    if (isResolved(instance))
        co_return Done{};
    for (;;) {
        // A broken local matters only to those who use it.
        Diagnostics ofLocals;
        Diagnostics problems;
        evaluation.budget() = {};
        NamedValues(evaluation, *m_answers, ofLocals).refresh();
        Expander(evaluation, *m_answers, problems).refresh(instance);
        m_redactor->learn(instance.fields);
        if (instance.lookup)
            evaluation.setValue(
                instance.address,
                FieldReader(evaluation, *m_answers, problems).find(*instance.lookup, instance.location));
        object->pins =
            pinCatalogFields(instance, object->keepsObject() && object->record ? &*object->record : nullptr,
                             *m_answers, problems);
        if (m_answers->hasQuestions()) {
            if (Status answered = co_await answerQuestions(errand, m_answers); !answered)
                co_return answered;
            continue;
        }
        problems.removeIf([](const Diagnostic &problem) { return problem.severity != Severity::Error; });
        if (problems.isEmpty() && !isResolved(instance)) {
            problems = ofLocals;
            problems +=
                Diagnostic::error("still-unknown", Tr::tr("Some of its values could not be worked out."),
                                  Tr::tr("Mend what is reported with this, and plan again."));
        }
        co_return problems.isEmpty() ? Status(Done{}) : Status(problems);
    }
}

Status StepWorker::keep(const PlannedObject &object)
{
    return object.instance.lookup ? Done{} : publish(object, *object.live);
}

Status StepWorker::publish(const PlannedObject &object, const RemoteObject &live, bool rebuilt)
{
    const Record stored = m_journal->state().records.value(object.instance.address);
    Record record = recordFor(object, live, stored.memo);
    if (rebuilt
        || (record.kind == "server" && record.pins.value("image")["id"] != stored.pins.value("image")["id"]))
        noteRebuild(record.memo);
    // The record keeps the steps that ran, whatever the file says by now.
    if (record.kind == "provision_run" && record.fields.value("steps") != stored.fields.value("steps"))
        record.fields["steps"] = stored.fields.value("steps");
    record.token = stored.token;
    record.borrowed = stored.borrowed;
    m_plan->evaluation->setValue(record.address, record.attributes);
    return m_journal->store(record);
}

/// On a routed network, a port gets its address only once its server has a host.
Task<Status> StepWorker::learnLateAddresses(const Errand *errand, PlannedObject *server)
{
    Evaluation &evaluation = *m_plan->evaluation;
    bool learnt = false;
    for (const QString &address : server->instance.references.value("ports")) {
        const Value known = evaluation.value(address);
        if (!known["ip"].isNull())
            continue;
        const Found port = co_await driverFor("port").read(errand, known["id"].asString());
        if (!port)
            co_return port.diagnostics();
        if (!*port || (*port)->attributes.value("ip").isNull())
            continue;
        Value::Map attributes = known.asMap();
        for (const char *key : {"ip", "ipv4", "ipv6", "fixed_ips"})
            attributes[key] = (*port)->attributes.value(key);
        evaluation.setValue(address, attributes);
        learnt = true;
        if (Record record = m_journal->state().records.value(address); !record.id.isEmpty()) {
            record.attributes = attributes;
            if (Status stored = m_journal->store(record); !stored)
                co_return stored;
        }
    }
    if (learnt) {
        // Its fields are known, so whatever there is to say of them has been said.
        Diagnostics repeated;
        evaluation.budget() = {};
        Expander(evaluation, *m_answers, repeated).refresh(server->instance);
    }
    co_return Done{};
}

Task<Status> StepWorker::conclude(const Errand *errand, PlannedObject *object, Result<RemoteObject> live,
                                  bool rebuilt)
{
    if (!live)
        co_return live.diagnostics();
    if (object->instance.kind->name == "server") {
        if (Status learnt = co_await learnLateAddresses(errand, object); !learnt)
            co_return learnt;
    }
    co_return publish(*object, *live, rebuilt);
}

Task<Status> StepWorker::create(const Errand *errand, PlannedObject *object)
{
    Record wanted = recordFor(object->instance);
    wanted.pins = object->pins;
    if (wanted.kind == "volume" && !wanted.owner.isEmpty())
        wanted.pins[preferredZonePin] = zoneOfOwner(*m_plan, object->instance);
    if (Status keyed = giveKey(wanted, object->instance); !keyed)
        co_return keyed;
    if (object->createsFirst) {
        if (Status madeWay = m_journal->retire(wanted.address); !madeWay)
            co_return madeWay;
    }
    Result<RemoteObject> made = co_await createInTurn(errand, wanted);
    if (made)
        made = co_await driverFor(wanted.kind).finish(errand, *made, wanted);
    if (!made && made.diagnostics().first().code == "server-failed") {
        if (const auto twin = co_await takeSurvivingTwin(errand, m_journal, wanted.address))
            made = co_await driverFor(wanted.kind).finish(errand, *twin, wanted);
    }
    co_return co_await conclude(errand, object, made);
}

/// The key goes into the intent, so it is encrypted on disk before its public half is sent.
Status StepWorker::giveKey(Record &wanted, const Instance &instance)
{
    const State &state = m_journal->state();
    if (wanted.kind == "server")
        wanted.memo = state.records.value(instance.references.value("keypair").value(0)).memo;
    for (const Attribute &attribute : instance.kind->attributes) {
        if (attribute.generated)
            m_redactor->learn(wanted.memo[attribute.key] = secretFor(state, wanted, attribute.key));
    }
    if (!generatesKey(instance))
        return Done{};
    wanted.memo = earlierKey(state, wanted);
    if (wanted.memo.isEmpty()) {
        const Result<GeneratedKey> key = generateKey();
        if (!key)
            return key.diagnostics();
        wanted.memo = {{memo::privateKey, Value(QString::fromLatin1(key->privateKey)).asSensitive()},
                       {memo::publicKey, key->publicKey.toString()}};
    }
    wanted.fields["public_key"] = wanted.memo[memo::publicKey];
    m_redactor->learn(wanted.memo);
    return Done{};
}

/// Creates with the same claim take turns: sent together, Neutron would accept two equal rules, and two
/// server groups of one name could not be told apart.
Task<Result<RemoteObject>> StepWorker::createInTurn(const Errand *errand, Record wanted)
{
    const Gate done;
    QList<Gate> ahead;
    for (const QString &claim : claimsOf(wanted.kind, wanted.fields)) {
        if (m_lastInLine.contains(claim))
            ahead += m_lastInLine[claim];
        m_lastInLine[claim] = done;
    }
    for (const Gate &gate : std::as_const(ahead)) {
        Wakeup wakeup;
        gate.notify(&wakeup);
        co_await wakeup;
    }
    Result<RemoteObject> made = co_await createOnce(errand, m_journal, wanted);
    done.open();
    co_return made;
}

Task<Status> StepWorker::update(const Errand *errand, PlannedObject *object)
{
    const Driver &driver = driverFor(object->record->kind);
    Record applied = *object->record;
    Result<RemoteObject> live = *object->live;
    if (!applied.ready) {
        live = co_await driver.finish(errand, *live, applied);
    } else if (const Found fresh = co_await driver.read(errand, applied.id); !fresh || *fresh) {
        // Others' metadata and tags are sent back with ours, so they must be those of now and not of the
        // plan.
        live = fresh ? Result<RemoteObject>(**fresh) : Result<RemoteObject>(fresh.diagnostics());
    }
    if (!live)
        co_return live.diagnostics();
    if (object->live->attributes.contains("ports"))
        live->attributes["ports"] = object->live->attributes["ports"];
    const Result<Value::Map> changed = changesToSend(*object, *live);
    if (!changed)
        co_return changed.diagnostics();
    if (changed->isEmpty())
        co_return co_await conclude(errand, object, live);

    // So that the next run confirms a resize that this one is stopped in.
    applied.ready = !driver.kind().hasStatus || object->effect == Effect::None;
    if (Status noted = m_journal->store(applied); !noted)
        co_return noted;
    live = co_await driver.update(
        errand, *live, {applied, recordFor(*object, *live), *changed, m_journal->markFor(applied)});
    co_return co_await conclude(errand, object, live, changed->contains("image"));
}

Task<Status> StepWorker::remove(const Errand *errand, Removal removal)
{
    // An object whose successor was made first has been moved aside.
    const bool madeWay = m_journal->state().records.contains(retired(removal.record).address);
    const Record record = madeWay ? retired(removal.record) : removal.record;
    const Kind &kind = kindNamed(record.kind);
    if (!removal.goesWith.isEmpty())
        co_return removal.twin ? Done{} : m_journal->forget(record.address);
    // A server that loses a port while it is being built fails. If it fails anyway, its own step says so.
    if (const Record owner = m_journal->state().records.value(record.owner);
        owner.kind == "server" && !owner.ready && owner.region == record.region) {
        const auto built = co_await driverFor(owner.kind).finish(errand, {owner.kind, owner.id}, owner);
        if (!built && isCancellation(built.diagnostics()))
            co_return built.diagnostics();
    }
    const bool shared = (kind.stateless || kind.namedId)
                        && std::ranges::any_of(m_journal->state().records, [&](const Record &other) {
                               return other.id == record.id
                                      && CloudView::keyOf(other) == CloudView::keyOf(record)
                                      && other.address != record.address;
                           });
    if (isLocalKind(record.kind)) {
        if (Status removed = removeLocal(*m_plan, *m_journal, record); !removed)
            co_return removed;
    } else if (kind.offCloud) {
        if (Status removed = co_await m_machines->remove(errand, record); !removed)
            co_return removed;
    } else if (!shared && !record.borrowed) {
        Status removed = co_await driverFor(record.kind).remove(errand, record);
        if (!removed
            && co_await removeLatecomers(errand, m_journal, intentsOn(m_plan->state, removal.record.address)))
            removed = co_await driverFor(record.kind).remove(errand, record);
        if (removed && record.kind == "server" && holdsWhatIsNeeded(*m_plan, removal.record))
            removed = co_await reclaimServer(errand, record.id);
        if (removed && kind.namedId)
            removed = watchForNamesake(m_journal, record);
        if (!removed)
            co_return removed;
    }
    co_return removal.twin ? Done{} : m_journal->forget(record.address);
}

} // namespace sw
