#pragma once

#include "model/edit/YamlEditor.h"

namespace sw::edits {

/// Moves an item of a list as it is written, with the comments above and within it.
Status moveItem(YamlEditor &editor, const YamlPath &list, qsizetype from, qsizetype to);

} // namespace sw::edits
