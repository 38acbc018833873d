#include "gui/session/Notice.h"

#include "gui/models/Wording.h"
#include "model/Translation.h"

#include <algorithm>

namespace sw {

QString Notice::glyph() const
{
    switch (tone) {
    case Tone::Danger:
        return QStringLiteral("failed");
    case Tone::Warning:
        return QStringLiteral("warning");
    case Tone::Success:
        return QStringLiteral("done");
    default:
        return QStringLiteral("note");
    }
}

QString Notice::offerText() const
{
    switch (offer) {
    case Offer::None:
        break;
    case Offer::ShowProblems:
        return Tr::tr("Show problems");
    case Offer::ShowVariables:
        return Tr::tr("Give values");
    case Offer::ShowOutputs:
        return Tr::tr("Show outputs");
    case Offer::ChooseCloud:
        return Tr::tr("Choose a cloud");
    case Offer::PlanAgain:
        return Tr::tr("Plan again");
    case Offer::Retry:
        return Tr::tr("Retry what failed");
    case Offer::RunAgain:
        return Tr::tr("Run again");
    case Offer::TakeOver:
        return Tr::tr("Take over and plan");
    case Offer::Recover:
        return Tr::tr("Recover the state");
    case Offer::Resume:
        return Tr::tr("Resume");
    }
    return {};
}

Notice Notice::about(const StackOverview &overview)
{
    if (hasErrors(overview.diagnostics))
        return aboutFailure(overview.diagnostics);
    QStringList missing;
    for (const VariableSummary &variable : overview.variables) {
        if (variable.missing)
            missing += variable.name;
    }
    if (missing.isEmpty())
        return {};
    return {Tone::Accent,
            Tr::tr("To plan, give a value for %1.").arg(missing.join(", ")),
            {},
            Offer::ShowVariables};
}

Notice Notice::about(const RunResult &result, PlanMode mode)
{
    const QString time = elapsedText(result.elapsed);
    const QString done = doneText(result.done);
    if (result.outcome == RunResult::Outcome::Succeeded) {
        const QString text =
            mode == PlanMode::Destroy ? Tr::tr("Destroyed in %1: %2.") : Tr::tr("Applied in %1: %2.");
        return {Tone::Success,
                result.done.total() > 0
                    ? text.arg(time, done)
                    : Tr::tr("The state is up to date. Nothing was created, changed or deleted."),
                {},
                result.outputs.isEmpty() ? Offer::None : Offer::ShowOutputs};
    }
    if (result.outcome == RunResult::Outcome::Cancelled)
        return {Tone::Warning, Tr::tr("Cancelled after %1: %2.").arg(time, done),
                Tr::tr("Nothing is lost. The next plan goes on from here."), Offer::PlanAgain};
    Notice notice = aboutFailure(result.diagnostics);
    if (result.failed > 0) {
        const auto cause = std::ranges::find(result.diagnostics, Severity::Error, &Diagnostic::severity);
        // A failed command's last lines come before the next step, and are for Problems and Details.
        notice.detail = notice.text + QStringLiteral(" — ")
                        + (cause == result.diagnostics.end() ? QString() : cause->hint.section('\n', -1));
        notice.text = Tr::tr("Stopped after %1: %2 failed, %3 skipped, %4.")
                          .arg(time, QString::number(result.failed), QString::number(result.skipped), done);
        notice.offer = Offer::Retry;
    }
    return notice;
}

Notice Notice::aboutRehearsal(const RunResult &result)
{
    const QString untouched = Tr::tr("Nothing real was changed, and the plan still stands.");
    const auto cause = std::ranges::find(result.diagnostics, Severity::Error, &Diagnostic::severity);
    if (cause != result.diagnostics.end())
        return {Tone::Danger, Tr::tr("The rehearsal failed. %1").arg(cause->message), untouched};
    if (result.outcome != RunResult::Outcome::Succeeded)
        return {Tone::Accent, Tr::tr("The rehearsal was cancelled."), untouched};
    const auto doubt = std::ranges::find(result.diagnostics, "quota-unread", &Diagnostic::code);
    return {doubt == result.diagnostics.end() ? Tone::Success : Tone::Warning,
            Tr::tr("The rehearsal succeeded: %1.").arg(doneText(result.done)),
            doubt == result.diagnostics.end() ? untouched : doubt->message + ' ' + untouched};
}

Notice Notice::aboutInterruption(const RunSummary &run)
{
    const QString text = run.mode == PlanMode::Destroy
                             ? Tr::tr("The last destroy on %1 was interrupted after %2 of %3 changes.")
                             : Tr::tr("The last apply on %1 was interrupted after %2 of %3 changes.");
    return {
        Tone::Warning,
        text.arg(run.target.cloud, QString::number(run.done.total()), QString::number(run.planned.total())),
        Tr::tr("Nothing is lost. Give any variables the values that it had, and Resume plans the rest."),
        Offer::Resume};
}

Notice Notice::aboutRecovery(const StoredStack &recovered, const Diagnostics &losses)
{
    const QString text =
        Tr::tr("The state is rebuilt. Resources recovered: %1.").arg(recovered.resources.size());
    if (losses.isEmpty())
        return {Tone::Success, text, Tr::tr("Nothing was changed in the cloud."), Offer::PlanAgain};
    return {Tone::Warning, text, Tr::tr("Not everything could be restored. Read Problems before you apply."),
            Offer::ShowProblems};
}

Notice Notice::aboutFailure(const Diagnostics &diagnostics)
{
    const auto first = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    if (first == diagnostics.end())
        return {Tone::Danger, Tr::tr("The work did not finish."), {}, Offer::PlanAgain};
    if (first->code == u"state-other-file")
        return {
            Tone::Warning, first->message,
            Tr::tr(
                "Give this stack another name. Take over only if this file replaces the other one: what it lacks will be planned for deletion."),
            Offer::TakeOver};
    if (first->code == u"unknown-lineage")
        return {
            Tone::Warning, first->message,
            Tr::tr(
                "If their state is lost, it can be rebuilt from their marks. If a colleague has it, use theirs."),
            Offer::Recover};
    // Its hint is for scripts.
    if (first->code == u"secret-required")
        return {Tone::Danger, first->message, Tr::tr("Plan again to sign in."), Offer::PlanAgain};
    const auto errors = std::ranges::count(diagnostics, Severity::Error, &Diagnostic::severity);
    return {Tone::Danger, first->message,
            errors > 1 ? Tr::tr("This is the first of %n errors.", nullptr, int(errors)) : first->hint,
            Offer::ShowProblems};
}

} // namespace sw
