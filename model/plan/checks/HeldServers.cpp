#include "model/plan/checks/HeldServers.h"

#include "model/Translation.h"

#include <algorithm>

namespace sw {
namespace {

std::optional<Hold> holdOn(const RemoteObject &server)
{
    if (server.json["locked"].toBool())
        return Hold::Lock;
    if (server.json["status"] == "RESCUE")
        return Hold::Rescue;
    return server.json["status"] == "VERIFY_RESIZE" ? std::optional(Hold::Resize) : std::nullopt;
}

bool isRefusedUnder(Hold hold, const PlannedObject &server)
{
    return std::ranges::any_of(server.changes, [&](const FieldChange &change) {
        return change.path != "name" && change.path != "description"
               && (hold != Hold::Lock || change.path != "tags");
    });
}

} // namespace

Diagnostic heldServer(Hold hold, const QString &id)
{
    if (hold == Hold::Lock) {
        return Diagnostic::error(
            "server-locked", Tr::tr("The server %1 is locked, so Nova refuses to change it.").arg(id),
            Tr::tr("If the lock is no longer needed: openstack server unlock %1").arg(id));
    }
    if (hold == Hold::Rescue) {
        return Diagnostic::error(
            "server-in-rescue",
            Tr::tr("The server %1 is in rescue mode, so Nova refuses to change it.").arg(id),
            Tr::tr("When its repair is done: openstack server unrescue %1").arg(id));
    }
    return Diagnostic::error(
        "resize-unconfirmed",
        Tr::tr(
            "The server %1 awaits the end of a resize that this stack did not begin, so Nova refuses to change it.")
            .arg(id),
        Tr::tr("Confirm or revert it: openstack server resize confirm %1").arg(id));
}

Diagnostics adviceOnHeldServers(const Plan &plan, const CloudView &cloud)
{
    Diagnostics warnings;
    const auto warn = [&](Hold hold, const Record &server, const SourceLocation &location) {
        Diagnostic warning = heldServer(hold, server.id);
        warning.severity = Severity::Warning;
        warning.address = server.address;
        warning.message = server.address + ": " + warning.message;
        warning.location = location;
        warnings += warning;
    };
    for (const PlannedObject &object : plan.objects) {
        if (object.action != Action::Update || object.instance.kind->name != "server"
            || !object.record->ready)
            continue;
        if (const auto hold = holdOn(*object.live); hold && isRefusedUnder(*hold, object))
            warn(*hold, *object.record, object.instance.location);
    }
    for (const Removal &removal : plan.removals) {
        const RemoteObject *live = removal.record.kind == "server" ? cloud.find(removal.record) : nullptr;
        if (live && holdOn(*live) == Hold::Lock)
            warn(Hold::Lock, removal.record, {});
    }
    return warnings;
}

} // namespace sw
