#pragma once

#include "gui/panes/Studio.h"
#include "gui/widgets/Pane.h"

namespace sw {

class CloudCatalog;

/// Edits the selected entry of the file.
class InspectorPane final : public Pane {
    Q_OBJECT

public:
    InspectorPane(const Studio &studio, CloudCatalog *catalog);

signals:
    /// Asks the window to show this pane.
    void wanted();
};

} // namespace sw
