#pragma once

#include <QDialog>

#include <optional>

#include "model/diagnostics/Diagnostic.h"

class QLineEdit;

namespace sw {

/// Asks for the passphrase of a state's secrets, or for a new one where no keychain can protect them.
class StatePassphraseDialog final : public QDialog {
    Q_OBJECT

public:
    enum class Need { New, Known, Mistyped };

    /// Empty unless a passphrase would get past these problems.
    static std::optional<Need> needIn(const Diagnostics &problems);

    StatePassphraseDialog(Need need, QWidget *parent);

    QString passphrase() const;

private:
    QLineEdit *m_passphrase;
};

} // namespace sw
