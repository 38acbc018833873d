#pragma once

#include "model/diagnostics/Diagnostic.h"

namespace sw {

/// A decoded file, perhaps with quotes added to repair it. It tells places as they are in the user's file.
class SourceText {
public:
    /// `inserted` holds, in order, the offsets in `text` of the characters that are not the user's.
    SourceText(QString file, QString text, QList<qsizetype> inserted = {});

    const QString &text() const { return m_text; }
    SourceLocation location(qsizetype offset) const;
    qsizetype originalOffset(qsizetype offset) const;
    /// libyaml counts code points, where QString counts UTF-16 units.
    qsizetype offsetOfCodePoint(qsizetype index) const;
    /// The line that holds an offset, without its end.
    QStringView lineAt(qsizetype offset) const;
    /// The same text with a character put before each of these offsets.
    SourceText withInserted(const QList<std::pair<qsizetype, QChar>> &insertions) const;

private:
    qsizetype lineIndex(qsizetype offset) const;

    QString m_file;
    QString m_text;
    QList<qsizetype> m_inserted;
    QList<qsizetype> m_lineStarts;
    QList<qsizetype> m_pairOffsets;    ///< Of surrogate pairs.
    QList<qsizetype> m_pairCodePoints; ///< The same places, counted in code points.
};

} // namespace sw
