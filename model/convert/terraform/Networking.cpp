#include "model/Translation.h"
#include "model/convert/terraform/BlockWriter.h"
#include "model/kinds/Kind.h"
#include "model/values/ValueText.h"

namespace sw::convert::terraform {
namespace {

using Entries = QList<std::pair<QString, Code>>;

/// A rule as either of Terraform's two forms has it.
struct RuleParts {
    Code direction;
    Code ethertype;
    Code protocol;
    Code lowest;
    Code highest;
    Code range;
    Code group;
};

/// Providers read 0 and -1 as no port.
Code isPort(const Code &port)
{
    if (port.constant)
        return Code::of(parseNumber(scalarText(*port.constant).value_or(QString())).value_or(0) > 0);
    return port.shape.mayBeBlank ? Code::tight("try(" + port.operand() + " > 0, false)") : Code::of(true);
}

Code isPositive(const Code &number)
{
    return number.constant ? isPort(number) : Code::tight("try(" + number.operand() + " > 0, false)");
}

Code isIcmp(const Code &protocol)
{
    static const Value::List names{"icmp", "ipv6-icmp", "icmpv6", "1", "58"};
    if (protocol.constant)
        return Code::of(names.contains(scalarText(*protocol.constant).value_or(QString()).toLower()));
    return Code::tight("contains([\"icmp\", \"ipv6-icmp\"], " + protocol.text + ')');
}

Entries ruleEntries(const RuleParts &rule)
{
    const Code null = Code::null();
    const Code icmp = isIcmp(rule.protocol);
    const Code ports = rule.lowest.text == rule.highest.text || rule.highest.isNull()
                           ? rule.lowest
                           : Code::joined({rule.lowest, Code::of("-"), rule.highest});
    const Code egress = equality(rule.direction, "egress");
    const Code anywhere = choice(equality(rule.ethertype, "IPv6"), Code::of("::/0"), Code::of("0.0.0.0/0"));
    const Code hasGroup = rule.group.isNull()           ? Code::of(false)
                          : rule.group.shape.mayBeBlank ? Code::loose(rule.group.operand() + " != null")
                                                        : Code::of(true);
    const Code range = choice(hasGroup, null, firstGiven(rule.range, anywhere));
    // The highest port may be there while the lowest is 0.
    const bool isFromZero =
        rule.lowest.constant && !isPort(rule.lowest).is(true) && isPort(rule.highest).is(true);
    const Code port =
        isFromZero ? Code::joined({Code::of("1-"), rule.highest}) : choice(isPort(rule.lowest), ports, null);
    return {
        {"direction", rule.direction.is("ingress") ? null : rule.direction},
        {"ethertype", rule.ethertype.is("IPv4") || hasGroup.is(false) ? null : unlessBlank(rule.ethertype)},
        {"protocol", unlessBlank(rule.protocol)},
        {"port", choice(icmp, null, port)},
        {"icmp_type", choice(both(icmp, isPositive(rule.lowest)), rule.lowest, null)},
        {"icmp_code",
         choice(both(icmp, both(isPositive(rule.lowest), isPositive(rule.highest))), rule.highest, null)},
        {"from", choice(egress, null, range)},
        {"from_group", choice(egress, null, rule.group)},
        {"to", choice(egress, range, null)},
        {"to_group", choice(egress, rule.group, null)}};
}

Code peerGroup(const Module &module, const Code &value)
{
    Code group = forField(module, *kindNamed("security_group_rule").field("from_group"), value);
    group.shape.mayBeBlank = value.shape.mayBeBlank;
    return group;
}

/// Our engine knows a server's own ports only through the server.
void setPortOrServer(BlockWriter &writer, const Code &port)
{
    if (const auto server = serverWithFirstPort(port))
        writer.project.put(writer.resource, "server", *server);
    else
        writer.set("port", port);
}

} // namespace

void writeRule(BlockWriter &writer)
{
    Arguments &given = writer.arguments;
    writer.carry("security_group_id", "security_group");
    const qsizetype marks = writer.resource.marks.size();
    const RuleParts rule{given.take("direction"),
                         given.take("ethertype"),
                         given.take("protocol"),
                         given.take("port_range_min"),
                         given.take("port_range_max"),
                         given.take("remote_ip_prefix"),
                         peerGroup(writer.module, given.take("remote_group_id"))};
    if (writer.resource.marks.size() > marks || given.has("remote_address_group_id"))
        throw Untranslatable{
            Tr::tr("Part of the rule cannot be said here, and without that it would let more in.")};
    for (const auto &[key, value] : ruleEntries(rule)) {
        if (!value.isNull())
            writer.project.put(writer.resource, key, value);
    }
}

void writeGroupWithRules(BlockWriter &writer)
{
    writer.carry("name", "name");
    writer.carry("description", "description");
    std::vector<Code> rules;
    for (Arguments &given : writer.arguments.takeBlocks("rule")) {
        const qsizetype marks = writer.resource.marks.size();
        const Code own = given.take("self");
        const Code other = peerGroup(writer.module, given.take("from_group_id"));
        Code group = own.isNull() ? other : choice(own, Code::reference(writer.self().text), other);
        group.shape.mayBeBlank = own.constant ? group.shape.mayBeBlank : true;
        const RuleParts rule{Code::of("ingress"),
                             Code::of("IPv4"),
                             given.take("ip_protocol"),
                             given.take("from_port"),
                             given.take("to_port"),
                             given.take("cidr"),
                             group};
        given.finish();
        if (writer.resource.marks.size() == marks)
            rules.push_back(given.forEachTurn(Code::record(ruleEntries(rule))));
        else
            writer.arguments.leaveOut(
                "rule",
                Tr::tr("Part of the rule cannot be said here, and without that it would let more in."));
    }
    if (!rules.empty())
        writer.project.put(writer.resource, "rules", Code::list(rules));
}

void writeSubnet(BlockWriter &writer)
{
    writer.carry("network_id", "network");
    writer.carry("cidr", "cidr");
    const Code without = writer.arguments.take("no_gateway");
    const Code gateway = writer.arguments.take("gateway_ip");
    writer.set("gateway", without.isNull() ? gateway : choice(without, Code::of("none"), gateway));
}

void writePort(BlockWriter &writer)
{
    writer.carry("network_id", "network");
    const Code groups = writer.arguments.take("security_group_ids");
    const Code without = writer.arguments.take("no_security_groups");
    const bool isPlain = without.constant || !without.text.contains(u"null");
    const Code none = isPlain ? without : equality(without, true);
    writer.set("security_groups", choice(none, Code::list({}), groups));
}

void writeFloatingIp(BlockWriter &writer)
{
    writer.carry("pool", "pool");
    const Code port = writer.arguments.take("port_id");
    noteLink(writer.self(), port);
    setPortOrServer(writer, port);
}

void writeAssociation(BlockWriter &writer)
{
    const Code address = writer.arguments.take("floating_ip");
    const Code server = writer.arguments.take("instance_id");
    const Code port = writer.arguments.take("port_id");
    writer.set("floating_ip", address);
    writer.set("server", server);
    setPortOrServer(writer, port);
    for (const Code &from : {address, writer.self()})
        noteLink(from, server.isNull() ? port : server);
    // The first address is what it leads to anyway.
    const Code fixed = writer.arguments.take("fixed_ip");
    if (fixed.subject != server.subject
        || (fixed.attribute != u"network.0.fixed_ip_v4" && fixed.attribute != u"access_ip_v4"))
        writer.set("fixed_ip_address", fixed);
}

void writeLookup(BlockWriter &writer)
{
    static const QStringList ownIds{"network_id",  "subnet_id", "router_id",       "port_id",
                                    "secgroup_id", "flavor_id", "loadbalancer_id", "id"};
    Arguments &given = writer.arguments;
    const Kind &kind = kindNamed(writer.block.type->kind);
    Entries filters;
    for (const QString &name : given.remaining()) {
        const QString key = writer.block.type->renamed.value(name, name);
        const Field *field = kind.field(key);
        const bool isAttribute = std::ranges::count(kind.attributes, key, &Attribute::key) > 0;
        if (name == u"most_recent")
            filters.append({"newest", given.take(name)});
        else if (name == u"tag")
            filters.append({"tags", Code::list({given.take(name)})});
        else if (ownIds.contains(name) && !field)
            filters.append({"id", unlessBlank(given.take(name))});
        else if (isAttribute
                 || (field && field->role == FieldRole::Live && field->type != FieldType::Catalog
                     && field->type != FieldType::Record))
            filters.append({key, unlessBlank(given.take(name))});
    }
    filters.removeIf([](const auto &filter) {
        return filter.second.isNull() || (filter.first == u"newest" && filter.second.is(false));
    });
    const bool isNamed = std::ranges::any_of(
        filters, [](const auto &filter) { return filter.first == u"name" || filter.first == u"id"; });
    // A name says which is meant. If it does not, the plan says so.
    if (isNamed)
        filters.removeIf([](const auto &filter) { return filter.first == u"external"; });
    // What it searched by is reported. Dropping the lookup would cost all that uses it.
    if (filters.isEmpty()) {
        writer.set("existing", writer.project.require(
                                   writer.module, writer.block.key,
                                   Tr::tr("The name or ID of what %1 found.").arg(writer.block.address)));
        return;
    }
    writer.set("existing", isNamed && filters.size() == 1 ? filters.first().second : Code::record(filters));
}

} // namespace sw::convert::terraform
