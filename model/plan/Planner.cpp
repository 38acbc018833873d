#include "model/plan/Planner.h"

#include "model/Translation.h"
#include "model/instances/Expander.h"
#include "model/instances/NamedValues.h"
#include "model/kinds/LocalKinds.h"
#include "model/plan/Balancers.h"
#include "model/plan/Diff.h"
#include "model/plan/LocalChanges.h"
#include "model/plan/Memo.h"
#include "model/plan/Narrowing.h"
#include "model/plan/Pins.h"
#include "model/plan/Removals.h"
#include "model/plan/Retirement.h"
#include "model/plan/checks/Advice.h"
#include "model/plan/checks/Foundations.h"
#include "model/plan/checks/Reachability.h"
#include "model/plan/checks/Regions.h"
#include "model/plan/machines/Installations.h"
#include "model/plan/machines/MachineWork.h"
#include "model/plan/machines/ProvisionSteps.h"
#include "model/plan/reconcile/Adoption.h"
#include "model/plan/reconcile/MovedFrom.h"
#include "model/plan/reconcile/Moves.h"
#include "model/plan/steps/Rollouts.h"
#include "model/values/ValueText.h"

#include <algorithm>

namespace sw {
namespace {

constexpr int longestStackName = 120;

/// One walk over the file, deciding each object's action as it goes so that later ones see its value.
class PlanningPass {
public:
    PlanningPass(const Inputs &inputs, const Reconciled &known, const QHash<QString, QString> &undermined,
                 Answers &answers, const PlanSelection &selection)
        : m_known(known), m_undermined(undermined), m_selection(selection), m_answers(answers),
          m_plan{.evaluation = std::make_shared<Evaluation>(inputs),
                 .state = known.state,
                 .diagnostics = known.diagnostics},
          m_evaluation(*m_plan.evaluation), m_fields(m_evaluation, answers, m_plan.diagnostics),
          m_machineWork(inputs.rerun, m_plan.diagnostics)
    {
    }

    Plan run()
    {
        // A new state's lineage is not settled until a run stores it.
        if (m_known.state.serial > 0)
            m_evaluation.setLineage(m_known.state.lineage);
        Expander expander(m_evaluation, m_answers, m_plan.diagnostics,
                          [this](const QString &address, const Kind &kind) {
                              return pinnedName(m_known.state, address, kind);
                          });
        for (const Block &block : m_evaluation.inputs().stack->blocks) {
            if (block.role == Block::Role::Resource || block.role == Block::Role::Shorthand)
                expander.expand(block, [this](Instance instance) { add(std::move(instance)); });
            else if (NamedValues::handles(block))
                NamedValues(m_evaluation, m_answers, m_plan.diagnostics).define(block);
            else if (!block.cyclic)
                evaluateBlock(block);
        }
        QList<Instance *> instances;
        for (PlannedObject &object : m_plan.objects)
            instances += &object.instance;
        addHiddenOrdering(instances);
        followSurroundings(m_plan);
        m_plan.diagnostics += checkMoves(m_evaluation);
        m_plan.diagnostics += checkMachines(m_plan);
        m_plan.diagnostics += checkRegions(m_plan, m_answers);
        m_plan.diagnostics += checkDuplicates(m_plan);
        return std::move(m_plan);
    }

private:
    void evaluateBlock(const Block &block)
    {
        const Value value = m_evaluation.evaluate(*block.body, block, {}, m_plan.diagnostics);
        const Field setting{.key = block.key, .maximum = longestStackName};
        if (block.role == Block::Role::Output) {
            m_evaluation.budget().weight -= value.weight();
            m_plan.outputs += {&block, value.withMarks({.sensitive = block.sensitive})};
        } else if (block.role == Block::Role::Cloud) {
            m_plan.cloud = m_fields.field(setting, value, *block.body);
        } else {
            nameStack(m_fields.field(setting, value, *block.body), block.location);
        }
    }

    void nameStack(const Value &name, const SourceLocation &location)
    {
        const QString text = name.asString();
        if (name.isUnknown() || (!text.trimmed().isEmpty() && std::ranges::none_of(text, [](QChar c) {
                return c.category() == QChar::Other_Control;
            }))) {
            m_evaluation.setStackName(name);
            return;
        }
        m_plan.diagnostics +=
            Diagnostic::error("invalid-value", Tr::tr("The stack's name must be one line of text."),
                              Tr::tr("Write one such as \"name: shop\"."), location);
    }

