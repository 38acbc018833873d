#include "model/Translation.h"
#include "model/kinds/Tables.h"
#include "model/kinds/Wire.h"
#include "model/values/Cidr.h"
#include "model/values/ValueText.h"

#include <QJsonArray>

namespace sw::tables {
namespace {

constexpr const char *noGateway = "none";

Kind networkKind()
{
    return {
        .name = "network",
        .help = QT_TRANSLATE_NOOP("Kinds", "A private layer-2 network."),
        .path = {"networks"},
        .envelope = "network",
        .collection = "networks",
        .lossEffect = Effect::Outage,
        .facts = {"name"},
        .fields =
            {
                nameField(),
                descriptionField(),
                tagsField(),
                adminStateField(),
                {.key = "mtu",
                 .type = FieldType::Integer,
                 .cloudDefault = true,
                 .minimum = 68,
                 .maximum = 65535,
                 .help = QT_TRANSLATE_NOOP("Kinds", "The largest packet, in bytes.")},
                {.key = "port_security_enabled",
                 .type = FieldType::Bool,
                 .cleared = true,
                 .cloudDefault = true,
                 .help = QT_TRANSLATE_NOOP("Kinds", "Whether new ports filter their traffic.")},
                {.key = "dns_domain",
                 .cleared = "",
                 .help = QT_TRANSLATE_NOOP("Kinds", "Needs the cloud's DNS integration.")},
                {.key = "availability_zone_hints",
                 .plurality = Plurality::Set,
                 .onChange = OnChange::Replace,
                 .help = QT_TRANSLATE_NOOP("Kinds", "Zones for its DHCP agents.")},
            },
    };
}

void normalizeSubnet(Value::Map &settings, const Complain &complain)
{
    const Value range = settings.value("cidr");
    const auto cidr = Cidr::parse(range.asString());
    if (cidr && cidr->network() != *cidr) {
        const Value mended = Value(cidr->network().toString()).withMarks(range.marks());
        complain("cidr",
                 Diagnostic::error(
                     "invalid-value",
                     Tr::tr("%1 is an address within a range, not the range itself.").arg(displayText(range)),
                     Tr::tr("Write %1.").arg(displayText(mended))));
    }
    const Value gateway = settings.value("gateway");
    if (!gateway.isString() || gateway == noGateway)
        return;
    const auto address = IpAddress::parse(gateway.asString());
    if (address && (!cidr || cidr->address.version == address->version)) {
        settings["gateway"] = Value(address->toString()).withMarks(gateway.marks());
        return;
    }
    complain("gateway",
             Diagnostic::error("invalid-value",
                               Tr::tr("%1 cannot be this subnet's gateway.").arg(displayText(gateway)),
                               Tr::tr("Give an address in its range, or \"none\".")));
}

void encodeSubnet(const Value::Map &fields, int, QJsonObject &body)
{
    if (const auto cidr = Cidr::parse(fields.value("cidr").asString()))
        body["ip_version"] = cidr->address.version;
    if (fields.value("gateway") == noGateway)
        body["gateway_ip"] = QJsonValue();
}

void decodeSubnet(const QJsonObject &json, RemoteObject &object)
{
    if (json["gateway_ip"].isNull())
        object.attributes["gateway"] = noGateway;
}

Kind subnetKind()
{
    const QStringList ipv6Modes{"slaac", "dhcpv6-stateful", "dhcpv6-stateless"};
    return {
        .name = "subnet",
        .help = QT_TRANSLATE_NOOP("Kinds", "A range of addresses on a network."),
        .path = {"subnets"},
        .envelope = "subnet",
        .collection = "subnets",
        .lossEffect = Effect::Outage,
        .facts = {"cidr"},
        .fields =
            {
                fixedReference("network", "network", true,
                               QT_TRANSLATE_NOOP("Kinds", "The network that it is on.")),
                {.key = "cidr",
                 .type = FieldType::Cidr,
                 .required = true,
                 .onChange = OnChange::Replace,
                 .help = QT_TRANSLATE_NOOP("Kinds", "The range, such as 10.0.0.0/24.")},
                {.key = "gateway",
                 .wire = "gateway_ip",
                 .effect = Effect::Outage,
                 .cloudDefault = true,
                 .help = QT_TRANSLATE_NOOP(
                     "Kinds", "The router's address, or \"none\". By default the first address.")},
                {.key = "dns",
                 .wire = "dns_nameservers",
                 .type = FieldType::Address,
                 .plurality = Plurality::List,
                 .cleared = Value::List(),
                 .cloudDefault = true,
                 .help = QT_TRANSLATE_NOOP("Kinds", "Name servers, in order.")},
                nameField(),
                descriptionField(),
                tagsField(),
                {.key = "enable_dhcp",
                 .type = FieldType::Bool,
                 .cleared = true,
                 .cloudDefault = true,
                 .help = QT_TRANSLATE_NOOP("Kinds", "Whether servers get their addresses by DHCP.")},
                {.key = "allocation_pools",
                 .type = FieldType::Record,
                 .plurality = Plurality::Set,
                 .cloudDefault = true,
                 .fields = {{.key = "start", .type = FieldType::Address, .required = true},
                            {.key = "end", .type = FieldType::Address, .required = true}},
                 .help = QT_TRANSLATE_NOOP("Kinds", "The parts of the range that the cloud hands out.")},
                {.key = "host_routes",
                 .type = FieldType::Record,
                 .plurality = Plurality::Set,
                 .cleared = Value::List(),
                 .fields = {{.key = "destination", .type = FieldType::Cidr, .required = true},
                            {.key = "nexthop", .type = FieldType::Address, .required = true}},
                 .help = QT_TRANSLATE_NOOP("Kinds", "Routes that DHCP gives to servers.")},
                {.key = "ipv6_address_mode",
                 .onChange = OnChange::Replace,
                 .cleared = Value(),
                 .choices = ipv6Modes,
                 .help = QT_TRANSLATE_NOOP("Kinds", "How servers get IPv6 addresses.")},
                {.key = "ipv6_ra_mode",
                 .onChange = OnChange::Replace,
                 .cleared = Value(),
                 .choices = ipv6Modes,
                 .help = QT_TRANSLATE_NOOP("Kinds", "What the router advertises.")},
            },
        .attributes = {{.key = "ip_version", .help = QT_TRANSLATE_NOOP("Kinds", "4 or 6.")}},
        .hooks = {.normalize = normalizeSubnet,
                  .claims = [](const Value::Map &fields) { return claimOn(fields, {"network"}); },
                  .encode = encodeSubnet,
                  .decode = decodeSubnet},
    };
}

void decodePort(const QJsonObject &json, RemoteObject &object)
{
    Value::Map &attributes = object.attributes;
    const QJsonArray addresses = json["fixed_ips"].toArray();
    for (const auto &entry : addresses) {
        const QJsonObject fixed = entry.toObject();
        const QString address = fixed["ip_address"].toString();
        if (Value &first = attributes[address.contains(':') ? "ipv6" : "ipv4"]; first.isNull())
            first = address;
        object.supports += fixed["subnet_id"].toString();
    }
    attributes["ip"] = attributes.value(attributes.value("ipv4").isNull() ? "ipv6" : "ipv4");
}

QStringList portClaims(const Value::Map &fields)
{
    QStringList claims;
    const Value addresses = fields.value("fixed_ips");
    for (const Value &fixed : addresses.asList())
        claims +=
            claimOn({{"network", fields.value("network")}, {"ip", fixed["ip_address"]}}, {"network", "ip"});
    return claims;
}

Kind portKind()
{
    return {
        .name = "port",
        .help = QT_TRANSLATE_NOOP("Kinds", "A network interface that outlives the server it is given to."),
        .path = {"ports"},
        .envelope = "port",
        .collection = "ports",
        .lossEffect = Effect::Outage,
        .after = "subnet",
        .facts = {"ip"},
        .fields =
            {
                fixedReference("network", "network", true,
                               QT_TRANSLATE_NOOP("Kinds", "The network that it is on.")),
                {.key = "fixed_ips",
                 .type = FieldType::Record,
                 .plurality = Plurality::Set,
                 .effect = Effect::Outage,
                 .cloudDefault = true,
                 .shared = true,
                 .fields = {{.key = "ip_address", .type = FieldType::Address},
                            {.key = "subnet",
                             .wire = "subnet_id",
                             .type = FieldType::Reference,
                             .target = "subnet"}},
                 .bareKey = "ip_address",
                 .help = QT_TRANSLATE_NOOP("Kinds", "Its addresses. By default the cloud picks.")},
                {.key = "security_groups",
                 .type = FieldType::Reference,
                 .plurality = Plurality::Set,
                 .target = "security_group",
                 .cleared = "default",
                 .cloudDefault = true,
                 .help = QT_TRANSLATE_NOOP("Kinds", "By default the project's default group.")},
                nameField(),
                descriptionField(),
                tagsField(),
                adminStateField(),
                {.key = "port_security_enabled",
                 .type = FieldType::Bool,
                 .cleared = true,
                 .cloudDefault = true,
                 .help = QT_TRANSLATE_NOOP("Kinds", "False turns off security groups and anti-spoofing.")},
                {.key = "allowed_address_pairs",
                 .type = FieldType::Record,
                 .plurality = Plurality::Set,
                 .cleared = Value::List(),
                 .fields = {{.key = "ip_address", .required = true}, {.key = "mac_address"}},
                 .bareKey = "ip_address",
                 .help = QT_TRANSLATE_NOOP("Kinds", "Further addresses or ranges that it may send from.")},
                {.key = "dns_name",
                 .cleared = "",
                 .help = QT_TRANSLATE_NOOP("Kinds", "Needs the cloud's DNS integration.")},
            },
        .attributes =
            {
                {.key = "ip",
                 .follows = "fixed_ips",
                 .help = QT_TRANSLATE_NOOP("Kinds", "Its first address, IPv4 before IPv6.")},
                {.key = "ipv4",
                 .follows = "fixed_ips",
                 .help = QT_TRANSLATE_NOOP("Kinds", "Its first IPv4 address, or null.")},
                {.key = "ipv6",
                 .follows = "fixed_ips",
                 .help = QT_TRANSLATE_NOOP("Kinds", "Its first IPv6 address, or null.")},
                {.key = "mac",
                 .wire = "mac_address",
                 .help = QT_TRANSLATE_NOOP("Kinds", "Its hardware address.")},
            },
        .hooks = {.claims = portClaims, .decode = decodePort},
    };
}

} // namespace

std::vector<Kind> networkKinds()
{
    return {networkKind(), subnetKind(), portKind()};
}

} // namespace sw::tables
