#pragma once

#include "gui/models/RunModel.h"

namespace sw {

/// A stretch of time that a resource spent waiting, working or retrying, from the run's start.
struct TimeSpan {
    NodeState state = NodeState::Waiting;
    Duration from{0};
    Duration to{0};
};

/// A state that has not ended lasts until `now`.
QList<TimeSpan> spansOf(const Trace &trace, const QDateTime &start, Duration now);
Duration timeIn(const QList<TimeSpan> &spans, NodeState state);

/// One row for each change of the shown run: in the plan's order while it runs, so that rows stay put, and
/// afterwards in the order in which they began.
class TimelineModel final : public QAbstractListModel {
    Q_OBJECT

public:
    struct Lane {
        QString address;
        QString label;
        QString glyph;
    };

    explicit TimelineModel(const RunModel *run) : m_run(run) {}

    void reload();
    const Lane &lane(int row) const { return m_lanes[row]; }
    QList<TimeSpan> spans(int row) const;
    Badge badge(int row) const;
    bool isCritical(int row) const;
    /// The critical path, without what only joins it.
    QStringList criticalLabels() const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    const RunModel *m_run;
    QList<Lane> m_lanes;
    QHash<QString, QString> m_labels;
};

} // namespace sw
