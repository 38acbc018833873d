#pragma once

#include <QWidget>

namespace sw {

class CanvasView;
class Commands;

/// Buttons for the window's zoom commands, which act on this view while it is shown.
class ZoomControls final : public QWidget {
    Q_OBJECT

public:
    ZoomControls(const Commands &commands, CanvasView *view);
};

} // namespace sw
