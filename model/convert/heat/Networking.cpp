#include "model/Translation.h"
#include "model/convert/heat/Builder.h"
#include "model/kinds/Kind.h"
#include "model/values/Cidr.h"

#include <QRegularExpression>

namespace sw::convert::heat {
namespace {

/// Heat takes -1, and for a type also nothing, to mean all.
Term icmpNumber(const Term &term)
{
    return term.is("-1") || (term.isScalar() && term.node.text.toInt() > 255) ? Term() : term;
}

Term numeric(const Term &term)
{
    bool isNumber = false;
    const int number = term.isScalar() ? term.node.text.toInt(&isNumber) : 0;
    return isNumber ? Term::of(Node::plain(QString::number(number))) : term;
}

Term portRange(const Term &least, const Term &most)
{
    const Term first = least.is("0") ? Term::of(Node::plain("1")) : least;
    if (first.is("-1"))
        return {};
    if (most.isNull() || first.code() == most.code())
        return first;
    Term start = first;
    start.nullable = start.maybeEmpty = false;
    return choose(isAbsent(first), {}, concatenated({start, Term::text("-"), orElse(most, start)}));
}

} // namespace

Term Builder::rule(const std::function<Term(const QString &)> &property, bool standsAlone)
{
    // Heat's default is any protocol within a group, but TCP for a rule of its own.
    const Term protocol =
        standsAlone ? orElse(property("protocol"), Term::text("tcp")) : property("protocol");
    const Term direction = property("direction");
    const Term ethertype = property("ethertype");
    const Term least = numeric(property("port_range_min"));
    const Term most = numeric(property("port_range_max"));
    const Term group = property(standsAlone ? "remote_group" : "remote_group_id");
    const Term byGroup = standsAlone ? choose(isAbsent(group), Term::flag(false), Term::flag(true))
                                     : equalsText(property("remote_mode"), "remote_group_id");
    const Term anywhere = choose(equalsText(ethertype, "IPv6"), Term::text("::/0"), Term::text("0.0.0.0/0"));
    const Term range = choose(byGroup, {}, orElse(property("remote_ip_prefix"), anywhere));
    const Term peers = choose(byGroup, asReference(standsAlone ? group : orElse(group, self())), {});
    const Term isEgress = equalsText(direction, "egress");
    const Term isIcmp = protocol.isScalar()
                            ? Term::flag(protocol.node.text.contains("icmp", Qt::CaseInsensitive)
                                         || protocol.is("1") || protocol.is("58"))
                            : equalsText(protocol, "icmp");

    Term result = Term::map();
    result.set("direction", direction.is("ingress") ? Term() : direction);
    result.set("protocol", protocol);
    result.set("port", choose(isIcmp, {}, portRange(least, most)));
    result.set("icmp_type", choose(isIcmp, icmpNumber(least), {}));
    result.set("icmp_code", choose(isIcmp, icmpNumber(least).isNull() ? Term() : icmpNumber(most), {}));
    result.set("from", choose(isEgress, {}, range));
    result.set("from_group", choose(isEgress, {}, peers));
    result.set("to", choose(isEgress, range, {}));
    result.set("to_group", choose(isEgress, peers, {}));
    result.set("ethertype", choose(byGroup, ethertype.is("IPv4") ? Term() : ethertype, {}));
    return result;
}

void Builder::addRules()
{
    bool hasEgress = false;
    const auto convert = [&](const Term &item) {
        checkEntries(item, "rules",
                     {"direction", "ethertype", "protocol", "port_range_min", "port_range_max", "remote_mode",
                      "remote_group_id", "remote_ip_prefix", "description"});
        Term converted = rule([&](const QString &key) { return item.entry(key); }, false);
        hasEgress = hasEgress || converted.entry("direction").is("egress");
        if (!item.isComputed())
            converted.set("description", item.entry("description"));
        return converted;
    };
    carry("rules", [&](const Term &rules) { put("rules", spliced(eachItem(rules, convert)), "rules"); });
    // As Heat does for a group that has egress rules of its own.
    if (hasEgress)
        put("delete_default_rules", Term::flag(true));
}

void Builder::addGateway()
{
    carry("external_gateway_info", [&](const Term &gateway) {
        checkEntries(gateway, "external_gateway_info", {"network", "enable_snat=true"});
        put("external_network", gateway.entry("network"), "external_gateway_info");
    });
    for (const Declared &other : std::as_const(m_sheet.resources)) {
        if (other.role != Declared::Role::Gateway || other.key != m_resource.name)
            continue;
        const Term network = m_translator.value(
            child(other.properties, child(other.properties, "network") ? "network" : "network_id"));
        put("external_network",
            other.condition() ? choose(m_translator.condition(other.condition()), network, {}) : network);
    }
}

void Builder::adaptNetworking(const QString &kind)
{
    const auto retake = [&](const QString &property, const std::function<void(const Term &)> &use) {
        if (m_node.find(m_resource.heatType->fieldFor(property)) && m_taken.removeAll(property) > 0)
            carry(property, use);
    };
    if (kind == u"security_group") {
        addRules();
    } else if (kind == u"security_group_rule") {
        for (const Term &field : rule([this](const QString &key) { return take(key); }, true).parts)
            m_node.set(field.node.key, field.written());
    } else if (kind == u"router") {
        addGateway();
    } else if (kind == u"subnet") {
        const YamlPtr gateway = m_resource.properties ? m_resource.properties->find("gateway_ip") : nullptr;
        if (gateway && gateway->isScalar() && (scalarNode(*gateway).isNull() || gateway->text.isEmpty()))
            put("gateway", Term::text("none"), "gateway_ip");
        // Neutron takes any address of a range for the range.
        if (const auto range = Cidr::parse(childText(m_resource.properties, "cidr")))
            put("cidr", Term::text(range->network().toString()), "cidr");
        const Parameter parameter =
            m_sheet.parameters.value(childText(child(m_resource.properties, "cidr"), "get_param"));
        if (const auto usual = Cidr::parse(parameter.fallback.value_or(Node()).text);
            usual && usual->network() != *usual)
            put("cidr", Term::computed("cidrsubnet(var." + parameter.key + ", 0, 0)", Term::Type::Text),
                "cidr");
    } else if (kind == u"lb_pool" && m_node.find("listener")) {
        // The listener says which balancer it is on.
        retake("loadbalancer", [&](const Term &balancer) {
            m_node.take("load_balancer");
            const Term listener = m_translator.value(child(m_resource.properties, "listener"));
            put("load_balancer", choose(isAbsent(listener), balancer, {}), "loadbalancer");
        });
    } else if (kind == u"port") {
        retake("fixed_ips", [&](const Term &addresses) {
            put("fixed_ips",
                spliced(eachItem(addresses,
                                 [&](const Term &item) {
                                     checkEntries(item, "fixed_ips", {"ip_address", "subnet", "subnet_id"});
                                     Term address = Term::map();
                                     address.set("subnet", asReference(orElse(item.entry("subnet"),
                                                                              item.entry("subnet_id"))));
                                     address.set("ip_address", orElse(item.entry("ip_address"), {}));
                                     return address;
                                 })),
                "fixed_ips");
        });
    } else if (kind.startsWith("floating_ip")) {
        static const QRegularExpression firstPort(R"(\A\$\{([\w-]+(\[[\w.]+\])?)\.networks\[0\]\.port\}\z)");
        const Node *port = m_node.find("port");
        if (const auto match = firstPort.match(port ? port->text : QString()); match.hasMatch()) {
            m_node.take("port");
            put("server", Term{.node = Node::expression("null"), .resource = match.captured(1)}, "port_id");
        }
    } else if (kind == u"lb_monitor" && m_node.find("type") && m_node["type"].isConstant()
               && !m_node["type"].text.startsWith("HTTP")) {
        // Heat sends these only for HTTP.
        for (const QString key : {"url_path", "expected_codes", "http_method"})
            m_node.take(key);
    }
    carry("value_specs", [&](const Term &specs) {
        if (specs.form != Term::Form::Map)
            throw Unsupported{Tr::tr("Its keys are computed.")};
        for (const Term &spec : specs.parts) {
            if (kindNamed(kind).field(spec.node.key))
                put(spec.node.key, spec);
            else
                leaveOut("value_specs." + spec.node.key, Tr::tr("It has no counterpart."));
        }
    });
}

} // namespace sw::convert::heat
