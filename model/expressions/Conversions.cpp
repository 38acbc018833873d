#include "model/expressions/Conversions.h"

#include "model/Translation.h"
#include "model/expressions/Failure.h"
#include "model/values/ValueText.h"

#include <algorithm>
#include <cmath>

namespace sw::language {
namespace {

constexpr qsizetype longestNumberText = 1000;
constexpr double largestExactInteger = 9007199254740992.0;

bool isNumberOrBool(const Value &value)
{
    return value.isNumber() || value.isBool();
}

bool fitsAnyType(const Value &value)
{
    return value.isNull() || value.isUnknown() || isResource(value);
}

Value convertedToText(const Value &value, Meter &meter)
{
    if (!isNumberOrBool(value))
        return value;
    const QString text = textOf(value);
    meter.allocate(text.size());
    return Value(text).withMarks(value.marks());
}

Value::List elementsOf(const Value &collection)
{
    return collection.isList() ? collection.asList() : collection.asMap().values();
}

/// Nothing if no element changes, so that the caller can go on sharing the value.
std::optional<Value> unifiedIfChanged(const Value &taken, const Value &other, Meter &meter);

std::optional<Value> unifiedCollection(const Value &taken, const Value &other, Meter &meter)
{
    const Value::List before = elementsOf(taken);
    const Value::List others = elementsOf(other);
    const QStringList keys = taken.asMap().keys();
    meter.step((before.size() + others.size()) / 4);
    Value::List after = before;
    bool changed = false;
    if (before.size() == others.size() && keys == other.asMap().keys()) {
        for (qsizetype i = 0; i < before.size(); ++i) {
            if (const auto element = unifiedIfChanged(before[i], others[i], meter)) {
                after[i] = *element;
                changed = true;
            }
        }
    } else if (std::ranges::any_of(before, isNumberOrBool)) {
        after = withCommonType(before + others, meter).first(before.size());
        changed = std::ranges::none_of(after, isNumberOrBool);
    }
    if (!changed)
        return std::nullopt;
    ListBuilder list(meter);
    MapBuilder map(meter);
    for (qsizetype i = 0; i < after.size(); ++i)
        taken.isList() ? list.add(after[i]) : map.set(keys[i], after[i]);
    return (taken.isList() ? list.value() : map.value()).withMarks(taken.marks());
}

std::optional<Value> unifiedIfChanged(const Value &taken, const Value &other, Meter &meter)
{
    meter.step();
    if (fitsAnyType(taken) || fitsAnyType(other) || (taken.isString() && isNumberOrBool(other)))
        return std::nullopt;
    if (isNumberOrBool(taken) && other.isString())
        return convertedToText(taken, meter);
    if (taken.type() != other.type())
        throw Failure{"inconsistent-types",
                      Tr::tr("One result is %1 where the other is %2")
                          .arg(typeDescription(taken), typeDescription(other)),
                      Tr::tr("Give both results the same type, or make one of them null.")};
    return taken.isList() || taken.isMap() ? unifiedCollection(taken, other, meter) : std::nullopt;
}

} // namespace

void failType(const QString &expected, const Value &found)
{
    QString hint = Tr::tr("Give a value of the expected type.");
    if (found.isNull())
        hint = Tr::tr("Give it a value, or a fallback with coalesce().");
    else if (isResource(found))
        hint = Tr::tr("Pick one of its attributes, such as .id or .name.");
    else if (found.isList() || found.isMap())
        hint = Tr::tr("Pick one element, or make text of it with join() or jsonencode().");
    throw Failure{"wrong-type",
                  Tr::tr("Expected %1, but the value is %2").arg(expected, typeDescription(found)), hint};
}

QString textOf(const Value &value)
{
    const auto text = scalarText(value);
    if (!text)
        failType(Tr::tr("text"), value);
    return *text;
}

double numberOf(const Value &value)
{
    if (value.isNumber())
        return value.asNumber();
    const auto number =
        value.asString().size() > longestNumberText ? std::nullopt : parseNumber(value.asString());
    if (!number)
        failType(Tr::tr("a number"), value);
    return *number;
}

qint64 integerOf(const Value &value)
{
    const double number = numberOf(value);
    if (number != std::trunc(number) || std::abs(number) > largestExactInteger)
        throw Failure{"wrong-type",
                      Tr::tr("Expected a whole number, but this one has a fraction or is too large"),
                      Tr::tr("Give a whole number of at most 15 digits.")};
    return qint64(number);
}

bool boolOf(const Value &value)
{
    if (value.isBool())
        return value.asBool();
    const QString text = value.asString();
    if (text == u"true" || text == u"1")
        return true;
    if (text != u"false" && text != u"0")
        failType(Tr::tr("true or false"), value);
    return false;
}

Value unified(const Value &taken, const Value &other, Meter &meter)
{
    return unifiedIfChanged(taken, other, meter).value_or(taken);
}

Value::List withCommonType(const Value::List &values, Meter &meter)
{
    meter.step(values.size() / 4);
    const auto isCollection = [](const Value &value) { return value.isList() || value.isMap(); };
    if (std::ranges::none_of(values, &Value::isString) || std::ranges::any_of(values, isCollection))
        return values;
    Value::List texts;
    for (const Value &value : values)
        texts += convertedToText(value, meter);
    return texts;
}

} // namespace sw::language