    void add(Instance instance)
    {
        PlannedObject object{.instance = std::move(instance)};
        const Instance &added = object.instance;
        if (added.lookup) {
            m_evaluation.setValue(added.address, m_fields.find(*added.lookup, added.location));
        } else {
            checkExclusive(added);
            decide(object);
            m_evaluation.setValue(added.address, attributesOf(object));
        }
        m_machineWork.note(object);
        m_plan.objects += std::move(object);
    }

    void checkExclusive(const Instance &instance)
    {
        const QString target = instance.labels.value(instance.kind->exclusiveField);
        if (target.isEmpty() || target.contains('?'))
            return;
        QString &first = m_exclusiveUsers[{instance.kind, target}];
        if (first.isEmpty()) {
            first = instance.address;
            return;
        }
        m_plan.diagnostics +=
            Diagnostic::error("conflicting-resources", Tr::tr("%1 is already used by %2.").arg(target, first),
                              Tr::tr("It can serve only one. Remove one of the two."), instance.location);
    }

    static bool neverBooted(const PlannedObject &object)
    {
        return object.record->kind == "server" && !object.record->ready && object.live
               && object.live->health == Health::Failed && !object.live->mayHoldData;
    }

    void decide(PlannedObject &object)
    {
        const QString &address = object.instance.address;
        object.action = Action::Create;
        if (const auto record = m_plan.state.records.constFind(address);
            record != m_plan.state.records.cend()) {
            object.record = *record;
            object.live = *m_known.cloud.find(*record);
            compareWithCloud(object);
        } else {
            object.reason = m_known.vanished.contains(address) ? Tr::tr("It is gone from the cloud.")
                                                               : Tr::tr("It is new in the file.");
        }
        if (object.action == Action::Replace)
            object.effect = neverBooted(object) ? Effect::None : effectOfLosing(*object.record);
        if (!object.keepsObject())
            object.pins = pinCatalogFields(object.instance, nullptr, m_answers, m_plan.diagnostics);
    }

    void compareWithCloud(PlannedObject &object)
    {
        Instance &instance = object.instance;
        const Record &record = *object.record;
        object.action = Action::Replace;
        if (record.kind != instance.kind->name) {
            object.reason = Tr::tr("It was a %1.").arg(record.kind);
            return;
        }
        if (instance.kind->offCloud) {
            object.pins = record.pins;
            m_machineWork.decide(object);
            if (isLocalKind(record.kind))
                decideLocal(object, isAskedToReplace(instance, m_selection));
            return;
        }
        if (record.region != instance.lifecycle.region) {
            object.reason = Tr::tr("It moves to another region.");
            return;
        }
        // One that was adopted without a name stays without.
        if (record.pins.value(namePin).asString().isEmpty() && record.pins.contains(namePin)
            && instance.fields.value("name") == instance.defaultName)
            instance.fields["name"] = instance.defaultName = QString("");
        Diagnostics aboutPins;
        restoreDefaultReferences(instance, record);
        object.pins = pinCatalogFields(instance, &record, m_answers, aboutPins);
        const Difference difference = diff(instance, object.pins, record, *object.live);
        object.changes = difference.changes;
        object.reason = reasonToReplace(object);
        if (!object.reason.isEmpty())
            return;

        m_plan.diagnostics += aboutPins;
        warnOfOddities(object, difference.tolerated);
        object.effect = difference.effect;
        // A group looks finished while it still has the rules that were to be deleted.
        const bool unfinished =
            !record.ready
            && (object.live->health == Health::Busy || record.fields.contains("delete_default_rules"));
        object.action = unfinished || !object.changes.isEmpty() ? Action::Update : Action::None;
        if (unfinished && object.live->status.isEmpty())
            object.reason = Tr::tr("An earlier run left it unfinished.");
        else if (unfinished)
            object.reason =
                Tr::tr("An earlier run left it at %1; this one goes on from there.").arg(object.live->status);
        else if (object.action == Action::Update)
            object.reason = hasDrifted(object) ? Tr::tr("It was changed outside Stackwright.")
                                               : Tr::tr("The file asks for something else now.");
    }

    /// Taking a port's groups out of the file gives it the default group, as if it were new.
    void restoreDefaultReferences(Instance &instance, const Record &record)
    {
        for (const Field &field : instance.kind->fields) {
            const bool removed = !instance.fields.contains(field.key) && record.fields.contains(field.key);
            if (!removed || field.type != FieldType::Reference || !field.cleared
                || !field.cleared->isString())
                continue;
            const bool unfiltered = instance.fields.value("port_security_enabled") == false;
            const Lookup fallback{&kindNamed(field.target), *field.cleared, instance.lifecycle.region};
            instance.fields[field.key] =
                unfiltered ? Value::List() : Value::List{m_fields.find(fallback, instance.location)["id"]};
        }
    }

