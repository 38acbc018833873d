#pragma once

#include "model/edit/ChangeTree.h"
#include "model/edit/YamlWriter.h"

namespace sw::editing {

/// Block text takes in what follows it, such as an indented comment or the lack of a last line end.
/// Each of these gives up more of the looks to avoid that.
enum class Care { Usual, EndLastLine, NoBlockText };

/// The text with the changes made. The caller is to check that it reads as they expect.
QString spliced(const QString &text, const YamlPtr &root, const ChangeTree &changes, Care care);

} // namespace sw::editing
