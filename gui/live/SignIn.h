#pragma once

#include "gui/panes/Commands.h"
#include "services/clouds/Credentials.h"

namespace sw {

/// Gives the Sign in command, if a password or a passcode is what these problems lack.
inline void signInIfNeeded(const Commands &commands, const Diagnostics &problems)
{
    for (QAction *action : commands.inMenu(Menu::Clouds)) {
        if (action->objectName() == u"signInToCloud" && wantedSecrets(problems))
            action->trigger();
    }
}

} // namespace sw
