#include "cli/render/Json.h"

#include "model/values/ValueText.h"

#include <functional>

namespace sw::cli {
namespace {

template <typename T, typename Convert>
QJsonArray jsonArray(const QList<T> &items, Convert convert)
{
    QJsonArray array;
    for (const T &item : items)
        array.append(std::invoke(convert, item));
    return array;
}

QJsonValue textOrNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

double inSeconds(Duration duration)
{
    return std::chrono::duration<double>(duration).count();
}

QJsonObject targetJson(const Target &target)
{
    return {{"stack", target.stack},
            {"cloud", target.cloud},
            {"project", target.project},
            {"region", textOrNull(target.region)},
            {"environment", textOrNull(target.environment)},
            {"production", target.production},
            {"simulated", target.simulated}};
}

QJsonObject summaryJson(const ChangeSummary &summary)
{
    return {{"create", summary.create},
            {"update", summary.update},
            {"replace", summary.replace},
            {"delete", summary.remove}};
}

QJsonObject fieldJson(const FieldChange &field)
{
    return {{"path", field.path},
            {"before", toJson(field.before)},
            {"after", toJson(field.after)},
            {"forces_replacement", field.forcesReplacement}};
}

QJsonObject changeJson(const Change &change)
{
    return {{"address", change.address},           {"kind", change.kind},
            {"action", actionName(change.action)}, {"effect", effectName(change.effect)},
            {"reason", textOrNull(change.reason)}, {"fields", jsonArray(change.fields, fieldJson)}};
}

QJsonObject quotaJson(const QuotaUse &quota)
{
    return {{"name", quota.name},     {"limit", quota.limit},         {"used", quota.used},
            {"needed", quota.needed}, {"headroom", quota.headroom()}, {"fits", quota.fits()}};
}

QJsonObject storedJson(const StoredResource &resource)
{
    return {{"address", resource.address},
            {"kind", resource.kind},
            {"id", textOrNull(resource.id)},
            {"status", resource.status},
            {"attributes", toJson(Value(resource.attributes))},
            {"dependencies", QJsonArray::fromStringList(resource.dependencies)}};
}

QString outcomeName(RunResult::Outcome outcome)
{
    if (outcome == RunResult::Outcome::Succeeded)
        return "succeeded";
    return outcome == RunResult::Outcome::Cancelled ? "cancelled" : "failed";
}

} // namespace

QJsonArray diagnosticsJson(const Diagnostics &diagnostics)
{
    return jsonArray(diagnostics, &Diagnostic::toJson);
}

QJsonObject planJson(const PlanReview &plan, const Diagnostics &diagnostics)
{
    return {{"target", targetJson(plan.target)},
            {"summary", summaryJson(summarize(plan.changes))},
            {"changes", jsonArray(plan.changes, changeJson)},
            {"forgotten", QJsonArray::fromStringList(plan.forgotten)},
            {"quotas", jsonArray(plan.quotas, quotaJson)},
            {"diagnostics", diagnosticsJson(diagnostics)}};
}

QJsonObject outputsJson(const QList<Output> &outputs)
{
    QJsonObject values;
    for (const Output &output : outputs)
        values[output.name] = toJson(output.value);
    return values;
}

QJsonObject stateJson(const Target &target, const QList<StoredResource> &resources)
{
    return {{"target", targetJson(target)}, {"resources", jsonArray(resources, storedJson)}};
}

QJsonObject exportJson(const QStringList &names, const QStringList &files, const Diagnostics &diagnostics)
{
    return {{"names", QJsonArray::fromStringList(names)},
            {"files", QJsonArray::fromStringList(files)},
            {"diagnostics", diagnosticsJson(diagnostics)}};
}

QJsonObject planEvent(const PlanReview &plan, const Diagnostics &diagnostics)
{
    QJsonObject event = planJson(plan, diagnostics);
    event["event"] = "plan";
    return event;
}

QJsonObject resourceEvent(const RunEvent &event)
{
    return {{"event", "resource"},
            {"time", event.time.toUTC().toString(Qt::ISODateWithMs)},
            {"address", event.address},
            {"kind", event.kind},
            {"action", actionName(event.action)},
            {"state", nodeStateName(event.state)},
            {"detail", event.detail},
            {"blockers", QJsonArray::fromStringList(event.blockers)},
            {"elapsed_seconds", inSeconds(event.elapsed)},
            {"id", textOrNull(event.id)},
            {"diagnostics", diagnosticsJson(event.problems)}};
}

QJsonObject outputEvent(const RunEvent &event)
{
    return {{"event", "output"},
            {"time", event.time.toUTC().toString(Qt::ISODateWithMs)},
            {"address", event.address},
            {"host", textOrNull(event.host)},
            {"lines", QJsonArray::fromStringList(event.output)}};
}

QJsonObject summaryEvent(const RunResult &result)
{
    return {{"event", "summary"},
            {"outcome", outcomeName(result.outcome)},
            {"summary", summaryJson(result.done)},
            {"failed", result.failed},
            {"skipped", result.skipped},
            {"elapsed_seconds", inSeconds(result.elapsed)},
            {"outputs", outputsJson(result.outputs)},
            {"diagnostics", diagnosticsJson(result.diagnostics)}};
}

} // namespace sw::cli
