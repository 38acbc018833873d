#include "model/Translation.h"
#include "model/expressions/Access.h"
#include "model/expressions/Conversions.h"
#include "model/expressions/Invocation.h"

#include <map>

namespace sw::language {
namespace {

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

Value callKeys(Invocation &call)
{
    return call.newList(call.arguments.at(0).asMap().keys());
}

Value callValues(Invocation &call)
{
    return call.newList(call.arguments.at(0).asMap());
}

Value callLookup(Invocation &call)
{
    const Value &map = call.arguments.at(0);
    if (call.arguments.size() > 2 && !map.asMap().contains(call.text(1)))
        return call.arguments.at(2);
    return pick(map, call.arguments.at(1), call.meter);
}

Value zipped(const Value::List &keys, const Value::List &values, Invocation &call)
{
    if (keys.size() != values.size())
        failArgument(Tr::tr("There are not as many values as keys"), Tr::tr("Give one value for each key."));
    MapBuilder map(call.meter);
    for (qsizetype index = 0; index < keys.size(); ++index) {
        if (keys[index].isUnknown())
            return call.unknown();
        call.marks.add(keys[index].marks());
        map.set(textOf(keys[index]), values[index]);
    }
    return map.value();
}

Value callZipmap(Invocation &call)
{
    return zipped(call.list(0), call.list(1), call);
}

Value callMap(Invocation &call)
{
    Value::List keys;
    Value::List values;
    for (qsizetype index = 0; index < call.arguments.size(); ++index)
        (index % 2 == 0 ? keys : values) += call.arguments.at(index);
    return zipped(keys, withCommonType(values, call.meter), call);
}

Value callTranspose(Invocation &call)
{
    std::map<QString, ListBuilder> holders;
    const Value::Map &given = call.arguments.at(0).asMap();
    for (auto entry = given.cbegin(); entry != given.cend(); ++entry) {
        if (!entry->isList())
            failType(Tr::tr("a list"), *entry);
        for (const Value &item : entry->asList())
            holders.try_emplace(textOf(item), call.meter).first->second.add(entry.key());
    }
    MapBuilder map(call.meter);
    for (const auto &[key, list] : holders)
        map.set(key, list.value());
    return map.value();
}

} // namespace

QList<Function> mapFunctions()
{
    const Parameter map{"map", Takes::Map, Reads::Surface};
    return {
        {"keys", {map}, callKeys, QT_TRANSLATE_NOOP("Functions", "The keys of a map, sorted.")},
        {"lookup",
         {map, {"key", Takes::Text}, {"default", Takes::Any, Reads::Nothing, Count::Optional}},
         callLookup,
         QT_TRANSLATE_NOOP("Functions", "A map's entry, or the default if it has none.")},
        {"merge",
         {{"maps", Takes::Any, Reads::Surface, Count::Any}},
         callMerge,
         QT_TRANSLATE_NOOP("Functions", "The entries of all the maps; later ones win.")},
        {"values",
         {map},
         callValues,
         QT_TRANSLATE_NOOP("Functions", "The values of a map, in the order of its keys.")},
        {"map",
         {{"pairs", Takes::Any, Reads::Nothing, Count::Any}},
         callMap,
         QT_TRANSLATE_NOOP("Functions",
                           "A map from keys and values in turn, as older configurations write it.")},
        {"transpose",
         {{"map", Takes::Map}},
         callTranspose,
         QT_TRANSLATE_NOOP("Functions", "For each text in a map of lists, the keys whose list holds it.")},
        {"zipmap",
         {{"keys", Takes::List, Reads::Surface}, {"values", Takes::List, Reads::Surface}},
         callZipmap,
         QT_TRANSLATE_NOOP("Functions", "A map from a list of keys and a list of values.")},
    };
}

} // namespace sw::language
