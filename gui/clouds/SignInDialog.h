#pragma once

#include "gui/clouds/Accounts.h"
#include "services/clouds/Credentials.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;
class QLineEdit;

namespace sw {

class Verdict;

/// Asks for the password or passcode that a login lacks, and is accepted once the cloud has taken them.
/// Show it with open(); it deletes itself.
class SignInDialog final : public QDialog {
    Q_OBJECT

public:
    SignInDialog(Accounts accounts, CloudConfig config, const Diagnostics &failure, QWidget *parent);

private:
    void ask(const Diagnostics &failure);
    void refresh();
    void submit();
    void conclude(const Status &status);

    Accounts m_accounts;
    CloudConfig m_config;
    WantedSecrets m_wanted;
    bool m_signedIn = false;
    QFormLayout *m_rows;
    QLineEdit *m_secret;
    QLineEdit *m_passcode;
    QCheckBox *m_remember;
    Verdict *m_verdict;
    QPushButton *m_submit;
};

/// Opens that dialog for a cloud, and calls `then` after the login.
void askToSignIn(const Accounts &accounts, const QString &cloud, const Diagnostics &failure, QWidget *parent,
                 const std::function<void()> &then);

} // namespace sw
