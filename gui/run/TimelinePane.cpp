#include "gui/run/TimelinePane.h"

namespace sw {

TimelinePane::TimelinePane(const Studio &) : Pane(tr("Timeline")) {}

} // namespace sw
