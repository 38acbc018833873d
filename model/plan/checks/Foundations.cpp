#include "model/plan/checks/Foundations.h"

#include "model/Translation.h"
#include "model/plan/Memo.h"
#include "model/plan/checks/HeldServers.h"
#include "model/values/Cidr.h"

#include <QJsonArray>
#include <QSet>

#include <algorithm>

namespace sw {
namespace {

/// By ID, the addresses of what the plan deletes.
QHash<QString, QString> doomedObjects(const Plan &plan)
{
    QHash<QString, QString> doomed;
    for (const Removal &removal : plan.removals)
        doomed[removal.record.id] = removal.record.shownAddress();
    return doomed;
}

/// The subnets whose way out goes.
QSet<QString> unroutedSubnets(const Plan &plan, const CloudView &cloud)
{
    QSet<QString> subnets;
    for (const Removal &removal : plan.removals) {
        const Value::Map &fields = removal.record.fields;
        if (removal.record.kind != "router_interface")
            continue;
        const auto router = cloud.objects.constFind({"router", idIn(fields, "router")});
        if (router != cloud.objects.cend() && router->attributes.value("external_network").isNull())
            continue;
        subnets.insert(idIn(fields, "subnet"));
        for (const QString &subnet : cloud.objects.value({"port", idIn(fields, "port")}).supports)
            subnets.insert(subnet);
    }
    subnets.remove({});
    return subnets;
}

QString subnetBehind(const PlannedObject &association, const CloudView &cloud)
{
    const RemoteObject port = cloud.objects.value({"port", idIn(association.instance.fields, "port")});
    const QJsonArray addresses = port.json["fixed_ips"].toArray();
    for (const auto &entry : addresses) {
        if (const QJsonObject fixed = entry.toObject();
            association.live->attributes.value("fixed_ip_address") == fixed["ip_address"].toString())
            return fixed["subnet_id"].toString();
    }
    return {};
}

/// Neutron removes no interface while a route goes through it.
bool losesItsInterface(const Record &route, const Plan &plan, const CloudView &cloud)
{
    const auto hop = IpAddress::parse(idIn(route.fields, "nexthop"));
    return hop && std::ranges::any_of(plan.removals, [&](const Removal &removal) {
               const Value::Map &fields = removal.record.fields;
               if (removal.record.kind != "router_interface"
                   || fields.value("router") != route.fields.value("router"))
                   return false;
               const QString subnet = cloud.objects.value({"port", idIn(fields, "port")})
                                          .supports.value(0, idIn(fields, "subnet"));
               const auto range =
                   Cidr::parse(cloud.objects.value({"subnet", subnet}).json.value("cidr").toString());
               return !range || range->contains(*hop);
           });
}

/// Neutron takes no address from a port while a floating address leads to it.
bool losesItsFixedAddress(const PlannedObject &association, const QHash<QString, Value> &newAddresses)
{
    const auto addresses = newAddresses.constFind(idIn(association.instance.fields, "port"));
    return addresses != newAddresses.cend()
           && std::ranges::none_of(addresses->asList(), [&](const Value &fixed) {
                  return fixed["ip_address"] == association.live->attributes.value("fixed_ip_address");
              });
}

bool lacksItsSecret(const Record &record)
{
    return std::ranges::any_of(kindNamed(record.kind).attributes, [&](const Attribute &attribute) {
        return attribute.generated && !record.memo.contains(attribute.key);
    });
}

/// The IDs that must exist for as long as this object does.
QStringList foundationsOf(const Record &record, const CloudView &cloud)
{
    const RemoteObject *live = cloud.find(record);
    QStringList ids = live ? live->supports : QStringList();
    for (const Field &field : kindNamed(record.kind).fields) {
        if (field.type != FieldType::Reference || field.role != FieldRole::Live)
            continue;
        const Value value = record.fields.value(field.key);
        for (const Value &id : value.isList() ? value.asList() : Value::List{value})
            ids += id.asString();
    }
    return ids;
}

Diagnostics checkKeptObjects(const Plan &plan, const State &before, const CloudView &cloud)
{
    QHash<QString, QString> doomed = doomedObjects(plan);
    for (const Removal &removal : plan.removals) {
        if (removal.record.kind == "router_interface" && removal.record.fields.contains("port"))
            doomed.insert(idIn(removal.record.fields, "port"), removal.record.address);
    }
    Diagnostics errors;
    for (const Record &record : before.records) {
        if (record.borrowed || kindNamed(record.kind).offCloud || plan.state.records.contains(record.address))
            continue;
        for (const QString &id : foundationsOf(record, cloud) + QStringList{record.id}) {
            if (doomed.contains(id)) {
                errors +=
                    Diagnostic::error("kept-needs-more",
                                      Tr::tr("%1 is to stay in the cloud, which it cannot if %2 is deleted.")
                                          .arg(record.shownAddress(), doomed[id]),
                                      Tr::tr("Set \"keep: true\" on that too, or apply without it on %1.")
                                          .arg(record.shownAddress()));
            }
        }
    }
    return errors;
}

/// A server that was made elsewhere may have told Nova to delete its volumes with it.
Diagnostics checkVolumesOutliveServers(const Plan &plan, const State &before, const CloudView &cloud)
{
    QSet<QString> going;
    for (const Removal &removal : plan.removals)
        going.insert(removal.record.kind == "volume_attachment" ? idIn(removal.record.fields, "volume")
                                                                : removal.record.id);
    Diagnostics errors;
    for (const Removal &removal : plan.removals) {
        const RemoteObject *server = cloud.find(removal.record);
        const QJsonArray volumes =
            server ? server->json["os-extended-volumes:volumes_attached"].toArray() : QJsonArray();
        for (const QJsonValue volume : volumes) {
            const QString id = volume["id"].toString();
            if (!volume["delete_on_termination"].toBool() || going.contains(id))
                continue;
            const auto held = std::ranges::find(before.records, id, &Record::id);
            if (held == before.records.end() && idIn(removal.record.fields, "root_volume") != id)
                continue;
            errors += Diagnostic::error(
                "volume-goes-with-server",
                Tr::tr("Nova would delete the volume %1 together with %2, and this plan does not.")
                    .arg(held == before.records.end() ? id : held->address, removal.record.address),
                Tr::tr("Tell it not to: openstack server volume set --preserve-on-termination %1 %2")
                    .arg(server->id, id));
        }
    }
    return errors;
}

bool hasSubnetLeft(const QString &network, const Plan &plan, const CloudView &cloud)
{
    const QHash<QString, QString> doomed = doomedObjects(plan);
    return std::ranges::any_of(plan.objects,
                               [&](const PlannedObject &object) {
                                   return object.instance.kind->name == "subnet"
                                          && idIn(object.instance.fields, "network") == network;
                               })
           || std::ranges::any_of(cloud.objects, [&](const RemoteObject &object) {
                  return object.kind == "subnet" && object.attributes.value("network") == network
                         && !doomed.contains(object.id);
              });
}

} // namespace

QHash<QString, QString> underminedObjects(const Plan &plan, const CloudView &cloud)
{
    const QHash<QString, QString> doomed = doomedObjects(plan);
    const QSet<QString> unrouted = unroutedSubnets(plan, cloud);
    QSet<QString> routerPorts;
    for (const Removal &removal : plan.removals) {
        if (removal.record.kind == "router_interface")
            routerPorts.insert(idIn(removal.record.fields, "port"));
    }
    QSet<QString> keysOfNewServers;
    QSet<QString> replaced;
    QHash<QString, Value> newAddresses; // By port.
    for (const PlannedObject &object : plan.objects) {
        for (const FieldChange &change : object.changes) {
            if (change.path == "fixed_ips")
                newAddresses[object.live->id] = change.after;
        }
        if (object.action == Action::Replace)
            replaced.insert(object.instance.address);
        if (object.instance.kind->name == "server" && !object.keepsObject())
            keysOfNewServers.insert(idIn(object.instance.fields, "keypair"));
    }
    QHash<QString, bool> createsFirst; // By the address of each that is replaced.
    for (const PlannedObject &object : plan.objects) {
        if (object.action == Action::Replace)
            createsFirst[object.instance.address] = object.createsFirst;
    }
    QHash<QString, QString> undermined;
    for (const PlannedObject &object : plan.objects) {
        if (!object.live || !object.keepsObject())
            continue;
        const RemoteObject &live = *object.live;
        if (std::ranges::any_of(live.supports, [&](const QString &id) { return doomed.contains(id); }))
            undermined[live.id] = Tr::tr("Its subnet is going away.");
        else if (const auto owner = createsFirst.constFind(object.instance.owner);
                 owner != createsFirst.cend()
                 && (*owner || object.record->memo.contains(memo::goesWithOwner)))
            undermined[live.id] = Tr::tr("It stays with the old server.");
        else if (routerPorts.contains(live.id))
            undermined[live.id] = Tr::tr("Neutron deletes it together with its router interface.");
        else if (object.record->memo.contains(memo::keyLost) && keysOfNewServers.contains(live.id))
            undermined[live.id] =
                Tr::tr("Its private half was lost with the state, and a new server needs one.");
        else if (live.kind == "volume" && replaced.contains(object.instance.owner))
            undermined[live.id] = Tr::tr("Its server is replaced.");
        else if (lacksItsSecret(*object.record))
            undermined[live.id] =
                Tr::tr("The state does not have its secret, and the cloud does not tell it.");
        else if (live.kind == "floating_ip_association" && losesItsFixedAddress(object, newAddresses))
            undermined[live.id] = Tr::tr("The fixed address that it leads to changes.");
        else if ((live.kind == "router_route" && losesItsInterface(*object.record, plan, cloud))
                 || (live.kind == "floating_ip_association"
                     && unrouted.contains(subnetBehind(object, cloud))))
            undermined[live.id] = Tr::tr("The router interface that it goes through is going away.");
    }
    return undermined;
}

Diagnostics checkFoundations(const Plan &plan, const State &before, const CloudView &cloud)
{
    Diagnostics errors = checkKeptObjects(plan, before, cloud)
                         + checkVolumesOutliveServers(plan, before, cloud) + adviceOnHeldServers(plan, cloud);
    QSet<QString> ours;
    for (const Record &record : plan.state.records)
        ours.insert(record.id);
    const QHash<QString, QString> doomed = doomedObjects(plan);
    QSet<QString> checkedNetworks;
    for (const PlannedObject &object : plan.objects) {
        const Instance &instance = object.instance;
        const QString port = idIn(instance.fields, "port");
        if (instance.kind->name == "router_interface" && !object.keepsObject() && !port.isEmpty()
            && !ours.contains(port)) {
            errors += Diagnostic::error(
                "port-not-ours",
                Tr::tr("Removing %1 would delete a port that this stack did not make.").arg(instance.address),
                Tr::tr("Give it a port of this file, or a subnet."), instance.location);
        }
        const QString network = idIn(instance.fields, "network");
        if (instance.kind->name != "port" || object.action != Action::Replace
            || std::ranges::none_of(object.live->supports,
                                    [&](const QString &id) { return doomed.contains(id); })
            || object.live->attributes.value("network") != network || checkedNetworks.contains(network))
            continue;
        checkedNetworks.insert(network);
        if (!hasSubnetLeft(network, plan, cloud)) {
            errors += Diagnostic::error("subnet-in-use",
                                        Tr::tr("%1 is on a network whose last subnet this plan deletes.")
                                            .arg(instance.shownAddress()),
                                        Tr::tr("Keep a subnet there, or take it off that network."),
                                        instance.location);
        }
    }
    return errors;
}

} // namespace sw
