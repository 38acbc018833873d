#include "model/Translation.h"
#include "model/expressions/Conversions.h"
#include "model/expressions/Invocation.h"
#include "model/values/ValueText.h"

#include <QSet>

#include <algorithm>

namespace sw::language {
namespace {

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

struct Census {
    Value::List items;      ///< Of all the lists, in one type and without repeats.
    QList<QSet<int>> lists; ///< For each item: the arguments that hold it.
};

/// Nothing if an unknown leaves open which items are equal.
std::optional<Census> censusOf(Invocation &call)
{
    Value::List all;
    QList<int> origins;
    for (int index = 0; index < call.arguments.size(); ++index) {
        call.meter.step(call.list(index).size());
        all += call.list(index);
        origins.resize(all.size(), index);
    }
    all = withCommonType(all, call.meter);
    Census census;
    QHash<QString, qsizetype> positions;
    for (qsizetype index = 0; index < all.size(); ++index) {
        QString identity;
        if (!appendIdentity(identity, all.at(index), call))
            return std::nullopt;
        if (!positions.contains(identity)) {
            positions[identity] = census.items.size();
            census.items += all.at(index);
            census.lists.emplace_back();
        }
        census.lists[positions[identity]] += origins.at(index);
    }
    return census;
}

Value callDistinct(Invocation &call)
{
    const auto census = censusOf(call);
    return census ? call.newList(census->items) : call.unknown();
}

template <typename Wanted>
Value setOf(Invocation &call, Wanted wanted)
{
    const auto census = censusOf(call);
    if (!census)
        return call.unknown();
    Value::List items;
    for (qsizetype index = 0; index < census->items.size(); ++index) {
        if (wanted(census->lists[index]))
            items += census->items[index];
    }
    call.meter.step(items.size() * 8);
    std::ranges::stable_sort(items, {}, [](const Value &item) {
        return std::tuple(item.type(), item.asNumber(), item.asBool(), item.asString(),
                          item.resourceAddress());
    });
    return call.newList(items);
}

Value callSetunion(Invocation &call)
{
    return setOf(call, [](const QSet<int> &) { return true; });
}

Value callSetintersection(Invocation &call)
{
    return setOf(call, [&](const QSet<int> &lists) { return lists.size() == call.arguments.size(); });
}

Value callSetsubtract(Invocation &call)
{
    return setOf(call, [](const QSet<int> &lists) { return !lists.contains(1); });
}

Value callSetproduct(Invocation &call)
{
    Value rows = Value::List{Value(Value::List())};
    for (const Value &factor : std::as_const(call.arguments)) {
        const Value::List items = withCommonType(factor.asList(), call.meter);
        ListBuilder longer(call.meter);
        for (const Value &row : rows.asList()) {
            call.meter.step();
            for (const Value &item : items)
                longer.add(call.newList(row.asList() + Value::List{item}));
        }
        rows = longer.value();
    }
    return rows;
}

} // namespace

QList<Function> setFunctions()
{
    const Parameter list{"list", Takes::List, Reads::Surface};
    const Parameter lists{"lists", Takes::List, Reads::Surface, Count::AtLeastOne};
    return {
        {"distinct", {list}, callDistinct, QT_TRANSLATE_NOOP("Functions", "The list without its repeats.")},
        {"toset",
         {list},
         callSetunion,
         QT_TRANSLATE_NOOP("Functions", "The list sorted and without its repeats.")},
        {"setintersection",
         {lists},
         callSetintersection,
         QT_TRANSLATE_NOOP("Functions", "The items that all the lists hold, sorted.")},
        {"setproduct",
         {list, lists},
         callSetproduct,
         QT_TRANSLATE_NOOP("Functions", "Every way to pick one item from each list.")},
        {"setsubtract",
         {list, {"other", Takes::List, Reads::Surface}},
         callSetsubtract,
         QT_TRANSLATE_NOOP("Functions", "The items that the other list lacks, sorted.")},
        {"setunion",
         {lists},
         callSetunion,
         QT_TRANSLATE_NOOP("Functions", "The items that any of the lists holds, sorted.")},
    };
}

} // namespace sw::language
