#pragma once

#include "gui/editor/CursorContext.h"
#include "model/edit/Sketch.h"

namespace sw {

struct Completion {
    QString name;
    QString suffix; ///< What always follows it: ": ", "." or "(".
    QString detail;
    QString glyph;
};

/// What may stand at a place. Those that start with `typed` come first, then those that hold it.
QList<Completion> completionsFor(const CursorContext &context, const Sketch &sketch, const QString &typed);
/// What `self.` offers in a provision's steps: that which all of its hosts have.
QList<Completion> membersOfSelf(const Sketch &sketch, const QString &provision);

} // namespace sw
