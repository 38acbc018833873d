#pragma once

#include "gui/panes/Studio.h"
#include "gui/widgets/Pane.h"

namespace sw {

/// Past runs.
class HistoryPane final : public Pane {
    Q_OBJECT

public:
    explicit HistoryPane(const Studio &studio);

signals:
    /// Asks the window to show the graph and the timeline.
    void runOpened();
};

} // namespace sw
