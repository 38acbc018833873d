#include "gui/inspector/InspectorPane.h"

namespace sw {

InspectorPane::InspectorPane(const Studio &, CloudCatalog *) : Pane(tr("Inspector")) {}

} // namespace sw
