#pragma once

#include "gui/clouds/CloudAccounts.h"
#include "gui/clouds/CloudCatalog.h"
#include "gui/panes/Studio.h"
#include "gui/session/Preferences.h"
#include "gui/window/Docks.h"

#include <QMainWindow>
#include <QPointer>

class QStackedWidget;

namespace sw {

class Banner;
class Stage;
class Question;
class StartPage;
class TargetBar;

/// Joins the session, the commands and the views.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    /// The options' cloud, environment and variables are for the first file only; it may be chosen later.
    MainWindow(Theme *theme, const StackOptions &options);
    ~MainWindow() override;

    void openFile(const QString &path);
    StackSession *session() { return &m_session; }
    Selection *selection() { return &m_selection; }

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void connectCommands();
    void refresh();
    void followPhase();
    void followInspection(bool opened);
    void take(Notice::Offer offer);
    void chooseFile();
    void openExample();
    void confirmAndApply();
    void showAbout();

    StackOptions m_nextOptions;
    Preferences m_preferences;
    StackSession m_session;
    Selection m_selection;
    Commands m_commands;
    Studio m_studio{&m_session, &m_selection, m_commands};
    CloudAccounts m_accounts;
    CloudCatalog m_catalog{&m_session};
    Docks m_docks;
    TargetBar *m_targetBar;
    Banner *m_banner;
    StartPage *m_startPage;
    Stage *m_stage;
    QStackedWidget *m_pages;
    QPointer<Question> m_question;
    bool m_closeWhenIdle = false;
};

} // namespace sw
