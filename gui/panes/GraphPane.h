#pragma once

#include "gui/panes/Studio.h"
#include "gui/widgets/Pane.h"

class QHBoxLayout;
class QProgressBar;

namespace sw {

class CanvasView;
class GraphScene;
class Label;

/// The middle of the window: the dependency graph under a strip with the run's progress and the zoom.
class GraphPane final : public Pane {
    Q_OBJECT

public:
    explicit GraphPane(const Studio &studio);

    /// The row above the graph.
    QHBoxLayout *strip() const { return m_strip; }

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QHBoxLayout *makeStrip();
    void addFoldCommands();
    void followRun();
    void selectRootCause();
    void refresh();
    void refreshStatus();
    QString statusText() const;
    QString timeLeftText() const;

    Studio m_studio;
    GraphScene *m_scene;
    CanvasView *m_view;
    QHBoxLayout *m_strip = nullptr;
    QWidget *m_pathLegend;
    Label *m_status;
    QProgressBar *m_progress;
    QTimer m_clock;
};

} // namespace sw
