#include "model/plan/reconcile/TakenIn.h"

#include "model/plan/Memo.h"
#include "model/plan/Pins.h"

#include <algorithm>

namespace sw {
namespace {

/// What the name meant at the time is not known. Where a change would cost data, it is taken to have meant
/// what is there.
Value pinFor(const PlannedObject &object, const Field &field, const Value &held, QStringList &assumed)
{
    const Value asked = object.instance.fields.value(field.key);
    const Value resolved = object.pins.value(field.key);
    if (resolved["id"] == held || resolved["name"] == held)
        return resolved;
    const bool costly = field.effect == Effect::DataLoss || field.onChange == OnChange::Replace;
    const bool stays = asked.isKnown() && (costly || resolved.isNull());
    if (stays && asked != held)
        assumed += field.key;
    return Value(Value::Map{{"asked", stays ? asked : held}, {"id", held}, {"name", held}})
        .withMarks({.sensitive = asked.holdsSecret()});
}

} // namespace

TakenIn takeIn(const PlannedObject &object, const RemoteObject &live)
{
    const Instance &instance = object.instance;
    TakenIn taken{recordFor(instance)};
    Record &record = taken.record;
    record.id = live.id;
    record.token = Mark::randomId();
    // A volume that is not ready is replaced if it then fails, and this one may hold data.
    record.ready = live.health != Health::Busy || live.kind == "volume";
    record.attributes = guardedAttributes(live, instance.fields, {});
    record.pins = object.pins;
    for (const Field &field : instance.kind->fields) {
        const Value asked = record.fields.value(field.key);
        const Value held = record.attributes.value(field.key);
        const bool cloudTells = field.type == FieldType::Reference && field.role == FieldRole::WriteOnly
                                && !instance.kind->immutable && !held.isNull();
        if (field.type == FieldType::Catalog && !asked.isNull() && !held.isNull())
            record.pins[field.key] = pinFor(object, field, held, taken.assumedPins);
        if (cloudTells || (!asked.isKnown() && !held.isNull()))
            record.fields[field.key] = held;
        else if (!asked.isKnown())
            record.fields.remove(field.key);
    }
    // It keeps the name that it has, unless the file gives one.
    if (record.pins.contains(namePin) && record.fields.value("name") == instance.defaultName)
        record.pins[namePin] = record.fields["name"] = live.attributes.value("name");
    if (generatesKey(instance))
        record.memo = {{memo::publicKey, live.attributes.value("public_key")}, {memo::keyLost, true}};
    return taken;
}

bool isSameRule(const QJsonObject &asked, const QJsonObject &held)
{
    const auto spelling = [](const QJsonValue &json) {
        return json == "0.0.0.0/0" || json == "::/0" ? QString() : json.toVariant().toString();
    };
    return std::ranges::all_of(
        QStringList{"direction", "ethertype", "protocol", "port_range_min", "port_range_max",
                    "remote_ip_prefix", "remote_group_id"},
        [&](const QString &key) { return spelling(asked[key]) == spelling(held[key]); });
}

} // namespace sw
