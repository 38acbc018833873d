#include "gui/canvas/TopologyPane.h"

namespace sw {

TopologyPane::TopologyPane(const Studio &, CloudCatalog *) : Pane(tr("Topology")) {}

} // namespace sw
