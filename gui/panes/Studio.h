#pragma once

#include "gui/models/Selection.h"
#include "gui/panes/Commands.h"
#include "gui/session/StackSession.h"

namespace sw {

/// What the window gives each of its views. All of it outlives them.
struct Studio {
    StackSession *session;
    Selection *selection;
    Commands &commands;

    Document *document() const { return session->document(); }
};

} // namespace sw
