#pragma once

#include <QString>

namespace sw {

/// One replacement in a text. It holds what it removes, so it can be undone.
struct TextPatch {
    qsizetype offset = 0;
    QString removed;
    QString inserted;

    /// The smallest patch that turns one text into the other.
    static TextPatch between(const QString &before, const QString &after);

    bool isEmpty() const { return removed == inserted; }
    TextPatch inverted() const { return {offset, inserted, removed}; }
    void applyTo(QString &text) const { text.replace(offset, removed.size(), inserted); }
};

} // namespace sw
