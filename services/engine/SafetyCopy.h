#pragma once

#include "services/drivers/Driver.h"

namespace sw {

/// Saves a server's root disk as an image, or a volume as another volume: a snapshot would keep the volume
/// from being deleted. The copy is the user's, and no part of the stack. The result's note says where it is.
Task<Status> saveCopy(Errand errand, Record record);

} // namespace sw
