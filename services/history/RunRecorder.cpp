#include "services/history/RunRecorder.h"

#include "model/Translation.h"
#include "model/review/PlanGraph.h"
#include "model/review/Review.h"
#include "services/secrets/Redactor.h"
#include "services/state/Journal.h"

using namespace std::chrono_literals;

namespace sw {
namespace {

/// A long line is left out whole: a secret that was cut in two could not be found and removed later.
QStringList withoutLongLines(QStringList lines)
{
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (const qsizetype length = lines.at(index).size(); length > OutputTail::longestLine)
            lines[index] = Tr::tr("(%n characters)", nullptr, int(length));
    }
    return lines;
}

} // namespace

RunRecorder::RunRecorder(Journal *journal, Redactor *redactor, Clock *clock, Target target,
                         RunObserver observer)
    : m_place(journal->place()), m_history(journal->directory()), m_redactor(redactor), m_clock(clock),
      m_observer(std::move(observer)), m_run{.summary = {.target = std::move(target)}}
{
}

void RunRecorder::begin(const Plan &plan, Forecast *forecast)
{
    guardSecrets(plan);
    m_run.review = {plan.mode, m_run.summary.target, changesOf(plan)};
    // After an interrupted run, even one that finds nothing left to do is news.
    if (m_run.review.changes.isEmpty() && !m_history.wasInterrupted(m_place))
        return;
    m_run.review.graph = graphOf(plan, m_run.review.changes);
    m_run.summary.mode = plan.mode;
    m_run.summary.started = m_clock->now();
    m_run.summary.planned = summarize(m_run.review.changes);
    m_startedAt = m_clock->elapsed();
    m_forecast = forecast;

    if (m_observer.onOutlook) {
        if (const Result<Estimates> estimates = m_history.estimates(m_place))
            forecast->expect(*estimates);
    }
    const auto lock = m_history.begin(m_run, m_place, *m_redactor);
    m_lock = lock ? *lock : nullptr;
    check(lock.diagnostics());
    publishOutlook();
    // As soon as every resource has had its first event.
    scheduleSave(0ms);
}

/// A service may quote a stored secret, and earlier runs may hold a value that has only now become one.
void RunRecorder::guardSecrets(const Plan &plan)
{
    for (const Record &record : plan.state.records)
        m_redactor->learn(record.fields);
    Redactor exposed;
    exposed.learn(plan.evaluation->inputs().variables);
    for (const PlannedObject &object : plan.objects) {
        const Value::Map stored = object.record ? object.record->fields : Value::Map();
        for (const auto &[key, value] : stored.asKeyValueRange()) {
            if (!value.holdsSecret())
                exposed.learn(object.instance.fields.value(key));
        }
    }
    if (!exposed.isEmpty())
        check(m_history.scrub(m_place.name, exposed).diagnostics());
}

void RunRecorder::record(const RunEvent &event)
{
    m_unsaved += event.address;
    if (!event.output.isEmpty()) {
        m_run.traces[event.address].output.add(event.host, withoutLongLines(event.output),
                                               OutputTail::inHistory);
        return scheduleSave(1s);
    }
    m_run.traces[event.address].add(event);
    ChangeSummary &done = m_run.summary.done;
    if (event.state == NodeState::Done) {
        done.create += event.action == Action::Create;
        done.update += event.action == Action::Update;
        done.replace += event.action == Action::Replace;
        done.remove += event.action == Action::Delete;
    }
    scheduleSave(1s);
}

void RunRecorder::record(const QString &address, ApiCall call)
{
    call.path = m_redactor->clean(call.path);
    call.requestId = m_redactor->clean(call.requestId);
    // A count of polls can wait for the resource's next event.
    if (m_run.traces[address].add(call))
        m_unsaved += address;
    if (m_observer.onCall)
        m_observer.onCall(address, call);
    scheduleSave(1s);
}

Diagnostics RunRecorder::finish(const RunResult &result)
{
    if (m_forecast) {
        m_run.summary.criticalPath = publishOutlook().criticalPath;
        m_run.summary.conclude(result);
        const StepTimes times = std::exchange(m_forecast, nullptr)->times();
        save(&times);
        m_lock.reset();
    }
    return m_warnings;
}

void RunRecorder::scheduleSave(Duration delay)
{
    if (!m_forecast || std::exchange(m_saveScheduled, true))
        return;
    m_clock->after(delay, &m_timerContext, [this] {
        m_saveScheduled = false;
        if (!m_forecast)
            return;
        m_run.summary.elapsed = m_clock->elapsed() - m_startedAt;
        if (m_observer.onOutlook)
            publishOutlook();
        save();
    });
}

void RunRecorder::save(const StepTimes *times)
{
    if (!m_lock)
        return;
    const Status saved = m_history.save(m_run, m_unsaved, *m_redactor, times);
    if (saved)
        m_unsaved.clear();
    if (times)
        check(saved.diagnostics());
}

Outlook RunRecorder::publishOutlook() const
{
    Outlook outlook = m_forecast->outlook();
    if (m_observer.onOutlook)
        m_observer.onOutlook(outlook);
    return outlook;
}

void RunRecorder::check(const Diagnostics &problems)
{
    if (problems.isEmpty() || !m_warnings.isEmpty())
        return;
    m_warnings += Diagnostic::warning(
        "history-unwritable",
        Tr::tr("The history of runs was not brought up to date. %1").arg(problems.first().message),
        Tr::tr("The run itself is not affected. Check the state folder's permissions and free space."),
        problems.first().location);
}

} // namespace sw
