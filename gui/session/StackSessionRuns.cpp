#include "gui/models/ReportRows.h"
#include "gui/session/StackSession.h"
#include "services/ssh/Keys.h"

/// The part of StackSession that applies a plan, follows the run, and takes it up again.
namespace sw {

bool StackSession::planAdopts() const
{
    return m_review && m_mode == PlanMode::Apply
           && std::ranges::find(m_problems, "adopted", &Diagnostic::code) != m_problems.end();
}

bool StackSession::planMoves() const
{
    return m_review && m_mode == PlanMode::Apply
           && std::ranges::find(m_problems, "moved", &Diagnostic::code) != m_problems.end();
}

void StackSession::apply()
{
    if (m_phase != Phase::Reviewing)
        return;
    for (const QString &key : std::as_const(m_review->lockedKeys)) {
        if (m_options.passphrases && m_options.passphrases->find(key).isEmpty())
            return emit needsPassphrase(QString(key));
    }
    m_notice = {};
    setRetry({});
    m_run.begin(*m_review);
    m_engine.apply(m_saveFirst);
    enter(Phase::Applying);
}

void StackSession::rehearse(bool withFaults)
{
    if (m_phase != Phase::Reviewing || m_review->changes.isEmpty())
        return;
    m_notice = {};
    m_run.beginRehearsal(*m_review);
    m_engine.rehearse(withFaults);
    enter(Phase::Rehearsing);
}

bool StackSession::canPause() const
{
    return (m_phase == Phase::Applying || m_phase == Phase::Rehearsing) && !m_cancelling && m_rollsOut;
}

void StackSession::setPaused(bool paused)
{
    if (!canPause())
        return;
    m_paused = paused;
    m_engine.setPaused(paused);
    note({paused ? "pause" : "apply", paused ? tr("Paused the rollout.") : tr("Resumed the rollout.")});
    emit changed();
}

void StackSession::onRehearsed(const RunResult &result)
{
    m_run.finish(result);
    m_notice = Notice::aboutRehearsal(result);
    note({m_notice.glyph(), m_notice.text, m_notice.tone});
    enter(Phase::Reviewing);
    if (m_changedWhileBusy)
        reload();
}

void StackSession::onReported(const QList<RunEvent> &events)
{
    if (m_phase == Phase::Rehearsing) {
        m_run.record(events);
        return emit changed();
    }
    m_resources.record(events);
    m_run.record(events);
    QList<Row> entries;
    Diagnostics failures;
    for (const RunEvent &event : events) {
        failures += event.problems;
        if (event.state != NodeState::Waiting)
            entries += eventRow(event);
    }
    m_log.appendRows(entries, logLimit);
    if (!failures.isEmpty())
        setProblems(m_problems + failures);
    emit changed();
}

void StackSession::onPrinted(const QHash<QString, Printed> &output)
{
    for (const auto &[address, printed] : output.asKeyValueRange()) {
        m_run.record(address, printed.tail);
        if (!printed.lastLine.isEmpty() && m_phase == Phase::Applying)
            m_resources.setLastLine(address, printed.lastLine);
    }
}

void StackSession::onApplied(const RunResult &result)
{
    setProblems(result.diagnostics);
    if (result.outcome == RunResult::Outcome::Succeeded || !result.outputs.isEmpty())
        setOutputs(result.outputs);
    Notice notice = Notice::about(result, m_mode);
    m_run.finish(result);
    if (notice.offer == Notice::Offer::Retry) {
        setRetry(Retry(m_run.latest()));
        if (retryResumes())
            notice.offer = Notice::Offer::RunAgain;
        // The offer stays while the user mends the file.
        m_staleNotice = notice;
    }
    // Reading the file now would wipe the result from the graph. The next plan reads it first.
    if (m_changedWhileBusy && !m_retry)
        notice.detail = tr("The file changed during the run. Plan again to see it as it is now.");
    conclude(notice);
}

void StackSession::retry()
{
    if (!canRetry())
        return;
    m_retrying = true;
    m_wishes = {};
    startPlan(m_options, m_run.latest().review.mode);
}

bool StackSession::canRunAgain(const QString &address) const
{
    const auto hasRun = [](const Resource *member) {
        return member->isSoftware() && (member->live || member->isIn(NodeState::Failed));
    };
    return isOpen() && !isBusy() && std::ranges::any_of(m_resources.named(address), hasRun);
}

void StackSession::runAgain(const QString &address)
{
    if (!canRunAgain(address))
        return;
    const QList<const Resource *> members = m_resources.named(address);
    const auto failed = [](const Resource *member) { return member->isIn(NodeState::Failed); };
    if (m_retry && std::ranges::any_of(members, failed))
        return retry();
    const bool resumes = std::ranges::any_of(members, [&](const Resource *member) {
        return failed(member) || (member->live && member->live->unfinished);
    });
    m_retrying = false;
    m_wishes = {.rerun = resumes ? QStringList() : QStringList(address)};
    startPlan(m_options, PlanMode::Apply);
}

bool StackSession::canReplace(const QString &address) const
{
    const auto isBuilt = [](const Resource *member) { return member->live && !member->isSoftware(); };
    return isOpen() && !isBusy() && std::ranges::any_of(m_resources.named(address), isBuilt);
}

void StackSession::planFor(const PlanSelection &selection)
{
    if (isBusy())
        return;
    m_retrying = m_resuming = false;
    m_wishes = {.selection = selection};
    startPlan(m_options, PlanMode::Apply);
}

void StackSession::carryOnRetry()
{
    const QString why = m_retry->whyReview(*m_review, m_halfMade);
    if (why.isEmpty())
        apply();
    else
        setNotice({Tone::Warning, tr("This plan goes beyond a retry. Review it, then apply."), why});
}

void StackSession::setRetry(std::optional<Retry> retry)
{
    m_retry = std::move(retry);
    m_resources.setFailures(m_retry ? m_retry->failures() : QList<RunEvent>());
    if (m_staleNotice.offer == Notice::Offer::Retry || m_staleNotice.offer == Notice::Offer::RunAgain)
        m_staleNotice = {};
}

} // namespace sw
