#include "model/Translation.h"
#include "model/expressions/Conversions.h"
#include "model/expressions/Invocation.h"
#include "model/expressions/Operators.h"
#include "model/expressions/functions/Format.h"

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

/// One item that is `decisive` settles it, whatever is unknown.
template <bool decisive>
Value callQuantifier(Invocation &call)
{
    bool known = true;
    bool decided = false;
    for (const Value &item : call.list(0)) {
        call.marks.addDeep(item);
        known = known && !item.isUnknown();
        if (!item.isUnknown() && (!item.isNull() && boolOf(item)) == decisive)
            decided = true;
    }
    return decided ? Value(decisive) : known ? Value(!decisive) : Value::unknown();
}

Value callChunklist(Invocation &call)
{
    if (call.integer(1) < 0)
        failArgument(Tr::tr("The size of a chunk is negative"),
                     Tr::tr("Give 1 or more, or 0 for one chunk."));
    const Value::List items = withCommonType(call.list(0), call.meter);
    const qsizetype size = call.integer(1) == 0 ? items.size() : call.integer(1);
    ListBuilder chunks(call.meter);
    for (qsizetype start = 0; start < items.size(); start += size)
        chunks.add(call.newList(items.mid(start, size)));
    return chunks.value();
}

Value callCoalescelist(Invocation &call)
{
    for (const Value &list : std::as_const(call.arguments)) {
        if (!list.asList().isEmpty())
            return list;
    }
    failArgument(Tr::tr("Every list of coalescelist() is empty"),
                 Tr::tr("End the arguments with a fallback."));
}

Value callCompact(Invocation &call)
{
    ListBuilder kept(call.meter);
    for (const Value &item : call.list(0)) {
        if (!item.isNull() && !textOf(item).isEmpty())
            kept.add(textOf(item));
    }
    return kept.value();
}

Value callIndex(Invocation &call)
{
    for (qsizetype index = 0; index < call.list(0).size(); ++index) {
        const auto equal = areEqual(call.list(0)[index], call.arguments.at(1), call.marks, call.meter);
        if (equal != false)
            return equal ? Value(double(index)) : call.unknown();
    }
    failArgument(Tr::tr("The list does not hold the value"),
                 Tr::tr("Test it with contains() first, or use try()."));
}

Value callList(Invocation &call)
{
    return call.newList(withCommonType(call.arguments, call.meter));
}

Value callMatchkeys(Invocation &call)
{
    const Value::List values = withCommonType(call.list(0), call.meter);
    if (values.size() != call.list(1).size())
        failArgument(Tr::tr("The values and keys of matchkeys() differ in length"),
                     Tr::tr("Give one key for each value."));
    const Value::List keys = withCommonType(call.list(1) + call.list(2), call.meter);
    ListBuilder matching(call.meter);
    for (qsizetype index = 0; index < values.size(); ++index) {
        const auto matches = [&](const Value &wanted) {
            return areEqual(keys[index], wanted, call.marks, call.meter) == true;
        };
        if (std::any_of(keys.begin() + values.size(), keys.end(), matches))
            matching.add(values[index]);
    }
    return matching.value();
}

Value callOne(Invocation &call)
{
    if (call.list(0).size() > 1)
        failArgument(Tr::tr("The list of one() has several items"), Tr::tr("Pick one by its index."));
    return call.list(0).value(0);
}

Value callReverse(Invocation &call)
{
    return call.newList(Value::List(call.list(0).rbegin(), call.list(0).rend()));
}

Value callSlice(Invocation &call)
{
    const qint64 start = call.integer(1);
    const qint64 end = call.integer(2);
    if (start < 0 || start > end || end > call.list(0).size())
        failArgument(Tr::tr("The slice is not within the list"),
                     Tr::tr("Give a start from 0 to the end, and an end up to the length."));
    return call.newList(call.list(0).sliced(start, end - start));
}

Value callSort(Invocation &call)
{
    QStringList texts;
    for (const Value &item : call.list(0))
        texts += textOf(item);
    call.meter.step(texts.size() * 8);
    texts.sort();
    return call.newList(texts);
}

} // namespace

QList<Function> listFunctions()
{
    const Parameter list{"list", Takes::List, Reads::Surface};
    const Parameter whole{"list", Takes::List};
    return {
        {"concat",
         {{"lists", Takes::List, Reads::Surface, Count::AtLeastOne}},
         callConcat,
         QT_TRANSLATE_NOOP("Functions", "The items of all the lists, in one list.")},
        {"contains",
         {list, {"value", Takes::Any, Reads::Surface}},
         callContains,
         QT_TRANSLATE_NOOP("Functions", "Whether the list holds the value.")},
        {"element",
         {list, {"index", Takes::Integer}},
         callElement,
         QT_TRANSLATE_NOOP("Functions", "One item; the index wraps around.")},
        {"flatten",
         {list},
         callFlatten,
         QT_TRANSLATE_NOOP("Functions", "The items of nested lists, in one list.")},
        {"length",
         {{"value", Takes::Any, Reads::Surface}},
         callLength,
         QT_TRANSLATE_NOOP("Functions", "The number of items, entries or characters.")},
        {"range",
         {{"start", Takes::Number, Reads::All, Count::Optional},
          {"limit", Takes::Number},
          {"step", Takes::Number, Reads::All, Count::Optional}},
         callRange,
         QT_TRANSLATE_NOOP("Functions", "The numbers from the start up to, but not including, the limit.")},
        {"alltrue",
         {list},
         callQuantifier<false>,
         QT_TRANSLATE_NOOP("Functions", "Whether every item is true.")},
        {"anytrue",
         {list},
         callQuantifier<true>,
         QT_TRANSLATE_NOOP("Functions", "Whether any item is true.")},
        {"chunklist",
         {list, {"size", Takes::Integer}},
         callChunklist,
         QT_TRANSLATE_NOOP("Functions", "The list cut into lists of this size.")},
        {"coalescelist",
         {{"lists", Takes::List, Reads::Surface, Count::AtLeastOne}},
         callCoalescelist,
         QT_TRANSLATE_NOOP("Functions", "The first list that is not empty.")},
        {"compact",
         {whole},
         callCompact,
         QT_TRANSLATE_NOOP("Functions", "The items as text, without those that are null or empty.")},
        {"index",
         {list, {"value", Takes::Any, Reads::Surface}},
         callIndex,
         QT_TRANSLATE_NOOP("Functions", "The position of the first item that equals the value.")},
        {"list",
         {{"values", Takes::Any, Reads::Nothing, Count::Any}},
         callList,
         QT_TRANSLATE_NOOP("Functions", "The values as a list, as older configurations write it.")},
        {"matchkeys",
         {{"values", Takes::List, Reads::Surface}, {"keys", Takes::List}, {"wanted", Takes::List}},
         callMatchkeys,
         QT_TRANSLATE_NOOP("Functions", "The values whose key, at the same position, is wanted.")},
        {"one", {list}, callOne, QT_TRANSLATE_NOOP("Functions", "The only item, or null for an empty list.")},
        {"reverse", {list}, callReverse, QT_TRANSLATE_NOOP("Functions", "The items in reverse order.")},
        {"slice",
         {list, {"start", Takes::Integer}, {"end", Takes::Integer}},
         callSlice,
         QT_TRANSLATE_NOOP("Functions", "The items from the start up to, but not including, the end.")},
        {"sort", {whole}, callSort, QT_TRANSLATE_NOOP("Functions", "The items as text, sorted.")},
    };
}

} // namespace sw::language
