#include "gui/run/HistoryPane.h"

namespace sw {

HistoryPane::HistoryPane(const Studio &) : Pane(tr("History")) {}

} // namespace sw