    /// A server that has run and fails in a resize still has its disk. One that fails in a rebuild does not.
    static bool failedUnfinished(const PlannedObject &object)
    {
        const QJsonObject &json = object.live->json;
        const QJsonValue image = json["image"]["id"];
        return !object.record->ready
               && (!json["OS-SRV-USG:launched_at"].isString()
                   || (image.isString() && object.record->pins.value("image")["id"] != image.toString()));
    }

    QString reasonToReplace(const PlannedObject &object) const
    {
        const RemoteObject &live = *object.live;
        QStringList forcing;
        for (const FieldChange &change : object.changes) {
            if (const Field &field = *object.instance.kind->field(change.path); change.forcesReplacement)
                forcing += field.internal ? partField(field.target) : field.key;
        }
        if (live.health == Health::Leaving)
            return Tr::tr("The cloud has it at %1, on its way out.").arg(live.status);
        if (live.health == Health::Failed
            && ((object.instance.kind->replaceWhenFailed && !live.mayHoldData) || failedUnfinished(object)))
            return live.fault.isEmpty() ? Tr::tr("It is in %1.").arg(live.status)
                                        : Tr::tr("It is in %1: %2").arg(live.status, live.fault);
        if (!forcing.isEmpty())
            return Tr::tr("\"%1\" cannot change in place.").arg(forcing.join("\", \""));
        if (generatesKey(object.instance) && !object.record->memo.contains(memo::privateKey)
            && !object.record->memo.contains(memo::keyLost)
            && !object.instance.lifecycle.ignored.contains("public_key"))
            return Tr::tr("The file no longer gives a key, so one is generated.");
        // Neutron gives no address later to a port that was made before any subnet.
        if (live.kind == "port" && !object.instance.owner.isEmpty() && live.supports.isEmpty()
            && live.json["device_id"].toString().isEmpty() && live.json["ip_allocation"] != "deferred")
            return Tr::tr("It has no address.");
        if (isAskedToReplace(object.instance, m_selection))
            return Tr::tr("It was asked to be replaced.");
        return m_undermined.value(live.id);
    }

    static bool hasDrifted(const PlannedObject &object)
    {
        return object.record->ready && std::ranges::all_of(object.changes, [&](const FieldChange &change) {
                   return change.after == object.record->fields.value(change.path);
               });
    }

    void warnOfOddities(const PlannedObject &object, const QList<FieldChange> &tolerated)
    {
        const Instance &instance = object.instance;
        for (const FieldChange &change : tolerated) {
            m_plan.diagnostics += Diagnostic::warning(
                "drift-kept",
                Tr::tr("%1 has %2 %3 in the cloud, and cannot go back to %4 in place.")
                    .arg(instance.address, change.path, displayText(change.before),
                         displayText(change.after)),
                Tr::tr("It is left as it is. Write the cloud's value into the file."), instance.location);
        }
        if (object.live->health == Health::Failed) {
            m_plan.diagnostics += Diagnostic::warning(
                "object-failed",
                Tr::tr("%1 is in %2. It may hold data, so it is not replaced.")
                    .arg(instance.address, object.live->status),
                Tr::tr("Ask the cloud's operator to reset its state."), instance.location);
        }
    }

