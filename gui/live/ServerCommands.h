#pragma once

#include "gui/panes/Studio.h"

#include <QSet>

namespace sw {

class LiveSession;
struct LiveResource;
enum class PowerAction;

/// The Server menu: a terminal, consoles and power, for the selected server. A host has only the terminal.
class ServerCommands final : public QObject {
    Q_OBJECT

public:
    /// Questions and console logs open over `parent`'s window.
    ServerCommands(const Studio &studio, LiveSession *live, QWidget *parent);

    /// The terminal first.
    const QList<QAction *> &actions() const { return m_actions; }
    /// The command that was given for a group and waits for a member to be chosen, or null.
    QAction *waiting() const { return m_waiting; }

signals:
    void memberNeeded();

private:
    using Handler = std::function<void(const LiveResource &)>;

    QAction *add(const CommandSpec &spec, const Handler &handler);
    void updateActions();
    void showTerminal(const LiveResource &machine);
    void showLog(const LiveResource &server);
    void showWebConsole(const LiveResource &server);
    void confirm(const LiveResource &server, PowerAction action);
    void power(const StackOptions &options, const LiveResource &server, PowerAction action);
    void reportFailure(const QString &address, const Diagnostics &problems);

    Studio m_studio;
    LiveSession *m_live;
    QWidget *m_parent;
    QList<QAction *> m_actions;
    QList<QAction *> m_powerActions;
    QAction *m_waiting = nullptr;
    QSet<QString> m_switching; ///< IDs.
};

} // namespace sw
