#include "model/Translation.h"
#include "model/kinds/DnsNames.h"
#include "model/kinds/Tables.h"
#include "model/kinds/Wire.h"
#include "model/values/Cidr.h"
#include "model/values/ValueText.h"

#include <QJsonArray>

namespace sw::tables {
namespace {

Field dnsNameField(const char *help)
{
    return {.key = "name", .required = true, .onChange = OnChange::Replace, .maximum = 255, .help = help};
}

Field dnsDescriptionField()
{
    Field field = descriptionField();
    field.maximum -= 255 - longestDnsDescription;
    return field;
}

void decodeDns(const QJsonObject &json, RemoteObject &object)
{
    if (object.status == "DELETED")
        object.health = Health::Gone;
    else if (object.status == "ERROR")
        object.health = Health::Failed;
    else if (object.status == "PENDING")
        object.health = json["action"] == "DELETE" ? Health::Leaving : Health::Busy;
    object.attributes["name"] = completeDnsName(json["name"].toString());
    if (!json.contains("records"))
        return;
    Value::List records;
    for (const QString &data : json["records"].toVariant().toStringList())
        records += canonicalDnsRecord(json["type"].toString(), data, json["zone_name"].toString());
    object.attributes["records"] = records;
}

void setDnsName(Value::Map &settings, const QString &complete, const Complain &complain)
{
    if (!isDnsName(complete)) {
        complain("name",
                 Diagnostic::error("invalid-value",
                                   Tr::tr("%1 is not a name in the DNS.").arg(displayText(settings["name"])),
                                   Tr::tr("Use letters, digits, \"-\" and \"_\", with dots between them.")));
    }
    settings["name"] = Value(complete).withMarks(settings["name"].marks());
}

void normalizeZone(Value::Map &settings, const Complain &complain)
{
    if (settings.value("name").isString())
        setDnsName(settings, completeDnsName(settings["name"].asString()), complain);
    if (settings.value("type").isUnknown())
        return;
    const bool isSecondary = settings.value("type") == "SECONDARY";
    const QString type = isSecondary ? "SECONDARY" : "PRIMARY";
    if (const QString needed = isSecondary ? "masters" : "email"; !settings.contains(needed)) {
        complain({}, Diagnostic::error("missing-field", Tr::tr("A %1 zone needs \"%2\".").arg(type, needed),
                                       isSecondary ? Tr::tr("List the servers that it is copied from.")
                                                   : Tr::tr("Add the address of whoever looks after it.")));
    }
    for (const QString &key : isSecondary ? QStringList{"email", "ttl"} : QStringList{"masters"}) {
        if (settings.contains(key)) {
            complain(key, Diagnostic::error("conflicting-fields",
                                            Tr::tr("A %1 zone has no \"%2\".").arg(type, key),
                                            Tr::tr("Remove it, or change \"type\".")));
        }
    }
}

Kind zoneKind()
{
    return {
        .name = "dns_zone",
        .help = QT_TRANSLATE_NOOP("Kinds", "A domain that the cloud's name servers answer for."),
        .service = Service::Dns,
        .path = {"zones"},
        .collection = "zones",
        .lossEffect = Effect::Outage,
        .hasStatus = true,
        .facts = {"name"},
        .fields =
            {
                dnsNameField(QT_TRANSLATE_NOOP("Kinds", "The domain, such as example.org.")),
                {.key = "email",
                 .maximum = 255,
                 .help = QT_TRANSLATE_NOOP("Kinds", "Of whoever looks after it.")},
                {.key = "ttl",
                 .type = FieldType::Integer,
                 .cloudDefault = true,
                 .help = QT_TRANSLATE_NOOP("Kinds", "Seconds for which its records may be cached.")},
                dnsDescriptionField(),
                {.key = "type",
                 .onChange = OnChange::Replace,
                 .cleared = "PRIMARY",
                 .cloudDefault = true,
                 .anyCase = true,
                 .choices = {"PRIMARY", "SECONDARY"},
                 .help = QT_TRANSLATE_NOOP("Kinds", "By default PRIMARY.")},
                {.key = "masters",
                 .plurality = Plurality::Set,
                 .help = QT_TRANSLATE_NOOP("Kinds", "The servers that a secondary zone is copied from.")},
                {.key = "attributes",
                 .type = FieldType::TextMap,
                 .role = FieldRole::WriteOnly,
                 .onChange = OnChange::Replace,
                 .help = QT_TRANSLATE_NOOP("Kinds", "Hints for choosing its name servers.")},
            },
        .hooks = {.normalize = normalizeZone,
                  .claims = [](const Value::Map &fields) { return claimOn(fields, {"name"}); },
                  .decode = decodeDns},
    };
}

void completeRecordsetName(Value::Map &settings, const Value &zone, const Complain &complain)
{
    const Value name = settings.value("name");
    if (!name.isString())
        return;
    const bool isComplete = name.asString().endsWith('.');
    const QString alone = completeDnsName(name.asString());
    if (!zone.isString()) {
        settings["name"] = (isComplete ? Value(alone) : Value::unknown()).withMarks(name.marks());
        return;
    }
    const bool isInZone = ('.' + alone).endsWith('.' + zone.asString());
    if (isComplete && !isInZone) {
        complain("name", Diagnostic::error(
                             "invalid-value", Tr::tr("%1 is not in the zone %2.").arg(alone, zone.asString()),
                             Tr::tr("Write a name within it, such as www, or \"@\" for the zone itself.")));
    } else if (name == "@") {
        setDnsName(settings, zone.asString(), complain);
    } else {
        setDnsName(settings, isInZone ? alone : alone + zone.asString(), complain);
    }
}

void checkRecords(const QString &type, const Value::List &records, const Complain &complain)
{
    if (records.isEmpty() || (type == "CNAME" && records.size() > 1)) {
        complain("records",
                 Diagnostic::error("invalid-value",
                                   records.isEmpty() ? Tr::tr("A record set cannot be empty.")
                                                     : Tr::tr("A CNAME has only one record."),
                                   records.isEmpty() ? Tr::tr("Add a record, or set \"enabled: false\".")
                                                     : Tr::tr("Remove the others.")));
    }
    const int version = type == "A" ? 4 : 6;
    for (const Value &record : type == "A" || type == "AAAA" ? records : Value::List()) {
        const auto address = IpAddress::parse(record.asString());
        if (record.isString() && (!address || address->version != version)) {
            complain(
                "records",
                Diagnostic::error("invalid-value",
                                  Tr::tr("%1 is not an IPv%2 address.").arg(displayText(record)).arg(version),
                                  Tr::tr("A is for IPv4, AAAA for IPv6, and CNAME for another name.")));
        }
    }
}

void normalizeRecordset(Value::Map &settings, const Complain &complain)
{
    const Value zone = settings.value("zone")["name"];
    completeRecordsetName(settings, zone, complain);
    const Value type = settings.value("type");
    const Value given = settings.value("records");
    if (!given.isList())
        return;
    Value::List records;
    for (const Value &data : given.asList()) {
        const bool canSpell = data.isString() && type.isString();
        const auto spelled = [&](const QString &within) {
            return canonicalDnsRecord(type.asString(), data.asString(), within);
        };
        const bool isKnown = canSpell && (zone.isString() || spelled("a.") == spelled("b."));
        const Value record =
            (isKnown ? Value(spelled(zone.asString())) : Value::unknown()).withMarks(data.marks());
        if (!isKnown || !records.contains(record))
            records += record;
    }
    checkRecords(type.asString(), records, complain);
    settings["records"] = Value(records).withMarks(given.deepMarks());
}

Kind recordsetKind()
{
    Field zone = fixedReference("zone", "dns_zone", true, QT_TRANSLATE_NOOP("Kinds", "The zone."));
    zone.wire = "zone_id";
    return {
        .name = "dns_recordset",
        .help = QT_TRANSLATE_NOOP("Kinds", "The records of one name and type."),
        .service = Service::Dns,
        .path = {"recordsets"},
        .collection = "recordsets",
        .lossEffect = Effect::Outage,
        .hasStatus = true,
        .holderField = "zone",
        .facts = {"type", "name"},
        .fields =
            {
                zone,
                dnsNameField(QT_TRANSLATE_NOOP(
                    "Kinds", "Such as www, www.example.org, or \"@\" for the zone itself.")),
                {.key = "type",
                 .required = true,
                 .onChange = OnChange::Replace,
                 .anyCase = true,
                 .choices = {"A", "AAAA", "CNAME", "TXT", "MX", "SRV", "NS", "PTR", "CAA", "SPF", "SSHFP",
                             "NAPTR", "CERT"},
                 .help = QT_TRANSLATE_NOOP("Kinds", "What its records are.")},
                {.key = "records",
                 .plurality = Plurality::Set,
                 .required = true,
                 .help =
                     QT_TRANSLATE_NOOP("Kinds", "Their data. Quotes and final dots are added where needed.")},
                {.key = "ttl",
                 .type = FieldType::Integer,
                 .cleared = Value(),
                 .help = QT_TRANSLATE_NOOP("Kinds",
                                           "Seconds for which they may be cached; by default the zone's.")},
                dnsDescriptionField(),
            },
        // By name alone, since a CNAME shares its name with no other type.
        .hooks = {.normalize = normalizeRecordset,
                  .claims = [](const Value::Map &fields) { return claimOn(fields, {"zone", "name"}); },
                  .decode = decodeDns},
    };
}

} // namespace

std::vector<Kind> dnsKinds()
{
    return {zoneKind(), recordsetKind()};
}

} // namespace sw::tables
