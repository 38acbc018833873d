#include "model/Translation.h"
#include "model/expressions/Conversions.h"
#include "model/expressions/Invocation.h"

#include <algorithm>

namespace sw::language {
namespace {

Value callTostring(Invocation &call)
{
    return call.arguments.at(0).isNull() ? Value() : Value(textOf(call.arguments.at(0)));
}

Value callTonumber(Invocation &call)
{
    return call.arguments.at(0).isNull() ? Value() : Value(numberOf(call.arguments.at(0)));
}

Value callTobool(Invocation &call)
{
    return call.arguments.at(0).isNull() ? Value() : Value(boolOf(call.arguments.at(0)));
}

Value callTolist(Invocation &call)
{
    const Value &value = call.arguments.at(0);
    if (!value.isList() && !value.isNull())
        failType(Tr::tr("a list"), value);
    return value.isNull() ? Value() : call.newList(withCommonType(value.asList(), call.meter));
}

Value callTomap(Invocation &call)
{
    const Value &value = call.arguments.at(0);
    if (value.isNull())
        return {};
    if (!value.isMap())
        failType(Tr::tr("a map"), value);
    const QStringList keys = value.asMap().keys();
    const Value::List entries = withCommonType(value.asMap().values(), call.meter);
    MapBuilder map(call.meter);
    for (qsizetype index = 0; index < keys.size(); ++index)
        map.set(keys[index], entries[index]);
    return map.value();
}

Value callCoalesce(Invocation &call)
{
    for (const Value &candidate : withCommonType(call.arguments, call.meter)) {
        if (candidate.isUnknown())
            return call.unknown();
        if (!candidate.isNull() && candidate != Value(QString()))
            return candidate;
        call.marks.add(candidate.marks());
    }
    failArgument(Tr::tr("Every argument of coalesce() is null or empty"),
                 Tr::tr("End the arguments with a fallback."));
}

/// An unknown may stand for work that fails in the apply. One within a resource is just an attribute.
bool cannotFailLater(const Value &value, Meter &meter)
{
    meter.step();
    if (value.isKnown() || isResource(value))
        return true;
    const auto isSafe = [&](const Value &element) { return cannotFailLater(element, meter); };
    return !value.isUnknown() && std::ranges::all_of(value.asList(), isSafe)
           && std::ranges::all_of(value.asMap(), isSafe);
}

Value callTry(Invocation &call)
{
    bool undecided = false;
    for (const syntax::Node *candidate : call.syntax) {
        // When all fail, the last one's own error says the most.
        std::optional<Value> value;
        if (!undecided)
            value = candidate == call.syntax.last() ? call.evaluator.evaluate(*candidate)
                                                    : call.evaluator.attempt(*candidate);
        if (!value) {
            call.evaluator.addReferred(*candidate, call.marks);
        } else if (cannotFailLater(*value, call.meter)) {
            return *value;
        } else {
            call.marks.addDeep(*value);
            undecided = true;
        }
    }
    return Value::unknown();
}

Value callCan(Invocation &call)
{
    const auto value = call.evaluator.attempt(*call.syntax.first());
    if (!value) {
        call.evaluator.addReferred(*call.syntax.first(), call.marks);
        return false;
    }
    call.marks.addDeep(*value);
    return cannotFailLater(*value, call.meter) ? Value(true) : Value::unknown();
}

Value callSensitive(Invocation &call)
{
    return call.arguments.at(0).asSensitive();
}

Value callIssensitive(Invocation &call)
{
    const Value &value = call.arguments.at(0);
    if (value.marks().sensitive)
        return true;
    return value.isUnknown() ? call.unknown() : false;
}

Value callNonsensitive(Invocation &call)
{
    const Value &value = call.arguments.at(0);
    // Revealing copies the containers that hold a secret.
    if (value.depth() > 0 && value.holdsSecret())
        call.meter.allocate(value.weight() * 4);
    return value.revealed();
}

} // namespace

QList<Function> valueFunctions()
{
    const Parameter scalar{"value", Takes::Any, Reads::Surface};
    const Parameter passed{"value", Takes::Any, Reads::Nothing};
    return {
        {"can",
         {{"expression", Takes::Any, Reads::Syntax}},
         callCan,
         QT_TRANSLATE_NOOP("Functions", "Whether the expression gives a value without an error.")},
        {"coalesce",
         {{"values", Takes::Any, Reads::Nothing, Count::AtLeastOne}},
         callCoalesce,
         QT_TRANSLATE_NOOP("Functions", "The first value that is neither null nor empty text.")},
        {"nonsensitive",
         {passed},
         callNonsensitive,
         QT_TRANSLATE_NOOP("Functions", "The value, no longer masked.")},
        {"sensitive",
         {passed},
         callSensitive,
         QT_TRANSLATE_NOOP("Functions", "The value, masked wherever it is shown.")},
        {"tobool", {scalar}, callTobool, QT_TRANSLATE_NOOP("Functions", "The value as true or false.")},
        {"issensitive",
         {passed},
         callIssensitive,
         QT_TRANSLATE_NOOP("Functions", "Whether the value is masked.")},
        {"tolist",
         {scalar},
         callTolist,
         QT_TRANSLATE_NOOP("Functions", "The list, all as text if it mixes text with numbers or bools.")},
        {"tomap",
         {scalar},
         callTomap,
         QT_TRANSLATE_NOOP("Functions", "The map, all as text if it mixes text with numbers or bools.")},
        {"tonumber", {scalar}, callTonumber, QT_TRANSLATE_NOOP("Functions", "The value as a number.")},
        {"tostring", {scalar}, callTostring, QT_TRANSLATE_NOOP("Functions", "The value as text.")},
        {"try",
         {{"expressions", Takes::Any, Reads::Syntax, Count::AtLeastOne}},
         callTry,
         QT_TRANSLATE_NOOP("Functions", "The value of the first expression that has no error.")},
    };
}

} // namespace sw::language
