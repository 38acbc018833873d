#pragma once

#include "model/values/Value.h"
#include "services/machines/Machine.h"

/// Scripts that succeed once a condition holds on a machine. They change nothing.
namespace sw::probes {

/// Prints "cloud-init", "packages" or "ready" for what a new login must wait for, and then "errors" if
/// cloud-init has met any.
Script readiness();
Script packageLockFree();
/// Whether no job with this tag is running.
Script ended(const QString &tag);
/// For a step's `wait_for`.
Script condition(const Value &waitFor);

} // namespace sw::probes
