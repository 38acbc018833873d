#pragma once

#include "gui/clouds/CloudAccounts.h"
#include "gui/clouds/CloudCatalog.h"
#include "gui/window/Docks.h"
#include "gui/window/FileFlow.h"

#include <QMainWindow>
#include <QPointer>

class QDialog;
class QStackedWidget;

namespace sw {

class Banner;
class ConvertFlow;
class Stage;
class StartPage;
class TargetBar;

/// Joins the session, the commands and the views.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    /// The options' cloud, environment and variables are for the first file only; it may be chosen later.
    MainWindow(Theme *theme, const StackOptions &options);
    ~MainWindow() override;

    void openFile(const QString &path) { m_files.open(path); }
    /// Opens the file that was open when the studio was last closed, if any was.
    void resume();
    StackSession *session() { return &m_session; }
    Selection *selection() { return &m_selection; }
    FileFlow *files() { return &m_files; }

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void connectCommands();
    void connectViews();
    void refresh();
    void refreshUndo();
    void followPhase();
    void followInspection(bool opened);
    void makeRoom();
    void followPicture();
    void take(Notice::Offer offer);
    void confirmAndApply();
    void askPassphrase(const QString &keyFile);
    void askStatePassphrase();
    void refreshSelectionCommands();
    void remember();
    void showAbout();

    Preferences m_preferences;
    StackSession m_session;
    Selection m_selection;
    Commands m_commands;
    Studio m_studio{&m_session, &m_selection, m_commands};
    CloudAccounts m_accounts;
    CloudCatalog m_catalog{&m_session};
    FileFlow m_files;
    std::unique_ptr<ConvertFlow> m_conversions;
    Docks m_docks;
    TargetBar *m_targetBar;
    Banner *m_banner;
    StartPage *m_startPage;
    Stage *m_stage;
    QStackedWidget *m_pages;
    QPointer<QDialog> m_question;
    bool m_closeWhenIdle = false;
    bool m_mayClose = false;
};

} // namespace sw
