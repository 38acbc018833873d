#pragma once

#include "gui/panes/Studio.h"

#include <QMainWindow>

namespace sw {

class CloudCatalog;
class Pane;
struct ConversionReport;

/// The panes around the canvas: where they go, and their slim titles.
class Docks final : public QObject {
    Q_OBJECT

public:
    enum class Id {
        Palette,
        Outline,
        Inspector,
        Plan,
        Details,
        Live,
        Problems,
        Variables,
        Outputs,
        Activity,
        Steps,
        Timeline,
        History,
        Report
    };

    Docks(QMainWindow *window, const Studio &studio, CloudCatalog *catalog);

    /// Brings a pane to the front of its tabs, unless the user has closed it.
    void raise(Id id);
    bool isInFront(Id id) const;
    /// A run, or the text in a small window, needs the room of the palette and the outline, which come back
    /// afterwards.
    void stowEditors(bool stowed);
    /// Opens a pane and gives it the keyboard.
    void focus(Id id);
    /// Opens the pane that is there only after an import or an export.
    void showReport(const ConversionReport &report);
    /// The arrangement for a window of the present size.
    void arrange();
    /// The start page has no panes; they come back as they were.
    void setShown(bool shown);
    QByteArray state();
    void setState(const QByteArray &state) { m_stowed = state; }
    /// One for each pane, to focus it.
    const QList<QAction *> &actions() const { return m_actions; }

signals:
    void runOpened();

private:
    void add(Id id, const char *name, Pane *pane, Commands &commands);
    void updateTitles();
    void hideEmptyReport();

    QMainWindow *m_window;
    QMap<Id, QDockWidget *> m_docks;
    QList<QAction *> m_actions;
    QByteArray m_stowed;
    QList<Id> m_stowedEditors; ///< The front one last.
    bool m_shown = false;
};

} // namespace sw
