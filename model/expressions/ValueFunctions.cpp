#include "model/Translation.h"
#include "model/expressions/Conversions.h"
#include "model/expressions/Invocation.h"
#include "model/values/Cidr.h"

#include <algorithm>

namespace sw::language {
namespace {

Value callMin(Invocation &call)
{
    return std::ranges::min(call.arguments, {}, &Value::asNumber);
}

Value callMax(Invocation &call)
{
    return std::ranges::max(call.arguments, {}, &Value::asNumber);
}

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

Cidr rangeArgument(const Invocation &call)
{
    const auto range = Cidr::parse(call.text(0));
    if (!range)
        failArgument(Tr::tr("The first argument is not an address range"),
                     Tr::tr("Write it like 10.0.0.0/24 or fd00::/64."));
    return *range;
}

Value callCidrhost(Invocation &call)
{
    const auto host = rangeArgument(call).host(call.integer(1));
    if (!host)
        failArgument(Tr::tr("The range has no host with this number"),
                     Tr::tr("Use a smaller number or a wider range."));
    return host->toString();
}

Value callCidrsubnet(Invocation &call)
{
    const auto subnet =
        rangeArgument(call).subnet(int(std::clamp<qint64>(call.integer(1), -1, 129)), call.integer(2));
    if (!subnet)
        failArgument(
            Tr::tr("The range has no such subnet"),
            Tr::tr("The new bits must fit in the address, and the number must fit in the new bits."));
    return subnet->toString();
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
    const Parameter range{"range", Takes::Text};
    const Parameter number{"number", Takes::Integer};
    const Parameter numbers{"numbers", Takes::Number, Reads::All, Count::AtLeastOne};
    const Parameter scalar{"value", Takes::Any, Reads::Surface};
    const Parameter passed{"value", Takes::Any, Reads::Nothing};
    return {
        {"can",
         {{"expression", Takes::Any, Reads::Syntax}},
         callCan,
         QT_TRANSLATE_NOOP("Functions", "Whether the expression gives a value without an error.")},
        {"cidrhost",
         {range, number},
         callCidrhost,
         QT_TRANSLATE_NOOP(
             "Functions", "The address with this number in the range; negative numbers count from its end.")},
        {"cidrsubnet",
         {range, {"newbits", Takes::Integer}, number},
         callCidrsubnet,
         QT_TRANSLATE_NOOP("Functions",
                           "The subnet with this number among those whose prefix is so many bits longer.")},
        {"coalesce",
         {{"values", Takes::Any, Reads::Nothing, Count::AtLeastOne}},
         callCoalesce,
         QT_TRANSLATE_NOOP("Functions", "The first value that is neither null nor empty text.")},
        {"max", {numbers}, callMax, QT_TRANSLATE_NOOP("Functions", "The greatest number.")},
        {"min", {numbers}, callMin, QT_TRANSLATE_NOOP("Functions", "The smallest number.")},
        {"nonsensitive",
         {passed},
         callNonsensitive,
         QT_TRANSLATE_NOOP("Functions", "The value, no longer masked.")},
        {"sensitive",
         {passed},
         callSensitive,
         QT_TRANSLATE_NOOP("Functions", "The value, masked wherever it is shown.")},
        {"tobool", {scalar}, callTobool, QT_TRANSLATE_NOOP("Functions", "The value as true or false.")},
        {"tonumber", {scalar}, callTonumber, QT_TRANSLATE_NOOP("Functions", "The value as a number.")},
        {"tostring", {scalar}, callTostring, QT_TRANSLATE_NOOP("Functions", "The value as text.")},
        {"try",
         {{"expressions", Takes::Any, Reads::Syntax, Count::AtLeastOne}},
         callTry,
         QT_TRANSLATE_NOOP("Functions", "The value of the first expression that has no error.")},
    };
}

} // namespace sw::language
