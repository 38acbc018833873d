#include "services/engine/Workspace.h"

#include "model/Translation.h"
#include "model/plan/Planner.h"
#include "model/review/PlanGraph.h"
#include "model/review/Review.h"
#include "services/drivers/ProjectReader.h"
#include "services/engine/MachinePlanning.h"
#include "services/engine/NeededServices.h"
#include "services/engine/QuotaCheck.h"
#include "services/engine/Refresh.h"
#include "services/engine/Rehearsal.h"
#include "services/engine/Run.h"
#include "services/engine/SavedPlan.h"
#include "services/engine/Site.h"
#include "services/local/LocalFiles.h"
#include "services/ssh/Keys.h"
#include "services/state/StoredResources.h"

#include <QScopeGuard>

#include <algorithm>

namespace sw {
namespace {

bool holdsSecrets(const Plan &plan)
{
    return std::ranges::any_of(
               plan.objects,
               [](const PlannedObject &object) { return Value(object.instance.fields).holdsSecret(); })
           || std::ranges::any_of(plan.outputs,
                                  [](const PlannedOutput &output) { return output.value.holdsSecret(); });
}

Diagnostic madeWithOtherInput(const QString &input, const QString &plan)
{
    return Diagnostic::error(
        "plan-has-inputs", Tr::tr("This plan was made with another value of %1.").arg(input),
        Tr::tr("A saved plan brings its own values: leave the option out, or plan again."), {plan});
}

} // namespace

class Workspace::Session {
public:
    Session(StackOptions options, Clock *clock, std::shared_ptr<Sandbox> sandbox)
        : m_options(std::move(options)), m_clock(clock), m_sandbox(std::move(sandbox))
    {
        if (!m_options.passphrases)
            m_options.passphrases = std::make_shared<KeyPassphrases>();
    }

    Task<Result<PlanReview>> plan(PlanMode mode, Cancellation cancellation, ProgressSink progress,
                                  std::optional<Value::Map> variables = {})
    {
        m_plan.reset();
        m_progress = std::move(progress);
        const Inspection inspection = inspect(m_options, variables);
        m_redactor.learn(inspection.inputs.variables);
        // What only an apply needs does not stand in the way of a destroy.
        const Diagnostics problems = mode == PlanMode::Destroy
                                         ? inspection.reading
                                         : inspection.diagnostics() + missingVariables(inspection.inputs);
        if (hasErrors(problems))
            co_return tidied(problems);
        Result<Plan> made = co_await planOnline(mode, &inspection, callerFor(cancellation));
        if (!made || hasErrors(made->diagnostics))
            co_return m_redactor.clean(made ? made->diagnostics : made.diagnostics());

        m_plan = std::move(*made);
        PlanReview review{mode, m_site->target(), changesOf(*m_plan)};
        for (Change &change : review.changes)
            change.reason = m_redactor.clean(change.reason);
        review.graph = graphOf(*m_plan, review.changes);
        review.forgotten = m_plan->forgotten;
        review.quotas = m_quotas;
        m_plan->diagnostics += checkUploads(*m_plan);
        if (!review.target.simulated) {
            const Result<QStringList> locked =
                co_await lockedKeysFor(&*m_plan, surroundingsOf(*m_plan), m_options.passphrases);
            review.lockedKeys = *locked;
            m_plan->diagnostics += locked.diagnostics();
        }
        co_return Result<PlanReview>(review, m_redactor.clean(m_plan->diagnostics));
    }

    Task<Status> savePlan(QString path)
    {
        if (!m_plan)
            co_return noPlan();
        const Value variables = m_plan->evaluation->inputs().variables;
        if (variables.holdsSecret()) {
            if (Status unlocked = co_await m_site->unlock(); !unlocked)
                co_return unlocked;
        }
        SavedPlan saved = bindings();
        saved.variables = StateCodec(m_site->key()).write(variables);
        co_return saved.write(path);
    }

