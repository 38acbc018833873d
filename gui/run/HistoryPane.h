#pragma once

#include "gui/panes/Studio.h"
#include "gui/widgets/Pane.h"
#include "gui/widgets/WhenInSight.h"

namespace sw {

class RowView;

/// Past runs of this stack, on any cloud, from the studio or the command line.
class HistoryPane final : public Pane {
    Q_OBJECT

public:
    explicit HistoryPane(const Studio &studio);

signals:
    /// Asks the window to show the graph and the timeline.
    void runOpened();

private:
    void followStack();
    void load();
    void showRuns(const Result<QList<RunSummary>> &runs);
    void showOpenRun();
    void open(const QModelIndex &index);

    StackSession *m_session;
    QList<RunSummary> m_runs;
    RowModel m_model;
    RowView *m_view;
    QAction *m_loadAgain;
    QStringList m_stack; ///< The file and the name that the list is of.
    int m_loads = 0;     ///< These count requests, so that an answer that has been overtaken is dropped.
    int m_openings = 0;
    WhenInSight m_load;
};

} // namespace sw
