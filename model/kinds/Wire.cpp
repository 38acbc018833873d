#include "model/kinds/Wire.h"

#include "model/values/ValueText.h"

#include <QJsonArray>

namespace sw {
namespace {

constexpr int novaWithTagsOnCreate = 52;

bool isOnWire(const Field &field)
{
    return (field.role == FieldRole::Live || field.role == FieldRole::WriteOnly) && field.wire != noWire;
}

Value decodeValue(const Field &field, const QJsonValue &json);

Value::Map decodeRecord(const std::vector<Field> &fields, const QJsonObject &json)
{
    Value::Map record;
    for (const Field &field : fields) {
        if (isOnWire(field) && json.contains(field.wireName()))
            record[field.key] = decodeValue(field, json[field.wireName()]);
    }
    return record;
}

Value decodeValue(const Field &field, const QJsonValue &json)
{
    if (field.type != FieldType::Record)
        return fromJson(json);
    if (json.isObject())
        return decodeRecord(field.fields, json.toObject());
    Value::List items;
    const QJsonArray array = json.toArray();
    for (const auto &item : array)
        items += decodeRecord(field.fields, item.toObject());
    return items;
}

QJsonValue encodeValue(const Field &field, const Value &value);

QJsonObject encodeRecord(const std::vector<Field> &fields, const Value::Map &record)
{
    QJsonObject json;
    for (const Field &field : fields) {
        if (isOnWire(field) && record.contains(field.key))
            json[field.wireName()] = encodeValue(field, record[field.key]);
    }
    return json;
}

QJsonValue encodeValue(const Field &field, const Value &value)
{
    if (field.type != FieldType::Record || (value.isNull() && !field.isList()))
        return toJson(value);
    if (value.isMap())
        return encodeRecord(field.fields, value.asMap());
    QJsonArray items;
    for (const Value &item : value.asList())
        items += encodeRecord(field.fields, item.asMap());
    return items;
}

void takeMark(RemoteObject &object)
{
    Value::Map &attributes = object.attributes;
    if (attributes.contains("description")) {
        QString description = attributes["description"].asString();
        object.mark = Mark::takeFrom(description);
        attributes["description"] = description;
    }
    if (attributes.contains("metadata")) {
        Value::Map metadata = attributes["metadata"].asMap();
        QString text = metadata.take(Mark::metadataKey).asString();
        metadata.remove(Mark::stackMetadataKey);
        attributes["metadata"] = metadata;
        if (const auto mark = Mark::takeFrom(text))
            object.mark = mark;
    }
    if (attributes.contains("tags")) {
        Value::List tags = attributes["tags"].asList();
        tags.removeIf([&](const Value &tag) {
            QString text = tag.asString();
            const auto mark = Mark::takeFrom(text);
            if (mark && !object.mark)
                object.mark = mark;
            return mark || text.startsWith(Mark::tagPrefix);
        });
        attributes["tags"] = tags;
    }
}

void writeMark(Identity identity, const Mark &mark, bool onlyWherePresent, QJsonObject &body)
{
    const auto wanted = [&](const char *key) {
        return !onlyWherePresent || body.contains(QLatin1String(key));
    };
    if ((identity == Identity::Description || identity == Identity::Tags) && wanted("description"))
        body["description"] = mark.appendedTo(body.value("description").toString());
    if (identity == Identity::Tags && wanted("tags"))
        body["tags"] = body.value("tags").toArray() << Mark::stackTag(mark.stack) << mark.tokenTag();
    if (identity == Identity::OneTag && wanted("tags"))
        body["tags"] = body.value("tags").toArray() << mark.appendedTo({});
    if (identity == Identity::Metadata && wanted("metadata")) {
        QJsonObject metadata = body.value("metadata").toObject();
        metadata[Mark::metadataKey] = mark.appendedTo({});
        metadata[Mark::stackMetadataKey] = Mark::stackDigest(mark.stack);
        body["metadata"] = metadata;
    }
}

} // namespace

RemoteObject decodeObject(const Kind &kind, const QJsonObject &json)
{
    RemoteObject object{.kind = kind.name, .attributes = decodeRecord(kind.fields, json), .json = json};
    object.id = scalarText(fromJson(json[kind.namedId ? "name" : "id"])).value_or(QString());
    object.attributes["id"] = object.id;
    if (kind.field("tags"))
        object.attributes["tags"] = fromJson(json["tags"].toArray());
    for (const Attribute &attribute : kind.attributes)
        object.attributes[attribute.key] =
            fromJson(json[attribute.wire.isEmpty() ? attribute.key : attribute.wire]);
    object.status = json["status"].toString();
    if (kind.hooks.decode)
        kind.hooks.decode(json, object);
    takeMark(object);
    return object;
}

QJsonObject encodeFields(const Kind &kind, const Value::Map &fields, const Value::Map &pins, int microversion)
{
    Value::Map sent = Value(fields).revealed().asMap();
    for (auto pin = pins.cbegin(); pin != pins.cend(); ++pin) {
        if (!sent.value(pin.key()).isNull())
            sent[pin.key()] = (*pin)["id"].revealed();
    }
    QJsonObject body = encodeRecord(kind.fields, sent);
    if (kind.hooks.encode)
        kind.hooks.encode(sent, microversion, body);
    return body;
}

Value networkAttribute(const Value &networkName, const Value &port)
{
    return Value::Map{{"name", networkName}, {"id", port["network"]}, {"port", port["id"]},
                      {"mac", port["mac"]},  {"ipv4", port["ipv4"]},  {"ipv6", port["ipv6"]}};
}

Identity identityOn(const Kind &kind, int microversion)
{
    const bool tooOld = kind.identity == Identity::Tags && microversion < novaWithTagsOnCreate;
    return tooOld ? Identity::Metadata : kind.identity;
}

void addMark(const Kind &kind, const Mark &mark, int microversion, QJsonObject &body)
{
    writeMark(identityOn(kind, microversion), mark, false, body);
}

void keepMark(const Kind &kind, const Mark &mark, int microversion, QJsonObject &body)
{
    writeMark(identityOn(kind, microversion), mark, true, body);
}

} // namespace sw
