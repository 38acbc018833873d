#include "model/Translation.h"
#include "model/expressions/Access.h"
#include "model/expressions/Conversions.h"
#include "model/expressions/Failure.h"
#include "model/expressions/Invocation.h"

#include <algorithm>

namespace sw::language {
namespace {

Value convertedArgument(const Value &value, Takes type)
{
    if (value.isUnknown() || type == Takes::Any)
        return value;
    if (type == Takes::Text)
        return Value(textOf(value)).withMarks(value.marks());
    if (type == Takes::Number || type == Takes::Integer)
        return Value(type == Takes::Number ? numberOf(value) : double(integerOf(value)))
            .withMarks(value.marks());
    if (type == Takes::List ? !value.isList() : !value.isMap())
        failType(type == Takes::List ? Tr::tr("a list") : Tr::tr("a map"), value);
    return value;
}

/// Converts the arguments and takes their marks. Returns whether enough is known to make the call.
bool prepareArguments(const Function &function, Invocation &call)
{
    bool known = true;
    for (qsizetype i = 0; i < call.arguments.size(); ++i) {
        const Parameter &parameter = function.parameters[std::min(i, function.parameters.size() - 1)];
        Value &argument = call.arguments[i];
        argument = placedAt(call.syntax[std::min(i, call.syntax.size() - 1)]->range.begin,
                            [&] { return convertedArgument(argument, parameter.type); });
        call.meter.step();
        call.meter.scan(argument.asString().size());
        if (parameter.reads == Reads::All) {
            call.marks.addDeep(argument);
            known = known && argument.isKnown();
        } else if (parameter.reads == Reads::Surface) {
            call.marks.add(argument.marks());
            known = known && !argument.isUnknown();
        }
    }
    return known;
}

} // namespace

Value Invocation::unknown()
{
    for (const Value &argument : std::as_const(arguments))
        marks.addDeep(argument);
    return Value::unknown();
}

Value Invocation::newText(QStringView text) const
{
    TextBuilder builder(meter);
    builder.add(text);
    return builder.value();
}

void failArgument(const QString &message, const QString &hint)
{
    throw Failure{"invalid-argument", message, hint};
}

Value Evaluator::valueOf(const syntax::Call &form)
{
    const Function &function = *form.function;
    Invocation call{*this, m_meter, form.arguments, {}, MarkSet(m_meter)};
    if (!function.isLazy()) {
        for (const syntax::Node *argument : form.arguments)
            call.arguments += evaluate(*argument);
    }
    if (form.expandsLast) {
        if (call.arguments.last().isUnknown())
            return call.marks.appliedTo(call.unknown());
        const Value spread = convertedArgument(call.arguments.takeLast(), Takes::List);
        call.marks.add(spread.marks());
        for (const Value &item : spread.asList())
            call.arguments += asElementOf(spread, item);
        function.checkArgumentCount(call.arguments.size(), -1);
    }
    return call.marks.appliedTo(prepareArguments(function, call) ? function.run(call) : call.unknown());
}

} // namespace sw::language