    const Reconciled &m_known;
    const QHash<QString, QString> &m_undermined;
    const PlanSelection &m_selection;
    Answers &m_answers;
    Plan m_plan;
    Evaluation &m_evaluation;
    FieldReader m_fields;
    MachineWork m_machineWork;
    QHash<std::pair<const Kind *, QString>, QString> m_exclusiveUsers;
};

void labelIds(Plan &plan, const State &state, const Answers &answers)
{
    for (const RemoteObject &found : answers.found()) {
        if (const QString name = found.attributes.value("name").asString(); !name.isEmpty())
            plan.labels[found.id] = name;
    }
    for (const Record &record : state.records)
        plan.labels[record.id] = record.owner.isEmpty() ? record.address : record.label;
}

} // namespace

Plan makePlan(const Inputs &inputs, const Reconciled &known, Answers &answers, const PlanSelection &selection)
{
    Reconciled current = known;
    reinstate(current.state, current.cloud);
    applyMoves(
        *inputs.stack, [&](const QString &key) { return checkOffline(inputs).evaluation->group(key); },
        current);
    QHash<QString, QString> undermined;
    Adoption adoption(current, answers);
    // Each further pass has adopted, moved or undermined an object, and there are only so many of those.
    for (;;) {
        Plan plan = PlanningPass(inputs, current, undermined, answers, selection).run();
        adoption.excuseRetired(plan);
        if (!answers.hasQuestions() && !hasErrors(plan.diagnostics) && adoption.takeIn(plan)
            && !answers.hasQuestions())
            continue;
        if (!answers.hasQuestions() && !hasErrors(plan.diagnostics)) {
            if (rehomeOrphans(plan, current))
                continue;
            chooseCreatingFirst(plan);
            planRemovals(plan, current, answers.found());
            if (const auto more = underminedObjects(plan, current.cloud); !more.isEmpty()) {
                undermined.insert(more);
                continue;
            }
            if (!answers.isOffline())
                plan.diagnostics += adviceOn(plan, answers) + adviceOnUnrecorded(plan, current)
                                    + adviceOnReaching(plan) + checkReruns(plan) + checkInstallations(plan);
            plan.diagnostics += checkSelection(plan, current.state, selection);
            narrow(plan, current.state, selection);
            adoption.dropLeftOut(plan);
            plan.diagnostics += checkProtection(plan) + checkFoundations(plan, current.state, current.cloud)
                                + checkCreatingFirst(plan) + checkRollouts(plan) + adoption.check(plan);
        }
        labelIds(plan, current.state, answers);
        plan.diagnostics = tidied(plan.diagnostics);
        return plan;
    }
}

Plan checkOffline(const Inputs &inputs)
{
    Answers none(Answers::Cloud::Offline);
    return makePlan(inputs, {}, none);
}

Reconciled afterMoves(const Plan &offline, Reconciled known)
{
    const std::shared_ptr<Evaluation> &evaluation = offline.evaluation;
    if (evaluation && !hasErrors(checkMoves(*evaluation)))
        applyMoves(
            *evaluation->inputs().stack, [&](const QString &key) { return evaluation->group(key); }, known);
    return known;
}

Plan makeDestroyPlan(const Plan &offline, const Reconciled &known, const PlanSelection &selection)
{
    Reconciled current = afterMoves(offline, known);
    reinstate(current.state, current.cloud);
    Plan plan{.mode = PlanMode::Destroy,
              .evaluation = offline.evaluation,
              .state = current.state,
              .diagnostics = known.diagnostics};
    // A destroy builds nothing, and is how one of two stacks of the same name is got rid of.
    for (Diagnostic &problem : plan.diagnostics) {
        if (problem.code == "unknown-lineage" && !current.state.records.isEmpty())
            problem.severity = Severity::Warning;
    }
    for (const PlannedObject &object : offline.objects) {
        const auto record = current.state.records.find(object.instance.address);
        if (record == current.state.records.end())
            continue;
        // Only an apply lifts these: here they may rest on a variable that was not given.
        const Lifecycle &lifecycle = object.instance.lifecycle;
        record->protect = record->protect || lifecycle.protect;
        record->keep = record->keep || lifecycle.keep;
        if (lifecycle.timeouts.remove != Timeouts().remove)
            record->deleteTimeout = lifecycle.timeouts.remove;
        if (!takeOverOnDestroy(*record, object.instance) && !record->fields.contains("on_destroy")) {
            plan.diagnostics += Diagnostic::warning(
                "on-destroy-unapplied",
                Tr::tr("The \"on_destroy\" steps of %1 have never been applied, and will not run.")
                    .arg(record->owner),
                Tr::tr("Apply first, so that the state has them with their values."),
                object.instance.location);
        }
        // The way in may have been mended since the last apply.
        if (const Value ssh = object.instance.fields.value("ssh");
            ssh.isMap() && ssh.isKnown() && !ssh.holdsSecret() && !record->fields.value("ssh").holdsSecret())
            plan.state.records[record.key()].fields["ssh"] = ssh;
    }
    planRemovals(plan, current, {});
    plan.diagnostics += checkSelection(offline, current.state, selection);
    narrow(plan, current.state, selection);
    takeLinksAlong(plan.removals);
    plan.diagnostics = tidied(plan.diagnostics + checkProtection(plan)
                              + checkFoundations(plan, current.state, current.cloud));
    labelIds(plan, current.state, Answers(Answers::Cloud::Offline));
    return plan;
}

} // namespace sw
