#include "services/history/RunCodec.h"

#include "model/Translation.h"
#include "model/values/ValueText.h"
#include "services/secrets/Redactor.h"

#include <QSet>

namespace sw::runCodec {
namespace {

// In the order of their enumerations.
const QStringList outcomes{"running", "succeeded", "failed", "cancelled", "interrupted"};
const QStringList services{"identity", "compute", "network", "volume", "image"};

/// An unknown name, as from a damaged entry, gives the first value.
template <typename Enum>
Enum named(const QJsonValue &json, Enum last, QString (*nameOf)(Enum))
{
    for (int value = int(last); value > 0; --value) {
        if (nameOf(Enum(value)) == json.toString())
            return Enum(value);
    }
    return Enum(0);
}

template <typename Item, typename Write>
QJsonArray writeEach(const QList<Item> &items, Write write)
{
    QJsonArray array;
    for (const Item &item : items)
        array += write(item);
    return array;
}

template <typename Read>
auto readEach(const QJsonValue &json, Read read)
{
    QList<decltype(read(json))> items;
    const QJsonArray array = json.toArray();
    for (const auto &item : array)
        items.append(read(item));
    return items;
}

/// Most entries have few of their parts.
QJsonObject sparse(std::initializer_list<std::pair<const char *, QJsonValue>> entries)
{
    QJsonObject object;
    for (const auto &[key, value] : entries) {
        const bool blank = value.isString()  ? value.toString().isEmpty()
                           : value.isArray() ? value.toArray().isEmpty()
                                             : !value.toBool() && value.toDouble() == 0 && !value.isObject();
        if (!blank)
            object.insert(QLatin1String(key), value);
    }
    return object;
}

QStringList strings(const QJsonValue &json)
{
    return json.toVariant().toStringList();
}

QDateTime timeOf(const QJsonValue &json)
{
    return QDateTime::fromMSecsSinceEpoch(json.toInteger()).toUTC();
}

QJsonObject writeProblem(const Diagnostic &problem)
{
    return sparse({{"severity", severityName(problem.severity)},
                   {"code", problem.code},
                   {"message", problem.message},
                   {"hint", problem.hint},
                   {"address", problem.address}});
}

Diagnostic readProblem(const QJsonValue &json)
{
    return {.severity = named(json["severity"], Severity::Note, severityName),
            .code = json["code"].toString(),
            .message = json["message"].toString(),
            .hint = json["hint"].toString(),
            .address = json["address"].toString()};
}

QJsonArray writeCounts(const ChangeSummary &counts)
{
    return {counts.create, counts.update, counts.replace, counts.remove};
}

ChangeSummary readCounts(const QJsonValue &json)
{
    return {json[0].toInt(), json[1].toInt(), json[2].toInt(), json[3].toInt()};
}

/// A long value is left out whole: a secret that was cut in two could not be found and removed later.
QJsonObject writeSide(const Value &value, const QString &label)
{
    constexpr qsizetype longest = 500;
    const bool masked = value.holdsSecret();
    const QString text = label.isEmpty() || masked ? displayText(value) : label;
    if (value.isNull() && !masked && label.isEmpty())
        return {};
    if (text.size() > longest)
        return {{"label", Tr::tr("(%n characters)", nullptr, int(text.size()))}};
    if (value.isString() && !masked && label.isEmpty())
        return {{"text", value.asString()}};
    return {{"label", text}};
}

Value sideValue(const QJsonValue &side)
{
    if (side["label"].isString())
        return side["label"].toString();
    return side["text"].isString() ? Value(side["text"].toString()) : Value();
}

QJsonObject writeChange(const Change &change)
{
    const auto writeField = [](const FieldChange &field) {
        return sparse({{"field", field.path},
                       {"before", writeSide(field.before, field.beforeLabel)},
                       {"after", writeSide(field.after, field.afterLabel)},
                       {"replaces", field.forcesReplacement}});
    };
    return sparse({{"address", change.address},
                   {"kind", change.kind},
                   {"action", actionName(change.action)},
                   {"effect", effectName(change.effect)},
                   {"reason", change.reason},
                   {"fields", writeEach(change.fields, writeField)}});
}

Change readChange(const QJsonValue &json)
{
    const auto readField = [](const QJsonValue &field) {
        return FieldChange{field["field"].toString(),           sideValue(field["before"]),
                           sideValue(field["after"]),           field["replaces"].toBool(),
                           field["before"]["label"].toString(), field["after"]["label"].toString()};
    };
    return {json["address"].toString(),
            json["kind"].toString(),
            named(json["action"], Action::Delete, actionName),
            named(json["effect"], Effect::DataLoss, effectName),
            json["reason"].toString(),
            readEach(json["fields"], readField)};
}

QJsonObject writeNode(const GraphNode &node)
{
    const auto writeEdge = [](const GraphEdge &edge) {
        return sparse({{"address", edge.address}, {"inferred", edge.inferred}});
    };
    return sparse({{"address", node.address},
                   {"kind", node.kind},
                   {"label", node.label},
                   {"group", node.group},
                   {"facts", QJsonArray::fromStringList(node.facts)},
                   {"action", actionName(node.action)},
                   {"existing", node.existing},
                   {"needs", writeEach(node.dependencies, writeEdge)}});
}

GraphNode readNode(const QJsonValue &json)
{
    const auto readEdge = [](const QJsonValue &edge) {
        return GraphEdge{edge["address"].toString(), edge["inferred"].toBool()};
    };
    return {.address = json["address"].toString(),
            .kind = json["kind"].toString(),
            .label = json["label"].toString(),
            .group = json["group"].toString(),
            .facts = strings(json["facts"]),
            .action = named(json["action"], Action::Delete, actionName),
            .existing = json["existing"].toBool(),
            .dependencies = readEach(json["needs"], readEdge)};
}

QJsonObject writeEvent(const RunEvent &event)
{
    return sparse({{"time", event.time.toMSecsSinceEpoch()},
                   {"state", nodeStateName(event.state)},
                   {"detail", event.detail},
                   {"blockers", QJsonArray::fromStringList(event.blockers)},
                   {"elapsed", qint64(event.elapsed.count())},
                   {"id", event.id},
                   {"facts", QJsonArray::fromStringList(event.facts)},
                   {"problems", writeEach(event.problems, writeProblem)}});
}

QJsonObject writeCall(const ApiCall &call)
{
    return sparse({{"time", call.time.toMSecsSinceEpoch()},
                   {"service", services.value(int(call.service))},
                   {"method", call.method},
                   {"path", call.path},
                   {"status", call.status},
                   {"request", call.requestId},
                   {"duration", qint64(call.duration.count())},
                   {"retries", call.retries},
                   {"shared", call.shared},
                   {"count", call.count}});
}

ApiCall readCall(const QJsonValue &json)
{
    return {timeOf(json["time"]),
            Service(std::max<qsizetype>(services.indexOf(json["service"].toString()), 0)),
            json["method"].toString(),
            json["path"].toString(),
            json["status"].toInt(),
            json["request"].toString(),
            Duration(json["duration"].toInteger()),
            json["retries"].toInt(),
            json["shared"].toBool(),
            json["count"].toInt(1)};
}

/// As one text, so that a secret of several lines can be found in it.
QJsonObject writeOutput(const HostOutput &output)
{
    return sparse({{"host", output.host}, {"text", output.lines.join('\n')}, {"omitted", output.omitted}});
}

OutputTail readOutput(const QJsonValue &json)
{
    OutputTail tail;
    const QJsonArray hosts = json.toArray();
    for (const QJsonValue host : hosts)
        tail.add(host["host"].toString(), host["text"].toString().split('\n'), OutputTail::whileWatched,
                 std::max<qint64>(host["omitted"].toInteger(), 0));
    return tail;
}

} // namespace

QString outcomeName(RunSummary::Outcome outcome)
{
    return outcomes.at(int(outcome));
}

RunSummary::Outcome outcomeNamed(const QString &name)
{
    return outcomes.contains(name) ? RunSummary::Outcome(outcomes.indexOf(name))
                                   : RunSummary::Outcome::Interrupted;
}

QJsonObject write(const RunSummary &summary)
{
    const Target &target = summary.target;
    return sparse({{"destroy", summary.mode == PlanMode::Destroy},
                   {"stack", target.stack},
                   {"cloud", target.cloud},
                   {"project", target.project},
                   {"region", target.region},
                   {"environment", target.environment},
                   {"production", target.production},
                   {"simulated", target.simulated},
                   {"without_cloud", target.withoutCloud},
                   {"started", summary.started.toMSecsSinceEpoch()},
                   {"elapsed", qint64(summary.elapsed.count())},
                   {"planned", writeCounts(summary.planned)},
                   {"done", writeCounts(summary.done)},
                   {"failed", summary.failed},
                   {"critical", QJsonArray::fromStringList(summary.criticalPath)},
                   {"problems", writeEach(summary.problems, writeProblem)}});
}

RunSummary readSummary(const QJsonObject &json)
{
    return {.mode = json["destroy"].toBool() ? PlanMode::Destroy : PlanMode::Apply,
            .target = {json["stack"].toString(), json["cloud"].toString(), json["project"].toString(),
                       json["region"].toString(), json["environment"].toString(), json["production"].toBool(),
                       json["simulated"].toBool(), json["without_cloud"].toBool()},
            .started = timeOf(json["started"]),
            .elapsed = Duration(json["elapsed"].toInteger()),
            .planned = readCounts(json["planned"]),
            .done = readCounts(json["done"]),
            .failed = json["failed"].toInt(),
            .criticalPath = strings(json["critical"]),
            .problems = readEach(json["problems"], readProblem)};
}

QJsonObject write(const PlanReview &review)
{
    return {{"changes", writeEach(review.changes, writeChange)},
            {"graph", writeEach(review.graph, writeNode)}};
}

PlanReview readReview(const QJsonObject &json, const RunSummary &summary)
{
    return {summary.mode, summary.target, readEach(json["changes"], readChange),
            readEach(json["graph"], readNode)};
}

QJsonObject write(const Trace &trace)
{
    const RunEvent first = trace.events.value(0);
    return sparse({{"kind", first.kind},
                   {"action", actionName(first.action)},
                   {"events", writeEach(trace.events, writeEvent)},
                   {"calls", writeEach(trace.calls, writeCall)},
                   {"omitted_events", trace.omittedEvents},
                   {"omitted_calls", trace.omittedCalls},
                   {"output", writeEach(trace.output.hosts(), writeOutput)}});
}

Trace readTrace(const QJsonObject &json, const QString &address)
{
    const QString kind = json["kind"].toString();
    const Action action = named(json["action"], Action::Delete, actionName);
    const auto readEvent = [&](const QJsonValue &event) {
        return RunEvent{timeOf(event["time"]),
                        address,
                        kind,
                        action,
                        named(event["state"], NodeState::Cancelled, nodeStateName),
                        event["detail"].toString(),
                        strings(event["blockers"]),
                        Duration(event["elapsed"].toInteger()),
                        event["id"].toString(),
                        strings(event["facts"]),
                        readEach(event["problems"], readProblem)};
    };
    return {readEach(json["events"], readEvent), readEach(json["calls"], readCall),
            json["omitted_events"].toInt(), json["omitted_calls"].toInt(), readOutput(json["output"])};
}

QJsonObject write(const StepTimes &times)
{
    const auto writeTime = [](const std::pair<StepName, StepTime> &entry) {
        const auto &[step, time] = entry;
        return QJsonArray{step.address, step.kind, step.action, qint64(time.total.count()),
                          qint64(time.inSlot.count())};
    };
    return {{"steps", writeEach(times, writeTime)}};
}

StepTimes readTimes(const QJsonObject &json)
{
    return readEach(json["steps"], [](const QJsonValue &step) {
        return std::pair(StepName{step[0].toString(), step[1].toString(), step[2].toString()},
                         StepTime{Duration(step[3].toInteger()), Duration(step[4].toInteger())});
    });
}

QJsonValue cleaned(const QJsonValue &json, const Redactor &redactor)
{
    static const QSet<QString> freeText{"detail",  "facts", "hint",   "id",      "label",
                                        "message", "path",  "reason", "request", "text"};
    if (json.isString())
        return redactor.clean(json.toString());
    if (json.isArray()) {
        QJsonArray items = json.toArray();
        for (QJsonValueRef item : items)
            item = cleaned(item, redactor);
        return items;
    }
    if (!json.isObject())
        return json;
    QJsonObject object = json.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (entry->isObject() || entry->toArray().at(0).isObject() || freeText.contains(entry.key()))
            *entry = cleaned(*entry, redactor);
    }
    return object;
}

} // namespace sw::runCodec
