#include "services/engine/Inspection.h"

#include "model/plan/Planner.h"
#include "model/review/PlanGraph.h"
#include "model/values/ValueText.h"
#include "services/engine/Workspace.h"

#include <algorithm>

namespace sw {
namespace {

VariableSummary summaryOf(const Variable &variable, const Inputs &inputs)
{
    const Value fallback = inputs.fallbacks.value(variable.name);
    const bool shown = !fallback.isNull() && fallback.isKnown() && !fallback.holdsSecret();
    return {.name = variable.name,
            .type = variable.typeText,
            .description = variable.description,
            .defaultText = shown
                               ? scalarText(fallback).value_or(QString::fromUtf8(jsonText(toJson(fallback))))
                               : QString(),
            .choices = variable.choices,
            .sensitive = variable.sensitive,
            .required = !inputs.fallbacks.contains(variable.name),
            .missing = inputs.missing.contains(variable.name)};
}

} // namespace

bool Inspection::isOffCloud() const
{
    return !offline.objects.isEmpty()
           && std::ranges::all_of(offline.objects,
                                  [](const PlannedObject &object) { return object.instance.kind->offCloud; });
}

Inspection inspect(const StackOptions &options, const std::optional<Value::Map> &variables)
{
    Inspection inspection;
    const Result<QByteArray> bytes = options.text ? options.text->toUtf8() : readUserFile(options.file);
    inspection.reading = bytes.diagnostics();
    const auto stack = bytes ? parseStack(*bytes, options.file, inspection.reading) : nullptr;
    if (!stack)
        return inspection;
    inspection.inputs = bindVariables(
        stack, {options.variables, options.variableFiles, options.processEnvironment, options.environment},
        inspection.reading);
    if (variables) {
        inspection.inputs.variables = *variables;
        inspection.inputs.missing.clear();
    }
    inspection.inputs.rerun = options.rerun;
    inspection.offline = checkOffline(inspection.inputs);
    return inspection;
}

Value namedCloud(const StackOptions &options, const Inspection &inspection)
{
    if (!options.cloud.isEmpty())
        return options.cloud;
    if (!inspection.inputs.environment.cloud.isEmpty())
        return inspection.inputs.environment.cloud;
    return inspection.offline.cloud.isNull() ? Value("") : inspection.offline.cloud;
}

StackOverview inspectStack(const StackOptions &options)
{
    const Inspection inspection = inspect(options);
    const Inputs &inputs = inspection.inputs;
    StackOverview overview{.name = inspection.stackName(),
                           .cloud = namedCloud(options, inspection).asString(),
                           .production = inputs.environment.production,
                           .needsCloud = !inspection.isOffCloud(),
                           .diagnostics = inspection.diagnostics()};
    if (!inputs.stack)
        return overview;
    for (const Environment &environment : inputs.stack->environments)
        overview.environments += environment.name;
    for (const Variable &variable : inputs.stack->variables)
        overview.variables += summaryOf(variable, inputs);
    overview.moduleFiles = inputs.stack->moduleFiles;
    overview.graph = graphOf(inspection.offline, {});
    return overview;
}

} // namespace sw
