#pragma once

#include "gui/panes/Studio.h"

/// Changes to whole entries of the file, such as {"variables", "env"}, for the outline and the inspector.
namespace sw {

QString sectionGlyph(const QString &section);

/// Adds an entry under a free name to any section but the resources, selects it, and calls `added`.
void addEntry(const Studio &studio, const QString &section, QObject *receiver, std::function<void()> added);
/// What mentions the entry follows, and so do its place on the canvas and the selection. `outcome` is told
/// before the selection moves; without one, a refusal goes to Document::refused().
void renameEntry(const Studio &studio, const YamlPath &entry, const QString &name, QObject *receiver,
                 Document::Outcome outcome = {});
void removeEntries(const Studio &studio, const QList<YamlPath> &entries);

/// Removes a node, with the collections around it that would be left empty and are deeper than `keptDepth`.
Status removePruning(YamlEditor &editor, YamlPath path, qsizetype keptDepth);

} // namespace sw
