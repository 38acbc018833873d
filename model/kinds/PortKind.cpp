#include "model/Translation.h"
#include "model/kinds/Tables.h"
#include "model/kinds/Wire.h"
#include "model/values/Cidr.h"
#include "model/values/ValueText.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace sw::tables {
namespace {

/// `place` is where the complaint goes.
void normalizeMac(Value::Map &settings, const QString &place, const Complain &complain)
{
    static const QRegularExpression form(R"(\A[0-9a-f]{2}(:[0-9a-f]{2}){5}\z)");
    const Value given = settings.value("mac_address");
    if (!given.isString())
        return;
    const QString mac = given.asString().toLower().replace('-', ':');
    settings["mac_address"] = Value(mac).withMarks(given.marks());
    if (!mac.contains(form)) {
        complain(place, Diagnostic::error("invalid-value",
                                          Tr::tr("%1 is not a MAC address.").arg(displayText(given)),
                                          Tr::tr("Write one such as fa:16:3e:00:00:01.")));
    }
}

void normalizePairAddress(Value::Map &pair, const QString &place, const Complain &complain)
{
    const Value given = pair.value("ip_address");
    if (const auto address = IpAddress::parse(given.asString())) {
        pair["ip_address"] = Value(address->toString()).withMarks(given.marks());
    } else if (const auto range = Cidr::parse(given.asString())) {
        pair["ip_address"] = Value(range->toString()).withMarks(given.marks());
    } else if (given.isString()) {
        complain(place,
                 Diagnostic::error("invalid-value",
                                   Tr::tr("%1 is neither an address nor a range.").arg(displayText(given)),
                                   Tr::tr("Write one such as 10.0.0.5 or 10.244.0.0/16.")));
    }
}

void normalizePort(Value::Map &settings, const Complain &complain)
{
    normalizeMac(settings, "mac_address", complain);
    normalizeAddressPairs(settings, complain);
    normalizeDnsNames(settings, complain);
    for (const char *key : {"security_groups", "allowed_address_pairs"}) {
        if (settings.value("port_security_enabled") == false && !settings.value(key).asList().isEmpty()) {
            complain(key, Diagnostic::error("conflicting-fields",
                                            Tr::tr("\"%1\" needs port security, which is off.").arg(key),
                                            Tr::tr("Remove it, or remove \"port_security_enabled\".")));
        }
    }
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
    QStringList claims = claimOn(fields, {"network", "mac_address"});
    const Value addresses = fields.value("fixed_ips");
    for (const Value &fixed : addresses.asList())
        claims +=
            claimOn({{"network", fields.value("network")}, {"ip", fixed["ip_address"]}}, {"network", "ip"});
    return claims;
}

} // namespace

Field addressPairsField()
{
    return {.key = "allowed_address_pairs",
            .type = FieldType::Record,
            .plurality = Plurality::Set,
            .cleared = Value::List(),
            .fields = {{.key = "ip_address", .required = true}, {.key = "mac_address"}},
            .bareKey = "ip_address",
            .help = QT_TRANSLATE_NOOP("Kinds", "Further addresses or ranges that it may send from.")};
}

void normalizeAddressPairs(Value::Map &settings, const Complain &complain)
{
    const Value given = settings.value("allowed_address_pairs");
    if (!given.isList())
        return;
    Value::List pairs;
    int index = 0;
    for (const Value &item : given.asList()) {
        const QString place = "allowed_address_pairs/" + QString::number(index++);
        Value::Map pair = item.asMap();
        normalizePairAddress(pair, place, complain);
        normalizeMac(pair, place, complain);
        if (!item.isKnown() || !pairs.contains(pair))
            pairs += item.isMap() ? Value(pair).withMarks(item.marks()) : item;
    }
    settings["allowed_address_pairs"] = Value(pairs).withMarks(given.marks());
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
                addressPairsField(),
                {.key = "mac_address",
                 .onChange = OnChange::Replace,
                 .cloudDefault = true,
                 .help = QT_TRANSLATE_NOOP("Kinds", "By default the cloud picks.")},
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
        .hooks = {.normalize = normalizePort, .claims = portClaims, .decode = decodePort},
    };
}

} // namespace sw::tables
