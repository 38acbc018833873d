#include "model/Translation.h"
#include "model/kinds/Tables.h"
#include "model/kinds/Wire.h"
#include "model/values/Cidr.h"
#include "model/values/ValueText.h"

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
                {.key = "shared",
                 .type = FieldType::Bool,
                 .cleared = false,
                 .cloudDefault = true,
                 .help = QT_TRANSLATE_NOOP(
                     "Kinds", "Whether every project may use it. Most clouds keep this to administrators.")},
                {.key = "dns_domain",
                 .cleared = "",
                 .help = QT_TRANSLATE_NOOP("Kinds", "Needs the cloud's DNS integration.")},
                {.key = "availability_zone_hints",
                 .plurality = Plurality::Set,
                 .onChange = OnChange::Replace,
                 .help = QT_TRANSLATE_NOOP("Kinds", "Zones for its DHCP agents.")},
            },
        .attributes = {{.key = "external",
                        .wire = "router:external",
                        .help = QT_TRANSLATE_NOOP("Kinds", "Whether routers can use it as their way out.")}},
        .hooks = {.normalize = normalizeDnsNames},
    };
}

void checkIpv6Modes(const Value::Map &settings, const Cidr &range, const Complain &complain)
{
    const QString addressMode = settings.value("ipv6_address_mode").asString();
    const QString advertised = settings.value("ipv6_ra_mode").asString();
    if (addressMode.isEmpty() && advertised.isEmpty())
        return;
    const QString key = addressMode.isEmpty() ? "ipv6_ra_mode" : "ipv6_address_mode";
    const auto refuse = [&](const QString &message, const QString &hint) {
        complain(key, Diagnostic::error("conflicting-fields", message, hint));
    };
    if (range.address.version != 6) {
        refuse(Tr::tr("\"%1\" is for IPv6 subnets.").arg(key),
               Tr::tr("Remove it, or give a range such as fd00:1::/64."));
    } else if (!addressMode.isEmpty() && !advertised.isEmpty() && addressMode != advertised) {
        refuse(Tr::tr("The two IPv6 modes differ."),
               Tr::tr("Give both the same value, or only one of them."));
    } else if (settings.value("enable_dhcp") == false) {
        refuse(Tr::tr("Neutron takes an IPv6 mode only with DHCP on."), Tr::tr("Remove \"enable_dhcp\"."));
    } else if (settings[key] != "dhcpv6-stateful" && range.prefix != 64) {
        refuse(Tr::tr("Servers that choose their own addresses need a /64."),
               Tr::tr("Change the range, or use dhcpv6-stateful."));
    }
}

void normalizeSubnet(Value::Map &settings, const Complain &complain)
{
    const Value range = settings.value("cidr");
    const auto cidr = Cidr::parse(range.asString());
    if (cidr)
        checkIpv6Modes(settings, *cidr, complain);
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
                 .help = QT_TRANSLATE_NOOP("Kinds", "The range, such as 10.0.0.0/24 or fd00:1::/64.")},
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

} // namespace

std::vector<Kind> networkKinds()
{
    return {networkKind(), subnetKind(), portKind()};
}

} // namespace sw::tables
