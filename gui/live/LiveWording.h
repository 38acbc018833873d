#pragma once

#include "gui/models/Row.h"
#include "services/live/LiveStack.h"

namespace sw {

/// Its status alone.
Badge conditionBadge(const LiveResource &resource);
/// For its node: drift goes before a status that is in order.
Badge liveBadge(const LiveResource &resource);
Row liveRow(const LiveResource &resource);
/// "Refreshed at 14:03:22", or that the cloud has not been asked.
QString freshnessText(const LiveStack &stack);

} // namespace sw
