#pragma once

namespace sw::cli {

enum class ExitCode { Done = 0, Failed = 1, ChangesPending = 2 };

} // namespace sw::cli
