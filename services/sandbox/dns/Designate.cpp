#include "services/sandbox/dns/Designate.h"

#include "model/values/Cidr.h"
#include "services/sandbox/core/Listing.h"

#include <QRegularExpression>

namespace sw::simulation {
namespace {

constexpr Duration zoneWork{500};

/// Ends whatever is pending in a zone.
void settleZone(Cloud &cloud, const QString &id)
{
    const QJsonObject active{{"status", "ACTIVE"}, {"action", "NONE"}};
    const bool goes = cloud.find(Kind::Zone, id).value_or(QJsonObject()).value("action") == "DELETE";
    for (const QJsonObject &recordset : cloud.where(Kind::Recordset, "zone_id", id)) {
        if (goes || recordset["action"] == "DELETE")
            cloud.remove(Kind::Recordset, idOf(recordset));
        else if (recordset["status"] == "PENDING")
            cloud.patch(Kind::Recordset, idOf(recordset), active);
    }
    if (goes)
        cloud.remove(Kind::Zone, id);
    else
        cloud.patch(Kind::Zone, id, active);
}

const Transition zoneSettles{"zone-settles", settleZone};

Response storeDnsChange(Cloud &cloud, Kind kind, QJsonObject object, const QString &action)
{
    object = merged(
        object, {{"status", "PENDING"}, {"action", action}, {"updated_at", cloud.timestamp().chopped(1)}});
    cloud.put(kind, object);
    cloud.schedule(zoneWork, zoneSettles, kind == Kind::Zone ? idOf(object) : text(object, u"zone_id"));
    return Response::json(202, object);
}

[[noreturn]] void refuseDnsObject(const QString &reason)
{
    refuse(400, reason, "invalid_object");
}

QJsonObject checkedDnsInput(const Request &request, const QStringList &allowed)
{
    const QJsonObject given = request.body();
    for (const QString &key : given.keys()) {
        if (!allowed.contains(key))
            refuseDnsObject(
                QString("Provided object does not match schema. Keys ['%1'] are not valid").arg(key));
    }
    if (text(given, u"description").size() > 160)
        refuseDnsObject("The description is too long");
    if (given.contains("name") && !text(given, u"name").endsWith('.'))
        refuseDnsObject(QString("'%1' is not a 'domainname'").arg(text(given, u"name")));
    return given;
}

QJsonObject newDnsObject(Cloud &cloud)
{
    return {{"id", cloud.newId()},
            {"project_id", projectId},
            {"description", QJsonValue()},
            {"ttl", QJsonValue()},
            {"created_at", cloud.timestamp().chopped(1)}};
}

bool hasDnsName(const QJsonObject &object, const QString &name)
{
    return text(object, u"name").compare(name, Qt::CaseInsensitive) == 0;
}

bool comesWithZone(const QJsonObject &recordset)
{
    return recordset["type"] == "SOA"
           || (recordset["type"] == "NS" && hasDnsName(recordset, text(recordset, u"zone_name")));
}

Response createZone(Cloud &cloud, const Request &request)
{
    const QJsonObject given =
        checkedDnsInput(request, {"name", "email", "ttl", "description", "type", "masters", "attributes"});
    QJsonObject zone = merged(
        newDnsObject(cloud),
        {{"type", "PRIMARY"}, {"ttl", 3600}, {"masters", QJsonArray()}, {"attributes", QJsonObject()}});
    zone = merged(zone, given);
    const QString name = text(zone, u"name");
    if (zone.value("type") == "PRIMARY" && !text(zone, u"email").contains('@'))
        refuseDnsObject("'email' is a required property");
    if (name.count('.') < 2)
        refuse(400, "More than one label is required", "invalid_zone_name");
    for (const auto &[id, other] : cloud.all(Kind::Zone)) {
        if (hasDnsName(other, name))
            refuse(409, "Duplicate Zone", "duplicate_zone");
    }
    const QString server = "ns1.sandbox.invalid.";
    for (const auto &[type, data] :
         {std::pair{"NS", server}, std::pair{"SOA", server + " . 1 3600 600 86400 3600"}}) {
        const QJsonObject recordset{{"zone_id", idOf(zone)},
                                    {"zone_name", name},
                                    {"name", name},
                                    {"type", type},
                                    {"records", listOf(data)}};
        storeDnsChange(cloud, Kind::Recordset, merged(newDnsObject(cloud), recordset), "CREATE");
    }
    return storeDnsChange(cloud, Kind::Zone, zone, "CREATE");
}

QJsonObject changeableZone(Cloud &cloud, const Request &request)
{
    const QJsonObject zone = cloud.require(Kind::Zone, request.arguments[0]);
    if (zone["action"] == "DELETE")
        refuse(400, "Can not update a deleting zone", "bad_request");
    return zone;
}

Response updateZone(Cloud &cloud, const Request &request)
{
    const QJsonObject given = checkedDnsInput(request, {"email", "ttl", "description", "masters"});
    return storeDnsChange(cloud, Kind::Zone, merged(changeableZone(cloud, request), given), "UPDATE");
}

Response deleteZone(Cloud &cloud, const Request &request)
{
    return storeDnsChange(cloud, Kind::Zone, cloud.require(Kind::Zone, request.arguments[0]), "DELETE");
}

void checkRecordData(const QJsonObject &recordset)
{
    const QString type = text(recordset, u"type");
    for (const QString &data : texts(recordset["records"])) {
        const auto address = IpAddress::parse(data);
        const bool namesHost = QStringList{"CNAME", "NS", "PTR", "MX", "SRV"}.contains(type);
        if (((type == "A" || type == "AAAA") && (!address || (address->version == 4) != (type == "A")))
            || (namesHost && !data.endsWith('.')) || (type == "MX" && data.count(' ') != 1)
            || (type == "TXT" && data.contains(' ') && !data.startsWith('"'))
            || (type == "TXT" && data.section("\" \"", 0, 0).size() > 255))
            refuseDnsObject(QString("'%1' is not valid for a record of the type %2").arg(data, type));
    }
}

Response createRecordset(Cloud &cloud, const Request &request)
{
    const QJsonObject zone = changeableZone(cloud, request);
    QJsonObject recordset =
        merged(newDnsObject(cloud), {{"zone_id", idOf(zone)}, {"zone_name", zone["name"]}});
    recordset =
        merged(recordset, checkedDnsInput(request, {"name", "type", "records", "ttl", "description"}));
    checkRecordData(recordset);
    const QString name = text(recordset, u"name");
    const bool isAlias = recordset.value("type") == "CNAME";
    if (!('.' + name).endsWith('.' + text(zone, u"name")))
        refuse(400, "RecordSet is not contained within it's parent zone", "invalid_recordset_location");
    for (const QJsonObject &other : cloud.where(Kind::Recordset, "zone_id", idOf(zone))) {
        if (hasDnsName(other, name) && other["type"] == recordset.value("type"))
            refuse(409, "Duplicate RecordSet", "duplicate_recordset");
        if (hasDnsName(other, name) && (isAlias || other["type"] == "CNAME"))
            refuse(400, "CNAME recordsets may not share a name with any other records",
                   "invalid_recordset_location");
    }
    return storeDnsChange(cloud, Kind::Recordset, recordset, "CREATE");
}

QJsonObject changeableRecordset(Cloud &cloud, const Request &request)
{
    changeableZone(cloud, request);
    const QJsonObject recordset = cloud.require(Kind::Recordset, request.arguments[1]);
    if (comesWithZone(recordset))
        refuse(400, "Managed records may not be changed", "bad_request");
    return recordset;
}

Response updateRecordset(Cloud &cloud, const Request &request)
{
    const QJsonObject recordset = merged(changeableRecordset(cloud, request),
                                         checkedDnsInput(request, {"records", "ttl", "description"}));
    checkRecordData(recordset);
    return storeDnsChange(cloud, Kind::Recordset, recordset, "UPDATE");
}

Response deleteRecordset(Cloud &cloud, const Request &request)
{
    return storeDnsChange(cloud, Kind::Recordset, changeableRecordset(cloud, request), "DELETE");
}

Response showDns(Kind kind, Cloud &cloud, const Request &request)
{
    cloud.require(Kind::Zone, request.arguments.first());
    return Response::json(200, cloud.require(kind, request.arguments.last()));
}

Response listDns(Kind kind, Cloud &cloud, Request request)
{
    QMap<QString, QRegularExpression> filters;
    const auto query = request.query();
    for (const auto &[key, value] : query.asKeyValueRange()) {
        if (key != "limit" && key != "marker") {
            const QString pattern = QRegularExpression::escape(value).replace("\\*", ".*");
            filters[key] = QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                                              QRegularExpression::CaseInsensitiveOption);
        }
    }
    const QString zone =
        request.arguments.isEmpty() ? QString() : idOf(cloud.require(Kind::Zone, request.arguments[0]));
    const auto matches = [&](const QJsonObject &object) {
        return (zone.isEmpty() || object["zone_id"] == zone)
               && std::all_of(filters.keyBegin(), filters.keyEnd(), [&](const QString &key) {
                      return text(object, key).contains(filters.value(key));
                  });
    };
    request.url.setQuery(request.url.query(QUrl::FullyEncoded).replace("limit=max", "limit=0"));
    const QString collection = kind == Kind::Zone ? "zones" : "recordsets";
    QJsonObject page = Listing{kind, collection, matches}.page(cloud, request);
    const QJsonValue links = page.take(collection + "_links");
    page["links"] = QJsonObject{{"next", links[0]["href"]}};
    return Response::json(200, page);
}

} // namespace

