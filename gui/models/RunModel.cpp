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

void RunModel::record(const QList<RunEvent> &events)
{
    for (const RunEvent &event : events) {
        if (!m_latest.summary.started.isValid())
            m_latest.summary.started = event.time;
        m_latest.traces[event.address].add(event);
    }
    if (!isPast())
        emit progressed();
}

void RunModel::record(const QList<std::pair<QString, ApiCall>> &calls)
{
    for (const auto &[address, call] : calls)
        m_latest.traces[address].add(call);
    if (!isPast())
        emit progressed();
}

void RunModel::record(const QString &address, const OutputTail &output)
{
    for (const HostOutput &host : output.hosts())
        m_latest.traces[address].output.add(host.host, host.lines, OutputTail::whileWatched, host.omitted);
    if (!isPast())
        emit printed();
}

void RunModel::setOutlook(const Outlook &outlook)
{
    m_outlook = outlook;
    m_sinceOutlook.start();
    if (std::exchange(m_latest.summary.criticalPath, outlook.criticalPath) != outlook.criticalPath)
        emit pathChanged();
}

void RunModel::finish(const RunResult &result)
{
    m_latest.summary.conclude(result);
    m_outlook = {};
    m_running = false;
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
    m_past = run;
    QList<RunEvent> lastEvents;
    for (const Trace &trace : run.traces)
        lastEvents += trace.events.mid(trace.events.size() - 1);
    m_pastResources.setPlan(run.review);
    m_pastResources.record(lastEvents);
    emit switched();
}

void RunModel::closePast()
{
    if (std::exchange(m_past, std::nullopt))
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
