#pragma once

#include <QString>

namespace sw {

/// Without escape sequences and control characters. A line that was overwritten keeps its last version.
QString withoutTerminalCodes(QString text);

} // namespace sw
