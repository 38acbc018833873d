#pragma once

#include "model/plan/Plan.h"

namespace sw {

/// Completes the decision about a `random` or `local_file` whose fields have been compared with its record.
/// What is amiss on the disk comes as the live object's `fault`, with the field concerned as its `status`.
void decideLocal(PlannedObject &object, bool isAskedToReplace);

} // namespace sw
