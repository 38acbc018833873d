#include "gui/inspector/BlockEdit.h"

#include "gui/theme/StudioStyle.h"
#include "gui/theme/Typography.h"

#include <QKeyEvent>
#include <QPainter>

namespace sw {
namespace {

bool handsIn(const QKeyEvent &event)
{
    return (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)
           && event.modifiers() & Qt::ControlModifier;
}

} // namespace

BlockEdit::BlockEdit() : m_guard(this, [this] { commit(); })
{
    setFont(fontFor(TextStyle::Code));
    setFrameShape(NoFrame);
    setViewportMargins(3, 3, 3, 3);
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &BlockEdit::fit);
    fit();
}

void BlockEdit::fit()
{
    setFixedHeight(qBound(2, blockCount(), 12) * fontMetrics().lineSpacing() + 26);
}

/// toPlainText() would turn no-break spaces into plain ones.
QString BlockEdit::exactText() const
{
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n');
}

void BlockEdit::showValue(const QString &text)
{
    m_value = text;
    if (!document()->isModified() && exactText() != text) {
        setPlainText(text);
        document()->setModified(false);
    }
}

void BlockEdit::commit()
{
    if (isReadOnly() || !document()->isModified())
        return;
    document()->clearUndoRedoStacks();
    document()->setModified(false);
    if (exactText() != m_value)
        emit committed(exactText());
}

bool BlockEdit::event(QEvent *event)
{
    const QEvent::Type type = event->type();
    if (TypingGuard::isUndoShortcut(event) && !document()->isModified() && !document()->isRedoAvailable()) {
        event->ignore();
        return true;
    }
    if (type == QEvent::ShortcutOverride && handsIn(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    if (type == QEvent::Paint) {
        QPainter painter(this);
        paintBox(&painter, rect(), colors().surface, hasFocus() ? colors().accent : colors().border());
    } else if (type == QEvent::FocusIn || type == QEvent::FocusOut) {
        QWidget::update();
    }
    return QPlainTextEdit::event(event);
}

void BlockEdit::keyPressEvent(QKeyEvent *event)
{
    if (handsIn(*event))
        commit();
    else
        QPlainTextEdit::keyPressEvent(event);
}

} // namespace sw
