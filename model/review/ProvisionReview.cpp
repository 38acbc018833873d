#include "model/review/ProvisionReview.h"

#include "model/Translation.h"
#include "model/plan/machines/ProvisionSteps.h"
#include "model/values/ValueText.h"

#include <algorithm>

namespace sw {
namespace {

/// A local command is listed in each of its forms; of other steps one host's stands for all.
void list(Change &whole, FieldChange line, bool isLocal)
{
    if (whole.action == Action::Delete) {
        line.before = line.after;
        line.beforeLabel = line.afterLabel;
    }
    if (std::ranges::none_of(whole.fields, [&](const FieldChange &other) {
            return other.path == line.path && (!isLocal || other.afterText() == line.afterText());
        })) {
        const auto sibling = std::find_if(whole.fields.rbegin(), whole.fields.rend(),
                                          [&](const FieldChange &other) { return other.path == line.path; });
        whole.fields.insert(sibling == whole.fields.rend() ? whole.fields.end() : sibling.base(), line);
    }
}

void listSteps(Change &whole, const QString &key, const Value &steps, bool onlyLocal = false)
{
    for (qsizetype index = 0; index < steps.asList().size(); ++index) {
        const Value step = steps.asList()[index].withMarks(steps.marks());
        const QString path = QStringLiteral("%1[%2]").arg(key).arg(index);
        if (!step.asMap().contains("local")) {
            const QString title = stepTitle(step);
            if (!onlyLocal)
                list(whole, {.path = path, .after = title, .afterLabel = title}, false);
            continue;
        }
        const QString written = commandAsWritten(step);
        const Value command = step["local"].holdsSecret() && !written.isEmpty()
                                  ? (step["local"].isKnown() ? Value(written) : Value::unknown())
                                  : step["local"];
        list(whole, {.path = path + ".local", .after = command, .afterLabel = written}, true);
        if (step.asMap().contains("env"))
            list(whole, {.path = path + ".env", .after = step["env"], .afterLabel = displayText(step["env"])},
                 true);
    }
}

void giveReason(Change &whole, const QString &reason)
{
    if (whole.action != Action::None)
        return;
    whole.action = Action::Update;
    whole.reason = reason;
}

} // namespace

void foldRun(Change &whole, const PlannedObject &run)
{
    if (run.action == Action::None)
        return;
    giveReason(whole, run.reason);
    // What became of an earlier attempt matters most.
    if (run.record && !run.record->ready && !whole.reason.contains(run.reason)) {
        constexpr qsizetype roomForReasons = 300;
        if (whole.reason == Tr::tr("It is new in the file."))
            whole.reason = run.reason;
        else if (whole.reason.size() < roomForReasons)
            whole.reason += ' ' + run.reason;
    }
    for (const QString key : {"steps", "on_destroy"})
        listSteps(whole, key, run.instance.fields.value(key), key == "on_destroy");
}

void foldRemovedRun(Change &whole, const Removal &run)
{
    giveReason(whole, Tr::tr("%1 is no longer among its hosts.").arg(run.record.label));
    listSteps(whole, "on_destroy", run.record.fields.value("on_destroy"));
}

} // namespace sw
