#include "model/plan/machines/ProvisionSteps.h"

#include "model/Translation.h"
#include "model/plan/Memo.h"
#include "model/values/ValueText.h"

#include <algorithm>

namespace sw {
namespace {

QString firstWords(const Value &value)
{
    constexpr qsizetype longest = 48;
    if (!value.isKnown() || value.holdsSecret())
        return displayText(value);
    const QString whole = scalarText(value).value_or(QString()).trimmed();
    const QString line = whole.section('\n', 0, 0).left(longest).trimmed();
    return line.size() < whole.size() ? line + QChar(0x2026) : line;
}

/// What each step does, without its options.
Value::List actionsOf(const Value::List &steps)
{
    Value::List actions;
    for (const Value &step : steps) {
        Value::Map action;
        for (const char *key : {"run", "script", "upload", "download", "wait_for", "reboot", "local"})
            action[key] = step[key];
        actions += action;
    }
    return actions;
}

} // namespace

QString conditionText(const Value &waitFor)
{
    const QString key = waitFor.asMap().keys().value(0);
    return key.isEmpty() ? unknownPlaceholder : key + ' ' + firstWords(waitFor[key]);
}

QString commandAsWritten(const Value &step)
{
    return step["written"].holdsSecret() ? QString() : step["written"].asString();
}

QString stepTitle(const Value &step)
{
    const Value::Map &given = step.asMap();
    if (given.contains("name"))
        return firstWords(step["name"]);
    const QString written = commandAsWritten(step);
    for (const QString key : {"run", "script", "local"}) {
        if (given.contains(key))
            return (key == "run" ? QString() : key + ' ')
                   + firstWords(written.isEmpty() ? step[key] : written);
    }
    const Value upload = step["upload"];
    if (upload.asMap().contains("from"))
        return Tr::tr("upload %1 to %2").arg(firstWords(upload["from"]), firstWords(upload["to"]));
    if (given.contains("upload"))
        return Tr::tr("upload %1").arg(firstWords(upload["to"]));
    if (given.contains("download"))
        return Tr::tr("download %1 to %2")
            .arg(firstWords(step["download"]["from"]), firstWords(step["download"]["to"]));
    if (given.contains("wait_for"))
        return Tr::tr("wait for %1").arg(conditionText(step["wait_for"]));
    return given.contains("reboot") ? Tr::tr("reboot") : unknownPlaceholder;
}

QString stepLabel(const Value::List &steps, qsizetype index)
{
    return Tr::tr("step %1 of %2 (%3)")
        .arg(QString::number(index + 1), QString::number(steps.size()), stepTitle(steps[index]));
}

QString captureName(const Value::List &steps, qsizetype index)
{
    const QString given = steps[index]["capture"].asString();
    if (given != "true")
        return given == "false" ? QString() : given;
    return steps[index]["name"].isNull() ? QString::number(index) : steps[index]["name"].asString();
}

qsizetype stepToResumeAt(const Record &run, const Value::List &steps, const QString &key)
{
    const Value::List before = actionsOf(run.fields.value(key).asList());
    const Value::List now = actionsOf(steps);
    const qsizetype done = std::min(qsizetype(run.memo.value(memo::stepsDone).asNumber()), before.size());
    if (before == now)
        return done;
    // It never goes on beyond the step that did not finish.
    const qsizetype unfinished = now.lastIndexOf(before.value(done));
    const qsizetype limit = unfinished < 0 ? now.size() : unfinished;
    qsizetype next = 0;
    qsizetype edited = 0; // Finished steps after the last that is still the same.
    for (const Value &action : before.first(done)) {
        const qsizetype found = now.first(limit).indexOf(action, next);
        edited = found < 0 ? edited + 1 : 0;
        next = found < 0 ? next : found + 1;
    }
    const qsizetype left = now.indexOf(before.value(done), next);
    const qsizetype room = (left < 0 ? now.size() - (before.size() - done) : left) - next;
    return next + std::clamp<qsizetype>(room, 0, edited);
}

QStringList localStepsOf(const Instance &instance)
{
    QStringList places;
    for (const QString key : {"steps", "on_destroy"}) {
        const Value::List steps = instance.fields.value(key).asList();
        for (qsizetype index = 0; index < steps.size(); ++index) {
            if (steps[index].asMap().contains("local"))
                places += key + ' ' + QString::number(index);
        }
    }
    return places;
}

bool takeOverOnDestroy(Record &run, const Instance &instance)
{
    if (run.kind != "provision_run" || instance.kind->name != run.kind)
        return true;
    const Value steps = instance.fields.value("on_destroy", Value::List());
    bool isLiteral = steps.isKnown();
    if (const TemplateEntry *written = instance.origin.block->body->entry("on_destroy"))
        forEachExpression(*written->value, [&](const Template &at) {
            isLiteral = isLiteral && at.expression->references().isEmpty();
        });
    if (!isLiteral)
        return false;
    if (run.memo.contains(memo::destroying))
        run.memo[memo::stepsDone] = int(stepToResumeAt(run, steps.asList(), "on_destroy"));
    if (steps.asList().isEmpty())
        run.fields.remove("on_destroy");
    else
        run.fields["on_destroy"] = steps;
    return true;
}

} // namespace sw
