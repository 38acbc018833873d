#pragma once

#include "gui/panes/Studio.h"
#include "gui/widgets/Pane.h"

namespace sw {

class CloudCatalog;

/// The stack as an architecture diagram.
class TopologyPane final : public Pane {
    Q_OBJECT

public:
    TopologyPane(const Studio &studio, CloudCatalog *catalog);
};

} // namespace sw
