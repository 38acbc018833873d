#pragma once

#include "gui/panes/Studio.h"
#include "gui/widgets/Pane.h"
#include "gui/widgets/WhenInSight.h"

class QTabBar;

namespace sw {

class OutputView;
class RowView;

/// All about the selected resource or group in the shown run: its state and why, its requests and its output.
class DetailsPane final : public Pane {
    Q_OBJECT

public:
    explicit DetailsPane(const Studio &studio);

private:
    enum class Page { Status, Calls, Events, Output };

    void refresh();
    QList<RowBranch> rowsOf(Page page, const QList<const Resource *> &members) const;

    Selection *m_selection;
    const RunModel *m_run;
    RowModel m_model;
    QTabBar *m_pages;
    RowView *m_view;
    OutputView *m_output;
    QWidget *m_runAgain;
    std::pair<QString, Page> m_subject;
    QString m_said; ///< All the text of the rows, to tell when nothing is new.
    WhenInSight m_refresh;
};

} // namespace sw
