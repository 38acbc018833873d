#pragma once

#include <QTextCursor>

/// Edits of the lines that a cursor touches. Each is one change of the text, and so one undo step.
namespace sw::lines {

/// With no selection, inserts spaces up to the next stop.
void indent(QTextCursor cursor, int step);
void unindent(QTextCursor cursor, int step);
/// Comments the lines out, unless they all are already.
void toggleComment(QTextCursor cursor);
/// Breaks the line, and indents the new one for what is likely to follow.
void breakLine(QTextCursor cursor, int step);

} // namespace sw::lines
