#include "services/drivers/NetworkDrivers.h"

#include "model/Translation.h"
#include "model/values/Cidr.h"
#include "model/values/ValueText.h"
#include "services/drivers/BulkSender.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace sw {
namespace {

bool isInUse(const ApiReply &reply)
{
    return reply.status == 409 && reply.errorType.contains("InUse") && reply.errorType != "ServicePortInUse";
}

bool portBlocks(const RemoteObject &port, const Record &blocked)
{
    if (port.json["device_owner"].toString() == "network:dhcp")
        return false;
    return port.supports.contains(blocked.id) || port.json["network_id"] == blocked.id
           || port.json["device_id"] == blocked.id
           || port.json["security_groups"].toArray().contains(blocked.id);
}

QString describePort(const RemoteObject &port, const QString &stack)
{
    const QString name = port.attributes.value("name").asString();
    const QString user = port.json["device_id"].toString();
    QString text = Tr::tr("Port %1 holds %2")
                       .arg(name.isEmpty() ? port.id : QStringLiteral("\"%1\" (%2)").arg(name, port.id),
                            port.attributes.value("ip").asString());
    if (!user.isEmpty())
        text += Tr::tr(", for %1 %2").arg(port.json["device_owner"].toString(), user);
    return text
           + (port.mark && port.mark->belongsTo(stack)
                  ? Tr::tr(", and is this stack's %1.").arg(port.mark->address)
                  : Tr::tr(", and is not part of this stack."));
}

Value::List poolsWithout(const Value &pools, const IpAddress &gateway)
{
    Value::List left;
    for (const Value &pool : pools.asList()) {
        const auto start = IpAddress::parse(pool["start"].asString());
        const auto end = IpAddress::parse(pool["end"].asString());
        if (gateway < start || gateway > end) {
            left += pool;
            continue;
        }
        if (gateway > start)
            left += Value::Map{{"start", pool["start"]}, {"end", gateway.neighbour(false).toString()}};
        if (gateway < end)
            left += Value::Map{{"start", gateway.neighbour(true).toString()}, {"end", pool["end"]}};
    }
    return left;
}

/// Operators choose what a new group starts with. Ours come later, and have a mark.
Task<Status> deleteDefaultRules(const Errand *errand, QString group)
{
    const Kind &kind = kindNamed("security_group_rule");
    const Objects rules = co_await listObjects(errand, &kind, {{"security_group_id", group}});
    if (!rules)
        co_return rules.diagnostics();
    for (const RemoteObject &rule : *rules) {
        if (rule.mark || rule.json["security_group_id"] != group)
            continue;
        if (const ApiReply reply = co_await errand->send(requestFor(kind, "DELETE", {rule.id}));
            !reply.ok() && !reply.isGone())
            co_return reply.problem;
    }
    co_return Done{};
}

QString interfaceId(const Record &wanted)
{
    const QString by = wanted.fields.contains("subnet") ? "subnet" : "port";
    return QStringLiteral("%1/%2_id/%3").arg(idIn(wanted, "router"), by, idIn(wanted, by));
}

ApiRequest interfaceRequest(const QString &id, const QString &action)
{
    const QStringList parts = id.split('/');
    return requestFor(kindNamed("router"), "PUT", {parts.value(0), action},
                      QJsonObject{{parts.value(1), parts.value(2)}});
}

QString associationId(const Record &wanted)
{
    return idIn(wanted, "floating_ip") + '/' + idIn(wanted, "port");
}

ApiRequest bindRequest(const QString &address, const QJsonObject &binding)
{
    return requestFor(kindNamed("floating_ip"), "PUT", {address}, QJsonObject{{"floatingip", binding}});
}

Value::Map associationAttributes(const QJsonObject &floatingIp)
{
    return {{"fixed_ip_address", fromJson(floatingIp["fixed_ip_address"])},
            {"address", fromJson(floatingIp["floating_ip_address"])}};
}

} // namespace

Task<ApiReply> NeutronDriver::post(const Errand *errand, QJsonObject object, Record wanted) const
{
    if (errand->bulk && (kind().name == "security_group_rule" || kind().name == "port"))
        return errand->bulk->create(errand, &kind(), idIn(wanted, "security_group"), std::move(object));
    return RestDriver::post(errand, std::move(object), std::move(wanted));
}

