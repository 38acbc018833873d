#include "model/recovery/Rebuilder.h"

#include "model/Translation.h"
#include "model/kinds/LocalKinds.h"
#include "model/plan/Memo.h"
#include "model/plan/machines/MachineWork.h"
#include "model/plan/reconcile/DoneWork.h"
#include "model/plan/reconcile/TakenIn.h"

#include <algorithm>

namespace sw {
namespace {

bool isMissing(const PlannedObject &object)
{
    return object.action == Action::Create && !object.instance.lookup;
}

bool hasKnownFields(const PlannedObject &object)
{
    return Value(object.instance.fields).isKnown();
}

QString lossOfWork(const QString &kind)
{
    if (kind == "provision")
        return Tr::tr(
            "What its steps captured is null now. If they did not all run, or those values are needed, apply with --rerun. First give any server whose user data has them \"ignore_changes: [user_data]\", or it is replaced.");
    if (kind == "docker_host")
        return Tr::tr(
            "Its attributes and any certificates are lost. Apply with --rerun to read them again and make new ones. It cannot take back a place in a swarm.");
    return Tr::tr(
        "Its kubeconfig is lost; a copy is /etc/kubernetes/admin.conf on the control plane. It keeps running, but its nodes can no longer be changed from here.");
}

} // namespace

Result<QString> lineageToRecover(const Reconciled &known, const QString &chosen)
{
    const State &state = known.state;
    QMap<QString, int> objects;
    for (const RemoteObject &object : known.cloud.objects) {
        if (object.mark && object.mark->belongsTo(state.stack) && object.health != Health::Leaving)
            ++objects[object.mark->lineage];
    }
    const bool isInUse = std::ranges::any_of(
        state.records, [](const Record &record) { return !kindNamed(record.kind).offCloud; });
    if (isInUse
        && (chosen.isEmpty() ? objects.size() > objects.count(state.lineage) : chosen != state.lineage)) {
        return Diagnostic::error(
            "state-in-use",
            Tr::tr("This state has objects of its own, and the others were built from another state."),
            Tr::tr(
                "Recover those into another folder, with --state-dir and --lineage. For what this state itself has lost, pass --lineage %1.")
                .arg(state.lineage));
    }
    if (objects.isEmpty()) {
        return Diagnostic::error(
            "nothing-to-recover",
            Tr::tr("Nothing in this project has the mark of a stack named \"%1\".").arg(state.stack),
            Tr::tr("Check --cloud, --env and the variables that the stack's name rests on."));
    }
    if (chosen.isEmpty() ? objects.size() == 1 : objects.contains(chosen))
        return chosen.isEmpty() ? objects.firstKey() : chosen;
    QStringList choices;
    for (const auto &[lineage, count] : objects.asKeyValueRange())
        choices += Tr::tr("--lineage %1 (%n object(s))", nullptr, count).arg(lineage);
    return Diagnostic::error(
        "lineage-needed",
        chosen.isEmpty()
            ? Tr::tr("The stack \"%1\" was built here from more than one state.").arg(state.stack)
            : Tr::tr("Nothing here has the lineage %1.").arg(chosen),
        Tr::tr("Choose one:\n%1").arg(choices.join('\n')));
}

Rebuilder::Rebuilder(Reconciled known, const Stack &stack)
    : m_known(std::move(known)), m_matcher(m_known, stack), m_wasEmpty(m_known.state.records.isEmpty())
{
    m_known.diagnostics.clear();
    m_known.adopts = false;
}

QList<Record> Rebuilder::linksToLookFor(const Plan &plan)
{
    QList<Record> links;
    for (const PlannedObject &object : plan.objects) {
        const Instance &instance = object.instance;
        if (isMissing(object) && instance.kind->isLink() && hasKnownFields(object)
            && !m_links.contains(instance.address)) {
            m_links[instance.address] = std::nullopt;
            links += recordFor(instance);
        }
    }
    return links;
}

bool Rebuilder::takeIn(const Plan &plan)
{
    bool tookAny = false;
    for (const PlannedObject &object : plan.objects) {
        if (isMissing(object) && hasKnownFields(object) && !object.instance.kind->offCloud)
            tookAny = takeIn(object) || tookAny;
    }
    if (tookAny)
        return true;
    // Only now are the floating addresses on the way to a machine known.
    for (const PlannedObject &object : plan.objects) {
        if (isMissing(object) && hasKnownFields(object) && object.instance.kind->offCloud)
            tookAny = takeAsDone(object, *plan.evaluation) || tookAny;
    }
    if (tookAny)
        return true;
    // The rest wait on something that is not there. Each block that is taken as it is may complete others.
    const Block *taken = nullptr;
    for (const PlannedObject &object : plan.objects) {
        const Block *block = object.instance.origin.block;
        if (taken && block != taken)
            break;
        if (isMissing(object) && !hasKnownFields(object) && !object.instance.kind->offCloud && takeIn(object))
            taken = block;
    }
    return taken != nullptr;
}

bool Rebuilder::takeIn(const PlannedObject &object)
{
    const Instance &instance = object.instance;
    // The plan may have moved the record that is there, which must not be overwritten.
    if (m_known.state.records.contains(instance.address))
        return false;
    std::optional<Match> match;
    if (!instance.kind->isLink()) {
        match = m_matcher.take(instance);
    } else if (const std::optional<RemoteObject> link = m_links.value(instance.address)) {
        const auto isOurs = [this](const QString &address) {
            return m_known.state.records.contains(address);
        };
        match = Match{.object = *link,
                      .borrowed = std::ranges::none_of(instance.references, [&](const QStringList &ends) {
                          return std::ranges::any_of(ends, isOurs);
                      })};
    }
    if (match)
        add(recordOf(object, *match), match->object);
    return match.has_value();
}

/// No cloud can say what was done on a machine, and doing it again unasked could do harm.
bool Rebuilder::takeAsDone(const PlannedObject &object, const Evaluation &evaluation)
{
    const Instance &instance = object.instance;
    const QStringList needed = instance.machines + instance.parts;
    const auto isBack = [this](const QString &address) {
        return m_recovered.contains(address) && m_known.state.records[address].ready;
    };
    if (m_known.state.records.contains(instance.address) || isLocalKind(instance.kind->name)
        || (needed.isEmpty() ? !m_wasEmpty : !std::ranges::all_of(needed, isBack)))
        return false;
    const Record record = recordAsDone(object, evaluation, m_known.state);
    add(record, offCloudObject(record));
    return true;
}

Record Rebuilder::recordOf(const PlannedObject &object, const Match &match)
{
    auto [record, assumedPins] = sw::takeIn(object, match.object);
    if (match.object.mark && !match.borrowed)
        record.token = match.object.mark->token;
    record.borrowed = match.borrowed;
    for (const QString &key : std::as_const(assumedPins)) {
        m_notes += Diagnostic::warning(
            "pin-assumed",
            Tr::tr("The %1 of %2 is not the one that the file's value means today. It stays as it is.")
                .arg(key, record.address),
            Tr::tr("If the file was edited since the last apply, undo that, recover, and edit it again."),
            object.instance.catalogLocations.value(key));
    }
    return record;
}

void Rebuilder::add(const Record &record, const RemoteObject &live)
{
    m_known.state.records[record.address] = record;
    m_known.cloud.objects[CloudView::keyOf(record)] = live;
    m_known.vanished.remove(record.address);
    m_recovered.insert(record.address);
}

Diagnostics Rebuilder::finish(const Plan &plan)
{
    for (const PlannedObject &object : plan.objects) {
        const Instance &instance = object.instance;
        if (!m_recovered.contains(instance.address) || !object.record)
            continue;
        Record &record = m_known.state.records[instance.address];
        if (object.action == Action::None) {
            const Record complete = recordFor(object, *object.live, record.memo);
            record.fields = complete.fields;
            record.attributes = complete.attributes;
        }
        record.dependencies = instance.dependencies;
        record.inferred = instance.inferred;
    }
    return m_notes + losses(plan);
}

Diagnostics Rebuilder::losses(const Plan &plan) const
{
    Diagnostics found;
    for (const PlannedObject &object : plan.objects) {
        const Instance &instance = object.instance;
        if (instance.kind->name == "random" && !object.record) {
            found += Diagnostic::warning(
                "value-lost", Tr::tr("The value of %1 cannot be restored.").arg(instance.address),
                Tr::tr(
                    "The next apply draws a new one, and changes what uses it. If you know the old one, pass it in as a variable."),
                instance.location);
        }
        if (!m_recovered.contains(instance.address) || !instance.owner.isEmpty())
            continue;
        const Record record = m_known.state.records[instance.address];
        if (record.memo.contains(memo::keyLost)) {
            found += Diagnostic::warning(
                "key-lost", Tr::tr("The private key of %1 cannot be restored.").arg(record.address),
                Tr::tr(
                    "Its servers still trust it: if you have a copy, name that in their \"ssh\". The first new server gets a new key."),
                instance.location);
        } else if (record.kind == "application_credential") {
            found += Diagnostic::warning(
                "secret-lost", Tr::tr("The secret of %1 cannot be restored.").arg(record.address),
                Tr::tr("The next plan replaces it, and changes whatever uses the secret."),
                instance.location);
        } else if (instance.kind->offCloud && record.kind != "host") {
            found += Diagnostic::warning(
                "taken-as-done", Tr::tr("%1 is taken as done, since no cloud can tell.").arg(record.address),
                lossOfWork(record.kind), instance.location);
        } else if (record.borrowed) {
            found += Diagnostic::note("taken-as-borrowed",
                                      Tr::tr("Nothing shows that this stack made %1.").arg(record.address),
                                      Tr::tr("It is used, and will never be deleted."), instance.location);
        }
    }
    QStringList strays;
    for (const RemoteObject &stray : m_matcher.strays())
        strays += QStringLiteral("%1 %2 (%3)").arg(stray.kind, stray.id, stray.mark->address);
    if (!strays.isEmpty()) {
        found += Diagnostic::warning(
            "not-recovered",
            Tr::tr("%n object(s) with this stack's mark fit no resource of the file, and are left alone.",
                   nullptr, int(strays.size())),
            Tr::tr(
                "%1\nThey may have been kept, forgotten, renamed or copied. To take one in, give it a resource, the variables that it was built with or a \"moved_from\", and recover again.")
                .arg(strays.join('\n')));
    }
    return found;
}

} // namespace sw
