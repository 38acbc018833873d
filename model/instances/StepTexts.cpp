#include "model/instances/StepTexts.h"

#include "model/Translation.h"
#include "model/values/ValueText.h"

namespace sw {
namespace {

Value scriptText(const Value &path, const Template &at, StackFiles &files, Diagnostics &diagnostics)
{
    const Result<QString> text = files.read(path.asString());
    for (Diagnostic problem : text.diagnostics()) {
        problem.message = Tr::tr("The script %1 cannot be used. %2").arg(displayText(path), problem.message);
        problem.location = at.location;
        diagnostics += problem;
    }
    return text ? Value(*text) : Value::unknown();
}

void collectSecrets(const Value &value, QStringList &texts)
{
    if (!value.holdsSecret())
        return;
    if (value.isString())
        texts += value.asString();
    for (const Value &inner : value.asList() + value.asMap().values())
        collectSecrets(inner.withMarks(value.marks()), texts);
}

} // namespace

Value withStepTexts(const Value &steps, const Template &at, StackFiles &files, Diagnostics &diagnostics)
{
    Value::List completed;
    for (const Value &given : steps.asList()) {
        const Template &place = at.part(completed.size());
        Value::Map step = given.asMap();
        if (const Value path = step.value("script"); path.isString())
            step["script_text"] = scriptText(path, place.part("script"), files, diagnostics);
        const QString action = step.contains("local") ? "local" : "run";
        const QString &written = place.part(action).written;
        // Within sensitive(), the file itself may spell the secret out.
        if ((!step.value(action).isKnown() || step.value(action).holdsSecret()) && !written.isEmpty()
            && !written.contains("sensitive("))
            step["written"] = written;
        completed += given.isMap() ? Value(step).withMarks(given.marks()) : given;
    }
    return steps.isList() ? Value(completed).withMarks(steps.marks()) : steps;
}

Value secretsWithin(const Value &steps, const Evaluation &evaluation)
{
    if (!steps.isKnown())
        return Value::unknown();
    QStringList texts;
    collectSecrets(steps, texts);
    if (texts.isEmpty())
        return {};
    QStringList candidates(evaluation.embeddedSecrets().begin(), evaluation.embeddedSecrets().end());
    collectSecrets(evaluation.inputs().variables, candidates);
    candidates.removeDuplicates();
    const QString whole = texts.join('\n');
    Value::List found;
    for (const QString &candidate : std::as_const(candidates)) {
        if (whole.contains(candidate))
            found += candidate;
    }
    return Value(found).asSensitive();
}

} // namespace sw
