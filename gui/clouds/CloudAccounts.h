#pragma once

#include "gui/clouds/Accounts.h"
#include "gui/panes/Studio.h"

namespace sw {

/// Adds and changes clouds, and asks for a secret when a login needs one.
class CloudAccounts final : public QObject {
    Q_OBJECT

public:
    CloudAccounts(const Studio &studio, QWidget *window, const QProcessEnvironment &environment);

    /// For every StackOptions of this window.
    std::shared_ptr<SessionSecrets> secrets() const { return m_accounts.secrets; }
    const Accounts &accounts() const { return m_accounts; }
    /// Opens the dialog that lists and adds clouds.
    QAction *manageAction() const { return m_manage; }

private:
    void manage();
    void choose(const QString &cloud);
    void followOpening(bool opened);
    void followPhase();
    void signInNow();

    Accounts m_accounts;
    QWidget *m_window;
    QAction *m_manage;
    QAction *m_signIn;
    QString m_awaitingFile; ///< The cloud that was chosen while no file was open.
    bool m_wasPlanning = false;
};

} // namespace sw
