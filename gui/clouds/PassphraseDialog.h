#pragma once

#include "gui/session/Engine.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;

namespace sw {

class Verdict;

/// Asks for the passphrase of an SSH key, and is accepted once that has opened the key. Show it with open();
/// it deletes itself.
class PassphraseDialog final : public QDialog {
    Q_OBJECT

public:
    PassphraseDialog(Engine *engine, QString keyFile, std::shared_ptr<KeyPassphrases> passphrases,
                     QWidget *parent);

private:
    void submit();
    void conclude(const Status &status);

    Engine *m_engine;
    QString m_keyFile;
    std::shared_ptr<KeyPassphrases> m_passphrases;
    bool m_unlocked = false;
    QLineEdit *m_passphrase;
    QCheckBox *m_remember;
    Verdict *m_verdict;
    QPushButton *m_submit;
};

} // namespace sw
