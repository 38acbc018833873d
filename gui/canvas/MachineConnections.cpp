#include "gui/canvas/MachineConnections.h"

#include "model/Translation.h"

#include <algorithm>

namespace sw {
namespace {

Diagnostic pickAMember(const SketchResource &group)
{
    return cannotConnect(Tr::tr("%1 has several members. Pick one in the inspector.").arg(group.key));
}

Diagnostic onlyLookedUp(const SketchResource &server)
{
    return cannotConnect(
        Tr::tr("%1 is only looked up, so the file cannot say how to log in to it.").arg(server.key));
}

bool isMachineLink(const SketchLink &link)
{
    return link.kind == u"server";
}

bool isOn(const SketchResource &software, const QString &machine)
{
    return std::ranges::any_of(
        software.links, [&](const SketchLink &link) { return isMachineLink(link) && link.key == machine; });
}

/// A group of machines gets a group of daemons.
Result<Connection> dockerOn(const SketchResource &docker, const SketchResource &machine)
{
    Connection connection{.field = {"resources", docker.key, "host"},
                          .value = machine.key,
                          .effect = Tr::tr("Install Docker on %1").arg(machine.key)};
    if (!machine.group && docker.group)
        return cannotConnect(Tr::tr("%1 is a group, and a machine runs only one Docker.").arg(docker.key));
    if (!machine.group)
        return connection;
    const YamlPtr count = machine.node->find("count");
    if (!count || docker.node->find("for_each"))
        return pickAMember(machine);
    connection.value = "${" + machine.key + "[count.index]}";
    connection.count = untypedValue(*count);
    return connection;
}

} // namespace

Result<Connection> softwareOn(const Sketch &sketch, const SketchResource &software,
                              const SketchResource &machine)
{
    if (machine.existing)
        return onlyLookedUp(machine);
    if (isOn(software, machine.key))
        return cannotConnect(Tr::tr("%1 is on %2 already.").arg(software.key, machine.key));
    if (software.kindName == u"provision")
        return Connection{.field = {"resources", software.key, "hosts"},
                          .value = machine.key,
                          .appends = true,
                          .effect = Tr::tr("Run the steps on %1").arg(machine.key)};
    for (const SketchResource &other : sketch.resources) {
        if (other.kindName == software.kindName && isOn(other, machine.key))
            return cannotConnect(Tr::tr("%1 is taken by %2.").arg(machine.key, other.key));
    }
    if (software.kindName == u"docker_host")
        return dockerOn(software, machine);
    const bool isLed = std::ranges::any_of(software.links, [](const SketchLink &link) {
        return isMachineLink(link) && link.field == u"control_plane";
    });
    return Connection{
        .field = {"resources", software.key, isLed ? "workers" : "control_plane"},
        .value = machine.key,
        .appends = true,
        .effect =
            (isLed ? Tr::tr("Add %1 to the workers") : Tr::tr("Make %1 the control plane")).arg(machine.key)};
}

Result<Connection> routeVia(const Sketch &sketch, const SketchResource &machine,
                            const SketchResource &bastion)
{
    if (machine.existing || bastion.existing)
        return onlyLookedUp(machine.existing ? machine : bastion);
    if (isOn(machine, bastion.key))
        return cannotConnect(Tr::tr("%1 is reached through %2 already.").arg(machine.key, bastion.key));
    const SketchResource *hop = &bastion;
    for (qsizetype hops = 0; hop && hops < sketch.resources.size(); ++hops) {
        if (hop->key == machine.key)
            return cannotConnect(Tr::tr("%1 is itself reached through %2.").arg(bastion.key, machine.key));
        const auto next = std::ranges::find_if(hop->links, isMachineLink);
        hop = next == hop->links.end() ? nullptr : sketch.find(next->key);
    }
    if (const YamlPtr ssh = machine.node->find("ssh"); ssh && !ssh->isNull() && !ssh->isMapping())
        return cannotConnect(
            Tr::tr("The login of %1 is an expression. Change it in the inspector.").arg(machine.key));
    if (bastion.group && !bastion.node->find("count"))
        return pickAMember(bastion);
    return Connection{.field = {"resources", machine.key, "ssh", "via"},
                      .value = bastion.group ? bastion.key + "[0]" : bastion.key,
                      .effect = Tr::tr("Reach %1 through %2").arg(machine.key, bastion.key)};
}

} // namespace sw
