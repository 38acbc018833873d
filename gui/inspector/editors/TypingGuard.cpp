#include "gui/inspector/editors/TypingGuard.h"

#include <QApplication>
#include <QKeyEvent>

namespace sw {

TypingGuard::TypingGuard(QWidget *editor, std::function<void()> leave, std::function<bool(QWidget *)> belongs)
    : m_editor(editor), m_leave(std::move(leave)), m_belongs(std::move(belongs))
{
    editor->installEventFilter(this);
}

bool TypingGuard::isUndoShortcut(QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
}

bool TypingGuard::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (watched == m_editor && type == QEvent::FocusIn) {
        qApp->installEventFilter(this);
    } else if (watched == m_editor && type == QEvent::FocusOut) {
        // Someone who goes to a menu or another window for something to paste has not finished.
        const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
        if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason) {
            qApp->removeEventFilter(this);
            m_leave();
        }
    } else if (type == QEvent::Shortcut || (type == QEvent::Close && watched == m_editor->window())) {
        m_leave();
    } else if (type == QEvent::MouseButtonPress && watched->isWidgetType()) {
        // Not `watched`: a click that its target ignores comes by again for each of its parents.
        QWidget *window = static_cast<QWidget *>(watched)->window();
        QWidget *target = window->childAt(
            window->mapFromGlobal(static_cast<QMouseEvent *>(event)->globalPosition().toPoint()));
        if (window == m_editor->window() && !m_editor->isAncestorOf(target)
            && !(m_belongs && m_belongs(target)))
            m_leave();
    }
    return false;
}

} // namespace sw
