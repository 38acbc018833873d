#include "model/plan/Plan.h"

#include "model/kinds/LocalKinds.h"
#include "model/plan/Memo.h"

#include <algorithm>

namespace sw {
namespace {

/// On a routed network, a port that is there already has no address until its server has a host.
void awaitAddresses(Value::Map &server)
{
    Value::List networks = server.value("networks").asList();
    for (qsizetype index = 0; index < networks.size(); ++index) {
        Value::Map entry = networks[index].asMap();
        if (entry.isEmpty() || !entry.value("ipv4").isNull() || !entry.value("ipv6").isNull())
            continue;
        entry["ipv4"] = entry["ipv6"] = Value::unknown();
        networks[index] = entry;
        server["networks"] = networks;
        if (index == 0)
            server["ip"] = Value::unknown();
    }
}

} // namespace

bool generatesKey(const Instance &instance)
{
    return instance.kind->name == "keypair" && !instance.lookup && !instance.fields.contains("public_key");
}

bool rebuilds(const PlannedObject &object)
{
    if (object.instance.kind->name == "host")
        return object.action == Action::Update && !object.changes.isEmpty();
    if (object.instance.kind->name != "server" || !object.record || !object.keepsObject())
        return false;
    // The pin alone moves when a run was stopped after Nova had taken the rebuild.
    return std::ranges::find(object.changes, "image", &FieldChange::path) != object.changes.end()
           || object.pins.value("image")["id"] != object.record->pins.value("image")["id"];
}

bool hasDisk(const Record &record)
{
    return record.kind == "volume" || (record.kind == "server" && !record.fields.contains("boot_volume"));
}

KindsByRegion kindsMadeBy(const Plan &plan)
{
    KindsByRegion kinds;
    for (const PlannedObject &object : plan.objects) {
        if (!object.instance.lookup)
            kinds[object.instance.lifecycle.region].insert(object.instance.kind->name);
    }
    return kinds;
}

Record recordFor(const Instance &instance)
{
    return {.address = instance.address,
            .kind = instance.kind->name,
            .label = instance.label,
            .parent = instance.parent,
            .owner = instance.owner,
            .fields = instance.fields,
            .dependencies = instance.dependencies,
            .inferred = instance.inferred,
            .deleteTimeout = instance.lifecycle.timeouts.remove,
            .protect = instance.lifecycle.protect,
            .keep = instance.lifecycle.keep,
            .region = instance.lifecycle.region};
}

Record recordFor(const PlannedObject &object, const RemoteObject &live, const Value::Map &memo)
{
    Record record = recordFor(object.instance);
    record.memo = memo;
    record.id = live.id;
    record.pins = object.pins;
    record.attributes = attributesOf(object, &live);
    if (generatesKey(object.instance)) {
        // By this it is told from someone else's of the same name.
        record.fields["public_key"] = record.attributes["public_key"] = memo.value(memo::publicKey);
        record.attributes["private_key"] = memo.value(memo::privateKey);
    }
    for (const Attribute &attribute : object.instance.kind->attributes) {
        if (attribute.generated)
            record.attributes[attribute.key] = memo.value(attribute.key);
    }
    if (!object.keepsObject())
        return record;
    for (const QString &key : object.instance.lifecycle.ignored) {
        record.fields.remove(key);
        if (object.record->fields.contains(key))
            record.fields[key] = object.record->fields[key];
    }
    return record;
}

Value::Map guardedAttributes(const RemoteObject &live, const Value::Map &fields, const Value::Map &applied)
{
    const Kind &kind = kindNamed(live.kind);
    Value::Map attributes = live.attributes;
    if (kind.offCloud)
        return attributes;
    for (auto entry = attributes.begin(); entry != attributes.end(); ++entry) {
        const auto attribute = std::ranges::find(kind.attributes, entry.key(), &Attribute::key);
        const QString source = attribute != kind.attributes.end() && !attribute->follows.isEmpty()
                                   ? attribute->follows
                                   : entry.key();
        if (fields.value(source).holdsSecret() || applied.value(source).holdsSecret())
            *entry = entry->asSensitive();
    }
    return attributes;
}

Value::Map attributesOf(const PlannedObject &object, const RemoteObject *live)
{
    const Instance &instance = object.instance;
    const Kind &kind = *instance.kind;
    const bool done = live != nullptr;
    if (!done && object.keepsObject())
        live = &*object.live;
    const Value::Map seen =
        live ? guardedAttributes(*live, instance.fields, object.record ? object.record->fields : Value::Map())
             : Value::Map();
    const auto fromCloud = [&](const QString &key, const QString &follows) {
        const bool changing = std::ranges::any_of(object.changes, [&](const FieldChange &change) {
            return follows.split(' ').contains(change.path);
        });
        const bool redone = kind.offCloud && object.action != Action::None && object.record
                            && (follows.isEmpty() || object.startsOver || !object.record->ready);
        return live && (done || !(changing || redone)) ? seen.value(key) : Value::unknown();
    };

    Value::Map attributes{{"name", instance.defaultName}};
    for (const Field &field : kind.fields) {
        if (field.internal || field.perHost || field.role == FieldRole::Shorthand)
            continue;
        const bool ignored = object.keepsObject() && instance.lifecycle.ignored.contains(field.key);
        const bool completedByCloud = field.type == FieldType::Record && field.cloudDefault;
        const Value written = (ignored ? object.record->fields : instance.fields).value(field.key);
        if (!written.isNull() && !completedByCloud)
            attributes[field.key] = written;
        else
            attributes[field.key] = field.cloudDefault ? fromCloud(field.key, field.key) : Value();
    }
    for (const Attribute &attribute : kind.attributes) {
        const bool applies = attribute.onlyWith.isEmpty() || instance.fields.contains(attribute.onlyWith);
        attributes[attribute.key] =
            applies
                ? fromCloud(attribute.key, attribute.follows).withMarks({.sensitive = attribute.sensitive})
                : Value();
        if (attribute.generated) {
            attributes[attribute.key] =
                (object.keepsObject() ? object.record->memo.value(attribute.key) : Value::unknown())
                    .asSensitive();
        }
    }
    if (kind.name == "keypair") {
        const Value known =
            object.keepsObject() ? object.record->memo.value(memo::privateKey) : Value::unknown();
        attributes["private_key"] = generatesKey(instance) ? known.asSensitive() : Value();
    }
    if (isRandomSecret(kind.name, instance.fields))
        attributes["value"] = attributes["value"].asSensitive();
    attributes["id"] = kind.namedId ? attributes["name"] : live ? live->id : Value::unknown();
    attributes.insert(instance.derived);
    const bool bindsPorts = !object.keepsObject() || !object.record->ready
                            || std::ranges::count(object.changes, "ports", &FieldChange::path) > 0;
    if (!done && kind.name == "server" && bindsPorts)
        awaitAddresses(attributes);
    return attributes;
}

} // namespace sw
