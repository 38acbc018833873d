#include "model/plan/machines/Installations.h"

#include "model/Translation.h"
#include "model/plan/Memo.h"

#include <QSet>

#include <algorithm>

namespace sw {
namespace {

bool isInstallation(const PlannedObject &object)
{
    return !object.instance.machines.isEmpty() && object.instance.owner.isEmpty();
}

/// The IDs of the machines that lose their root disk while the work on them is to stay.
QSet<QString> wipedMachines(const Plan &plan)
{
    QSet<QString> ids;
    for (const PlannedObject &object : plan.objects) {
        if (object.instance.kind->name == "server" && (object.action == Action::Replace || rebuilds(object)))
            ids += object.record->id;
    }
    return ids;
}

QStringList nodesIn(const Record &cluster, const QString &key)
{
    QStringList ids;
    const Value groups = cluster.fields.value(key);
    for (const Value &group : groups.asList()) {
        const Value hosts = group["hosts"];
        for (const Value &id : hosts.asList())
            ids += id.asString();
    }
    return ids;
}

QStringList managersOf(const Plan &plan, const Value &swarm)
{
    QStringList ids;
    for (const Record &record : plan.state.records) {
        if (const Value theirs = record.fields.value("swarm");
            theirs["role"] == "manager" && theirs["name"] == swarm["name"])
            ids += record.fields.value("host").asString();
    }
    return ids;
}

qsizetype countAmong(const QStringList &ids, const QSet<QString> &wiped)
{
    return std::ranges::count_if(ids, [&](const QString &id) { return wiped.contains(id); });
}

} // namespace

Value floatingAddressesOf(const Instance &instance, const Evaluation &evaluation)
{
    QStringList addresses;
    for (const QString &address : instance.dependencies + instance.inferred) {
        const Value link = evaluation.value(address);
        if (!link.asMap().contains("floating_ip"))
            continue;
        if (link["address"].isUnknown())
            return Value::unknown();
        addresses += link["address"].asString();
    }
    addresses.sort();
    return addresses.join(' ');
}

void followSurroundings(Plan &plan)
{
    if (std::ranges::none_of(plan.objects, isInstallation))
        return;
    const QSet<QString> wiped = wipedMachines(plan);
    for (PlannedObject &object : plan.objects) {
        if (!isInstallation(object) || !object.keepsObject())
            continue;
        const Value swarm = object.instance.fields.value("swarm");
        const QStringList managers = swarm.isMap() ? managersOf(plan, swarm) : QStringList();
        QString reason;
        Effect effect = Effect::Outage;
        if (!managers.isEmpty() && countAmong(managers, wiped) == managers.size()) {
            reason = Tr::tr("Its swarm is founded anew.");
        } else if (object.record->memo.value(memo::floatingAddresses)
                   != floatingAddressesOf(object.instance, *plan.evaluation)) {
            reason = Tr::tr("The floating addresses on the way to it change.");
            effect = object.instance.fields.contains("tls_port") ? Effect::Outage : Effect::None;
        } else {
            continue;
        }
        if (std::exchange(object.action, Action::Update) == Action::None)
            object.reason = reason;
        object.effect = std::max(object.effect, effect);
        object.startsOver = true;
    }
}

Diagnostics checkInstallations(const Plan &plan)
{
    if (std::ranges::none_of(plan.objects, isInstallation))
        return {};
    const QSet<QString> wiped = wipedMachines(plan);
    Diagnostics found;
    for (const PlannedObject &object : plan.objects) {
        const Instance &instance = object.instance;
        if (!isInstallation(object))
            continue;
        const Value machine = plan.evaluation->value(instance.machines.first());
        if (instance.kind->name == "docker_host" && object.action == Action::Create
            && (machine["id"].isKnown() || !machine["address"].isNull())) {
            found += Diagnostic::note(
                "docker-may-restart",
                Tr::tr("If Docker runs on %1 already and its settings change, it is restarted.")
                    .arg(instance.machines.first()),
                Tr::tr("That stops containers which have no restart policy."), instance.location);
        }
        if (!object.record || !object.keepsObject())
            continue;
        const Value swarm = object.record->fields.value("swarm");
        const QStringList voters =
            swarm["role"] == "manager" ? managersOf(plan, swarm) : nodesIn(*object.record, "control_plane");
        if (const qsizetype lost = countAmong(voters, wiped);
            lost > 0 && lost < voters.size() && 2 * lost >= voters.size()) {
            found += Diagnostic::error(
                "quorum-lost",
                Tr::tr(
                    "This plan replaces or rebuilds %1 of the %2 machines that govern %3. The rest could not go on.")
                    .arg(QString::number(lost), QString::number(voters.size()), instance.address),
                Tr::tr("Change fewer than half of them in each apply."), instance.location);
        }
        if (const qsizetype lost = countAmong(nodesIn(*object.record, "workers"), wiped); lost > 0) {
            found += Diagnostic::warning(
                "workers-not-drained",
                Tr::tr("%n worker(s) of %1 are replaced or rebuilt at once, without being drained.", nullptr,
                       int(lost))
                    .arg(instance.address),
                Tr::tr(
                    "To move their pods first, add new workers, and take the old ones out of \"workers\"."),
                instance.location);
        }
    }
    return found;
}

Effect effectOfLosing(const Record &record)
{
    // A swarm's last manager takes the services along, and closing the TLS port restarts the daemon.
    if (record.fields.value("swarm")["role"] == "manager")
        return Effect::DataLoss;
    if (record.fields.contains("swarm") || record.fields.contains("tls_port"))
        return Effect::Outage;
    return kindNamed(record.kind).lossEffect;
}

} // namespace sw
