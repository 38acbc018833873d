#pragma once

#include "model/diagnostics/Result.h"

#include <QMap>

namespace sw {

/// A word of a shell script, with its quotes removed and its variables filled in.
struct ShellWord {
    QString text;
    bool computed = false; ///< Only running the script would tell all of it.
};

struct ShellCommand {
    QList<ShellWord> words;
    int line = 0;
    bool conditional = false; ///< It follows `&&` or `||`.
};

using ShellVariables = QMap<QString, ShellWord>;

/// Splits a POSIX shell script into simple commands. It runs nothing, and never quotes the script.
class ShellWords {
public:
    ShellWords(QString text, QString file);

    bool atEnd() const { return m_at >= m_text.size(); }
    /// The next command, which may have no words.
    Result<ShellCommand> next(const ShellVariables &variables);

private:
    QChar peek() const { return atEnd() ? QChar() : m_text[m_at]; }
    QChar take();
    /// These return false if the text ends before what they read is closed.
    bool readWord(ShellWord &word, const ShellVariables &variables);
    bool readDoubleQuoted(ShellWord &word, const ShellVariables &variables);
    bool readExpansion(ShellWord &word, const ShellVariables &variables, bool quoted);
    bool readUntil(QChar closer, QString &text);
    bool skipSubstitution();

    QString m_text;
    QString m_file;
    qsizetype m_at = 0;
    int m_line = 1;
    bool m_chained = false;
};

} // namespace sw
