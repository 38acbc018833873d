#pragma once

#include <QAction>
#include <QMap>

namespace sw {

enum class Command {
    New,
    Open,
    OpenExample,
    Save,
    SaveAs,
    Undo,
    Redo,
    Search,
    ShowTopology,
    ShowGraph,
    ShowYaml,
    Reload,
    Close,
    Quit,
    Plan,
    PlanSelection,
    Replace,
    Apply,
    Rehearse,
    RehearseWithFaults,
    Retry,
    RunAgain,
    DiscardPlan,
    Pause,
    Cancel,
    Destroy,
    ZoomIn,
    ZoomOut,
    ZoomFit,
    ZoomActual,
    ResetPanes,
    About
};

enum class Menu { None, File, Edit, Stack, Server, Clouds, View };

struct CommandSpec {
    QString name; ///< The action's object name.
    QString text;
    QString glyph;
    QList<QKeySequence> keys;
    QString help;
    Menu menu = Menu::None;
    /// If given, the keys work only while the focus is within this widget.
    QWidget *scope = nullptr;
};

/// The one action of each command, from which menus, buttons and tool tips all take their words and keys.
class Commands final {
public:
    /// The window owns the actions, and their shortcuts work throughout it.
    explicit Commands(QWidget *window);

    QAction *operator[](Command command) const { return m_actions[command]; }

    /// For a view's own commands, while the window is being built. All are in the command search.
    QAction *add(const CommandSpec &spec);
    /// An action's data() is its glyph.
    const QList<QAction *> &all() const { return m_all; }
    /// Those that were added for it, in order.
    QList<QAction *> inMenu(Menu menu) const { return m_menus.value(menu); }

private:
    QWidget *m_window;
    QList<QAction *> m_all;
    QMap<Menu, QList<QAction *>> m_menus;
    QMap<Command, QAction *> m_actions;
};

} // namespace sw
