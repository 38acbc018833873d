#pragma once

#include "gui/panes/Studio.h"

namespace sw {

/// Adds and changes clouds, and asks for a secret when a login needs one.
class CloudAccounts final : public QObject {
    Q_OBJECT

public:
    CloudAccounts(const Studio &studio, QWidget *window, const QProcessEnvironment &environment);

    /// For every StackOptions of this window.
    std::shared_ptr<SessionSecrets> secrets() const;
    /// Opens the dialog that lists and adds clouds.
    QAction *manageAction() const { return m_manage; }

private:
    std::shared_ptr<SessionSecrets> m_secrets;
    QAction *m_manage;
};

} // namespace sw
