#include "gui/inspector/OutlinePane.h"

namespace sw {

OutlinePane::OutlinePane(const Studio &) : Pane(tr("Outline")) {}

} // namespace sw
