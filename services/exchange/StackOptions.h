#pragma once

#include "model/plan/PlanSelection.h"

#include <QMap>
#include <QProcessEnvironment>
#include <QStringList>

#include <memory>
#include <optional>

namespace sw {

class KeyPassphrases;
class SessionSecrets;

/// What the user chose, on the command line or in the studio.
struct StackOptions {
    QString file;
    std::optional<QString> text; ///< Stands for the file's content, as with unsaved edits.
    QString cloud;
    QString environment;
    QMap<QString, QString> variables; ///< As typed; each is read according to its variable's type.
    QStringList variableFiles;
    QString stateDirectory; ///< `.stackwright` beside the file when empty.
    int parallelism = 10;
    /// Confirms that this file takes over a stack whose state names another file ("state-other-file").
    bool takeOver = false;
    std::shared_ptr<SessionSecrets> secrets;     ///< What the user has typed for logging in; may be null.
    std::shared_ptr<KeyPassphrases> passphrases; ///< Of SSH keys; may be null.
    QStringList rerun; ///< Keys or addresses whose steps or installer are to run again.
    PlanSelection selection;
    QProcessEnvironment processEnvironment = QProcessEnvironment::systemEnvironment();

    QString statePath() const;
};

} // namespace sw
