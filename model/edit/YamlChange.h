#pragma once

#include "model/edit/TextPatch.h"
#include "model/edit/YamlEditor.h"

namespace sw {

struct YamlChange {
    enum class Action { Set, Append, Remove, RenameKey };

    Action action = Action::Set;
    YamlPath path;
    YamlPtr value;
    QString key; ///< The new one.
    /// How a scalar's text turns into `value`'s, in order. With them, its lines stay as they are folded.
    QList<TextPatch> patches;
    /// A new entry as it is to be written, key and comments included, where block style is in use.
    QString lines;
    /// It is meant for every user of the value, so it is made at the anchor if they all ask for it.
    bool everywhere = false;
};

/// Makes all the changes for the price of one parse, or none. Paths are those from before any of them.
Status applyChanges(YamlEditor &editor, const QList<YamlChange> &changes);

/// A value for the place `path`, with its keys in the order that is usual there.
YamlPtr nodeFor(const Value &value, const YamlPtr &root, const YamlPath &path);

Diagnostic brokenText();

} // namespace sw
