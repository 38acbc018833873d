#include "model/Translation.h"
#include "model/kinds/Tables.h"
#include "model/kinds/Wire.h"
#include "model/values/Cidr.h"
#include "model/values/ValueText.h"

#include <QRegularExpression>

namespace sw::tables {
namespace {

constexpr int highestPort = 65535;

void respell(Value::Map &settings, const QString &key, const QString &text)
{
    settings[key] = Value(text).withMarks(settings.value(key).marks());
}

void normalizeProtocol(Value::Map &settings, const Complain &complain)
{
    static const QMap<QString, QString> synonyms{
        {"1", "icmp"},           {"6", "tcp"},    {"17", "udp"},   {"33", "dccp"},
        {"47", "gre"},           {"50", "esp"},   {"51", "ah"},    {"58", "ipv6-icmp"},
        {"icmpv6", "ipv6-icmp"}, {"112", "vrrp"}, {"132", "sctp"}, {"136", "udplite"}};
    static const QStringList names{
        "tcp",  "udp",  "icmp",       "ah",        "dccp",      "egp",        "esp",       "gre",
        "igmp", "ipip", "ipv6-encap", "ipv6-frag", "ipv6-icmp", "ipv6-nonxt", "ipv6-opts", "ipv6-route",
        "ospf", "pgm",  "rsvp",       "sctp",      "udplite",   "vrrp"};
    const Value given = settings.value("protocol");
    if (!given.isString())
        return;
    const QString protocol = synonyms.value(given.asString().toLower(), given.asString().toLower());
    bool isNumber = false;
    if (protocol == "any")
        settings.remove("protocol");
    else if ((protocol.toUInt(&isNumber) <= 255 && isNumber) || names.contains(protocol))
        respell(settings, "protocol", protocol);
    else
        complain("protocol",
                 Diagnostic::error("invalid-value", Tr::tr("%1 is not a protocol.").arg(displayText(given)),
                                   Tr::tr("Use tcp, udp, icmp, any, or an IP protocol's name or number.")));
}

void normalizePorts(Value::Map &settings, const Complain &complain)
{
    static const QRegularExpression range(R"(\A\s*([0-9]{1,5})(?:\s*-\s*([0-9]{1,5}))?\s*\z)");
    static const QStringList withPorts{"tcp", "udp", "sctp", "dccp", "udplite"};
    const Value protocol = settings.value("protocol");
    const Value given = settings.value("port");
    if (!protocol.isUnknown() && !protocol.asString().endsWith("icmp") && settings.contains("icmp_type")) {
        complain("icmp_type", Diagnostic::error("conflicting-fields", Tr::tr("Only ICMP rules have a type."),
                                                Tr::tr("Set \"protocol: icmp\", or use \"port\".")));
    }
    if (settings.contains("icmp_code") && !settings.contains("icmp_type")) {
        complain("icmp_code", Diagnostic::error("missing-field", Tr::tr("An ICMP code needs a type."),
                                                Tr::tr("Add \"icmp_type\".")));
    }
    if (!given.isString())
        return;
    const auto match = range.match(given.asString());
    const int first = match.captured(1).toInt();
    const int last = match.hasCaptured(2) ? match.captured(2).toInt() : first;
    if (first < 1 || last < first || last > highestPort) {
        complain("port",
                 Diagnostic::error("invalid-value",
                                   Tr::tr("%1 is not a port or a range of ports.").arg(displayText(given)),
                                   Tr::tr("Write one such as 22 or 8000-8100, from 1 to 65535.")));
    } else if (!protocol.isUnknown() && !withPorts.contains(protocol.asString())) {
        complain("port",
                 Diagnostic::error("conflicting-fields", Tr::tr("A port needs a protocol that has ports."),
                                   Tr::tr("Set \"protocol\" to tcp or udp, or remove \"port\".")));
    } else if (first == 1 && last == highestPort) {
        settings.remove("port");
    } else {
        respell(settings, "port",
                first == last ? QString::number(first) : QStringLiteral("%1-%2").arg(first).arg(last));
    }
}

void normalizePeer(Value::Map &settings, const Complain &complain)
{
    if (settings["direction"].isUnknown())
        return;
    const bool egress = settings["direction"] == "egress";
    const QString side = egress ? "to" : "from";
    const QString wrongSide = egress ? "from" : "to";
    for (const QString &key : {wrongSide, wrongSide + "_group"}) {
        if (!settings.value(key).isNull() && !settings[key].isUnknown()) {
            complain(
                key,
                Diagnostic::error(
                    "conflicting-fields",
                    Tr::tr("\"%1\" does not go with the direction %2.")
                        .arg(key, egress ? "egress" : "ingress"),
                    Tr::tr(
                        "An ingress rule has \"from\" or \"from_group\"; one with \"direction: egress\" has \"to\" or \"to_group\".")));
            return;
        }
    }
    if (!requireOneOf(settings, {side, side + "_group"}, complain))
        return;
    const Value peer = settings.value(side);
    const auto cidr = Cidr::parse(peer.asString());
    if (cidr)
        respell(settings, side, cidr->network().toString());
    const Value family =
        peer.isUnknown() ? peer : Value(cidr && cidr->address.version == 6 ? "IPv6" : "IPv4");
    if (!settings.contains("ethertype")) {
        settings["ethertype"] = family;
    } else if (cidr && settings["ethertype"].isString() && settings["ethertype"] != family) {
        complain("ethertype",
                 Diagnostic::error("conflicting-fields", Tr::tr("The range is not of this ethertype."),
                                   Tr::tr("Remove \"ethertype\"; it follows from the range.")));
    }
}

/// Spells a rule as Neutron compares it.
void normalizeRule(Value::Map &settings, const Complain &complain)
{
    if (!settings.contains("direction"))
        settings["direction"] = "ingress";
    normalizeProtocol(settings, complain);
    normalizePorts(settings, complain);
    normalizePeer(settings, complain);
}

QString ruleContent(const Value::Map &settings)
{
    QStringList words{settings.contains("protocol") ? symbolic(settings["protocol"]) : "any"};
    for (const char *key : {"port", "icmp_type", "icmp_code"}) {
        if (settings.contains(key))
            words += symbolic(settings[key]);
    }
    for (const QString side : {"from", "to"}) {
        if (settings.contains(side))
            words << side << symbolic(settings[side]);
        if (settings.contains(side + "_group")) {
            words << side << "group" << symbolic(settings[side + "_group"]);
            if (settings.value("ethertype") == "IPv6")
                words += "IPv6";
        }
    }
    return words.join(' ');
}

QStringList ruleClaims(const Value::Map &fields)
{
    QStringList keys = fields.keys();
    keys.removeAll("description");
    return claimOn(fields, keys);
}

void encodeRule(const Value::Map &fields, int, QJsonObject &body)
{
    if (!fields.contains("port"))
        return;
    const QStringList ends = fields["port"].asString().split('-');
    body["port_range_min"] = ends.first().toInt();
    body["port_range_max"] = ends.last().toInt();
}

/// Several fields share a name on the wire; only those that fit this rule stay.
void decodeRule(const QJsonObject &json, RemoteObject &object)
{
    const QString otherSide = json["direction"] == "egress" ? "from" : "to";
    object.attributes.remove(otherSide);
    object.attributes.remove(otherSide + "_group");
    if (!json["protocol"].toString().contains("icmp")) {
        object.attributes.remove("icmp_type");
        object.attributes.remove("icmp_code");
    }
}

std::vector<Field> ruleFields()
{
    std::vector<Field> fields{
        {.key = "protocol",
         .help = QT_TRANSLATE_NOOP("Kinds", "tcp, udp, icmp, or a name or number. By default any.")},
        {.key = "port",
         .wire = noWire,
         .help = QT_TRANSLATE_NOOP("Kinds", "22, or 8000-8100. By default all.")},
        {.key = "direction",
         .choices = {"ingress", "egress"},
         .help = QT_TRANSLATE_NOOP("Kinds", "By default ingress.")},
        {.key = "from",
         .wire = "remote_ip_prefix",
         .type = FieldType::Cidr,
         .help = QT_TRANSLATE_NOOP("Kinds", "The range that ingress may come from.")},
        {.key = "from_group",
         .wire = "remote_group_id",
         .type = FieldType::Reference,
         .target = "security_group",
         .help = QT_TRANSLATE_NOOP("Kinds", "In place of a range.")},
        {.key = "to",
         .wire = "remote_ip_prefix",
         .type = FieldType::Cidr,
         .help = QT_TRANSLATE_NOOP("Kinds", "The range that egress may go to.")},
        {.key = "to_group",
         .wire = "remote_group_id",
         .type = FieldType::Reference,
         .target = "security_group",
         .help = QT_TRANSLATE_NOOP("Kinds", "In place of a range.")},
        {.key = "ethertype",
         .choices = {"IPv4", "IPv6"},
         .help = QT_TRANSLATE_NOOP("Kinds", "Follows from a range; IPv4 for a group.")},
        {.key = "icmp_type",
         .wire = "port_range_min",
         .type = FieldType::Integer,
         .maximum = 255,
         .help = QT_TRANSLATE_NOOP("Kinds", "By default all.")},
        {.key = "icmp_code",
         .wire = "port_range_max",
         .type = FieldType::Integer,
         .maximum = 255,
         .help = QT_TRANSLATE_NOOP("Kinds", "By default all.")},
    };
    for (Field &field : fields) {
        field.role = FieldRole::WriteOnly;
        field.onChange = OnChange::Replace;
        field.cleared = Value();
    }
    fields.push_back(descriptionField(OnChange::Replace));
    return fields;
}

Kind ruleKind()
{
    std::vector<Field> fields = ruleFields();
    fields.insert(fields.begin(), fixedReference("security_group", "security_group", true,
                                                 QT_TRANSLATE_NOOP("Kinds", "The group that it is in.")));
    return {.name = "security_group_rule",
            .help = QT_TRANSLATE_NOOP("Kinds", "Lets some traffic through. Equal rules share one object."),
            .path = {"security-group-rules"},
            .envelope = "security_group_rule",
            .collection = "security_group_rules",
            .immutable = true,
            .stateless = true,
            .parentField = "security_group",
            .fields = fields,
            .hooks = {.normalize = normalizeRule,
                      .content = ruleContent,
                      .claims = ruleClaims,
                      .encode = encodeRule,
                      .decode = decodeRule}};
}

Kind securityGroupKind()
{
    return {
        .name = "security_group",
        .help = QT_TRANSLATE_NOOP("Kinds",
                                  "A firewall for ports. It starts with the cloud's default egress rules."),
        .path = {"security-groups"},
        .envelope = "security_group",
        .collection = "security_groups",
        .facts = {"name"},
        .fields =
            {
                {.key = "rules",
                 .type = FieldType::Record,
                 .plurality = Plurality::Set,
                 .role = FieldRole::Shorthand,
                 .fields = ruleFields(),
                 .shorthand = "security_group_rule",
                 .help = QT_TRANSLATE_NOOP("Kinds", "What it lets through.")},
                nameField(),
                descriptionField(),
                tagsField(),
                {.key = "stateful",
                 .type = FieldType::Bool,
                 .cleared = true,
                 .cloudDefault = true,
                 .help = QT_TRANSLATE_NOOP("Kinds", "Can change only while the group is unused.")},
                {.key = "delete_default_rules",
                 .wire = noWire,
                 .type = FieldType::Bool,
                 .role = FieldRole::WriteOnly,
                 .onChange = OnChange::Replace,
                 .cleared = Value(),
                 .help = QT_TRANSLATE_NOOP(
                     "Kinds", "Deletes the rules that it starts with, so that only yours let anything out.")},
            },
        .hooks = {.normalize =
                      [](Value::Map &settings, const Complain &) {
                          if (settings.value("delete_default_rules") == false)
                              settings.remove("delete_default_rules");
                      }},
    };
}

} // namespace

std::vector<Kind> securityKinds()
{
    return {securityGroupKind(), ruleKind()};
}

} // namespace sw::tables
