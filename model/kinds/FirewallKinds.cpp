#include "model/kinds/FirewallKinds.h"

#include "model/Translation.h"
#include "model/kinds/Tables.h"
#include "model/kinds/Wire.h"
#include "model/values/Cidr.h"
#include "model/values/ValueText.h"

#include <QRegularExpression>

namespace sw {
namespace {

constexpr QLatin1String firewallPath("fwaas");

void normalizeFirewallPorts(Value::Map &settings, const QString &key, const Complain &complain)
{
    static const QRegularExpression range(R"(\A([0-9]{1,5})(?:[-:]([0-9]{1,5}))?\z)");
    const Value given = settings.value(key);
    if (!given.isString())
        return;
    const auto match = range.match(given.asString());
    const int first = match.captured(1).toInt();
    const int last = match.hasCaptured(2) ? match.captured(2).toInt() : first;
    const Value protocol = settings.value("protocol");
    if (first < 1 || last < first || last > 65535) {
        complain(key,
                 Diagnostic::error("invalid-value",
                                   Tr::tr("%1 is not a port or a range of ports.").arg(displayText(given)),
                                   Tr::tr("Write one such as 22 or 8000-8100, from 1 to 65535.")));
    } else if (!protocol.isUnknown() && protocol != "tcp" && protocol != "udp") {
        complain(key,
                 Diagnostic::error("conflicting-fields", Tr::tr("A port needs a protocol that has ports."),
                                   Tr::tr("Set \"protocol\" to tcp or udp, or remove \"%1\".").arg(key)));
    } else {
        const QString text =
            first == last ? QString::number(first) : QStringLiteral("%1:%2").arg(first).arg(last);
        settings[key] = Value(text).withMarks(given.marks());
    }
}

void normalizeFirewallRule(Value::Map &settings, const Complain &complain)
{
    if (settings.value("protocol") == "any")
        settings.remove("protocol");
    for (const QString side : {"source", "destination"}) {
        normalizeFirewallPorts(settings, side + "_port", complain);
        const QString key = side + "_ip_address";
        const auto range = Cidr::parse(settings.value(key).asString());
        const Value version = settings.value("ip_version");
        if (range && version.isNumber() && version != range->address.version) {
            complain(key, Diagnostic::error("conflicting-fields",
                                            Tr::tr("The range is not of the rule's IP version."),
                                            Tr::tr("Write one rule for IPv4 and one for IPv6.")));
        } else if (range && version.isNull()) {
            settings["ip_version"] = range->address.version;
        } else if (settings.value(key).isUnknown() && version.isNull()) {
            settings["ip_version"] = settings.value(key);
        }
    }
    if (settings.value("ip_version") == 5) {
        complain("ip_version", Diagnostic::error("invalid-value", Tr::tr("There is no IP version 5."),
                                                 Tr::tr("Use 4 or 6.")));
    }
}

/// Neutron may keep a bare address as it was sent.
void decodeFirewallRule(const QJsonObject &json, RemoteObject &object)
{
    for (const QString key : {"source_ip_address", "destination_ip_address"}) {
        if (const auto address = IpAddress::parse(json[key].toString()))
            object.attributes[key] = address->toString() + (address->version == 4 ? "/32" : "/128");
    }
}

Kind firewallKind(const QString &collection, Kind kind)
{
    kind.path = QStringList{firewallPath, collection};
    kind.envelope = kind.name;
    kind.collection = collection;
    kind.fields.insert(kind.fields.end(), {tables::nameField(), tables::descriptionField()});
    return kind;
}

Kind firewallRuleKind()
{
    const auto anyByDefault = [](const QString &key, FieldType type, const char *help) {
        return Field{.key = key, .type = type, .cleared = Value(), .help = help};
    };
    return firewallKind(
        "firewall_rules",
        {.name = "firewall_rule",
         .help = QT_TRANSLATE_NOOP("Kinds", "Allows or stops some traffic, once a firewall policy lists it."),
         .facts = {"action", "destination_port", "protocol"},
         .fields = {{.key = "action",
                     .cleared = "deny",
                     .cloudDefault = true,
                     .choices = {"allow", "deny", "reject"},
                     .help = QT_TRANSLATE_NOOP("Kinds", "By default deny, which sends no answer.")},
                    {.key = "protocol",
                     .cleared = Value(),
                     .choices = {"tcp", "udp", "icmp", "any"},
                     .help = QT_TRANSLATE_NOOP("Kinds", "By default any.")},
                    anyByDefault("source_ip_address", FieldType::Cidr,
                                 QT_TRANSLATE_NOOP("Kinds", "An address or a range. By default any.")),
                    anyByDefault("source_port", FieldType::Text,
                                 QT_TRANSLATE_NOOP("Kinds", "22, or 8000-8100. By default all.")),
                    anyByDefault("destination_ip_address", FieldType::Cidr,
                                 QT_TRANSLATE_NOOP("Kinds", "An address or a range. By default any.")),
                    anyByDefault("destination_port", FieldType::Text,
                                 QT_TRANSLATE_NOOP("Kinds", "22, or 8000-8100. By default all.")),
                    {.key = "ip_version",
                     .type = FieldType::Integer,
                     .cleared = 4,
                     .cloudDefault = true,
                     .minimum = 4,
                     .maximum = 6,
                     .help = QT_TRANSLATE_NOOP("Kinds", "Follows from its addresses; else 4.")},
                    // Neutron's name for it is that of an option which every resource has.
                    {.key = "admin_state_up",
                     .wire = "enabled",
                     .type = FieldType::Bool,
                     .cleared = true,
                     .cloudDefault = true,
                     .help = QT_TRANSLATE_NOOP("Kinds", "False switches it off.")}},
         .hooks = {.normalize = normalizeFirewallRule, .decode = decodeFirewallRule}});
}

Kind firewallPolicyKind()
{
    return firewallKind(
        "firewall_policies",
        {.name = "firewall_policy",
         .help = QT_TRANSLATE_NOOP("Kinds", "Firewall rules in order. The first that matches decides."),
         .facts = {"name"},
         .fields = {{.key = "firewall_rules",
                     .type = FieldType::Reference,
                     .plurality = Plurality::List,
                     .target = "firewall_rule",
                     .cleared = Value::List(),
                     .help = QT_TRANSLATE_NOOP("Kinds", "What none of them allows is denied.")},
                    {.key = "audited",
                     .type = FieldType::Bool,
                     .role = FieldRole::WriteOnly,
                     .cleared = false,
                     .help = QT_TRANSLATE_NOOP(
                         "Kinds", "Neutron takes this back when the policy or a rule changes.")}}});
}

void decodeFirewallGroup(const QJsonObject &, RemoteObject &object)
{
    static const QHash<QString, Health> healths{{"PENDING_CREATE", Health::Busy},
                                                {"PENDING_UPDATE", Health::Busy},
                                                {"PENDING_DELETE", Health::Leaving},
                                                {"ERROR", Health::Failed}};
    object.health = healths.value(object.status, Health::Ready);
}

Kind firewallGroupKind()
{
    const auto policy = [](const QString &direction, const char *help) {
        return Field{.key = direction + "_policy",
                     .wire = direction + "_firewall_policy_id",
                     .type = FieldType::Reference,
                     .target = "firewall_policy",
                     .cleared = Value(),
                     .help = help};
    };
    return firewallKind(
        "firewall_groups",
        {.name = "firewall_group",
         .help = QT_TRANSLATE_NOOP("Kinds",
                                   "Puts firewall policies on ports. Needs the cloud's firewall extension."),
         .hasStatus = true,
         .after = "router_interface",
         .facts = {"name"},
         .fields = {policy("ingress", QT_TRANSLATE_NOOP("Kinds", "For what comes in.")),
                    policy("egress", QT_TRANSLATE_NOOP("Kinds", "For what goes out.")),
                    {.key = "firewall_ports",
                     .wire = "ports",
                     .type = FieldType::Reference,
                     .plurality = Plurality::Set,
                     .target = "port",
                     .cleared = Value::List(),
                     .help = QT_TRANSLATE_NOOP(
                         "Kinds", "Routers' ports, such as ${uplink.port} of a router_interface.")},
                    tables::adminStateField()},
         .attributes = {{.key = "status",
                         .help = QT_TRANSLATE_NOOP("Kinds", "As Neutron told it at the last apply.")}},
         .hooks = {.decode = decodeFirewallGroup}});
}

} // namespace

std::vector<Kind> firewallKinds()
{
    return {firewallGroupKind(), firewallPolicyKind(), firewallRuleKind()};
}

bool isFirewallKind(const Kind &kind)
{
    return kind.path.value(0) == firewallPath;
}

} // namespace sw
