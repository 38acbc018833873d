#include "model/Translation.h"
#include "model/expressions/Conversions.h"
#include "model/expressions/Invocation.h"

#include <algorithm>
#include <cmath>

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

Value realNumber(double number)
{
    if (!std::isfinite(number))
        failArgument(Tr::tr("The result is too large, or is no real number"), Tr::tr("Check the arguments."));
    return number;
}

double firstNumber(const Invocation &call)
{
    return call.arguments.at(0).asNumber();
}

Value callAbs(Invocation &call)
{
    return std::abs(firstNumber(call));
}

Value callCeil(Invocation &call)
{
    return std::ceil(firstNumber(call));
}

Value callFloor(Invocation &call)
{
    return std::floor(firstNumber(call));
}

Value callSignum(Invocation &call)
{
    return firstNumber(call) < 0 ? -1 : firstNumber(call) > 0 ? 1 : 0;
}

Value callLog(Invocation &call)
{
    return realNumber(std::log(firstNumber(call)) / std::log(call.arguments.at(1).asNumber()));
}

Value callPow(Invocation &call)
{
    return realNumber(std::pow(firstNumber(call), call.arguments.at(1).asNumber()));
}

Value callSum(Invocation &call)
{
    if (call.list(0).isEmpty())
        failArgument(Tr::tr("sum() cannot add up an empty list"), Tr::tr("Write sum(concat([0], list))."));
    double total = 0;
    for (const Value &item : call.list(0))
        total += numberOf(item);
    return realNumber(total);
}

Value callParseint(Invocation &call)
{
    static const QString alphabet = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    constexpr int largestCaselessBase = 36;
    if (!call.arguments.at(0).isString())
        failType(Tr::tr("text"), call.arguments.at(0));
    const qint64 base = call.integer(1);
    if (base < 2 || base > alphabet.size())
        failArgument(Tr::tr("parseint() has no such base"), Tr::tr("Give a base from 2 to 62."));
    const QString text = base > largestCaselessBase ? call.text(0) : call.text(0).toLower();
    const QString digits = text.mid(text.startsWith('-') || text.startsWith('+') ? 1 : 0);
    const QStringView valid = QStringView(alphabet).first(base);
    if (digits.isEmpty() || !std::ranges::all_of(digits, [&](QChar digit) { return valid.contains(digit); }))
        failArgument(Tr::tr("The text is not a whole number in this base"),
                     Tr::tr("Give digits only, without a prefix such as 0x."));
    double number = 0;
    for (const QChar digit : digits)
        number = number * double(base) + double(valid.indexOf(digit));
    // Rounding would go unseen in what is often an ID.
    if (number >= std::ldexp(1, std::numeric_limits<double>::digits))
        failArgument(Tr::tr("The number is too large to be exact"),
                     Tr::tr("Take fewer digits with substr()."));
    return text.startsWith('-') ? -number : number;
}

} // namespace

QList<Function> numberFunctions()
{
    const Parameter number{"number", Takes::Number};
    const Parameter numbers{"numbers", Takes::Number, Reads::All, Count::AtLeastOne};
    return {
        {"max", {numbers}, callMax, QT_TRANSLATE_NOOP("Functions", "The greatest number.")},
        {"min", {numbers}, callMin, QT_TRANSLATE_NOOP("Functions", "The smallest number.")},
        {"abs", {number}, callAbs, QT_TRANSLATE_NOOP("Functions", "The number without its sign.")},
        {"ceil", {number}, callCeil, QT_TRANSLATE_NOOP("Functions", "The number rounded up.")},
        {"floor", {number}, callFloor, QT_TRANSLATE_NOOP("Functions", "The number rounded down.")},
        {"log", {number, {"base", Takes::Number}}, callLog, QT_TRANSLATE_NOOP("Functions", "The logarithm.")},
        {"parseint",
         {{"text"}, {"base", Takes::Integer}},
         callParseint,
         QT_TRANSLATE_NOOP("Functions", "The whole number that the text spells in a base from 2 to 62.")},
        {"pow",
         {number, {"exponent", Takes::Number}},
         callPow,
         QT_TRANSLATE_NOOP("Functions", "The number to a power.")},
        {"signum", {number}, callSignum, QT_TRANSLATE_NOOP("Functions", "-1, 0 or 1.")},
        {"sum",
         {{"list", Takes::List}},
         callSum,
         QT_TRANSLATE_NOOP("Functions", "The total of the numbers.")},
    };
}

} // namespace sw::language
