#pragma once

#include "gui/panes/Studio.h"
#include "gui/widgets/Pane.h"

namespace sw {

/// All that is in the file, as a tree.
class OutlinePane final : public Pane {
    Q_OBJECT

public:
    explicit OutlinePane(const Studio &studio);
};

} // namespace sw
