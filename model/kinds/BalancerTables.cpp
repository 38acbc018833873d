#include "model/kinds/BalancerTables.h"

#include "model/kinds/Wire.h"
#include "model/values/ValueText.h"

#include <QJsonArray>

#include <algorithm>

namespace sw::tables {
namespace {

void encodeBalancing(const Value::Map &fields, int, QJsonObject &body)
{
    if (fields.contains("tags"))
        body["tags"] = toJson(fields["tags"]);
    if (body.value("http_version").isString())
        body["http_version"] = body.value("http_version").toString().toDouble();
}

void decodeBalancing(const QJsonObject &json, RemoteObject &object)
{
    static const QHash<QString, Health> healths{{"ACTIVE", Health::Ready},
                                                {"ERROR", Health::Failed},
                                                {"PENDING_DELETE", Health::Leaving},
                                                {"DELETED", Health::Gone}};
    object.status = json["provisioning_status"].toString();
    object.health = healths.value(object.status, Health::Busy);
    if (json.contains("loadbalancers"))
        object.attributes["load_balancer"] = fromJson(json["loadbalancers"][0]["id"]);
    // Among the listeners of a shared pool, nothing tells which one it was made for.
    if (object.kind == "lb_pool" && json["listeners"].toArray().size() <= 1)
        object.attributes["listener"] = json["listeners"][0]["id"].toString();
    if (object.kind == "lb_monitor")
        object.attributes["pool"] = json["pools"][0]["id"].toString();
    if (json["http_version"].isDouble())
        object.attributes["http_version"] = QString::number(json["http_version"].toDouble(), 'f', 1);
    if (const QString subnet = json["vip_subnet_id"].toString(json["subnet_id"].toString());
        !subnet.isEmpty())
        object.supports += subnet;
}

} // namespace

Field balancerLink(const QString &key, const QString &wire, const QString &target, bool required,
                   const char *help)
{
    Field field = fixedReference(key, target, required, help);
    field.wire = wire;
    field.cloudDefault = !required;
    return field;
}

Field resettable(const QString &key, FieldType type, const char *help, int minimum, int maximum)
{
    return {.key = key,
            .type = type,
            .cleared = Value(),
            .cloudDefault = true,
            .minimum = minimum,
            .maximum = maximum,
            .help = help};
}

Field byDefault(const Value &value, Field field)
{
    field.cleared = value;
    return field;
}

Field resettableList(const QString &key, FieldType type, Plurality plurality, const char *help)
{
    Field field = resettable(key, type, help);
    field.plurality = plurality;
    return field;
}

Field fixedChoice(const QString &key, const QStringList &choices, const char *help)
{
    return {.key = key,
            .required = true,
            .onChange = OnChange::Replace,
            .anyCase = true,
            .choices = choices,
            .help = help};
}

Field protocolPortField(const char *help)
{
    return {.key = "port",
            .wire = "protocol_port",
            .type = FieldType::Integer,
            .required = true,
            .onChange = OnChange::Replace,
            .minimum = 1,
            .maximum = 65535,
            .help = help};
}

std::vector<Field> withTlsFields(std::vector<Field> fields)
{
    fields.insert(
        fields.end(),
        {resettable("tls_ciphers", FieldType::Text, QT_TRANSLATE_NOOP("Kinds", "In OpenSSL's format.")),
         resettableList("tls_versions", FieldType::Text, Plurality::Set,
                        QT_TRANSLATE_NOOP("Kinds", "Such as TLSv1.3.")),
         resettableList("alpn_protocols", FieldType::Text, Plurality::List,
                        QT_TRANSLATE_NOOP("Kinds", "Such as h2, the preferred first."))});
    return fields;
}

Kind balancing(const QString &firstRare, Kind kind)
{
    kind.service = Service::LoadBalancer;
    kind.path =
        kind.holderField.isEmpty() ? QStringList{"lbaas", kind.collection} : QStringList{kind.collection};
    kind.lossEffect = Effect::Outage;
    kind.hasStatus = true;
    std::vector<Field> common{tagsField(), adminStateField()};
    if (kind.name != "lb_l7rule")
        common.insert(common.begin(), nameField());
    if (kind.identity == Identity::Description)
        common.insert(common.begin() + 1, descriptionField());
    kind.fields.insert(std::ranges::find(kind.fields, firstRare, &Field::key), common.begin(), common.end());
    kind.attributes.push_back({.key = "operating_status",
                               .help = QT_TRANSLATE_NOOP("Kinds", "As Octavia told it at the last apply.")});
    kind.hooks.encode = encodeBalancing;
    kind.hooks.decode = decodeBalancing;
    return kind;
}

} // namespace sw::tables
