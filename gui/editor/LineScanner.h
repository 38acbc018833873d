#pragma once

#include "model/yaml/Yaml.h"

namespace sw {

struct LineToken {
    enum class Type { Key, Dash, Open, Close, Comma, Word, Text, Anchor, Comment };

    Type type;
    qsizetype begin = 0;
    qsizetype end = 0;
};

/// Splits YAML into tokens a line at a time. It takes any text, as half of what is typed is not yet YAML.
/// A copy goes on from the same line.
class LineScanner {
public:
    QList<LineToken> scan(QStringView line);
    /// Whether the last line was within a `|` or `>` block, or opened one.
    bool inBlockText() const { return m_inBlockText; }

private:
    qsizetype endOfQuoted(QStringView line, qsizetype at);
    qsizetype endOfWord(QStringView line, qsizetype at) const;
    LineToken scalarAt(QStringView line, qsizetype at);
    LineToken tokenAt(QStringView line, qsizetype at);

    qsizetype m_parent = -1; ///< The column of the last key or dash outside brackets.
    int m_brackets = 0;
    QChar m_openQuote;
    bool m_inBlockText = false;
};

/// Each `${...}` and `%{...}` in a piece of a line. One that is not closed ends one past the piece.
QList<YamlSpan> expressionsIn(QStringView text);
/// The column of the first character that is not a space, or the line's length.
qsizetype indentationOf(QStringView line);

} // namespace sw
