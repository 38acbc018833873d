#pragma once

#include "gui/clouds/Accounts.h"

namespace sw {

/// What the dialogs that import and export work with.
struct ConvertTools {
    Accounts accounts;
    Background *background; ///< The window's, so that closing a dialog waits for no conversion.
    QString folder;         ///< Where the user has last worked.
    QString stateDirectory;

    /// Runs a job off the GUI thread. `then` is called on it, unless `receiver` has gone.
    template <typename Job, typename Then>
    void run(QObject *receiver, Job job, Then then) const
    {
        background->run(job, [receiver = QPointer(receiver), then](const auto &result) {
            if (receiver)
                then(result);
        });
    }
};

} // namespace sw
