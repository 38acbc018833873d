#pragma once

#include "gui/inspector/properties/Property.h"
#include "model/edit/Sketch.h"

/// Between what is in the file and what is in an editor.
namespace sw {

/// What a reference field shows for `{existing: name}`.
QString existingText(const QString &name);
/// Whether the node can be shown, and typed again, as text.
bool fitsText(const YamlPtr &node, Syntax syntax);
QString fieldText(const YamlPtr &node, Syntax syntax);
Value fieldValue(const QString &text, const FieldInput &input, const Sketch &sketch);
/// A few words on any node: its first line, or how many parts it has.
QString briefText(const YamlPtr &node);

} // namespace sw
