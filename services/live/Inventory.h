#pragma once

#include "model/convert/cloud/CloudImport.h"
#include "services/live/Visit.h"

namespace sw {

/// Logs in to `options.cloud` and reads the project, changing nothing. `options.file` is the stack file to
/// be, and need not exist: it only tells which folder's sandbox is meant. A service that the cloud lacks is a
/// note.
Task<Result<convert::Inventory>> readInventory(Destination destination);
/// The same, for a caller who may cancel it.
Task<Result<convert::Inventory>> readInventoryFor(Caller caller, Destination destination);

} // namespace sw
