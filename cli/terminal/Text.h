#pragma once

#include <QList>
#include <QString>

namespace sw::cli {

enum class Style { Plain, Strong, Muted, Create, Update, Replace, Delete, Error, Warning, Note };

/// Text from anywhere. It is only ever shown: its control characters never reach a terminal.
struct Span {
    QString text;
    Style style = Style::Plain;
};

using Line = QList<Span>;
using Page = QList<Line>;

/// Whether a terminal would act on the character, or reorder text because of it.
bool isControl(QChar character);
/// With each control character spelled out, as in "\u001b".
QString printable(const QString &text);
/// How many columns the printable form takes.
qsizetype displayWidth(const QString &text);
QString padded(const QString &text, qsizetype columns);
/// Cut to fit, with an ellipsis.
Line fitted(const Line &line, qsizetype columns);

/// Each line of `text` after `indent` spaces.
Page indentedLines(const QString &text, qsizetype indent, Style style = Style::Plain);
/// Rows with their cells lined up, after `indent` spaces.
Page table(const Page &rows, qsizetype indent = 0);

/// What to write, with no final newline.
QString rendered(const Line &line, bool colour);
QString rendered(const Page &page, bool colour);

} // namespace sw::cli
