#pragma once

#include "gui/panes/Studio.h"
#include "gui/widgets/Pane.h"

class QHBoxLayout;
class QProgressBar;

namespace sw {

class CanvasView;
class Label;

/// The middle of the window: the dependency graph under a strip with the run's progress and the zoom.
class GraphPane final : public Pane {
    Q_OBJECT

public:
    explicit GraphPane(const Studio &studio);

    QHBoxLayout *strip() const { return m_strip; }

private:
    QHBoxLayout *m_strip = nullptr;
    QLayout *makeStrip();
    void connectZoom();
    void refresh();
    void refreshStatus();
    QString statusText() const;

    Studio m_studio;
    CanvasView *m_view;
    Label *m_title;
    Label *m_status;
    QProgressBar *m_progress;
    QTimer m_clock;
};

} // namespace sw
