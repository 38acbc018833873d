#pragma once

#include "services/async/Blocking.h"
#include "services/live/Survey.h"
#include "tests/cloud/engine/EngineSuite.h"

namespace sw::test {

inline Destination destinationOf(const Deployment &stack)
{
    Destination destination{stack.options, stack.cloud().clock(), stack.cloud().sandbox()};
    destination.options.text = readFile(stack.options.file);
    return destination;
}

} // namespace sw::test
