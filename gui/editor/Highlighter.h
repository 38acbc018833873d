#pragma once

#include "gui/editor/LineScanner.h"

#include <QTextBlock>
#include <QTextLayout>

namespace sw {

/// Colours only the lines that are about to be painted. QSyntaxHighlighter would lay out the whole file
/// on opening it, and again for a new theme or search.
class Highlighter {
public:
    /// The text has changed from this line on.
    void forgetFrom(int line);
    /// Marks each occurrence of a text.
    void setSearch(const QString &text, Qt::CaseSensitivity sensitivity);
    void colour(const QTextBlock &first, int lines);

private:
    QList<QTextLayout::FormatRange> formatsOf(const QString &line, const QList<LineToken> &tokens) const;

    QList<LineScanner> m_starts = {LineScanner()}; ///< As it stands at the start of each line so far.
    QString m_search;
    Qt::CaseSensitivity m_sensitivity = Qt::CaseInsensitive;
};

} // namespace sw