    Task<Result<PlanReview>> loadPlan(QString path, Cancellation cancellation, ProgressSink progress)
    {
        const Result<SavedPlan> saved = SavedPlan::read(path);
        if (!saved)
            co_return saved.diagnostics();
        if (!m_options.environment.isEmpty() && m_options.environment != saved->environment)
            co_return madeWithOtherInput("--env", path);
        if (!m_options.rerun.isEmpty() && m_options.rerun != saved->rerun)
            co_return madeWithOtherInput("--rerun", path);
        if (m_options.selection != PlanSelection() && m_options.selection != saved->selection)
            co_return madeWithOtherInput(Tr::tr("--target, --exclude or --replace"), path);
        m_options.environment = saved->environment;
        m_options.selection = saved->selection;
        m_options.rerun = saved->rerun;
        if (m_options.cloud.isEmpty())
            m_options.cloud = saved->cloud;
        const Result<Value::Map> variables = co_await variablesOf(*saved);
        if (!variables)
            co_return variables.diagnostics();
        const Inputs inputs = inspect(m_options).inputs;
        for (const QString &name : inputs.given) {
            if (inputs.variables[name] != variables->value(name))
                co_return madeWithOtherInput("var." + name, path);
        }
        Result<PlanReview> review = co_await plan(saved->mode, cancellation, progress, *variables);
        if (const QString why = review ? saved->whyStale(bindings()) : QString(); !why.isEmpty()) {
            m_plan.reset();
            co_return stalePlan(why);
        }
        co_return review;
    }

    Task<RunResult> apply(Cancellation cancellation, EventSink events, RunObserver observer)
    {
        if (!m_plan)
            co_return RunResult{.diagnostics = {noPlan()}};
        if (const Diagnostics exceeded = exceededQuotas(m_quotas); !exceeded.isEmpty())
            co_return RunResult{.diagnostics = exceeded};
        Plan plan = *std::exchange(m_plan, std::nullopt);
        const auto leave = qScopeGuard([this] { m_site->leave(); });
        const Status entered = co_await enterFor(&plan, {cancellation});
        if (!entered && isCancellation(entered.diagnostics()))
            co_return RunResult{.outcome = RunResult::Outcome::Cancelled};
        if (!entered)
            co_return RunResult{.diagnostics = entered.diagnostics()};
        RunRecorder recorder(&m_site->journal(), &m_redactor, m_clock, m_site->target(), std::move(observer));
        auto access = m_site->target().simulated
                          ? nullptr
                          : std::make_unique<Access>(&m_site->journal(), surroundingsOf(plan),
                                                     m_options.passphrases, true);
        Run run(&plan, &m_answers, &m_site->journal(), &m_redactor, m_site->errand({cancellation}),
                m_options.parallelism, std::move(events), &recorder, std::move(access));
        co_return co_await run.execute(controls);
    }

    Task<RunResult> rehearse(bool withFaults, Cancellation cancellation, EventSink events,
                             RunObserver observer)
    {
        if (!m_plan)
            co_return RunResult{.diagnostics = {noPlan()}};
        const Result<ProjectCopy> project = co_await readProject({cancellation});
        if (!project && isCancellation(project.diagnostics()))
            co_return RunResult{.outcome = RunResult::Outcome::Cancelled};
        if (!project)
            co_return RunResult{.diagnostics = m_redactor.clean(project.diagnostics())};
        RunResult result =
            co_await play({*m_plan, m_answers, m_redactor, *project, m_site->place(), m_site->target(),
                           m_options.parallelism, withFaults, controls.brake},
                          m_clock, cancellation, std::move(events), std::move(observer));
        result.diagnostics += project.diagnostics();
        co_return result;
    }

    Task<Result<StoredStack>> stored(bool withSecrets, Cancellation cancellation)
    {
        const Inspection inspection = inspect(m_options);
        if (hasErrors(inspection.reading))
            co_return tidied(inspection.reading);
        Site site(m_options, m_clock, m_sandbox);
        Status opened = site.choose(inspection);
        if (opened && !site.hasState())
            co_return StoredStack{site.target()};
        if (opened)
            opened = co_await site.peek({cancellation}, withSecrets);
        if (!opened || !site.lockedBecause().isEmpty())
            co_return opened.diagnostics() + site.lockedBecause();

        co_return StoredStack{site.target(), resourcesIn(site.journal().state()), site.journal().outputs()};
    }

