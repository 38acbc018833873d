#include "services/state/StateCodec.h"

#include "model/Translation.h"
#include "model/values/ValueText.h"

#include <QJsonDocument>

namespace sw {
namespace {

constexpr QLatin1String secretKey("$secret");
/// Wraps a user's map that would otherwise be taken for one of these two.
constexpr QLatin1String mapKey("$map");

QStringList textList(const QJsonValue &json)
{
    return json.toVariant().toStringList();
}

} // namespace

QJsonValue StateCodec::write(const Value &value)
{
    if (value.marks().sensitive) {
        if (value.isNull())
            return QJsonObject{{secretKey, ""}};
        if (m_key)
            return QJsonObject{
                {secretKey,
                 QString::fromLatin1(m_key->encrypt(jsonText(toJson(value.revealed()))).toBase64())}};
        m_problems += Diagnostic::error("secret-without-key",
                                        Tr::tr("A sensitive value turned up that the plan did not foresee."),
                                        Tr::tr("It was not stored. Plan and apply again."));
        return {};
    }
    if (value.isList()) {
        QJsonArray items;
        for (const Value &item : value.asList())
            items += write(item);
        return items;
    }
    if (!value.isMap())
        return value.isUnknown() ? QJsonValue() : toJson(value);
    QJsonObject entries;
    for (auto entry = value.asMap().cbegin(); entry != value.asMap().cend(); ++entry)
        entries.insert(entry.key(), write(*entry));
    return entries.contains(secretKey) || entries.contains(mapKey) ? QJsonObject{{mapKey, entries}} : entries;
}

Value StateCodec::readValue(const QJsonValue &json)
{
    if (json.isArray()) {
        Value::List items;
        const QJsonArray array = json.toArray();
        for (const auto &item : array)
            items += readValue(item);
        return items;
    }
    if (!json.isObject())
        return fromJson(json);
    if (json[secretKey].isString()) {
        const QByteArray sealed = QByteArray::fromBase64(json[secretKey].toString().toLatin1());
        m_metSecrets = m_metSecrets || !sealed.isEmpty();
        if (!m_key || sealed.isEmpty())
            return Value().asSensitive();
        const auto plain = m_key->decrypt(sealed);
        m_problems += plain.diagnostics();
        return fromJson(plain ? QJsonDocument::fromJson('[' + *plain + ']').array().at(0) : QJsonValue())
            .asSensitive();
    }
    const QJsonObject object = json[mapKey].toObject(json.toObject());
    Value::Map entries;
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        entries[entry.key()] = readValue(entry.value());
    return entries;
}

QJsonObject StateCodec::write(const Record &record)
{
    QJsonObject json{{"address", record.address},
                     {"kind", record.kind},
                     {"id", record.id},
                     {"token", record.token},
                     {"label", record.label},
                     {"parent", record.parent},
                     {"owner", record.owner},
                     {"fields", write(Value(record.fields))},
                     {"pins", write(Value(record.pins))},
                     {"attributes", write(Value(record.attributes))},
                     {"memo", write(Value(record.memo))},
                     {"dependencies", QJsonArray::fromStringList(record.dependencies)},
                     {"inferred", QJsonArray::fromStringList(record.inferred)},
                     {"delete_timeout", qint64(record.deleteTimeout.count())},
                     {"ready", record.ready},
                     {"protect", record.protect},
                     {"keep", record.keep},
                     {"borrowed", record.borrowed}};
    if (!record.region.isEmpty())
        json["region"] = record.region;
    return json;
}

Record StateCodec::readRecord(const QJsonObject &json)
{
    if (!findStoredKind(json["kind"].toString())) {
        m_problems += Diagnostic::error(
            "state-corrupt",
            Tr::tr("The state has an entry that this release cannot read, of the kind \"%1\".")
                .arg(json["kind"].toString()),
            Tr::tr(
                "Nothing was changed. Use the release that wrote it, or restore the state from a backup."));
    }
    return {.address = json["address"].toString(),
            .kind = json["kind"].toString(),
            .id = json["id"].toString(),
            .token = json["token"].toString(),
            .label = json["label"].toString(),
            .parent = json["parent"].toString(),
            .owner = json["owner"].toString(),
            .fields = readValue(json["fields"]).asMap(),
            .pins = readValue(json["pins"]).asMap(),
            .attributes = readValue(json["attributes"]).asMap(),
            .memo = readValue(json["memo"]).asMap(),
            .dependencies = textList(json["dependencies"]),
            .inferred = textList(json["inferred"]),
            .deleteTimeout = std::chrono::seconds(json["delete_timeout"].toInteger()),
            .ready = json["ready"].toBool(),
            .protect = json["protect"].toBool(),
            .keep = json["keep"].toBool(),
            .borrowed = json["borrowed"].toBool(),
            .region = json["region"].toString()};
}

QJsonObject StateCodec::write(const Intent &intent)
{
    return {{"record", write(intent.record)},
            {"seen", QJsonArray::fromStringList(intent.seen)},
            {"sent_at", intent.sentAt.toString(Qt::ISODateWithMs)},
            {"settled", intent.settled},
            {"sent_as", intent.sentAs}};
}

Intent StateCodec::readIntent(const QJsonObject &json)
{
    return {readRecord(json["record"].toObject()), textList(json["seen"]),
            QDateTime::fromString(json["sent_at"].toString(), Qt::ISODateWithMs), json["settled"].toBool(),
            json["sent_as"].toString()};
}

QJsonArray StateCodec::write(const QList<Output> &outputs)
{
    QJsonArray json;
    for (const Output &output : outputs)
        json += QJsonObject{
            {"name", output.name}, {"description", output.description}, {"value", write(output.value)}};
    return json;
}

QList<Output> StateCodec::readOutputs(const QJsonArray &json)
{
    QList<Output> outputs;
    for (const auto &entry : json) {
        const QJsonObject output = entry.toObject();
        outputs += {output["name"].toString(), output["description"].toString(), readValue(output["value"])};
    }
    return outputs;
}

} // namespace sw
