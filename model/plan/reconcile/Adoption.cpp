#include "model/plan/reconcile/Adoption.h"

#include "model/Translation.h"
#include "model/plan/Balancers.h"
#include "model/plan/Diff.h"
#include "model/plan/Memo.h"
#include "model/plan/reconcile/DoneWork.h"
#include "model/plan/reconcile/TakenIn.h"

#include <QJsonArray>

#include <algorithm>

namespace sw {
namespace {

QString whyUnadoptable(const Instance &instance)
{
    if (instance.kind->name == "kubernetes_cluster")
        return Tr::tr("No cloud holds a %1.").arg(instance.kind->name);
    if (instance.kind->name == "random" && instance.fields.value("type") == "password")
        return Tr::tr("A password does not belong in the file. Pass it in as a variable.");
    if (instance.kind->offCloud)
        return {};
    if (instance.kind->isLink())
        return Tr::tr("A link has no ID. It is adopted along with what it links.");
    if (generatesKey(instance))
        return Tr::tr("Its private key is not in the cloud. Give its \"public_key\".");
    return {};
}

Diagnostic cannotAdopt(const Instance &instance, const QString &why)
{
    return Diagnostic::error("cannot-adopt",
                             Tr::tr("%1 cannot adopt %2.").arg(instance.address, instance.lifecycle.adopt),
                             why, instance.location);
}

} // namespace

void Adoption::excuseRetired(Plan &plan) const
{
    if (!m_known.adopts || !hasErrors(plan.diagnostics))
        return;
    QSet<QString> awaited;
    for (const PlannedObject &object : std::as_const(plan.objects)) {
        if (object.action == Action::Create && !object.instance.lifecycle.adopt.isEmpty())
            awaited.insert(object.instance.address);
    }
    QList<SourceLocation> places;
    for (const PlannedObject &object : std::as_const(plan.objects)) {
        if (awaited.contains(object.instance.shownAddress()))
            places += object.instance.catalogLocations.values();
    }
    plan.diagnostics.removeIf([&](const Diagnostic &problem) {
        return problem.code == "not-found" && places.contains(problem.location);
    });
}

bool Adoption::takeIn(Plan &plan)
{
    return m_known.adopts
           && (takeFromCloud(plan) || (!hasErrors(plan.diagnostics) && adoptDoneWork(plan, m_known)));
}

bool Adoption::takeFromCloud(Plan &plan)
{
    for (const PlannedObject &object : std::as_const(plan.objects)) {
        if (object.action != Action::Create || object.instance.lifecycle.adopt.isEmpty())
            continue;
        if (const auto live = named(object.instance, plan.diagnostics))
            m_owners[object.instance.address] = *live;
    }
    if (m_answers.hasQuestions() || hasErrors(plan.diagnostics) || m_owners.isEmpty())
        return m_answers.hasQuestions();

    // What rests on something that is yet to be built is taken last, with what is known of it.
    bool tookAny = false;
    for (const bool mustBeKnown : {true, false}) {
        for (const PlannedObject &object : std::as_const(plan.objects)) {
            if (object.action != Action::Create || m_known.state.records.contains(object.instance.address)
                || (mustBeKnown && !Value(object.instance.fields).isKnown()))
                continue;
            if (const auto live = candidateFor(object, plan.diagnostics)) {
                add(object, *live);
                tookAny = true;
            }
            if (!mustBeKnown && (tookAny || m_answers.hasQuestions()))
                break;
        }
        if (tookAny || m_answers.hasQuestions())
            return !hasErrors(plan.diagnostics);
    }
    return false;
}

std::optional<RemoteObject> Adoption::candidateFor(const PlannedObject &object, Diagnostics &problems)
{
    const Instance &instance = object.instance;
    if (m_owners.contains(instance.address))
        return named(instance, problems);
    if (m_owners.contains(instance.owner))
        return instance.kind->name == "volume" ? bootVolumeOf(instance) : portOf(instance);
    if (m_adopted.contains(instance.parent) && instance.kind->service == Service::LoadBalancer)
        return ask({instance.kind, placeOnBalancer(instance), instance.lifecycle.region});
    const bool linksAdopted = std::ranges::any_of(
        instance.dependencies, [this](const QString &address) { return m_adopted.contains(address); });
    if (instance.kind->stateless && linksAdopted)
        return ask({instance.kind, instance.fields, instance.lifecycle.region});
    return std::nullopt;
}

std::optional<RemoteObject> Adoption::named(const Instance &instance, Diagnostics &problems)
{
    const auto refuse = [&](const QString &why) {
        problems += cannotAdopt(instance, why);
        return std::nullopt;
    };
    if (const QString why = whyUnadoptable(instance); !why.isEmpty())
        return refuse(why);
    if (instance.kind->offCloud)
        return std::nullopt;
    const QString &id = instance.lifecycle.adopt;
    const auto answer = m_answers.ask({instance.kind, id, instance.lifecycle.region});
    if (!answer)
        return std::nullopt;
    if (!*answer)
        return refuse(answer->diagnostics().first().message + ' '
                      + Tr::tr("Check the ID, or remove \"adopt\" to make a new one."));
    const RemoteObject &live = **answer;
    if (live.id != id)
        return refuse(
            Tr::tr("That is a name, which may mean another object tomorrow. Write its ID: %1").arg(live.id));
    for (const Record &holder : std::as_const(m_known.state.records)) {
        if (CloudView::keyOf(holder) == CloudView::keyOf(live.kind, id, instance.lifecycle.region))
            return refuse(
                Tr::tr("It is %1 already. To rename that, use \"moved_from\".").arg(holder.address));
    }
    Record asked = recordFor(instance);
    asked.fields.removeIf(
        [](const Value::Map::iterator &field) { return field.key() == "name" || !field->isKnown(); });
    if (instance.kind->immutable && !instance.kind->stateless && !matchesFixedFields(asked, live))
        return refuse(
            Tr::tr("It is not as the file describes it, and cannot be changed. Describe it as it is."));
    return live;
}

/// Nova does not tell a member which volume is the root, but that one has the first device name.
std::optional<RemoteObject> Adoption::bootVolumeOf(const Instance &part)
{
    const QJsonObject server = m_owners[part.owner].json;
    std::optional<RemoteObject> root;
    for (const QJsonValue attached : server["os-extended-volumes:volumes_attached"].toArray()) {
        const auto volume = ask({part.kind, attached["id"].toString(), part.lifecycle.region});
        if (volume && volume->json["attachments"][0]["device"].toString().endsWith("da"))
            root = volume;
    }
    return root;
}

/// The first of the server's ports that is on the part's network, and has its address if it names one.
std::optional<RemoteObject> Adoption::portOf(const Instance &part)
{
    const Value plugged = m_owners[part.owner].attributes.value("networks");
    const Value address = part.fields.value("fixed_ips").asList().value(0)["ip_address"];
    for (const Value &port : part.kind->name == "port" ? plugged.asList() : Value::List()) {
        if (port["id"] == part.fields.value("network") && !isHeld("port", port["port"].asString())
            && (address.isNull() || address == port["ipv4"] || address == port["ipv6"]))
            return ask({part.kind, port["port"], part.lifecycle.region});
    }
    return std::nullopt;
}

std::optional<RemoteObject> Adoption::ask(const Lookup &lookup)
{
    const auto answer = m_answers.ask(lookup);
    return answer && *answer ? std::optional(**answer) : std::nullopt;
}

bool Adoption::isHeld(const QString &kind, const QString &id) const
{
    return std::ranges::any_of(m_known.state.records,
                               [&](const Record &record) { return record.kind == kind && record.id == id; });
}

void Adoption::add(const PlannedObject &object, RemoteObject live)
{
    const Instance &instance = object.instance;
    if (instance.kind->field("ports")) {
        Value::List ports;
        const Value plugged = live.attributes.value("networks");
        for (const Value &port : plugged.asList())
            ports += port["port"];
        live.attributes["ports"] = ports;
    }
    auto [record, assumedPins] = sw::takeIn(object, live);
    record.ready = true;
    if (!instance.kind->immutable)
        record.memo[memo::unmarked] = true;
    if (!instance.owner.isEmpty())
        record.memo[memo::goesWithOwner] = true;
    m_known.state.records[record.address] = record;
    m_known.cloud.objects[CloudView::keyOf(record)] = live;
    m_known.vanished.remove(record.address);
    m_added.insert(record.address);
    if (!m_owners.contains(instance.address))
        return;
    m_adopted.insert(instance.address);

    Diagnostic note = Diagnostic::note(
        "adopted", Tr::tr("%1 takes over the %2 %3.").arg(instance.address, live.kind, live.id),
        Tr::tr("From the next apply on, this stack changes and destroys it."), instance.location);
    if (live.mark && !live.mark->belongsTo(m_known.state.stack)) {
        note.severity = Severity::Warning;
        note.hint =
            Tr::tr(
                "It has the mark of the stack \"%1\". Let that one forget it first, or both will change it.")
                .arg(live.mark->stack);
    }
    note.address = instance.address;
    m_known.diagnostics += note;
    for (const QString &key : std::as_const(assumedPins)) {
        m_known.diagnostics += Diagnostic::warning(
            "pin-assumed",
            Tr::tr("The %1 of %2 is not the one that the file's value means today. It stays as it is.")
                .arg(key, instance.address),
            Tr::tr("It changes when that value does."), instance.catalogLocations.value(key));
    }
}

void Adoption::dropLeftOut(Plan &plan) const
{
    QSet<QString> leftOut = m_added;
    for (const PlannedObject &object : std::as_const(plan.objects))
        leftOut.remove(object.instance.address);
    for (const QString &address : std::as_const(leftOut))
        plan.state.records.remove(address);
    plan.diagnostics.removeIf(
        [&](const Diagnostic &note) { return note.code == "adopted" && leftOut.contains(note.address); });
}

Diagnostics Adoption::check(const Plan &plan) const
{
    Diagnostics errors;
    for (const PlannedObject &object : plan.objects) {
        if (m_adopted.contains(object.instance.address)
            && (object.action == Action::Replace || object.effect == Effect::DataLoss)) {
            errors += cannotAdopt(
                object.instance,
                Tr::tr(
                    "It would be destroyed at once. %1\nDescribe it as it is, or list the field under \"ignore_changes\".")
                    .arg(object.reason));
        }
    }
    return errors;
}

} // namespace sw
