#include "model/plan/Diff.h"

#include <algorithm>

namespace sw {
namespace {

bool itemSatisfies(const Field &field, const Value &held, const Value &asked)
{
    if (field.type != FieldType::Record || !asked.isMap())
        return held == asked;
    const Value::Map &wanted = asked.asMap();
    return std::all_of(wanted.keyBegin(), wanted.keyEnd(),
                       [&](const QString &key) { return held[key] == wanted[key]; });
}

/// The entries of a shared field that are ours, or those that are not.
Value entriesOf(const Field &field, const Value &held, const Value &applied, const Value &asked, bool ours)
{
    if (field.type == FieldType::TextMap) {
        Value::Map entries = held.asMap();
        entries.removeIf([&](const Value::Map::iterator &entry) {
            return (applied.asMap().contains(entry.key()) || asked.asMap().contains(entry.key())) != ours;
        });
        return Value(entries).withMarks(held.marks());
    }
    const Value::List named = applied.asList() + asked.asList();
    Value::List items = held.asList();
    items.removeIf([&](const Value &item) {
        return std::ranges::any_of(named, [&](const Value &our) { return itemSatisfies(field, item, our); })
               != ours;
    });
    return Value(items).withMarks(held.marks());
}

struct Comparison {
    Value before;
    bool equal = false;
};

/// The cloud tells a catalog entry by its ID or by its name.
Comparison compareCatalog(const Value &held, const Value &oldPin, const Value &pin)
{
    const auto isPinned = [&](const Value &by) {
        return by.isMap() && (held == by["id"] || held == by["name"]);
    };
    return {isPinned(oldPin) ? oldPin["asked"] : held, isPinned(pin)};
}

Comparison compare(const Field &field, const Value &asked, const Value &pin, const Record &record,
                   const Value::Map &seen)
{
    const Value applied = record.fields.value(field.key);
    const bool canDrift =
        field.role == FieldRole::Live && !kindNamed(record.kind).immutable && seen.contains(field.key);
    // A file that catches up with what the cloud did, such as a move to another zone, replaces nothing.
    const bool caughtUp = field.onChange == OnChange::Replace && asked.isString() && !asked.isBlank()
                          && seen.value(field.key) == asked;
    const bool useCloud = canDrift || caughtUp || (applied.isNull() && seen.contains(field.key));
    if (field.type == FieldType::Catalog) {
        const Value oldPin = record.pins.value(field.key);
        const Value held = useCloud ? seen[field.key] : oldPin["id"];
        const Comparison result = compareCatalog(held, oldPin, pin);
        return {result.before, asked.isNull() ? held.isNull() : result.equal};
    }
    Value held = useCloud ? seen[field.key] : applied;
    if (field.shared)
        held = ourEntries(field, held, applied, asked);
    return {held, asked.isKnown() && satisfies(field, held, asked)};
}

} // namespace

bool satisfies(const Field &field, const Value &held, const Value &asked)
{
    if (held.isBlank() || asked.isBlank())
        return held.isBlank() && asked.isBlank();
    if (!field.isList())
        return itemSatisfies(field, held, asked);
    Value::List left = held.asList();
    if (left.size() != asked.asList().size())
        return false;
    for (const Value &wanted : asked.asList()) {
        const auto match =
            std::ranges::find_if(left, [&](const Value &item) { return itemSatisfies(field, item, wanted); });
        if (match == left.end() || (field.plurality == Plurality::List && match != left.begin()))
            return false;
        left.erase(match);
    }
    return true;
}

bool matchesFixedFields(const Record &record, const RemoteObject &live)
{
    return std::ranges::all_of(kindNamed(record.kind).fields, [&](const Field &field) {
        const Value asked = record.fields.value(field.key);
        const Value held = live.attributes.value(field.key);
        return asked.isNull() || satisfies(field, held, asked) || asked == held.asString().trimmed();
    });
}

Value ourEntries(const Field &field, const Value &held, const Value &applied, const Value &asked)
{
    return entriesOf(field, held, applied, asked, true);
}

Value withOthersEntries(const Field &field, const Value &held, const Value &applied, const Value &asked)
{
    const Value others = entriesOf(field, held, applied, asked, false);
    if (field.type != FieldType::TextMap)
        return others.asList() + asked.asList();
    Value::Map entries = others.asMap();
    entries.insert(asked.asMap());
    return entries;
}

Difference diff(const Instance &instance, const Value::Map &pins, const Record &record,
                const RemoteObject &live)
{
    const Value::Map seen = guardedAttributes(live, instance.fields, record.fields);
    Difference difference;
    for (const Field &field : instance.kind->fields) {
        if (field.role == FieldRole::Local || instance.lifecycle.ignored.contains(field.key))
            continue;
        const Value applied = record.fields.value(field.key);
        // A field that the file has never set is the cloud's to decide.
        if (!instance.fields.contains(field.key) && (applied.isNull() || !field.cleared))
            continue;
        const Value asked = instance.fields.value(field.key, field.cleared.value_or(Value()));
        const Comparison comparison = compare(field, asked, pins.value(field.key), record, seen);
        if (comparison.equal)
            continue;
        const Impact impact = field.judge ? field.judge(comparison.before, asked, applied)
                                          : Impact{field.onChange, field.effect};
        const FieldChange change{.path = field.key,
                                 .before = comparison.before,
                                 .after = asked,
                                 .forcesReplacement = impact.onChange == OnChange::Replace};
        (impact.onChange == OnChange::Ignore ? difference.tolerated : difference.changes) += change;
        difference.replaces = difference.replaces || change.forcesReplacement;
        difference.effect = std::max(difference.effect, impact.effect);
    }
    return difference;
}

} // namespace sw
