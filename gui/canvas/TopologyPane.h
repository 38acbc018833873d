#pragma once

#include "gui/panes/Studio.h"
#include "gui/widgets/Pane.h"

class QHBoxLayout;

namespace sw {

class CanvasCommands;
class CanvasView;
class CloudCatalog;
class Label;
class ModuleView;
class TopologyScene;

/// The stack as an architecture diagram, under a strip with its state and the zoom.
class TopologyPane final : public Pane {
    Q_OBJECT

public:
    TopologyPane(const Studio &studio, CloudCatalog *catalog);

    QHBoxLayout *strip() const { return m_strip; }
    CanvasView *view() const { return m_view; }

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void addModuleView(const CanvasCommands *commands, QWidget *tools);
    void refresh();

    Studio m_studio;
    TopologyScene *m_scene;
    CanvasView *m_view;
    QHBoxLayout *m_strip;
    Label *m_status;
    QWidget *m_invitation;
    ModuleView *m_inside;
};

} // namespace sw
