#pragma once

#include "gui/panes/Studio.h"
#include "gui/widgets/Pane.h"

namespace sw {

/// The kinds that can be added.
class PalettePane final : public Pane {
    Q_OBJECT

public:
    explicit PalettePane(const Studio &studio);
};

} // namespace sw
