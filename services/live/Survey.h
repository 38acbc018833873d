#pragma once

#include "services/live/LiveStack.h"
#include "services/live/Visit.h"

/// Ways to learn how a stack stands. None changes the state or the cloud.
namespace sw {

/// What the state holds, without logging in.
Task<Result<LiveStack>> recallStack(Destination destination);
/// What the cloud holds, and where that departs from the file.
Task<Result<LiveStack>> refreshStack(Destination destination);
/// An earlier result for the file as it is now. It reads neither state nor cloud.
Task<Result<LiveStack>> reviseStack(StackOptions options, std::shared_ptr<const Reading> reading);

} // namespace sw
