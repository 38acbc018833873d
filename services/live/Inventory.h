#pragma once

#include "model/convert/cloud/CloudImport.h"
#include "services/live/Visit.h"

namespace sw {

/// Logs in to `options.cloud` and reads the project, changing nothing. `options.file` is the stack file to
/// be, and need not exist: it only tells which folder's sandbox is meant.
Task<Result<convert::Inventory>> readInventory(Destination destination);

} // namespace sw
