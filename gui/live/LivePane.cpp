#include "gui/live/LivePane.h"

namespace sw {

LivePane::LivePane(const Studio &) : Pane(tr("Live")) {}

} // namespace sw
