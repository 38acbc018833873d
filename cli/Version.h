#pragma once

#include "cli/terminal/Text.h"

namespace sw::cli {

/// Our version, then those of the libraries in use.
Page versionText();

} // namespace sw::cli
