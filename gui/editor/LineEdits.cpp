#include "gui/editor/LineEdits.h"

#include "gui/editor/LineScanner.h"

#include <QTextBlock>
#include <QTextDocument>

namespace sw::lines {
namespace {

/// Blank lines are left out, as is the line at whose very start a selection ends.
QList<QTextBlock> touchedBy(const QTextCursor &cursor)
{
    QList<QTextBlock> blocks;
    const int end = cursor.selectionEnd() - (cursor.hasSelection() ? 1 : 0);
    for (QTextBlock block = cursor.document()->findBlock(cursor.selectionStart());
         block.isValid() && block.position() <= end; block = block.next()) {
        if (!cursor.hasSelection() || !block.text().trimmed().isEmpty())
            blocks += block;
    }
    return blocks;
}

void replaceIn(const QTextBlock &block, qsizetype column, qsizetype length, const QString &text)
{
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + int(column));
    cursor.setPosition(cursor.position() + int(length), QTextCursor::KeepAnchor);
    cursor.insertText(text);
}

qsizetype indentAfter(const QString &line, int step)
{
    QList<LineToken> tokens = LineScanner().scan(line);
    tokens.removeIf([](const LineToken &token) { return token.type == LineToken::Type::Comment; });
    const auto first = std::ranges::find_if(
        tokens, [](const LineToken &token) { return token.type != LineToken::Type::Dash; });
    if (first == tokens.end())
        return indentationOf(line);
    const LineToken &last = tokens.last();
    const bool opens = last.type == LineToken::Type::Key || last.type == LineToken::Type::Open
                       || (last.type == LineToken::Type::Anchor && line[last.begin] != '*');
    const qsizetype column = first->type == LineToken::Type::Key ? first->begin : indentationOf(line);
    return column + (opens ? step : 0);
}

} // namespace

void indent(QTextCursor cursor, int step)
{
    if (!cursor.hasSelection())
        return cursor.insertText(QString(step - cursor.positionInBlock() % step, ' '));
    cursor.beginEditBlock();
    for (const QTextBlock &block : touchedBy(cursor))
        replaceIn(block, 0, 0, QString(step, ' '));
    cursor.endEditBlock();
}

void unindent(QTextCursor cursor, int step)
{
    cursor.beginEditBlock();
    for (const QTextBlock &block : touchedBy(cursor))
        replaceIn(block, 0, std::min<qsizetype>(step, indentationOf(block.text())), {});
    cursor.endEditBlock();
}

void toggleComment(QTextCursor cursor)
{
    const QList<QTextBlock> blocks = touchedBy(cursor);
    qsizetype margin = std::numeric_limits<qsizetype>::max();
    bool commented = true;
    for (const QTextBlock &block : blocks) {
        const QString text = block.text();
        margin = std::min(margin, indentationOf(text));
        commented = commented && text.sliced(indentationOf(text)).startsWith('#');
    }
    cursor.beginEditBlock();
    for (const QTextBlock &block : blocks) {
        const qsizetype column = indentationOf(block.text());
        if (commented)
            replaceIn(block, column, block.text().sliced(column).startsWith(u"# ") ? 2 : 1, {});
        else
            replaceIn(block, margin, 0, QStringLiteral("# "));
    }
    cursor.endEditBlock();
}

void breakLine(QTextCursor cursor, int step)
{
    const QTextBlock block = cursor.document()->findBlock(cursor.selectionStart());
    const QString before = block.text().first(cursor.selectionStart() - block.position());
    // The spaces that an earlier break or a completion put in are not left behind.
    qsizetype kept = before.size();
    if (indentationOf(before) == kept)
        kept = 0;
    else if (before.endsWith(u": "))
        --kept;
    const int end = cursor.selectionEnd();
    cursor.setPosition(block.position() + int(kept));
    cursor.setPosition(end, QTextCursor::KeepAnchor);
    cursor.insertText('\n' + QString(indentAfter(before, step), ' '));
}

} // namespace sw::lines
