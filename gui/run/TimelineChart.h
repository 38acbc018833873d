#pragma once

#include "gui/run/TimelineModel.h"

#include <QStyledItemDelegate>
#include <QWidget>

class QAbstractItemView;

namespace sw {

/// Where times fall in a row of this width. The rows and the axis above them share it.
struct TimeScale {
    TimeScale(const RunModel &run, int width, const QFontMetrics &metrics);

    qreal xOf(Duration time) const;

    int left;
    int right;
    Duration step{0}; ///< Between ticks.
    Duration end{0};
};

/// Draws a resource's name and its bars.
class TimelineDelegate final : public QStyledItemDelegate {
public:
    TimelineDelegate(const TimelineModel *model, const RunModel *run, QObject *parent);

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    const TimelineModel *m_model;
    const RunModel *m_run;
};

/// The legend and the ticks, above the view's rows.
class TimelineAxis final : public QWidget {
    Q_OBJECT

public:
    TimelineAxis(const RunModel *run, const QAbstractItemView *view);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const RunModel *m_run;
    const QAbstractItemView *m_view;
};

} // namespace sw
