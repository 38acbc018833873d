#include "gui/editor/DocumentMirror.h"

#include "gui/editor/CodeView.h"

#include <QScopedValueRollback>
#include <QScrollBar>

namespace sw {
namespace {

/// QTextDocument would start a new line at each of these, so they are shown as another character.
/// The document keeps the real one, since only what differs from the shown text is read back.
QString asShown(QString text)
{
    for (const char16_t breaker : {u'\r', u'\u2029', u'\uFDD0', u'\uFDD1'})
        text.replace(QChar(breaker), QChar(QChar::ReplacementCharacter));
    return text;
}

QTextCursor cursorOver(QTextDocument *text, qsizetype begin, qsizetype end)
{
    QTextCursor cursor(text);
    cursor.setPosition(int(begin));
    cursor.setPosition(int(end), QTextCursor::KeepAnchor);
    return cursor;
}

} // namespace

DocumentMirror::DocumentMirror(Document *document, CodeView *view)
    : QObject(view), m_document(document), m_view(view)
{
    connect(view->document(), &QTextDocument::contentsChange, this, &DocumentMirror::read);
    connect(view, &CodeView::undoing, this, [this](bool begins) { m_undoing = begins; });
    connect(document, &Document::patched, this, &DocumentMirror::follow);
    connect(document, &Document::wasReset, this, [this] {
        m_lag = Lag::File;
        if (m_view->isVisible())
            catchUp();
    });
}

void DocumentMirror::catchUp()
{
    if (isCurrent())
        return;
    QTextDocument *shown = m_view->document();
    if (std::exchange(m_lag, Lag::None) == Lag::File) {
        const QScopedValueRollback writing(m_writing, true);
        m_view->setPlainText(asShown(m_document->text()));
    } else {
        write(TextPatch::between(exactText(cursorOver(shown, 0, shown->characterCount() - 1)),
                                 asShown(m_document->text())));
    }
    emit caughtUp();
}

/// Qt reports a range that may be too wide, reach past the end, or have changed only in format.
void DocumentMirror::read(int position, int removed)
{
    if (m_writing || !isCurrent())
        return;
    const QString &text = m_document->text();
    const qsizetype begin = std::min<qsizetype>(position, text.size());
    const qsizetype tail = std::max<qsizetype>(0, text.size() - begin - removed);
    const qsizetype end = m_view->document()->characterCount() - 1 - tail;
    TextPatch patch = TextPatch::between(asShown(text.sliced(begin).chopped(tail)),
                                         exactText(cursorOver(m_view->document(), begin, end)));
    patch.offset += begin;
    patch.removed = text.sliced(patch.offset, patch.removed.size());
    const QScopedValueRollback reading(m_reading, true);
    m_document->type(patch);
}

void DocumentMirror::follow(const TextPatch &patch)
{
    if (m_reading || !isCurrent())
        return;
    if (!m_view->isVisible()) {
        m_lag = Lag::Patches;
        return;
    }
    write(patch);
    if (const qsizetype end = patch.offset + patch.inserted.size(); m_undoing)
        m_view->selectRange(end, end);
}

/// A patch can span the whole file, as a rename's does, so the reader's place is put back.
void DocumentMirror::write(const TextPatch &patch)
{
    const QScopedValueRollback writing(m_writing, true);
    const qsizetype end = patch.offset + patch.removed.size();
    QTextCursor cursor = m_view->textCursor();
    const bool within = cursor.position() > patch.offset && cursor.position() < end;
    const int line = cursor.blockNumber();
    const int column = cursor.positionInBlock();
    const QPoint scrolled(m_view->horizontalScrollBar()->value(), m_view->verticalScrollBar()->value());
    cursorOver(m_view->document(), patch.offset, end).insertText(asShown(patch.inserted));
    if (const QTextBlock block = m_view->document()->findBlockByNumber(line); within && block.isValid()) {
        cursor.setPosition(block.position() + std::min(column, block.length() - 1));
        m_view->setTextCursor(cursor);
    }
    m_view->horizontalScrollBar()->setValue(scrolled.x());
    m_view->verticalScrollBar()->setValue(scrolled.y());
}

} // namespace sw
