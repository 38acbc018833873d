#pragma once

#include "model/plan/Plan.h"
#include "services/async/Task.h"
#include "services/machines/Routes.h"

/// What a plan's work on machines will need from the user's own.
namespace sw {

class KeyPassphrases;

/// The key files whose passphrases are still to be asked for. What cannot be used at all is a warning,
/// since a plan may be made where the keys are not.
Task<Result<QStringList>> lockedKeysFor(const Plan *plan, Surroundings surroundings,
                                        std::shared_ptr<KeyPassphrases> passphrases);

/// A warning for each upload whose source is not there, unless an earlier step may make it.
Diagnostics checkUploads(const Plan &plan);
/// Of all that the plan uploads from files; empty if there is nothing.
QByteArray uploadsDigest(const Plan &plan);

/// Whether the run may come upon a secret of its own making, such as a generated key.
bool makesSecrets(const Plan &plan);

} // namespace sw
