#pragma once

#include "gui/panes/Studio.h"
#include "gui/widgets/Pane.h"

namespace sw {

/// Where a run's time went.
class TimelinePane final : public Pane {
    Q_OBJECT

public:
    explicit TimelinePane(const Studio &studio);
};

} // namespace sw
