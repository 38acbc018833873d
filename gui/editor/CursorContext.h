#pragma once

#include "model/edit/YamlPath.h"

namespace sw {

/// What is being written at a place in a stack file, told from the text alone, which may be broken.
struct CursorContext {
    enum class Place {
        Prose, ///< A comment, or text that is no name.
        Key,   ///< Of the map at `path`.
        Value,
        Item, ///< After a dash, where a value or a key may follow.
        Expression,
    };

    Place place = Place::Prose;
    YamlPath path;
    YamlSpan word; ///< The name around the cursor; it may be empty.
    QString owner; ///< In an expression: `web` in `web[0].i`.
    QString kind;  ///< As written in the entry that the place is in.

    static CursorContext at(const QString &text, qsizetype offset);
};

bool isNameCharacter(QChar character);

} // namespace sw
