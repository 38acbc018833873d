#include "cli/commands/Commands.h"

#include "cli/commands/Confirmation.h"
#include "cli/commands/Context.h"
#include "cli/commands/Passphrases.h"
#include "cli/commands/SignIn.h"
#include "cli/render/Activity.h"
#include "cli/render/Json.h"
#include "cli/render/PlanMarkdown.h"
#include "cli/render/PlanText.h"
#include "cli/render/Progress.h"
#include "cli/render/RunText.h"
#include "model/Translation.h"
#include "services/engine/QuotaCheck.h"
#include "services/engine/Workspace.h"

#include <QFileInfo>

#include <algorithm>

namespace sw::cli {
namespace {

Task<Result<PlanReview>> attemptPlan(Context *context, Workspace *workspace, PlanMode mode,
                                     Cancellation cancellation)
{
    Activity activity(context->terminal(), context->clock());
    const auto progress = [&activity](const QString &text) { activity.set(text); };
    if (const QString saved = context->invocation().planToApply; !saved.isEmpty())
        co_return co_await workspace->loadPlan(saved, cancellation, progress);
    co_return co_await workspace->plan(mode, cancellation, progress);
}

Task<Result<PlanReview>> obtainPlan(Context *context, Workspace *workspace, PlanMode mode,
                                    Cancellation cancellation)
{
    return withSignIn<PlanReview>(
        context, [=] { return attemptPlan(context, workspace, mode, cancellation); }, cancellation);
}

Task<RunResult> applyWithProgress(Context *context, Workspace *workspace, qsizetype changes,
                                  Cancellation cancellation)
{
    Terminal &terminal = context->terminal();
    if (context->invocation().json)
        co_return co_await workspace->apply(cancellation, [&terminal](const RunEvent &event) {
            terminal.printJsonLine(event.output.isEmpty() ? resourceEvent(event) : outputEvent(event));
        });
    Progress progress(terminal, context->clock(), changes);
    co_return co_await workspace->apply(cancellation,
                                        [&progress](const RunEvent &event) { progress.show(event); });
}

Task<ExitCode> planAndApply(Context *context, PlanMode mode)
{
    const Invocation &invocation = context->invocation();
    const bool approved = invocation.autoApprove || !invocation.planToApply.isEmpty();
    if (invocation.json && !approved)
        co_return context->fail({Diagnostic::error(
            "approval-needed", Tr::tr("With --json there is no way to ask for confirmation"),
            Tr::tr("Add --auto-approve, or save a plan with plan --out and pass it to apply --plan."))});

    const Cancellation cancellation = context->cancelOnInterrupt();
    Workspace workspace(invocation.stack, &context->clock());
    workspace.setControls({.saveFirst = invocation.saveFirst});
    const auto plan = co_await obtainPlan(context, &workspace, mode, cancellation);
    if (!plan)
        co_return context->fail(plan.diagnostics());
    if (invocation.json)
        context->terminal().printJsonLine(planEvent(*plan, plan.diagnostics()));
    else
        context->print(planText(*plan));
    if (const Diagnostics exceeded = exceededQuotas(plan->quotas); !exceeded.isEmpty()) {
        Diagnostics others = plan.diagnostics();
        others.removeIf([&](const Diagnostic &warning) { return warning.code == exceeded.first().code; });
        co_return context->fail(others + exceeded);
    }
    context->report(plan.diagnostics());

    if (!approved && !plan->isEmpty()) {
        if (const Status answer = co_await confirm(&context->terminal(), *plan, cancellation); !answer)
            co_return context->fail(answer.diagnostics());
    }
    if (const Status asked = co_await askForPassphrases(context, plan->lockedKeys, cancellation); !asked)
        co_return context->fail(asked.diagnostics());

    const RunResult result =
        co_await applyWithProgress(context, &workspace, plan->changes.size(), cancellation);
    context->report(result.diagnostics);
    if (invocation.json)
        context->terminal().printJsonLine(summaryEvent(result));
    else
        context->print(resultText(result, *plan));
    co_return result.outcome == RunResult::Outcome::Succeeded ? ExitCode::Done : ExitCode::Failed;
}

void printMarkdown(const Context *context, const QString &markdown)
{
    Page page;
    for (const QString &line : markdown.trimmed().split('\n'))
        page += Line{{line}};
    context->print(page);
}

bool planWouldOverwriteInput(const Invocation &invocation)
{
    const QFileInfo plan(invocation.out);
    const QStringList inputs = invocation.stack.variableFiles + QStringList{invocation.stack.file};
    return plan.exists()
           && std::ranges::any_of(inputs, [&plan](const QString &path) { return QFileInfo(path) == plan; });
}

} // namespace

Task<ExitCode> runPlan(Context *context)
{
    const Invocation &invocation = context->invocation();
    if (planWouldOverwriteInput(invocation))
        co_return context->fail(
            {Diagnostic::error("invalid-option", Tr::tr("--out would overwrite %1").arg(invocation.out),
                               Tr::tr("Give the plan a name of its own."))});

    Workspace workspace(invocation.stack, &context->clock());
    const PlanMode mode = invocation.destroy ? PlanMode::Destroy : PlanMode::Apply;
    const auto plan = co_await obtainPlan(context, &workspace, mode, context->cancelOnInterrupt());
    const auto fail = [context](const Diagnostics &problems) {
        if (context->invocation().markdown)
            printMarkdown(context, failedPlanMarkdown(problems));
        return context->fail(problems);
    };
    if (!plan)
        co_return fail(plan.diagnostics());
    const bool saving = !invocation.out.isEmpty();
    if (saving) {
        if (const Status saved = co_await workspace.savePlan(invocation.out); !saved)
            co_return fail(plan.diagnostics() + saved.diagnostics());
    }

    if (invocation.json)
        context->terminal().printJson(planJson(*plan, plan.diagnostics()));
    else if (invocation.markdown)
        printMarkdown(context, planMarkdown(*plan, plan.diagnostics()));
    else
        context->print(planText(*plan));
    context->report(plan.diagnostics());
    if (saving && !invocation.json && !invocation.markdown)
        context->print(indentedLines(
            Tr::tr("\nSaved. To carry it out, run apply with --plan %1").arg(invocation.out), 0));
    co_return invocation.detailedExitCode && !plan->isEmpty() ? ExitCode::ChangesPending : ExitCode::Done;
}

Task<ExitCode> runApply(Context *context)
{
    return planAndApply(context, PlanMode::Apply);
}

Task<ExitCode> runDestroy(Context *context)
{
    return planAndApply(context, PlanMode::Destroy);
}

} // namespace sw::cli
