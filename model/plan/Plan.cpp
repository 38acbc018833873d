#include "model/plan/Plan.h"

#include <algorithm>

namespace sw {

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
            .keep = instance.lifecycle.keep};
}

Record recordFor(const PlannedObject &object, const RemoteObject &live)
{
    Record record = recordFor(object.instance);
    record.id = live.id;
    record.pins = object.pins;
    record.attributes = attributesOf(object, &live);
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
        const bool changing =
            std::ranges::find(object.changes, follows, &FieldChange::path) != object.changes.end();
        return live && (done || !changing) ? seen.value(key) : Value::unknown();
    };

    Value::Map attributes{{"name", instance.defaultName}};
    for (const Field &field : kind.fields) {
        if (field.internal || field.role == FieldRole::Shorthand)
            continue;
        const bool ignored = object.keepsObject() && instance.lifecycle.ignored.contains(field.key);
        const bool completedByCloud = field.type == FieldType::Record && field.cloudDefault;
        const Value written = (ignored ? object.record->fields : instance.fields).value(field.key);
        if (!written.isNull() && !completedByCloud)
            attributes[field.key] = written;
        else
            attributes[field.key] = field.cloudDefault ? fromCloud(field.key, field.key) : Value();
    }
    for (const Attribute &attribute : kind.attributes)
        attributes[attribute.key] = fromCloud(attribute.key, attribute.follows);
    attributes["id"] = kind.namedId ? attributes["name"] : live ? live->id : Value::unknown();
    attributes.insert(instance.derived);
    return attributes;
}

} // namespace sw