ServiceApi designate()
{
    return {.name = "dns",
            .version = "v2",
            .versions =
                [](const QJsonObject &entry) { return Response::wrapped(200, "versions", listOf(entry)); },
            .errorBody =
                [](const Refusal &refusal) {
                    return QJsonObject{{"code", refusal.status},
                                       {"type", refusal.type.isEmpty() ? "bad_request" : refusal.type},
                                       {"message", refusal.message}};
                },
            .routes = {{"POST", "zones", createZone},
                       {"GET", "zones", std::bind_front(listDns, Kind::Zone)},
                       {"GET", "zones/*", std::bind_front(showDns, Kind::Zone)},
                       {"PATCH", "zones/*", updateZone},
                       {"DELETE", "zones/*", deleteZone},
                       {"GET", "recordsets", std::bind_front(listDns, Kind::Recordset)},
                       {"POST", "zones/*/recordsets", createRecordset},
                       {"GET", "zones/*/recordsets", std::bind_front(listDns, Kind::Recordset)},
                       {"GET", "zones/*/recordsets/*", std::bind_front(showDns, Kind::Recordset)},
                       {"PUT", "zones/*/recordsets/*", updateRecordset},
                       {"DELETE", "zones/*/recordsets/*", deleteRecordset}},
            .transitions = {zoneSettles}};
}

void furnishZones(Cloud &cloud, const ProjectCopy &copy)
{
    for (const auto &[kind, collection] :
         {std::pair{Kind::Zone, "zones"}, std::pair{Kind::Recordset, "recordsets"}}) {
        for (const QJsonObject &object : objects(copy.collections.value(collection)))
            cloud.put(kind,
                      merged(object, {{"project_id", projectId}, {"status", "ACTIVE"}, {"action", "NONE"}}));
    }
}

qsizetype countRecordsets(Cloud &cloud)
{
    return std::ranges::count_if(cloud.all(Kind::Recordset),
                                 [](const auto &entry) { return !comesWithZone(entry.second); });
}

} // namespace sw::simulation
