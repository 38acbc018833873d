#include "gui/canvas/PalettePane.h"

namespace sw {

PalettePane::PalettePane(const Studio &) : Pane(tr("Palette")) {}

} // namespace sw
