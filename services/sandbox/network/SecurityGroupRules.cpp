#include "services/sandbox/network/Addresses.h"
#include "services/sandbox/network/Neutron.h"
#include "services/sandbox/network/Resource.h"

namespace sw::simulation {
namespace {

constexpr int anyProtocol = -1;
constexpr int highestPort = 65535;

int protocolNumber(const QString &protocol)
{
    static const QMap<QString, int> numbers{
        {"", anyProtocol},  {"hopopt", 0},      {"ip", 0},         {"icmp", 1},    {"igmp", 2},
        {"ipip", 4},        {"tcp", 6},         {"egp", 8},        {"udp", 17},    {"dccp", 33},
        {"ipv6-encap", 41}, {"ipv6-route", 43}, {"ipv6-frag", 44}, {"rsvp", 46},   {"gre", 47},
        {"esp", 50},        {"ah", 51},         {"ipv6-icmp", 58}, {"icmpv6", 58}, {"ipv6-nonxt", 59},
        {"ipv6-opts", 60},  {"ospf", 89},       {"vrrp", 112},     {"pgm", 113},   {"sctp", 132},
        {"udplite", 136},
    };
    bool isNumber = false;
    const int number = protocol.toInt(&isNumber);
    if (isNumber && number >= 0 && number <= 255)
        return number;
    if (!numbers.contains(protocol))
        refuse(400, QString("Security group rule protocol %1 not supported.").arg(protocol),
               "SecurityGroupRuleInvalidProtocol");
    return numbers[protocol];
}

int normaliseProtocol(QJsonObject &rule)
{
    QString protocol = rule.value("protocol").toVariant().toString().toLower();
    const bool isIpv6 = rule.value("ethertype") == "IPv6";
    if (isIpv6 && (protocol == "icmp" || protocol == "icmpv6"))
        protocol = "ipv6-icmp";
    const int number = protocolNumber(protocol);
    if (!isIpv6 && QList{41, 43, 44, 58, 59, 60}.contains(number)) {
        refuse(400, QString("Invalid ethertype IPv4 for protocol %1.").arg(protocol),
               "SecurityGroupEthertypeConflictWithProtocol");
    }
    rule["protocol"] = protocol.isEmpty() ? QJsonValue() : protocol;
    return number;
}

std::optional<int> portNumber(const QJsonValue &value)
{
    if (value.isNull())
        return std::nullopt;
    bool isNumber = false;
    const int port = value.toVariant().toInt(&isNumber);
    if (!isNumber || port < 0 || port > highestPort)
        refuse(400, QString("Invalid value for port %1").arg(value.toVariant().toString()),
               "SecurityGroupInvalidPortValue");
    return port;
}

void normalisePorts(QJsonObject &rule, int protocol)
{
    const auto low = portNumber(rule.value("port_range_min"));
    const auto high = portNumber(rule.value("port_range_max"));
    if (!low && !high)
        return;
    if (protocol == anyProtocol)
        refuse(400, "Must also specify protocol if port range is given.",
               "SecurityGroupProtocolRequiredWithPorts");
    if (protocol == 1 || protocol == 58) {
        // For ICMP the two are a type and a code.
        if (low > 255 || high > 255)
            refuse(400, "Invalid value for ICMP. It must be 0 to 255.", "SecurityGroupInvalidIcmpValue");
        if (!low)
            refuse(400, "ICMP code (port-range-max) is provided but ICMP type (port-range-min) is missing.",
                   "SecurityGroupMissingIcmpType");
    } else if (!QList{6, 17, 33, 132, 136}.contains(protocol)) {
        refuse(400, "Ports cannot be specified for this protocol.", "SecurityGroupInvalidProtocolForPort");
    } else if (low == 0 || high == 0) {
        refuse(400, "Invalid value for port 0", "SecurityGroupInvalidPortValue");
    } else if (!low || !high || low > high) {
        refuse(400, "For TCP/UDP protocols, port_range_min must be <= port_range_max",
               "SecurityGroupInvalidPortRange");
    }
    const bool isEveryPort = low == 1 && high == highestPort;
    rule["port_range_min"] = isEveryPort ? QJsonValue() : *low;
    rule["port_range_max"] = isEveryPort || !high ? QJsonValue() : *high;
}

/// What the remote end counts as when rules are compared. "Anywhere" is the same as none.
QString normaliseRemote(Cloud &cloud, QJsonObject &rule)
{
    const QString group = text(rule, u"remote_group_id");
    if (rule.value("remote_ip_prefix").isNull())
        return group.isEmpty() ? group : idOf(cloud.require(Kind::SecurityGroup, group));
    if (!group.isEmpty())
        refuse(400, "Only remote_ip_prefix or remote_group_id may be provided.",
               "SecurityGroupMultipleRemoteEntites");

    const Cidr range = rangeIn(rule.value("remote_ip_prefix"), "remote_ip_prefix");
    if (rule.value("ethertype") != QString("IPv%1").arg(range.address.version)) {
        refuse(400,
               QString("Conflicting value ethertype %1 for CIDR %2")
                   .arg(text(rule, u"ethertype"), range.toString()),
               "SecurityGroupRuleParameterConflict");
    }
    rule["remote_ip_prefix"] = range.toString();
    rule["normalized_cidr"] = range.network().toString();
    return range.prefix == 0 ? QString() : range.toString();
}

void prepareRule(Cloud &cloud, QJsonObject &rule, const QJsonObject &, const QJsonObject &old)
{
    if (!old.isEmpty())
        refuse(500, "Request Failed: internal server error while processing your request.");
    const QString direction = text(rule, u"direction");
    if (direction != "ingress" && direction != "egress")
        refuseAttribute("direction", direction + " is not in valid_values");
    const QString ethertype = text(rule, u"ethertype").toLower().replace("ip", "IP");
    if (ethertype != "IPv4" && ethertype != "IPv6")
        refuseAttribute("ethertype", ethertype + " is not in valid_values");
    rule["ethertype"] = ethertype;

    const QString identity = normaliseRule(cloud, rule);
    if (const auto twins = cloud.where(Kind::Rule, "_identity", identity); !twins.isEmpty())
        refuse(409, QString("Security group rule already exists. Rule id is %1.").arg(idOf(twins.first())),
               "SecurityGroupRuleExists");
    rule["_identity"] = identity;
}

} // namespace

QString normaliseRule(Cloud &cloud, QJsonObject &rule)
{
    const QString group = idOf(cloud.require(Kind::SecurityGroup, text(rule, u"security_group_id")));
    const int protocol = normaliseProtocol(rule);
    normalisePorts(rule, protocol);
    const auto port = [&](QStringView key) { return QString::number(rule.value(key).toInt(-1)); };
    return QStringList{group,
                       text(rule, u"direction"),
                       text(rule, u"ethertype"),
                       QString::number(protocol),
                       port(u"port_range_min"),
                       port(u"port_range_max"),
                       normaliseRemote(cloud, rule)}
        .join(' ');
}

const Resource &securityGroupRules()
{
    static const Resource resource{
        .kind = Kind::Rule,
        .singular = "security_group_rule",
        .settable = {{"security_group_id", ""},
                     {"direction", ""},
                     {"ethertype", "IPv4"},
                     {"protocol", QJsonValue()},
                     {"port_range_min", QJsonValue()},
                     {"port_range_max", QJsonValue()},
                     {"remote_ip_prefix", QJsonValue()},
                     {"remote_group_id", QJsonValue()}},
        .required = {"security_group_id", "direction"},
        .computed = {{"normalized_cidr", QJsonValue()}, {"remote_address_group_id", QJsonValue()}},
        .prepare = prepareRule,
    };
    return resource;
}

} // namespace sw::simulation
