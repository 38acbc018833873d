#pragma once

namespace sw::cli {

/// `ssh` also passes on any other status.
enum class ExitCode : int { Done = 0, Failed = 1, ChangesPending = 2, LeftOut = 3 };

} // namespace sw::cli
