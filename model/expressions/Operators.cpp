#include "model/expressions/Operators.h"

#include "model/Translation.h"
#include "model/expressions/Conversions.h"
#include "model/expressions/Failure.h"

#include <cmath>

namespace sw::language {
namespace {

using syntax::Operator;

std::optional<bool> areElementsEqual(const Value::List &left, const Value::List &right, MarkSet &marks,
                                     Meter &meter)
{
    std::optional<bool> all = true;
    for (qsizetype i = 0; i < left.size(); ++i) {
        const auto equal = areEqual(left[i], right[i], marks, meter);
        if (equal == false)
            return false;
        if (!equal)
            all.reset();
    }
    return all;
}

Value finiteResult(double number)
{
    if (!std::isfinite(number))
        throw Failure{"number-out-of-range", Tr::tr("The result is too large for a number"),
                      Tr::tr("Use smaller numbers.")};
    return number;
}

Value applyNumeric(Operator op, double left, double right)
{
    if (right == 0 && (op == Operator::Divide || op == Operator::Modulo))
        throw Failure{"division-by-zero", Tr::tr("Cannot divide by zero"),
                      Tr::tr("Test the divisor with a conditional first.")};
    switch (op) {
    case Operator::Less:
        return left < right;
    case Operator::LessOrEqual:
        return left <= right;
    case Operator::Greater:
        return left > right;
    case Operator::GreaterOrEqual:
        return left >= right;
    case Operator::Add:
        return finiteResult(left + right);
    case Operator::Subtract:
        return finiteResult(left - right);
    case Operator::Multiply:
        return finiteResult(left * right);
    case Operator::Divide:
        return finiteResult(left / right);
    default:
        return std::fmod(left, right);
    }
}

} // namespace

std::optional<bool> areEqual(const Value &left, const Value &right, MarkSet &marks, Meter &meter)
{
    meter.step();
    if (left.isUnknown() || right.isUnknown()) {
        marks.addDeep(left);
        marks.addDeep(right);
        return std::nullopt;
    }
    marks.add(left.marks());
    marks.add(right.marks());
    if (left.type() != right.type() || left.asList().size() != right.asList().size()
        || left.asMap().size() != right.asMap().size())
        return false;
    if (isResource(left) || isResource(right))
        return left.resourceAddress() == right.resourceAddress();
    if (left.isList())
        return areElementsEqual(left.asList(), right.asList(), marks, meter);
    meter.scan(std::min(left.weight(), right.weight()));
    if (!left.isMap())
        return left == right;
    if (left.asMap().keys() != right.asMap().keys())
        return false;
    return areElementsEqual(left.asMap().values(), right.asMap().values(), marks, meter);
}

Value applyUnary(Operator op, const Value &operand)
{
    if (operand.isUnknown())
        return operand;
    return (op == Operator::Not ? Value(!boolOf(operand)) : Value(-numberOf(operand)))
        .withMarks(operand.marks());
}

bool decidesAlone(Operator op, const Value &left)
{
    return (op == Operator::And || op == Operator::Or) && !left.isUnknown()
           && boolOf(left) == (op == Operator::Or);
}

Value applyBinary(Operator op, const Value &left, const Value &right, MarkSet &marks, Meter &meter)
{
    if (op == Operator::Equal || op == Operator::NotEqual) {
        const auto equal = areEqual(left, right, marks, meter);
        return equal ? Value(*equal == (op == Operator::Equal)) : Value::unknown();
    }
    marks.add(left.marks());
    marks.add(right.marks());
    const bool known = !left.isUnknown() && !right.isUnknown();
    if (op == Operator::And || op == Operator::Or) {
        if (decidesAlone(op, left) || decidesAlone(op, right))
            return op == Operator::Or;
        return known ? Value(op == Operator::And) : Value::unknown();
    }
    const double first = left.isUnknown() ? 0 : numberOf(left);
    const double second = right.isUnknown() ? 0 : numberOf(right);
    return known ? applyNumeric(op, first, second) : Value::unknown();
}

} // namespace sw::language
