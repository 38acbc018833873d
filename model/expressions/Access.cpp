#include "model/expressions/Access.h"

#include "model/Translation.h"
#include "model/diagnostics/Suggestion.h"
#include "model/expressions/Conversions.h"
#include "model/expressions/Failure.h"
#include "model/values/ValueText.h"

#include <algorithm>

namespace sw::language {
namespace {

QString keyForMessage(const Value &key)
{
    return key.holdsSecret() ? sensitivePlaceholder : '"' + textOf(key).left(80) + '"';
}

QString missingKeyHint(const Value &map, const Value &key)
{
    if (map.marks().sensitive || key.holdsSecret())
        return Tr::tr("Check the key, or give a fallback with lookup() or try().");
    const QString name = textOf(key);
    if (name.contains('-') && map.asMap().contains(name.section('-', 0, 0)))
        return Tr::tr("A name may hold \"-\". To subtract, put spaces around it.");
    return suggestion(name, map.asMap().keys());
}

const Value &pickEntry(const Value &map, const Value &key)
{
    const auto entry = map.asMap().constFind(textOf(key));
    if (entry != map.asMap().cend())
        return *entry;
    const bool named = isResource(map) && !map.marks().sensitive;
    throw Failure{.code = "unknown-attribute",
                  .message =
                      named ? Tr::tr("%1 has no attribute %2").arg(map.resourceAddress(), keyForMessage(key))
                            : Tr::tr("There is no attribute or key %1 here").arg(keyForMessage(key)),
                  .lateHint = [map, key] { return missingKeyHint(map, key); }};
}

const Value &pickItem(const Value &list, const Value &key)
{
    if (key.isString() && !parseNumber(key.asString()))
        throw Failure{"unknown-attribute", Tr::tr("A list has no attribute %1").arg(keyForMessage(key)),
                      Tr::tr("Pick one item first with [0], or all of them with [*].")};
    const qint64 index = integerOf(key);
    const qsizetype size = list.asList().size();
    if (index >= 0 && index < size)
        return list.asList()[index];
    const bool secret = list.marks().sensitive || key.holdsSecret();
    throw Failure{
        "index-out-of-range",
        secret ? Tr::tr("The index is outside the list")
               : Tr::tr("The index %1 is outside a list of length %2").arg(index).arg(size),
        Tr::tr("The first item has the index 0. element() wraps around, and try() gives a fallback.")};
}

} // namespace

Value pick(const Value &container, const Value &key, Meter &meter)
{
    meter.scan(key.weight());
    if (!container.isList() && !container.isMap() && !container.isUnknown())
        throw Failure{
            "wrong-type", Tr::tr("Cannot pick an attribute or item from %1").arg(typeDescription(container)),
            container.isNull() ? Tr::tr("It is unset or disabled. Test it with != null, or use try().")
                               : Tr::tr("Only lists, maps and resources have them.")};
    if (container.isUnknown() || key.isUnknown()) {
        MarkSet marks(meter);
        marks.addDeep(container);
        marks.addDeep(key);
        return marks.appliedTo(Value::unknown());
    }
    const Value &element = container.isList() ? pickItem(container, key) : pickEntry(container, key);
    return marked(marked(element, container.marks(), meter), key.marks(), meter);
}

Value::List splatItems(const Value &source)
{
    if (source.isList() || source.isNull())
        return source.asList();
    const auto &entries = source.asMap();
    const auto isMember = [](const Value &entry) { return isResource(entry) || entry.isNull(); };
    const bool isGroup = source.isMap() && !isResource(source) && std::ranges::all_of(entries, isMember)
                         && (entries.isEmpty() || std::ranges::any_of(entries, isResource));
    return isGroup ? entries.values() : Value::List{source};
}

} // namespace sw::language
