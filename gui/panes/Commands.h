#pragma once

#include <QAction>
#include <QMap>

namespace sw {

enum class Command {
    Open,
    OpenExample,
    Reload,
    Close,
    Quit,
    Plan,
    Apply,
    DiscardPlan,
    Cancel,
    Destroy,
    ZoomIn,
    ZoomOut,
    ZoomFit,
    ZoomActual,
    ResetPanes,
    About
};

/// The one action of each command, from which menus, buttons and tool tips all take their words and keys.
class Commands final {
public:
    /// The window owns the actions, and their shortcuts work throughout it.
    explicit Commands(QWidget *window);

    QAction *operator[](Command command) const { return m_actions[command]; }

private:
    QMap<Command, QAction *> m_actions;
};

} // namespace sw
