#include "gui/models/RunModel.h"

namespace sw {

RunModel::RunModel(ResourceModel *present) : m_present(present)
{
    connect(present, &ResourceModel::modelReset, this, [this] {
        if (std::exchange(m_inGraph, false))
            emit pathChanged();
    });
}

void RunModel::begin(const PlanReview &review)
{
    m_latest = {{.mode = review.mode, .target = review.target, .planned = summarize(review.changes)}, review};
    m_past.reset();
    m_outlook = {};
    m_running = m_inGraph = true;
    emit switched();
}

void RunModel::beginRehearsal(const PlanReview &review)
{
    m_past = {{.mode = review.mode, .target = review.target, .planned = summarize(review.changes)}, review};
    m_pastResources.setPlan(review);
    m_outlook = {};
    m_rehearsing = m_pastIsRehearsal = true;
    emit switched();
}

void RunModel::record(const QList<RunEvent> &events)
{
    if (m_rehearsing)
        m_pastResources.record(events);
    for (const RunEvent &event : events) {
        if (!current().summary.started.isValid())
            current().summary.started = event.time;
        current().traces[event.address].add(event);
    }
    if (showsCurrent())
        emit progressed();
}

void RunModel::record(const QList<std::pair<QString, ApiCall>> &calls)
{
    for (const auto &[address, call] : calls)
        current().traces[address].add(call);
    if (showsCurrent())
        emit progressed();
}

void RunModel::record(const QString &address, const OutputTail &output)
{
    for (const HostOutput &host : output.hosts())
        current().traces[address].output.add(host.host, host.lines, OutputTail::whileWatched, host.omitted);
    if (showsCurrent())
        emit printed();
}

void RunModel::setOutlook(const Outlook &outlook)
{
    m_outlook = outlook;
    m_sinceOutlook.start();
    if (std::exchange(current().summary.criticalPath, outlook.criticalPath) != outlook.criticalPath)
        emit pathChanged();
}

void RunModel::finish(const RunResult &result)
{
    current().summary.conclude(result);
    m_outlook = {};
    m_running = m_rehearsing = false;
    emit switched();
}

void RunModel::clear()
{
    m_latest = {};
    m_past.reset();
    emit switched();
}

void RunModel::openPast(const RunRecord &run)
{
    if (m_rehearsing)
        return;
    m_past = run;
    m_pastIsRehearsal = false;
    QList<RunEvent> lastEvents;
    for (const Trace &trace : run.traces)
        lastEvents += trace.events.mid(trace.events.size() - 1);
    m_pastResources.setPlan(run.review);
    m_pastResources.record(lastEvents);
    emit switched();
}

void RunModel::closePast()
{
    if (!m_rehearsing && std::exchange(m_past, std::nullopt))
        emit switched();
}

QStringList RunModel::pathInGraph() const
{
    return isPast() || m_inGraph ? shown().summary.criticalPath : QStringList();
}

Duration RunModel::elapsed() const
{
    const RunSummary &summary = shown().summary;
    return isLive() ? Duration(summary.started.msecsTo(QDateTime::currentDateTimeUtc())) : summary.elapsed;
}

std::optional<Duration> RunModel::timeLeft() const
{
    if (!m_outlook.left)
        return {};
    return std::max(*m_outlook.left - Duration(m_sinceOutlook.elapsed()), Duration::zero());
}

} // namespace sw
