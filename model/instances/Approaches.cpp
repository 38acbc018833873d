#include "model/instances/Approaches.h"

#include <algorithm>

namespace sw {
namespace {

bool reboots(const Instance &run)
{
    const Value steps = run.fields.value("steps");
    return std::ranges::any_of(steps.asList(), [](const Value &step) { return !step["reboot"].isNull(); });
}

} // namespace

Approaches::Approaches(const Instances &instances)
{
    static const QHash<QString, QString> subjects{{"security_group_rule", "security_group"},
                                                  {"floating_ip_association", "port"},
                                                  {"volume_attachment", "server"}};
    for (const Instance *instance : instances) {
        const QString &kind = instance->kind->name;
        m_byAddress[instance->address] = instance;
        for (const QString &subject : instance->references.value(subjects.value(kind)))
            m_users[{kind, subject}] += instance;
        if (kind == "provision_run" && reboots(*instance))
            m_users[{kind, instance->machines.value(0)}] += instance;
        if (instance->fields.value("swarm")["role"] == "manager")
            m_swarmManagers += instance;
    }
}

Approaches::Instances Approaches::hops(const QString &machine) const
{
    Instances found;
    for (const Instance *hop = find(machine); hop && !found.contains(hop);
         hop = find(hop->references.value("ssh").value(0)))
        found += hop;
    return found;
}

Approaches::Instances Approaches::associationsOf(const Instance &server) const
{
    Instances found;
    for (const QString &subject : server.references.value("ports") + QStringList{server.address})
        found += m_users.value({"floating_ip_association", subject});
    return found;
}

std::optional<QStringList> Approaches::groupsOf(const Instance &server) const
{
    QStringList groups;
    for (const QString &address : server.references.value("ports")) {
        const Instance *port = find(address);
        if (!port || !port->fields.contains("security_groups")
            || port->fields.value("port_security_enabled") == false
            || port->references.value("security_groups").size()
                   != port->fields["security_groups"].asList().size()
            || port->fields["security_groups"].isUnknown())
            return std::nullopt;
        groups += port->references.value("security_groups");
    }
    return groups;
}

QStringList Approaches::prerequisitesOf(const Instance &instance) const
{
    QStringList addresses = swarmManagersBefore(instance);
    for (const QString &machine : instance.machines) {
        for (const Instance *hop : hops(machine)) {
            Instances needed = associationsOf(*hop) + m_users.value({"volume_attachment", hop->address});
            for (const QString &address : hop->references.value("ports")) {
                if (const Instance *port = find(address)) {
                    for (const QString &group : port->references.value("security_groups"))
                        needed += rulesOf(group);
                }
            }
            // A bastion's reboot would cut off the work behind it.
            if (hop->address != machine)
                needed += Instances{hop} + m_users.value({"provision_run", hop->address});
            for (const Instance *other : std::as_const(needed))
                addresses += other->address;
        }
    }
    addresses.removeDuplicates();
    return addresses;
}

/// Managers join one at a time, so that only the first founds the swarm. Workers follow them all.
QStringList Approaches::swarmManagersBefore(const Instance &member) const
{
    const Value swarm = member.fields.value("swarm");
    QStringList managers;
    for (const Instance *manager : swarm.isMap() ? m_swarmManagers : Instances()) {
        if (manager == &member)
            break;
        if (manager->fields["swarm"]["name"] == swarm["name"])
            managers += manager->address;
    }
    return managers;
}

} // namespace sw
