#include "gui/window/Stage.h"

#include "gui/canvas/TopologyPane.h"
#include "gui/editor/YamlPane.h"
#include "gui/panes/GraphPane.h"
#include "gui/theme/StudioStyle.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace sw {
namespace {

/// A checkable action, as a word on a pill.
class PillButton final : public QToolButton {
public:
    explicit PillButton(QAction *action)
    {
        setDefaultAction(action);
        setObjectName(action->objectName());
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
    }

    QSize sizeHint() const override
    {
        return fontMetrics().size(0, defaultAction()->iconText()) + QSize(20, 8);
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        const QColor fill = isChecked()    ? colors().selection()
                            : underMouse() ? colors().hairline()
                                           : QColor(Qt::transparent);
        paintBox(&painter, rect(), fill, hasFocus() ? colors().accent : QColor(Qt::transparent));
        painter.setPen(isChecked() ? colors().accent : colors().muted);
        painter.drawText(rect(), Qt::AlignCenter, defaultAction()->iconText());
    }
};

} // namespace

Stage::Stage(const Studio &studio, CloudCatalog *catalog)
    : m_studio(studio), m_pictures(new QStackedWidget), m_topology(new TopologyPane(studio, catalog)),
      m_graph(new GraphPane(studio)), m_yaml(new YamlPane(studio))
{
    const Commands &commands = studio.commands;
    auto *pictures = new QActionGroup(this);
    for (const Command command : {Command::ShowTopology, Command::ShowGraph, Command::ShowYaml})
        commands[command]->setCheckable(true);
    pictures->addAction(commands[Command::ShowTopology])->setChecked(true);
    pictures->addAction(commands[Command::ShowGraph]);
    for (QHBoxLayout *strip : {m_topology->strip(), m_graph->strip()}) {
        strip->setContentsMargins(4, 0, 4, 0);
        strip->insertWidget(0, makeSwitch());
    }
    m_pictures->addWidget(m_topology);
    m_pictures->addWidget(m_graph);
    m_pictures->setMinimumWidth(24 * fontMetrics().height());
    addWidget(m_pictures);
    addWidget(m_yaml);
    setChildrenCollapsible(false);
    setHandleWidth(1);
    setSizes({1100, 900});
    m_yaml->hide();

    connect(pictures, &QActionGroup::triggered, this, [this](const QAction *action) {
        showPicture(action == m_studio.commands[Command::ShowGraph] ? Picture::Run : Picture::Topology);
        takeFocus();
    });
    connect(commands[Command::ShowYaml], &QAction::triggered, this, [this](bool shown) {
        showYaml(shown);
        emit yamlToggled();
        if (shown)
            m_yaml->takeFocus();
        else
            takeFocus();
    });
    connect(m_yaml, &YamlPane::wanted, this, [this] { showYaml(true); });
}

QWidget *Stage::makeSwitch() const
{
    auto *row = new QHBoxLayout(new QWidget);
    row->setContentsMargins(0, 0, 12, 0);
    row->setSpacing(0);
    row->addWidget(new PillButton(m_studio.commands[Command::ShowTopology]));
    row->addWidget(new PillButton(m_studio.commands[Command::ShowGraph]));
    row->addSpacing(8);
    row->addWidget(new PillButton(m_studio.commands[Command::ShowYaml]));
    return row->parentWidget();
}

Stage::Picture Stage::picture() const
{
    return m_pictures->currentWidget() == m_graph ? Picture::Run : Picture::Topology;
}

void Stage::showPicture(Picture picture)
{
    if (picture == this->picture())
        return;
    m_studio.commands[picture == Picture::Run ? Command::ShowGraph : Command::ShowTopology]->setChecked(true);
    m_pictures->setCurrentIndex(int(picture));
    emit pictureChanged();
}

bool Stage::showsYaml() const
{
    return !m_yaml->isHidden();
}

bool Stage::isTyping() const
{
    return m_yaml->isAncestorOf(window()->focusWidget());
}

void Stage::showYaml(bool shown)
{
    m_studio.commands[Command::ShowYaml]->setChecked(shown);
    m_yaml->setVisible(shown);
}

void Stage::takeFocus()
{
    static_cast<Pane *>(m_pictures->currentWidget())->takeFocus();
}

} // namespace sw
