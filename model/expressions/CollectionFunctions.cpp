#include "model/Translation.h"
#include "model/expressions/Access.h"
#include "model/expressions/Conversions.h"
#include "model/expressions/Format.h"
#include "model/expressions/Invocation.h"
#include "model/expressions/Operators.h"
#include "model/values/ValueText.h"

#include <QSet>

#include <algorithm>

namespace sw::language {
namespace {

Value callLength(Invocation &call)
{
    const Value &value = call.arguments.at(0);
    if (value.isList() || value.isMap())
        return double(value.asList().size() + value.asMap().size());
    if (!value.isString())
        failType(Tr::tr("a list, a map or text"), value);
    call.meter.step(value.asString().size() / 4);
    return double(characterCount(value.asString()));
}

Value callElement(Invocation &call)
{
    const qsizetype size = call.list(0).size();
    if (size == 0)
        failArgument(Tr::tr("element() cannot pick from an empty list"),
                     Tr::tr("Test its length first, or use try()."));
    return call.list(0)[(call.integer(1) % size + size) % size];
}

Value callConcat(Invocation &call)
{
    ListBuilder all(call.meter);
    for (const Value &list : std::as_const(call.arguments)) {
        for (const Value &item : list.asList())
            all.add(item);
    }
    return all.value();
}

Value callMerge(Invocation &call)
{
    MapBuilder all(call.meter);
    for (const Value &map : std::as_const(call.arguments)) {
        if (!map.isMap() && !map.isNull())
            failType(Tr::tr("a map"), map);
        for (auto entry = map.asMap().cbegin(); entry != map.asMap().cend(); ++entry)
            all.set(entry.key(), *entry);
    }
    return all.value();
}

template <typename Items>
Value listOf(const Items &items, Meter &meter)
{
    ListBuilder list(meter);
    for (const auto &item : items)
        list.add(item);
    return list.value();
}

Value callKeys(Invocation &call)
{
    return listOf(call.arguments.at(0).asMap().keys(), call.meter);
}

Value callValues(Invocation &call)
{
    return listOf(call.arguments.at(0).asMap(), call.meter);
}

Value callLookup(Invocation &call)
{
    const Value &map = call.arguments.at(0);
    if (call.arguments.size() > 2 && !map.asMap().contains(call.text(1)))
        return call.arguments.at(2);
    return pick(map, call.arguments.at(1), call.meter);
}

Value callContains(Invocation &call)
{
    bool known = true;
    for (const Value &item : call.list(0)) {
        const auto equal = areEqual(item, call.arguments.at(1), call.marks, call.meter);
        if (equal == true)
            return true;
        known = known && equal.has_value();
    }
    return known ? Value(false) : Value::unknown();
}

Value callRange(Invocation &call)
{
    const Value::List &given = call.arguments;
    const double start = given.size() > 1 ? given[0].asNumber() : 0;
    const double limit = given[given.size() > 1 ? 1 : 0].asNumber();
    const double step = given.size() > 2 ? given[2].asNumber() : limit < start ? -1 : 1;
    if (step == 0 || (step > 0 ? limit < start : limit > start))
        failArgument(Tr::tr("The step of range() does not lead to its limit"),
                     Tr::tr("Use a positive step to count up, and a negative one to count down."));
    if ((limit - start) / step > limits::groupSize)
        failArgument(Tr::tr("range() would give more than the limit of %L1 numbers").arg(limits::groupSize),
                     Tr::tr("Use a smaller range."));
    ListBuilder numbers(call.meter);
    for (int i = 0; i < limits::groupSize; ++i) {
        const double number = start + i * step;
        if (step > 0 ? number >= limit : number <= limit)
            break;
        numbers.add(number);
    }
    return numbers.value();
}

/// False if an item is unknown, since it may turn out to be a list.
bool flattenInto(ListBuilder &flat, const Value &value, Invocation &call)
{
    call.meter.step();
    if (!value.isList()) {
        flat.add(value);
        return !value.isUnknown();
    }
    call.marks.add(value.marks());
    return std::ranges::all_of(value.asList(),
                               [&](const Value &item) { return flattenInto(flat, item, call); });
}

Value callFlatten(Invocation &call)
{
    ListBuilder flat(call.meter);
    return flattenInto(flat, call.arguments.at(0), call) ? flat.value() : call.unknown();
}

/// Appends text that equal values share and others do not. False if an unknown leaves that open.
bool appendIdentity(QString &identity, const Value &value, Invocation &call)
{
    const auto append = [&](const QString &part) {
        call.meter.step(4);
        call.meter.scan(part.size());
        identity += QString::number(part.size()) + ':' + part;
    };
    call.marks.add(value.marks());
    identity += QString::number(int(value.type()));
    if (!value.isList() && (!value.isMap() || isResource(value))) {
        append(isResource(value) ? value.resourceAddress() : scalarText(value).value_or(QString()));
        return !value.isUnknown();
    }
    identity += '[';
    for (auto key = value.asMap().keyBegin(); key != value.asMap().keyEnd(); ++key)
        append(*key);
    const auto appends = [&](const Value &item) { return appendIdentity(identity, item, call); };
    const bool known =
        std::ranges::all_of(value.asList(), appends) && std::ranges::all_of(value.asMap(), appends);
    identity += ']';
    return known;
}

Value callDistinct(Invocation &call)
{
    QSet<QString> seen;
    ListBuilder unique(call.meter);
    for (const Value &item : withCommonType(call.list(0), call.meter)) {
        QString identity;
        if (!appendIdentity(identity, item, call))
            return call.unknown();
        if (!seen.contains(identity))
            unique.add(item);
        seen.insert(identity);
    }
    return unique.value();
}

Value callToset(Invocation &call)
{
    Value unique = callDistinct(call);
    if (unique.isUnknown())
        return unique;
    Value::List items = unique.asList();
    call.meter.step(items.size() * 8);
    std::ranges::stable_sort(items, {}, [](const Value &item) {
        return std::tuple(item.type(), item.asNumber(), item.asBool(), item.asString(),
                          item.resourceAddress());
    });
    return items;
}

} // namespace

QList<Function> collectionFunctions()
{
    const Parameter list{"list", Takes::List, Reads::Surface};
    const Parameter map{"map", Takes::Map, Reads::Surface};
    return {
        {"concat",
         {{"lists", Takes::List, Reads::Surface, Count::AtLeastOne}},
         callConcat,
         QT_TRANSLATE_NOOP("Functions", "The items of all the lists, in one list.")},
        {"contains",
         {list, {"value", Takes::Any, Reads::Surface}},
         callContains,
         QT_TRANSLATE_NOOP("Functions", "Whether the list holds the value.")},
        {"distinct", {list}, callDistinct, QT_TRANSLATE_NOOP("Functions", "The list without its repeats.")},
        {"element",
         {list, {"index", Takes::Integer}},
         callElement,
         QT_TRANSLATE_NOOP("Functions", "One item; the index wraps around.")},
        {"flatten",
         {list},
         callFlatten,
         QT_TRANSLATE_NOOP("Functions", "The items of nested lists, in one list.")},
        {"keys", {map}, callKeys, QT_TRANSLATE_NOOP("Functions", "The keys of a map, sorted.")},
        {"length",
         {{"value", Takes::Any, Reads::Surface}},
         callLength,
         QT_TRANSLATE_NOOP("Functions", "The number of items, entries or characters.")},
        {"lookup",
         {map, {"key", Takes::Text}, {"default", Takes::Any, Reads::Nothing, Count::Optional}},
         callLookup,
         QT_TRANSLATE_NOOP("Functions", "A map's entry, or the default if it has none.")},
        {"merge",
         {{"maps", Takes::Any, Reads::Surface, Count::Any}},
         callMerge,
         QT_TRANSLATE_NOOP("Functions", "The entries of all the maps; later ones win.")},
        {"range",
         {{"start", Takes::Number, Reads::All, Count::Optional},
          {"limit", Takes::Number},
          {"step", Takes::Number, Reads::All, Count::Optional}},
         callRange,
         QT_TRANSLATE_NOOP("Functions", "The numbers from the start up to, but not including, the limit.")},
        {"toset",
         {list},
         callToset,
         QT_TRANSLATE_NOOP("Functions", "The list sorted and without its repeats.")},
        {"values",
         {map},
         callValues,
         QT_TRANSLATE_NOOP("Functions", "The values of a map, in the order of its keys.")},
    };
}

} // namespace sw::language
