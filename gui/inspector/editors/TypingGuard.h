#pragma once

#include <QWidget>

#include <functional>

namespace sw {

/// Has an editor hand in its text whenever the user turns to something else. Losing the focus is not the
/// only sign of that: tool buttons and shortcuts act without taking it.
class TypingGuard final : public QObject {
public:
    /// Clicks on a widget for which `belongs` holds count as within the editor.
    TypingGuard(QWidget *editor, std::function<void()> leave, std::function<bool(QWidget *)> belongs = {});

    /// Whether a key that is offered to an editor as a shortcut is Undo or Redo. An editor without typing of
    /// its own leaves those to the document.
    static bool isUndoShortcut(QEvent *event);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *m_editor;
    std::function<void()> m_leave;
    std::function<bool(QWidget *)> m_belongs;
};

} // namespace sw
