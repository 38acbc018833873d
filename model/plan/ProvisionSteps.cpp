#include "model/plan/ProvisionSteps.h"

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

qsizetype stepToResumeAt(const Record &run, const Value::List &steps)
{
    const Value::List before = run.fields.value("steps").asList();
    const Value::List done = before.mid(0, qsizetype(run.memo.value(memo::stepsDone).asNumber()));
    if (done.isEmpty() || before.size() == steps.size())
        return done.size();
    // Steps were put in or taken out: go on after the last one that is known to be done.
    qsizetype next = 0;
    for (const Value &step : done) {
        if (const qsizetype found = steps.indexOf(step, next); found >= 0)
            next = found + 1;
    }
    return next;
}

void dropWithdrawnSteps(Record &run, const Instance &instance)
{
    if (instance.kind->name == run.kind && !instance.fields.contains("on_destroy"))
        run.fields.remove("on_destroy");
}

} // namespace sw