    RunControls controls;

private:
    static Diagnostic noPlan()
    {
        return Diagnostic::error("no-plan", Tr::tr("There is no plan."), Tr::tr("Plan first."));
    }

    Surroundings surroundingsOf(const Plan &plan) const
    {
        return {plan.evaluation->inputs().files, m_options.processEnvironment};
    }

    void say(const QString &activity) const
    {
        if (m_progress)
            m_progress(m_redactor.clean(activity));
    }

    Caller callerFor(const Cancellation &cancellation)
    {
        return {cancellation, [this](const RetryNotice &notice) {
                    say(Tr::tr("%1; trying again in %2").arg(notice.cause, durationText(notice.delay)));
                }};
    }

    Task<Result<Plan>> planOnline(PlanMode mode, const Inspection *inspection, Caller caller)
    {
        m_site = std::make_unique<Site>(m_options, m_clock, m_sandbox);
        const auto leave = qScopeGuard([this] { m_site->leave(); });
        const Status chosen = m_site->choose(*inspection);
        if (!chosen)
            co_return chosen.diagnostics();
        if (!m_site->target().withoutCloud)
            say(Tr::tr("Logging in to %1").arg(m_site->target().cloud));
        if (const Status entered = co_await m_site->enter(caller); !entered)
            co_return entered.diagnostics();
        // A stack whose passphrase is lost can still be destroyed.
        const Diagnostics ownership =
            m_site->checkOwnership() + (mode == PlanMode::Apply ? m_site->lockedBecause() : Diagnostics());
        if (hasErrors(ownership))
            co_return ownership;

        const Journal &journal = m_site->journal();
        Errand errand = m_site->errand(caller);
        // What could never be built does not stand in the way of a destroy.
        const Diagnostics missing = co_await missingServices(&errand, &inspection->offline);
        if (!missing.isEmpty() && (mode == PlanMode::Apply || missing.first().address.isEmpty()))
            co_return missing;
        const bool interrupted = std::ranges::any_of(journal.state().intents,
                                                     [](const Intent &intent) { return !intent.settled; });
        say(interrupted ? Tr::tr("Looking for what an interrupted run has made")
                        : Tr::tr("Reading what the cloud holds"));
        Result<Reconciled> known = co_await refresh(
            &errand, &journal, missing.isEmpty() ? kindsMadeBy(inspection->offline) : KindsByRegion());
        if (!known)
            co_return known.diagnostics();
        LocalFiles localFiles(*inspection->inputs.files, m_site->journal());
        localFiles.observe(*known);

        m_answers = Answers(Answers::Cloud::Online, m_site->place().region);
        errand.onStatus = [this](const QString &activity) { say(activity); };
        Result<Plan> plan = Plan();
        if (mode == PlanMode::Destroy)
            plan = makeDestroyPlan(inspection->offline, *known, m_options.selection);
        else
            plan = co_await planWithAnswers(&errand, &inspection->inputs, &*known, &m_answers,
                                            m_options.selection);
        if (!plan)
            co_return plan;
        for (const PlannedObject &object : std::as_const(plan->objects))
            m_redactor.learn(object.instance.fields);
        plan->diagnostics += chosen.diagnostics() + ownership;
        localFiles.check(*plan);
        m_quotas = co_await checkQuotas(&errand, &*plan, &known->cloud, &m_answers);
        co_return plan;
    }

    Task<Result<ProjectCopy>> readProject(Caller caller)
    {
        if (m_site->target().withoutCloud)
            co_return ProjectCopy();
        const auto leave = qScopeGuard([this] { m_site->leave(); });
        if (const Status arrived = co_await m_site->visit(caller, false); !arrived)
            co_return arrived.diagnostics();
        const Errand errand = m_site->errand(caller);
        co_return co_await copyProject(&errand, servicesNeededBy(*m_plan), !m_site->target().simulated);
    }

