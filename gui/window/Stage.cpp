#include "gui/window/Stage.h"

#include "gui/canvas/TopologyPane.h"
#include "gui/editor/YamlPane.h"
#include "gui/panes/GraphPane.h"

namespace sw {

Stage::Stage(const Studio &studio, CloudCatalog *catalog) : m_pictures(new QStackedWidget)
{
    auto *yaml = new YamlPane(studio);
    m_pictures->addWidget(new GraphPane(studio));
    m_pictures->addWidget(new TopologyPane(studio, catalog));
    addWidget(m_pictures);
    addWidget(yaml);
    yaml->hide();
    setSizes({1000, 1000});
    connect(studio.commands[Command::ShowGraph], &QAction::triggered, this,
            [this] { m_pictures->setCurrentIndex(0); });
    connect(studio.commands[Command::ShowTopology], &QAction::triggered, this,
            [this] { m_pictures->setCurrentIndex(1); });
    connect(studio.commands[Command::ShowYaml], &QAction::triggered, this, [yaml] {
        yaml->setVisible(yaml->isHidden());
        yaml->takeFocus();
    });
    connect(yaml, &YamlPane::wanted, yaml, &QWidget::show);
}

void Stage::takeFocus()
{
    static_cast<Pane *>(m_pictures->currentWidget())->takeFocus();
}

} // namespace sw