Task<Sent> NeutronDriver::create(const Errand *errand, Record wanted, Mark mark) const
{
    static const QRegularExpression uuid("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");
    Sent sent = co_await RestDriver::create(errand, wanted, mark);
    if (const auto match = uuid.match(sent.reply.message);
        sent.reply.errorType == "SecurityGroupRuleExists" && match.hasMatch()) {
        if (const Found equal = co_await read(errand, match.captured()))
            sent.object = *equal;
    }
    co_return sent;
}

Task<Result<RemoteObject>> NeutronDriver::finish(const Errand *errand, RemoteObject object,
                                                 Record wanted) const
{
    if (wanted.fields.value("delete_default_rules") == true) {
        if (const Status deleted = co_await deleteDefaultRules(errand, object.id); !deleted)
            co_return deleted.diagnostics();
    }
    const Value tags = wanted.fields.value("tags");
    if (tags.asList().isEmpty())
        co_return object;
    co_return co_await update(errand, object, {.wanted = wanted, .changed = {{"tags", tags}}});
}

/// What the cloud chose by default gives way to what the file now asks for.
Task<Result<RemoteObject>> NeutronDriver::update(const Errand *errand, RemoteObject object,
                                                 Revision revision) const
{
    const Value::Map &wanted = revision.wanted.fields;
    if (const auto gateway = IpAddress::parse(revision.changed.value("gateway").asString());
        gateway && !wanted.contains("allocation_pools"))
        revision.changed["allocation_pools"] =
            poolsWithout(object.attributes.value("allocation_pools"), *gateway);
    if (kind().name == "port" && revision.changed.value("port_security_enabled") == false
        && !wanted.contains("security_groups"))
        revision.changed["security_groups"] = Value::List();
    return RestDriver::update(errand, std::move(object), std::move(revision));
}

Task<Status> NeutronDriver::remove(const Errand *errand, Record record) const
{
    if (kind().name == "network") {
        if (Status empty = co_await checkNoSubnetsLeft(errand, record); !empty)
            co_return empty;
    }
    const ApiReply reply =
        co_await errand->insist(requestFor(kind(), "DELETE", {record.id}), isInUse, conflictPatience);
    if (reply.isGone())
        co_return Done{};
    if (isInUse(reply))
        co_return co_await explainBlocked(errand, record, reply.problem);
    if (!reply.ok())
        co_return reply.problem;
    co_return co_await awaitGone(errand, record.id);
}

/// Neutron deletes a network's subnets with it. Ours have gone before, so any that are left are not ours to
/// delete.
Task<Status> NeutronDriver::checkNoSubnetsLeft(const Errand *errand, Record record) const
{
    const Found network = co_await read(errand, record.id);
    if (!network)
        co_return network.diagnostics();
    const QStringList subnets =
        *network ? (*network)->json["subnets"].toVariant().toStringList() : QStringList();
    if (subnets.isEmpty())
        co_return Done{};
    co_return Diagnostic::error(
        "network-in-use",
        Tr::tr("The network %1 has subnets that this stack does not delete: %2.")
            .arg(record.id, subnets.join(", ")),
        Tr::tr("Deleting it would take them along. Delete them, or set \"keep: true\" on the network."));
}

Task<Diagnostic> NeutronDriver::explainBlocked(const Errand *errand, Record record, Diagnostic problem) const
{
    constexpr qsizetype mostNamed = 5;
    const Objects ports = co_await listObjects(errand, &kindNamed("port"), {{"project_id", errand->project}});
    QStringList lines;
    for (const RemoteObject &port : ports ? *ports : QList<RemoteObject>()) {
        if (lines.size() < mostNamed && portBlocks(port, record))
            lines += describePort(port, errand->stack);
    }
    lines += lines.isEmpty()
                 ? Tr::tr("Find what uses it, perhaps in another project, and remove that; then run again.")
                 : Tr::tr("Nothing of that was touched. Delete or move it, then run again.");
    problem.code = QString(kind().name).replace('_', '-') + "-in-use";
    problem.hint = lines.join('\n');
    co_return problem;
}

Task<Found> RouterInterfaceDriver::read(const Errand *errand, QString id) const
{
    const QString router = id.section('/', 0, 0);
    const QString target = id.section('/', 2);
    const Objects ports = co_await listObjects(errand, &kindNamed("port"), {{"device_id", router}});
    if (!ports)
        co_return ports.diagnostics();
    const auto own = std::ranges::find_if(*ports, [&](const RemoteObject &port) {
        return port.json["device_id"] == router && (port.id == target || port.supports.contains(target));
    });
    co_return own == ports->end() ? std::nullopt
                                  : std::optional(RemoteObject{kind().name, id, {{"port", own->id}}});
}

