#pragma once

#include "gui/models/ResourceModel.h"
#include "services/history/RunRecord.h"

namespace sw {

/// The run that graph, timeline and details show: this window's latest, a past one from the history, or a
/// rehearsal. The last two have resources of their own, and both count as past.
class RunModel final : public QObject {
    Q_OBJECT

public:
    explicit RunModel(ResourceModel *present);

    void begin(const PlanReview &review);
    /// Until it finishes, it gets all the news and stays shown.
    void beginRehearsal(const PlanReview &review);
    void record(const QList<RunEvent> &events);
    void record(const QList<std::pair<QString, ApiCall>> &calls);
    void record(const QString &address, const OutputTail &output);
    void setOutlook(const Outlook &outlook);
    void finish(const RunResult &result);
    void clear();

    void openPast(const RunRecord &run);
    void closePast();

    bool isPast() const { return m_past.has_value(); }
    /// Whether the shown run is this window's, and under way.
    bool isLive() const { return m_rehearsing || (m_running && !isPast()); }
    bool isRehearsal() const { return isPast() && m_pastIsRehearsal; }
    /// It has no changes until there has been a run.
    const RunRecord &shown() const { return m_past ? *m_past : m_latest; }
    const RunRecord &latest() const { return m_latest; }
    /// The shown run's if that is past, else the file's as they are now.
    const ResourceModel *resources() const { return m_past ? &m_pastResources : m_present; }
    /// The shown run's critical path, while resources() still tell of that run.
    QStringList pathInGraph() const;
    /// Of the shown run, so far.
    Duration elapsed() const;
    /// Of the run under way; unset without a basis.
    std::optional<Duration> timeLeft() const;
    bool isOverdue() const { return m_outlook.overdue; }

signals:
    /// Another run is shown, or the shown one has ended.
    void switched();
    /// The shown run has new events or calls.
    void progressed();
    /// The shown run has new output.
    void printed();
    void pathChanged();

private:
    RunRecord &current() { return m_rehearsing ? *m_past : m_latest; }
    bool showsCurrent() const { return m_rehearsing || !isPast(); }

    const ResourceModel *m_present;
    ResourceModel m_pastResources;
    RunRecord m_latest;
    std::optional<RunRecord> m_past;
    Outlook m_outlook;
    QElapsedTimer m_sinceOutlook;
    bool m_running = false;
    bool m_rehearsing = false;
    bool m_pastIsRehearsal = false;
    bool m_inGraph = false;
};

} // namespace sw
