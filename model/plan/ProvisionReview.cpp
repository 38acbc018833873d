#include "model/plan/ProvisionReview.h"

#include "model/Translation.h"
#include "model/plan/ProvisionSteps.h"

#include <algorithm>

namespace sw {
namespace {

/// `written` has the text of those local commands whose values cannot be shown.
void listSteps(Change &whole, const QString &key, const Value &steps,
               const QMap<QString, QString> &written = {})
{
    for (qsizetype index = 0; index < steps.asList().size(); ++index) {
        const Value step = steps.asList()[index].withMarks(steps.marks());
        const bool isLocal = step.asMap().contains("local");
        FieldChange line{.path = QStringLiteral("%1[%2]").arg(key).arg(index) + (isLocal ? ".local" : "")};
        line.after = isLocal ? step["local"] : stepTitle(step);
        line.afterLabel = isLocal ? written.value(line.path) : line.after.asString();
        if (whole.action == Action::Delete) {
            line.before = line.after;
            line.beforeLabel = line.afterLabel;
        }
        // A local command is listed in each of its forms; of other steps one host's stands for all.
        const bool listed = std::ranges::any_of(whole.fields, [&](const FieldChange &other) {
            return other.path == line.path && (!isLocal || other.afterText() == line.afterText());
        });
        if (!listed)
            whole.fields += line;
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
        listSteps(whole, key, run.instance.fields.value(key), run.instance.labels);
}

void foldRemovedRun(Change &whole, const Removal &run)
{
    giveReason(whole, Tr::tr("%1 is no longer among its hosts.").arg(run.record.label));
    listSteps(whole, "on_destroy", run.record.fields.value("on_destroy"));
}

} // namespace sw
