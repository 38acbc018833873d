#pragma once

#include "gui/panes/Studio.h"
#include "gui/widgets/Pane.h"

namespace sw {

class RowView;

/// All about the selected resource: its state and why, and its neighbours in the graph.
class DetailsPane final : public Pane {
    Q_OBJECT

public:
    explicit DetailsPane(const Studio &studio);

private:
    void refresh();
    void refreshInPlace();

    Studio m_studio;
    RowModel m_model;
    RowView *m_view;
    QTimer m_pause;
};

} // namespace sw
