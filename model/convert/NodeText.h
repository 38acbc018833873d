#pragma once

#include "model/convert/Node.h"

namespace sw::convert {

/// A map as a YAML document, with its comments and marks.
QByteArray yamlText(const Node &root);
/// Whole lines that start with `#`. No character of the text can end the comment.
QString commentLines(const QString &text, int indent = 0);

} // namespace sw::convert
