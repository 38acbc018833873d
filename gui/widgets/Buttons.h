#pragma once

#include <QPushButton>
#include <QToolButton>

namespace sw {

/// A push button that mirrors an action.
QPushButton *actionButton(QAction *action);
/// The same as a glyph alone, which still has a name for screen readers.
QToolButton *glyphButton(QAction *action);

} // namespace sw
