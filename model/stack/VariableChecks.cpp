#include "model/stack/VariableChecks.h"

#include "model/Translation.h"
#include "model/stack/AttributeDefaults.h"
#include "model/values/ValueText.h"

#include <algorithm>

namespace sw {

Value checkedValue(const Variable &variable, const Offer &offer, Diagnostics &diagnostics)
{
    const auto refuse = [&](const QString &problem, const QString &hint) {
        diagnostics += Diagnostic::error("invalid-variable",
                                         Tr::tr("The variable \"%1\" has a wrong value, from %2: %3.")
                                             .arg(variable.name, offer.origin, problem),
                                         hint, offer.location);
        return Value::unknown();
    };
    QString problem;
    const auto completed = withAttributeDefaults(variable.typeText, offer.value);
    if (!completed)
        return refuse(Tr::tr("a default in its type is no constant"),
                      Tr::tr("Write one such as optional(number, 22)."));
    const auto value = variable.type.convert(*completed, problem);
    if (!value) {
        return refuse(problem,
                      variable.type.isCollection()
                          ? Tr::tr("Give a %1, written like [a, b] or {key: value}.").arg(variable.typeText)
                          : Tr::tr("Give a %1.").arg(variable.typeText));
    }
    const auto isChosen = [&](const QString &choice) {
        return scalarText(*value) == choice || variable.type.convert(choice, problem) == *value;
    };
    if (!variable.choices.isEmpty() && !value->isNull() && value->isKnown()
        && std::ranges::none_of(variable.choices, isChosen))
        return refuse(Tr::tr("%1 is not one of its choices").arg(displayText(*value)),
                      Tr::tr("Use one of: %1.").arg(variable.choices.join(", ")));
    return *value;
}

Diagnostics judgeRule(const Variable &variable, const VariableRule &rule, const Value &verdict)
{
    if (verdict.isUnknown() || truthOf(verdict) == true)
        return {};
    return {Diagnostic::error(
        "invalid-variable", Tr::tr("The variable \"%1\" does not meet its condition.").arg(variable.name),
        rule.message.isEmpty() ? Tr::tr("Give it another value.") : rule.message, rule.condition->location)};
}

} // namespace sw
