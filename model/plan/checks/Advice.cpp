#include "model/plan/checks/Advice.h"

#include "model/Translation.h"
#include "model/plan/checks/Pitfalls.h"

#include <QSet>

#include <algorithm>

namespace sw {
namespace {

/// Only networks of this file are judged: another's may have what the file does not show.
Diagnostics adviceOnNetworks(const Plan &plan)
{
    QHash<QString, QString> ours;
    QSet<std::pair<QString, QString>> present;
    for (const PlannedObject &object : plan.objects) {
        const Instance &instance = object.instance;
        if (instance.kind->name == "network" && !instance.lookup)
            ours[object.keepsObject() ? object.live->id : instance.address] = instance.address;
        for (const QString &network : instance.networks)
            present.insert({instance.kind->name, network});
    }
    Diagnostics warnings;
    for (const PlannedObject &object : plan.objects) {
        const Instance &instance = object.instance;
        const auto lacks = [&](const QString &kind, const QString &network) {
            return ours.contains(network) && !present.contains({kind, network});
        };
        const QStringList &networks = instance.networks;
        if (object.keepsObject() || networks.isEmpty() || instance.kind->offCloud)
            continue;
        if (!instance.owner.isEmpty() && lacks("subnet", networks.first())) {
            warnings += Diagnostic::warning(
                "network-without-subnet",
                Tr::tr("%1 has no subnet in this file, and a server cannot start on a network without one.")
                    .arg(ours[networks.first()]),
                Tr::tr("Add a subnet to it."), instance.location);
        } else if (instance.kind->name == "floating_ip_association"
                   && std::ranges::all_of(networks, [&](const QString &network) {
                          return lacks("router_interface", network);
                      })) {
            warnings += Diagnostic::warning(
                "network-without-router",
                Tr::tr("%1 has no router in this file, and a floating address needs one.")
                    .arg(ours[networks.first()]),
                Tr::tr("Add a router with an external network, and connect it to that network."),
                instance.location);
        }
    }
    return warnings;
}

bool looksTheSame(const Record &old, const Instance &instance)
{
    const Value::Map &fields = instance.fields;
    return old.kind == instance.kind->name && old.fields.keys() == fields.keys()
           && std::all_of(fields.keyBegin(), fields.keyEnd(), [&](const QString &key) {
                  return key == "name" || !fields[key].isKnown() || fields[key] == old.fields[key];
              });
}

Diagnostics adviceOnRenames(const Plan &plan)
{
    constexpr qsizetype mostCompared = 20;
    QList<const Record *> going;
    for (const Removal &removal : plan.removals) {
        const Record &record = removal.record;
        if (!removal.replaced && !removal.twin && record.parent.isEmpty() && record.owner.isEmpty()
            && going.size() < mostCompared)
            going += &record;
    }
    Diagnostics warnings;
    for (const PlannedObject &object : plan.objects) {
        const Instance &instance = object.instance;
        if (object.action != Action::Create || !instance.parent.isEmpty() || !instance.owner.isEmpty())
            continue;
        const auto old = std::ranges::find_if(
            going, [&](const Record *record) { return looksTheSame(*record, instance); });
        if (old == going.end())
            continue;
        warnings += Diagnostic::warning(
            "looks-renamed",
            Tr::tr("This plan deletes %1 and creates %2, which looks the same.")
                .arg((*old)->address, instance.address),
            Tr::tr("If it was only renamed, keep it with \"moved_from: %1\".").arg((*old)->address),
            instance.location);
        going.erase(old);
    }
    return warnings;
}

} // namespace

Diagnostics adviceOn(const Plan &plan, const Answers &answers)
{
    return adviceOnNetworks(plan) + adviceOnRenames(plan) + adviceOnRanges(plan) + adviceOnGateways(plan)
           + adviceOnDisks(plan, answers) + adviceOnOpenPorts(plan);
}

Diagnostics adviceOnUnrecorded(const Plan &plan, const Reconciled &known)
{
    QSet<QString> tokens;
    for (const Record &record : known.state.records)
        tokens.insert(record.token);
    for (const Intent &intent : known.state.intents)
        tokens.insert(intent.record.token);
    QHash<QString, QString> unrecorded;
    for (const RemoteObject &object : known.cloud.objects) {
        if (object.mark && object.mark->lineage == known.state.lineage && object.health != Health::Leaving
            && !tokens.contains(object.mark->token))
            unrecorded[object.mark->address] = object.id;
    }
    Diagnostics warnings;
    for (const PlannedObject &object : plan.objects) {
        const Instance &instance = object.instance;
        if (object.action != Action::Create || !instance.parent.isEmpty() || !instance.owner.isEmpty()
            || !unrecorded.contains(instance.address))
            continue;
        warnings += Diagnostic::warning(
            "built-before",
            Tr::tr(
                "This plan creates %1, but the cloud has %2, which was built as that and is not in the state.")
                .arg(instance.address, unrecorded[instance.address]),
            Tr::tr(
                "If it was kept or forgotten, that is as expected. To take it back, run \"stackwright state recover\"."),
            instance.location);
    }
    return warnings;
}

} // namespace sw