Task<Objects> RouterInterfaceDriver::findMade(const Errand *errand, Record wanted, Mark) const
{
    return findById(errand, interfaceId(wanted));
}

Task<Sent> RouterInterfaceDriver::create(const Errand *errand, Record wanted, Mark) const
{
    ApiRequest request = interfaceRequest(interfaceId(wanted), "add_router_interface");
    request.repeatable = false;
    Sent sent{co_await errand->send(request)};
    if (sent.reply.ok())
        sent.object = RemoteObject{
            kind().name, interfaceId(wanted), {{"port", fromJson(sent.reply.body.value("port_id"))}}};
    co_return sent;
}

Task<Status> RouterInterfaceDriver::remove(const Errand *errand, Record record) const
{
    ApiReply reply = co_await errand->insist(interfaceRequest(record.id, "remove_router_interface"), isInUse,
                                             conflictPatience);
    if (isInUse(reply)) {
        reply.problem.code = "router-interface-in-use";
        reply.problem.hint = Tr::tr(
            "A floating address or a route that this stack does not delete still needs it. Release that, then run again.");
    }
    co_return reply.ok() || reply.isGone() ? Status(Done{}) : Status(reply.problem);
}

Task<Found> AssociationDriver::read(const Errand *errand, QString id) const
{
    const Found address = co_await readObject(errand, &kindNamed("floating_ip"), id.section('/', 0, 0));
    if (!address)
        co_return address.diagnostics();
    if (!*address || (*address)->json["port_id"] != id.section('/', 1))
        co_return std::optional<RemoteObject>();
    co_return std::optional(RemoteObject{kind().name, id, associationAttributes((*address)->json)});
}

Task<Objects> AssociationDriver::findMade(const Errand *errand, Record wanted, Mark) const
{
    return findById(errand, associationId(wanted));
}

Task<Status> AssociationDriver::prepare(const Errand *errand, Record wanted) const
{
    const Found found = co_await readObject(errand, &kindNamed("floating_ip"), idIn(wanted, "floating_ip"));
    if (!found)
        co_return found.diagnostics();
    const RemoteObject address = found->value_or(RemoteObject());
    const QString boundTo = address.json["port_id"].toString();
    if (boundTo.isEmpty() || boundTo == idIn(wanted, "port")
        || (address.mark && address.mark->belongsTo(errand->stack)))
        co_return Done{};
    co_return Diagnostic::error(
        "address-in-use",
        Tr::tr("%1 leads to the port %2, and this stack did not make it.")
            .arg(address.attributes.value("address").asString(), boundTo),
        Tr::tr("It is not taken away. Disassociate it first, or use another address."));
}

Task<Sent> AssociationDriver::create(const Errand *errand, Record wanted, Mark) const
{
    QJsonObject binding{{"port_id", idIn(wanted, "port")}};
    if (wanted.fields.contains("fixed_ip_address"))
        binding["fixed_ip_address"] = wanted.fields["fixed_ip_address"].asString();
    const auto hasNoRoute = [](const ApiReply &reply) {
        return reply.errorType == "ExternalGatewayForFloatingIPNotFound";
    };
    Sent sent{co_await errand->insist(bindRequest(idIn(wanted, "floating_ip"), binding), hasNoRoute,
                                      conflictPatience)};
    if (sent.reply.ok())
        sent.object = RemoteObject{kind().name, associationId(wanted),
                                   associationAttributes(sent.reply.body["floatingip"].toObject())};
    if (hasNoRoute(sent.reply)) {
        sent.reply.problem.code = "no-route-to-pool";
        sent.reply.problem.hint = Tr::tr(
            "Add a router that has the port's subnet in \"subnets\" and the address's pool as its \"external_network\".");
    }
    // Neutron may have acted on a request that was being repeated when the run was stopped.
    if (sent.reply.outcome == ApiReply::Outcome::Cancelled)
        sent.reply.outcome = ApiReply::Outcome::Unknown;
    co_return sent;
}

Task<Status> AssociationDriver::remove(const Errand *errand, Record record) const
{
    // If someone has moved the address elsewhere, it stays there.
    const Found bound = co_await read(errand, record.id);
    if (!bound)
        co_return bound.diagnostics();
    if (!*bound)
        co_return Done{};
    const ApiReply reply =
        co_await errand->send(bindRequest(record.id.section('/', 0, 0), {{"port_id", QJsonValue()}}));
    co_return reply.ok() || reply.isGone() ? Status(Done{}) : Status(reply.problem);
}

} // namespace sw
