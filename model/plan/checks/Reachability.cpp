#include "model/plan/checks/Reachability.h"

#include "model/Translation.h"
#include "model/instances/Approaches.h"

#include <QSet>

#include <algorithm>

namespace sw {
namespace {

Approaches approachesIn(const Plan &plan)
{
    Approaches::Instances instances;
    for (const PlannedObject &object : plan.objects)
        instances += &object.instance;
    return Approaches(instances);
}

/// Each machine on the way to those that the chosen objects log in to, once.
Approaches::Instances hopsFor(const Plan &plan, const Approaches &approaches, bool onlyChanged)
{
    Approaches::Instances hops;
    QSet<const Instance *> seen;
    for (const PlannedObject &object : plan.objects) {
        for (const QString &machine :
             onlyChanged &&object.action == Action::None ? QStringList() : object.instance.machines) {
            for (const Instance *hop : approaches.hops(machine)) {
                if (!seen.contains(hop))
                    hops += hop;
                seen.insert(hop);
            }
        }
    }
    return hops;
}

bool logsIn(const Plan &plan)
{
    return std::ranges::any_of(
        plan.objects, [](const PlannedObject &object) { return !object.instance.machines.isEmpty(); });
}

Diagnostic concerning(const Instance &machine, Diagnostic problem)
{
    problem.address = machine.address;
    problem.location = machine.location;
    return problem;
}

bool coversPort(const Value::Map &rule, int port)
{
    const Value protocol = rule.value("protocol");
    const Value ports = rule.value("port");
    if (rule.value("direction") == "egress" || (protocol.isString() && protocol != "tcp"))
        return false;
    return !ports.isString()
           || (ports.asString().section('-', 0, 0).toInt() <= port
               && port <= ports.asString().section('-', -1).toInt());
}

/// False only where the file shows every rule, and none can match.
bool mayLetSshIn(const Instance &server, int port, const Approaches &approaches)
{
    const std::optional<QStringList> groups = approaches.groupsOf(server);
    if (!groups)
        return true;
    const Instance *bastion = approaches.find(server.references.value("ssh").value(0));
    const bool fromServer = bastion && bastion->kind->name == "server";
    const std::optional<QStringList> bastionGroups =
        fromServer ? approaches.groupsOf(*bastion) : QStringList();
    for (const QString &address : *groups) {
        if (const Instance *group = approaches.find(address); !group || group->lookup)
            return true;
        for (const Instance *rule : approaches.rulesOf(address)) {
            const QString peers = rule->references.value("from_group").value(0);
            if (coversPort(rule->fields, port)
                && (peers.isEmpty() || !bastionGroups || bastionGroups->contains(peers)))
                return true;
        }
    }
    return false;
}

/// A network that the file only looks up may well be routed to this machine.
bool isOnlyOnOwnNetworks(const Instance &server, const Approaches &approaches)
{
    return std::ranges::all_of(server.references.value("ports"), [&](const QString &address) {
        const Instance *port = approaches.find(address);
        const Instance *network =
            port ? approaches.find(port->references.value("network").value(0)) : nullptr;
        return network && !network->lookup;
    });
}

} // namespace

Diagnostics checkMachines(const Plan &plan)
{
    if (!logsIn(plan))
        return {};
    const Approaches approaches = approachesIn(plan);
    Diagnostics errors;
    for (const Instance *machine : hopsFor(plan, approaches, false)) {
        const Value ssh = machine->fields.value("ssh");
        if (machine->lookup) {
            errors += concerning(
                *machine,
                Diagnostic::error(
                    "not-a-machine",
                    Tr::tr("%1 is only looked up, so the file cannot say how to log in to it.")
                        .arg(machine->address),
                    Tr::tr("Add a resource of the kind \"host\" with \"address: ${%1.ip}\", and name that.")
                        .arg(machine->address)));
        } else if (machine->kind->name == "server" && !ssh.isUnknown() && ssh["user"].isNull()) {
            errors += concerning(
                *machine, Diagnostic::warning(
                              "ssh-user-guessed",
                              Tr::tr("%1 names no user to log in as, so it is guessed from its image's name.")
                                  .arg(machine->address),
                              Tr::tr("Add one such as \"ssh: {user: debian}\".")));
        }
    }
    return errors;
}

Diagnostics adviceOnReaching(const Plan &plan)
{
    if (!logsIn(plan))
        return {};
    const Approaches approaches = approachesIn(plan);
    Diagnostics warnings;
    for (const Instance *server : hopsFor(plan, approaches, true)) {
        if (server->kind->name != "server" || server->lookup)
            continue;
        const Value ssh = server->fields.value("ssh");
        if (ssh["via"].isNull() && approaches.associationsOf(*server).isEmpty()
            && isOnlyOnOwnNetworks(*server, approaches)) {
            warnings += concerning(
                *server,
                Diagnostic::warning(
                    "no-reachable-address",
                    Tr::tr(
                        "%1 has no floating address and no bastion, so SSH can reach it only from inside its network.")
                        .arg(server->address),
                    Tr::tr("Give it a floating_ip, or name a bastion with \"ssh: {via: ...}\".")));
        }
        const int port = ssh["port"].isNumber() ? int(ssh["port"].asNumber()) : 22;
        if (ssh["port"].isKnown() && !mayLetSshIn(*server, port, approaches)) {
            warnings += concerning(
                *server,
                Diagnostic::warning(
                    "ssh-blocked",
                    ssh["via"].isString()
                        ? Tr::tr("No rule of its security groups lets SSH into %1 from %2.")
                              .arg(server->address, ssh["via"].asString())
                        : Tr::tr("No rule of its security groups lets SSH into %1.").arg(server->address),
                    Tr::tr("Add one such as {protocol: tcp, port: %1, from: ADDRESS/32}.").arg(port)));
        }
    }
    return warnings;
}

} // namespace sw
