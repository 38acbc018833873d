#include "model/plan/Pins.h"

#include "model/Translation.h"

#include <algorithm>

namespace sw {
namespace {

/// A key pair that is gone must come back under the name that its servers know, or they would be replaced.
QString nameKnownToUsers(const State &state, const QString &address, const Kind &kind)
{
    for (const Record &user : state.records) {
        if (!user.dependencies.contains(address))
            continue;
        for (const Field &field : kindNamed(user.kind).fields) {
            const Value name = user.fields.value(field.key);
            if (field.target == kind.name && !name.holdsSecret()
                && name.asString().startsWith(state.stack + '-')
                && std::ranges::none_of(state.records, [&](const Record &other) { return name == other.id; }))
                return name.asString();
        }
    }
    return {};
}

} // namespace

void pinPresentName(Record &record)
{
    const Value name = record.fields.value("name", record.attributes.value("name"));
    if (!record.pins.contains(namePin) && name.isString() && !name.holdsSecret())
        record.pins[namePin] = name;
}

QString pinnedName(const State &state, const QString &address, const Kind &kind)
{
    if (const auto record = state.records.constFind(address); record != state.records.cend())
        return record->kind == kind.name ? record->pins.value(namePin).asString() : QString();
    for (const Intent &intent : state.intents) {
        if (!intent.settled && intent.record.address == address && intent.record.kind == kind.name)
            return intent.record.pins.value(namePin).asString();
    }
    return kind.namedId ? nameKnownToUsers(state, address, kind) : QString();
}

Value::Map pinCatalogFields(const Instance &instance, const Record *kept, Answers &answers,
                            Diagnostics &diagnostics)
{
    Value::Map pins;
    if (instance.parent.isEmpty() && instance.owner.isEmpty())
        pins[namePin] = instance.defaultName;
    for (auto place = instance.catalogLocations.cbegin(); place != instance.catalogLocations.cend();
         ++place) {
        const QString &key = place.key();
        const Value asked = instance.fields.value(key);
        const Value oldPin = kept ? kept->pins.value(key) : Value();
        const bool ignored = kept && instance.lifecycle.ignored.contains(key);
        const Kind &catalog = kindNamed(instance.kind->field(key)->target);
        // A file on this machine is the user's own to change, and a change is meant.
        const bool stays = oldPin.isMap() && (ignored || (oldPin["asked"] == asked && !catalog.offCloud));
        if (stays)
            pins[key] = oldPin.withMarks(asked.marks());
        if (ignored || asked.isNull())
            continue;

        const Lookup lookup{&catalog, asked, instance.lifecycle.region};
        const auto answer = answers.ask(lookup);
        if (!answer)
            continue;
        if (stays && (!*answer || oldPin["id"] != (*answer)->id)) {
            diagnostics += Diagnostic::note(
                "pin-outdated",
                Tr::tr("The %1 \"%2\" is no longer the one that was used, or is no longer the only one.")
                    .arg(lookup.kind->name, lookup.label()),
                Tr::tr("What is built stays as it is. New and replaced objects look the name up afresh."),
                *place);
        } else if (!stays && *answer) {
            const Value::Map pin{
                {"asked", asked}, {"id", (*answer)->id}, {"name", (*answer)->attributes.value("name")}};
            pins[key] = Value(pin).withMarks(asked.marks());
        } else if (!stays) {
            for (Diagnostic problem : answer->diagnostics()) {
                problem.location = *place;
                diagnostics += problem;
            }
        }
    }
    return pins;
}

} // namespace sw
