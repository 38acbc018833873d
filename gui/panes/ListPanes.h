#pragma once

#include "gui/panes/Studio.h"
#include "gui/widgets/Pane.h"

namespace sw {

/// The graph as a tree, for the keyboard and for screen readers.
class StepsPane final : public Pane {
    Q_OBJECT

public:
    explicit StepsPane(const Studio &studio);
};

class ActivityPane final : public Pane {
    Q_OBJECT

public:
    explicit ActivityPane(const Studio &studio);
};

} // namespace sw
