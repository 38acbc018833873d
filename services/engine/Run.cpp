#include "services/engine/Run.h"

#include "model/Translation.h"
#include "model/instances/NamedValues.h"
#include "model/kinds/LocalKinds.h"
#include "model/plan/Memo.h"
#include "model/review/PlanGraph.h"
#include "model/review/Review.h"
#include "services/async/Wakeup.h"
#include "services/engine/Creation.h"
#include "services/engine/SafetyCopy.h"

namespace sw {
namespace {

/// Empty for work on machines, which speaks for itself.
QString openingWords(const Plan &plan, const Step &step)
{
    if (step.work == Step::Work::Delete) {
        const Removal &removal = plan.removals[step.subject];
        if (kindNamed(removal.record.kind).offCloud)
            return {};
        if (!removal.record.owner.isEmpty())
            return Tr::tr("deleting its %1").arg(partTitle(removal.record.kind, removal.record.label));
        return removal.replaced ? Tr::tr("deleting the old one") : Tr::tr("deleting");
    }
    const Instance &instance = plan.objects[step.subject].instance;
    if (instance.kind->offCloud)
        return {};
    if (step.work == Step::Work::Create)
        return instance.owner.isEmpty()
                   ? Tr::tr("creating")
                   : Tr::tr("creating its %1").arg(partTitle(instance.kind->name, instance.label));
    return instance.owner.isEmpty()
               ? Tr::tr("updating")
               : Tr::tr("updating its %1").arg(partTitle(instance.kind->name, instance.label));
}

/// Nova may delete an adopted server's root volume with it, so that is counted as lost by the server's
/// delete.
const Record *diskLostBy(const Plan &plan, const Step &step)
{
    if (step.work == Step::Work::Update) {
        const PlannedObject &object = plan.objects[step.subject];
        return object.effect == Effect::DataLoss && hasDisk(*object.record) ? &*object.record : nullptr;
    }
    if (step.work != Step::Work::Delete || plan.removals[step.subject].twin)
        return nullptr;
    const Record &deleted = plan.removals[step.subject].record;
    for (const Removal &other : plan.removals) {
        const auto takesAlong = [](const Record &server, const Record &volume) {
            return volume.memo.contains(memo::goesWithOwner)
                   && server.fields.value("root_volume") == volume.id;
        };
        if (takesAlong(deleted, other.record))
            return &other.record;
        if (takesAlong(other.record, deleted))
            return nullptr;
    }
    return hasDisk(deleted) ? &deleted : nullptr;
}

} // namespace

Run::Run(Plan *plan, Answers *answers, Journal *journal, Redactor *redactor, Errand errand, int parallelism,
         Progress::Sink events, RunRecorder *recorder, std::unique_ptr<Access> access)
    : m_plan(plan), m_answers(answers), m_journal(journal), m_redactor(redactor), m_recorder(recorder),
      m_errand(std::move(errand)), m_graph(stepsOf(*plan)), m_scheduler(m_graph, parallelism),
      m_forecast(*plan, m_graph, m_scheduler, *m_errand.clock, parallelism),
      m_progress(m_graph, m_scheduler, changesOf(*plan), *redactor, *m_errand.clock,
                 [recorder, events = std::move(events)](const RunEvent &event) {
                     recorder->record(event);
                     if (events)
                         events(event);
                 }),
      m_watcher(m_errand), m_bulk(m_errand), m_machines(plan, journal, redactor, std::move(access)),
      m_worker(plan, answers, journal, redactor, &m_machines), m_tasks(m_graph.steps.size())
{
    m_errand.watcher = &m_watcher;
    m_errand.bulk = &m_bulk;
}

Task<RunResult> Run::execute(RunControls controls)
{
    m_controls = std::move(controls);
    const QDateTime startTime = m_errand.clock->now();
    const Duration startedAt = m_errand.clock->elapsed();
    if (const Status caughtUp = m_journal->catchUp(m_plan->state); !caughtUp)
        co_return RunResult{.diagnostics = caughtUp.diagnostics()};

    if (m_plan->evaluation)
        m_plan->evaluation->setLineage(m_journal->state().lineage);
    m_recorder->begin(*m_plan, &m_forecast);
    co_await runSteps();
    bool stopped = false;
    for (int index = 0; index < m_graph.steps.size(); ++index) {
        if (m_scheduler.stage(index) == Scheduler::Stage::Pending)
            conclude(index, cancelled());
        stopped = stopped || m_scheduler.stage(index) == Scheduler::Stage::Cancelled;
    }
    m_errand.startedAt = m_errand.clock->elapsed();
    if (!m_errand.caller.cancellation.isRequested())
        m_diagnostics += co_await removeTwins(&m_errand, m_journal, startTime);

    m_diagnostics += m_machines.takeWarnings();
    RunResult result{.outputs = evaluateOutputs(m_diagnostics)};
    m_diagnostics += m_journal->storeOutputs(result.outputs).diagnostics();
    m_progress.summarize(result);
    result.diagnostics = m_redactor->clean(m_diagnostics);
    result.elapsed = m_errand.clock->elapsed() - startedAt;
    if (!hasErrors(m_diagnostics))
        result.outcome = stopped ? RunResult::Outcome::Cancelled : RunResult::Outcome::Succeeded;
    result.diagnostics += m_recorder->finish(result);
    co_return result;
}

Task<Done> Run::runSteps()
{
    for (bool announced = false;; announced = true) {
        while (!m_errand.caller.cancellation.isRequested()) {
            const std::optional<int> next = m_scheduler.startNext();
            if (!next)
                break;
            m_tasks[*next] = runStep(*next);
        }
        if (!announced)
            m_progress.announce();
        m_progress.announceQueue();
        if (m_scheduler.isIdle())
            co_return Done{};
        Wakeup wakeup;
        m_idle = &wakeup;
        co_await wakeup;
        m_idle = nullptr;
    }
}

void Run::reschedule()
{
    if (m_idle)
        m_idle->wake();
}

Task<Done> Run::runStep(int index)
{
    const Step &step = m_graph.steps[index];
    Errand errand = errandFor(index);
    m_forecast.started(index);
    Status outcome = Done{};
    if (step.work == Step::Work::Gate)
        outcome = co_await passGate(index);
    else if (m_controls.saveFirst)
        outcome = co_await saveWhatIsLost(&errand, step);
    if (outcome && step.changesCloud())
        m_progress.working(index, openingWords(*m_plan, step));
    if (outcome)
        outcome = co_await m_worker.perform(&errand, step);
    conclude(index, outcome);
    reschedule();
    co_return Done{};
}

Task<Status> Run::passGate(int index)
{
    while (const std::optional<Gate> released = m_controls.brake.holding()) {
        m_progress.paused(index);
        Wakeup wakeup;
        released->notify(&wakeup);
        m_errand.caller.cancellation.notify(&wakeup);
        co_await wakeup;
        if (m_errand.caller.cancellation.isRequested())
            co_return cancelled();
    }
    co_return Done{};
}

Task<Status> Run::saveWhatIsLost(Errand *errand, Step step)
{
    const Record *lost = diskLostBy(*m_plan, step);
    if (!lost)
        co_return Done{};
    Status saved = co_await saveCopy(*errand, *lost);
    errand->startedAt = errand->clock->elapsed();
    if (saved)
        m_diagnostics += saved.diagnostics();
    co_return saved;
}

Errand Run::errandFor(int index)
{
    const Step &step = m_graph.steps[index];
    const bool deletes = step.work == Step::Work::Delete;
    Errand errand = m_errand.inRegion(step.subject < 0 ? QString()
                                      : deletes        ? m_plan->removals[step.subject].record.region
                                                : m_plan->objects[step.subject].instance.lifecycle.region);
    errand.startedAt = errand.clock->elapsed();
    if (deletes) {
        errand.timeout = m_plan->removals[step.subject].record.deleteTimeout;
    } else if (step.changesCloud()) {
        const Timeouts &timeouts = m_plan->objects[step.subject].instance.lifecycle.timeouts;
        errand.timeout = step.work == Step::Work::Create ? timeouts.create : timeouts.update;
    }
    errand.onStatus = [this, index](const QString &status) { m_progress.working(index, status); };
    errand.onOutput = [this, index](const QString &host, const QStringList &lines) {
        m_progress.printed(index, host, lines);
    };
    errand.caller.onRetry = [this, index](const RetryNotice &notice) { m_progress.retrying(index, notice); };
    if (step.changesCloud())
        errand.caller.onCall = [this, address = step.address](const ApiCall &call) {
            m_recorder->record(address, call);
        };
    errand.onWaiting = [this, index] {
        m_forecast.releasedSlot(index);
        m_scheduler.releaseSlot(index);
        reschedule();
    };
    return errand;
}

void Run::conclude(int index, const Status &outcome)
{
    const Step &step = m_graph.steps[index];
    m_forecast.ended(index);
    const bool makes = step.work != Step::Work::Delete && step.subject >= 0;
    const Instance *instance = makes ? &m_plan->objects[step.subject].instance : nullptr;
    if (instance && instance->owner.isEmpty() && m_journal->state().records.contains(instance->address)) {
        const Record record = m_journal->state().records[instance->address];
        const bool notRun = m_machines.isSimulated() && instance->kind->offCloud && !isMachine(record)
                            && !isLocalKind(record.kind);
        m_progress.describe(index, record.id,
                            notRun ? QStringList{Tr::tr("not run")}
                                   : factsOf(*instance->kind, record.attributes));
    }
    if (outcome || isCancellation(outcome.diagnostics())) {
        if (outcome) {
            m_diagnostics += outcome.diagnostics();
            m_scheduler.succeed(index);
        } else {
            m_scheduler.cancel(index);
        }
        m_progress.ended(index);
        return;
    }
    Diagnostics problems = m_redactor->clean(outcome.diagnostics());
    for (Diagnostic &problem : problems) {
        problem.address = step.address;
        problem.message = QStringLiteral("%1: %2").arg(step.address, problem.message);
        if (instance && problem.location.file.isEmpty())
            problem.location = instance->location;
    }
    m_diagnostics += problems;
    m_progress.ended(index, problems, m_scheduler.fail(index));
}

/// An output that rests on something that was not built is left out rather than left stale.
QList<Output> Run::evaluateOutputs(Diagnostics &diagnostics)
{
    Evaluation &evaluation = *m_plan->evaluation;
    Diagnostics problems;
    QList<Output> outputs;
    evaluation.budget() = {};
    if (m_plan->mode == PlanMode::Apply)
        NamedValues(evaluation, *m_answers, problems).refresh();
    for (const PlannedOutput &planned : std::as_const(m_plan->outputs)) {
        const Block &block = *planned.block;
        const Value value =
            evaluation.evaluate(*block.body, block, {}, problems).withMarks({.sensitive = block.sensitive});
        if (value.isKnown())
            outputs += {block.key, block.description, value};
    }
    if (!hasErrors(diagnostics))
        diagnostics += problems;
    return outputs;
}

} // namespace sw
