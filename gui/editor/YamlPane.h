#pragma once

#include "gui/panes/Studio.h"
#include "gui/widgets/Pane.h"

namespace sw {

/// The file's text.
class YamlPane final : public Pane {
    Q_OBJECT

public:
    explicit YamlPane(const Studio &studio);

signals:
    /// Asks the window to show this pane.
    void wanted();
};

} // namespace sw
