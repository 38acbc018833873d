#include "gui/live/LivePane.h"

#include "gui/live/Deployed.h"

namespace sw {

LivePane::LivePane(const Studio &studio) : Pane(tr("Live"))
{
    new DeployedKeys(studio.session);
}

} // namespace sw
