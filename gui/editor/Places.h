#pragma once

#include "gui/document/Document.h"

/// Between places in a document's text and the entries that views select.
namespace sw::places {

/// The offset of a line and column, or the nearest one that the text has.
qsizetype offsetOf(QStringView text, const SourceLocation &place);
/// What to underline for a problem at an offset: the name or value there, or at least one character.
YamlSpan spanOfProblem(QStringView text, qsizetype offset);
/// The section and key of the entry whose lines hold an offset. Empty if there is none.
QStringList entryAt(const Document &document, qsizetype offset);
/// From the key to the end of the value of a section's entries. Empty while the sketch is behind the text.
QHash<QString, YamlSpan> spansOf(const Document &document, const QString &section, const QStringList &keys);

} // namespace sw::places
