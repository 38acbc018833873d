#include "gui/session/StackSession.h"
#include "services/history/History.h"

/// The part of StackSession that picks up after a crash or a lost state.
namespace sw {
namespace {

/// On the chosen cloud, or on any while none is.
Task<RunSummary> lastRunOf(StackOptions options, QString stack)
{
    const Result<QList<RunSummary>> runs = pastRuns(options, stack);
    for (const RunSummary &run : runs ? *runs : QList<RunSummary>()) {
        if (options.cloud.isEmpty()
            || (run.target.cloud == options.cloud && run.target.environment == options.environment))
            co_return run;
    }
    co_return RunSummary();
}

} // namespace

void StackSession::lookForInterruption()
{
    const QStringList place{m_file.path(), m_overview.name, cloud(), m_options.environment};
    if (place[0].isEmpty() || place[1].isEmpty() || std::exchange(m_searchedForInterruption, place) == place)
        return;
    m_engine.run<RunSummary>(
        [options = currentOptions(), stack = m_overview.name](Clock *) { return lastRunOf(options, stack); },
        this,
        [this, place](const RunSummary &run) {
            if (place != m_searchedForInterruption || m_phase != Phase::Idle)
                return;
            const bool showsStale = m_notice.text == m_staleNotice.text;
            if (run.outcome == RunSummary::Outcome::Interrupted) {
                m_interrupted = run;
                m_staleNotice = Notice::aboutInterruption(run);
            } else if (m_staleNotice.offer == Notice::Offer::Resume) {
                m_staleNotice = {};
            }
            if (showsStale)
                m_notice = m_staleNotice;
            emit changed();
        });
}

void StackSession::resume()
{
    if (isBusy())
        return;
    if (!m_interrupted.target.withoutCloud)
        setCloud(m_interrupted.target.cloud);
    setEnvironment(m_interrupted.target.environment);
    plan(m_interrupted.mode);
    m_resuming = true;
}

void StackSession::carryOnResume()
{
    // With nothing left to change, an apply only brings the state and the outputs up to date.
    if (m_review->isEmpty())
        return apply();
    const ChangeSummary now = summarize(m_review->changes);
    const ChangeSummary &then = m_interrupted.planned;
    if (now.remove + now.replace > then.remove + then.replace) {
        setNotice({Tone::Warning, tr("This plan deletes or replaces more than the interrupted run was to."),
                   tr("Check that the file and the variables are as they were for that run.")});
    }
}

void StackSession::recover()
{
    if (isBusy() || !isOpen())
        return;
    invalidate({});
    m_notice = m_staleNotice = {};
    m_step = tr("Recovering the state");
    m_engine.recover(currentOptions());
    enter(Phase::Planning);
}

void StackSession::onRecovered(const Result<StoredStack> &stack)
{
    setProblems(stack.diagnostics());
    conclude(stack ? Notice::aboutRecovery(*stack, stack.diagnostics())
                   : Notice::aboutFailure(stack.diagnostics()));
}

} // namespace sw