    /// Nothing is created unless the state is as the plan saw it and its secrets can be stored.
    Task<Status> enterFor(const Plan *plan, Caller caller)
    {
        if (holdsSecrets(*plan) || makesSecrets(*plan)) {
            if (Status unlocked = co_await m_site->unlock(); !unlocked)
                co_return unlocked;
        }
        if (Status entered = co_await m_site->enter(caller); !entered)
            co_return entered;
        const State &state = m_site->journal().state();
        if (state.serial != plan->state.serial || (state.serial > 0 && state.lineage != plan->state.lineage))
            co_return stalePlan(Tr::tr("another run has changed the state"));
        co_return Done{};
    }

    SavedPlan bindings() const
    {
        const Inputs &inputs = m_plan->evaluation->inputs();
        const StackPlace &place = m_site->place();
        const State &state = m_plan->state;
        return {.mode = m_plan->mode,
                .cloud = m_site->target().withoutCloud ? QString() : m_site->target().cloud,
                .environment = m_options.environment,
                .place = QStringList{place.name, place.keystone, place.project, place.region}.join(' '),
                .lineage = state.serial > 0 ? state.lineage : QString(),
                .serial = state.serial,
                .filesDigest =
                    (inputs.stack->digest + inputs.files->digest() + uploadsDigest(*m_plan)).toHex(),
                .approved = changeDigests(*m_plan),
                .rerun = inputs.rerun,
                .selection = m_options.selection};
    }

    Task<Result<Value::Map>> variablesOf(SavedPlan saved)
    {
        StateCodec probe(nullptr);
        Value variables = probe.readValue(saved.variables);
        if (!probe.metSecrets())
            co_return variables.asMap();
        Site site(m_options, m_clock, m_sandbox);
        if (!site.hasState())
            co_return stalePlan(Tr::tr("the state whose key opens it is not here"));
        if (const Status unlocked = co_await site.unlock(); !unlocked)
            co_return unlocked.diagnostics();
        StateCodec codec(site.key());
        variables = codec.readValue(saved.variables);
        co_return codec.problems().isEmpty() ? Result<Value::Map>(variables.asMap())
                                             : Result<Value::Map>(codec.problems());
    }

    StackOptions m_options;
    Clock *m_clock;
    std::shared_ptr<Sandbox> m_sandbox;
    ProgressSink m_progress;
    Redactor m_redactor;
    Answers m_answers{Answers::Cloud::Online};
    std::unique_ptr<Site> m_site;
    std::optional<Plan> m_plan;
    QList<QuotaUse> m_quotas; ///< Of the last plan.
};

Workspace::Workspace(StackOptions options, Clock *clock, std::shared_ptr<Sandbox> sandbox)
    : m_session(std::make_unique<Session>(std::move(options), clock, std::move(sandbox)))
{
}

Workspace::~Workspace() = default;

Task<Result<PlanReview>> Workspace::plan(PlanMode mode, Cancellation cancellation, ProgressSink progress)
{
    return m_session->plan(mode, cancellation, std::move(progress));
}

Task<Status> Workspace::savePlan(QString path)
{
    return m_session->savePlan(path);
}

Task<Result<PlanReview>> Workspace::loadPlan(QString path, Cancellation cancellation, ProgressSink progress)
{
    return m_session->loadPlan(path, cancellation, std::move(progress));
}

void Workspace::setControls(RunControls controls)
{
    m_session->controls = std::move(controls);
}

Task<RunResult> Workspace::apply(Cancellation cancellation, EventSink events, const RunObserver *observer)
{
    return m_session->apply(cancellation, std::move(events), observer ? *observer : RunObserver());
}

Task<RunResult> Workspace::rehearse(bool withFaults, Cancellation cancellation, EventSink events,
                                    const RunObserver *observer)
{
    return m_session->rehearse(withFaults, cancellation, std::move(events),
                               observer ? *observer : RunObserver());
}

Task<Result<StoredStack>> Workspace::stored(bool withSecrets, Cancellation cancellation)
{
    return m_session->stored(withSecrets, cancellation);
}

} // namespace sw
