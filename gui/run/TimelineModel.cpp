#include "gui/run/TimelineModel.h"

#include "gui/models/RunWording.h"
#include "gui/models/Wording.h"
#include "gui/theme/Icons.h"

#include <algorithm>

namespace sw {

QList<TimeSpan> spansOf(const Trace &trace, const QDateTime &start, Duration now)
{
    QList<TimeSpan> spans;
    bool open = false;
    for (const RunEvent &event : trace.events) {
        if (open && spans.last().state == event.state)
            continue;
        // The time of day may be set back during a run.
        const Duration at = std::max(Duration(start.msecsTo(event.time)),
                                     spans.isEmpty() ? Duration::zero() : spans.last().from);
        if (open)
            spans.last().to = at;
        open = event.state == NodeState::Waiting || event.state == NodeState::Working
               || event.state == NodeState::Retrying;
        if (open)
            spans += {event.state, at, std::max(at, now)};
    }
    return spans;
}

Duration timeIn(const QList<TimeSpan> &spans, NodeState state)
{
    Duration total{0};
    for (const TimeSpan &span : spans) {
        if (span.state == state)
            total += span.to - span.from;
    }
    return total;
}

void TimelineModel::reload()
{
    const RunRecord &run = m_run->shown();
    beginResetModel();
    m_lanes.clear();
    m_labels.clear();
    QHash<QString, QString> glyphs;
    for (const GraphNode &node : run.review.graph) {
        if (node.action == Action::None)
            continue;
        if (!glyphs.contains(node.kind))
            glyphs[node.kind] = kindGlyph(node.kind);
        m_lanes += {node.address, node.label, glyphs[node.kind]};
        m_labels[node.address] = node.label;
    }
    if (run.review.mode == PlanMode::Destroy)
        std::ranges::reverse(m_lanes);
    if (!m_run->isLive()) {
        QHash<QString, qint64> starts;
        for (const auto &[address, trace] : run.traces.asKeyValueRange()) {
            const auto first = std::ranges::find(trace.events, NodeState::Working, &RunEvent::state);
            if (first != trace.events.end())
                starts[address] = first->time.toMSecsSinceEpoch();
        }
        std::ranges::stable_sort(m_lanes, {}, [&starts](const Lane &lane) {
            return starts.value(lane.address, std::numeric_limits<qint64>::max());
        });
    }
    endResetModel();
}

QList<TimeSpan> TimelineModel::spans(int row) const
{
    const RunRecord &run = m_run->shown();
    return spansOf(run.traces.value(m_lanes[row].address), run.summary.started, m_run->elapsed());
}

Badge TimelineModel::badge(int row) const
{
    const QList<RunEvent> events = m_run->shown().traces.value(m_lanes[row].address).events;
    return events.isEmpty() ? Badge() : badgeFor(events.last().state, events.last().action);
}

bool TimelineModel::isCritical(int row) const
{
    return m_run->shown().summary.criticalPath.contains(m_lanes[row].address);
}

QStringList TimelineModel::criticalLabels() const
{
    QStringList labels;
    for (const QString &address : m_run->shown().summary.criticalPath) {
        if (m_labels.contains(address))
            labels += m_labels[address];
    }
    return labels;
}

int TimelineModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_lanes.size());
}

QVariant TimelineModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Lane &shown = m_lanes[index.row()];
    if (role == AddressRole)
        return shown.address;
    Row row{.glyph = shown.glyph, .title = shown.label, .address = shown.address};
    if (role == Qt::AccessibleTextRole || role == Qt::ToolTipRole) {
        const QList<TimeSpan> all = spans(index.row());
        const auto part = [&all](NodeState state, const QString &pattern) {
            const Duration time = timeIn(all, state);
            return time > Duration::zero() ? pattern.arg(briefTimeText(time)) : QString();
        };
        row.badge = badge(index.row());
        row.lines = {
            {dotted({part(NodeState::Waiting, tr("Waited %1")), part(NodeState::Working, tr("Worked %1")),
                     part(NodeState::Retrying, tr("Retried %1")),
                     isCritical(index.row()) ? tr("On the critical path") : QString()})}};
    }
    return row.data(role);
}

} // namespace sw
