#pragma once

#include "gui/panes/Studio.h"
#include "gui/widgets/Pane.h"

namespace sw {

/// What the cloud holds now.
class LivePane final : public Pane {
    Q_OBJECT

public:
    explicit LivePane(const Studio &studio);

signals:
    /// Asks the window to show this pane.
    void wanted();
};

} // namespace sw
