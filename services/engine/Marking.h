#pragma once

#include "services/drivers/Driver.h"
#include "services/state/Journal.h"

namespace sw {

/// Puts our mark on an adopted object, if it still lacks one. A failure is only a warning: the state has its
/// ID, and the next apply tries again.
Task<Diagnostics> markAdopted(const Errand *errand, Journal *journal, QString address);

} // namespace sw
