#pragma once

#include "gui/panes/Studio.h"
#include "gui/run/TimelineModel.h"
#include "gui/widgets/Pane.h"
#include "gui/widgets/WhenInSight.h"

namespace sw {

class Label;
class RowView;
class TimelineAxis;

/// Where a run's time went.
class TimelinePane final : public Pane {
    Q_OBJECT

public:
    explicit TimelinePane(const Studio &studio);

private:
    void reload();
    void repaintChart();
    void followWork();

    const RunModel *m_run;
    TimelineModel m_model;
    RowView *m_view;
    TimelineAxis *m_axis;
    Label *m_summary;
    QTimer m_clock;
    bool m_following = false; ///< Whether the view scrolls to the work, as it does until the user steps in.
    WhenInSight m_reload;
};

} // namespace sw
