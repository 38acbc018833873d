#pragma once

#include "cli/commands/Context.h"
#include "model/diagnostics/Result.h"

namespace sw::cli {

/// Asks for the passphrase of each key file, if somebody is there to type. Fails only when cancelled: a key
/// that stays locked is a warning, since another may log in.
Task<Status> askForPassphrases(Context *context, QStringList keyFiles, Cancellation cancellation);

} // namespace sw::cli
