#include "gui/window/Docks.h"

#include "gui/panes/DetailsPane.h"
#include "gui/panes/ListPanes.h"
#include "gui/panes/OutputsPane.h"
#include "gui/panes/PlanPane.h"
#include "gui/panes/VariablesPane.h"

#include <QDockWidget>
#include <QPainter>

namespace sw {
namespace {

constexpr int dockStateVersion = 1;

/// Looks like a lone tab, and takes no room while a real tab names the pane.
class DockTitle final : public QWidget {
public:
    void setCollapsed(bool collapsed)
    {
        if (std::exchange(m_collapsed, collapsed) != collapsed)
            updateGeometry();
    }

    QSize sizeHint() const override { return {0, m_collapsed ? 0 : fontMetrics().height() + 16}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.fillRect(0, height() - 1, width(), 1, colors().hairline());
        painter.drawText(rect().adjusted(12, 0, -12, 0), Qt::AlignVCenter, parentWidget()->windowTitle());
    }

private:
    bool m_collapsed = false;
};

} // namespace

Docks::Docks(QMainWindow *window, const Studio &studio) : m_window(window)
{
    window->setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::GroupedDragging);
    window->setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window->setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window->setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    add(Id::Plan, "planPane", new PlanPane(studio));
    add(Id::Outline, "outlinePane", new OutlinePane(studio));
    add(Id::Variables, "variablesPane", new VariablesPane(studio));
    add(Id::Details, "detailsPane", new DetailsPane(studio));
    add(Id::Problems, "problemsPane", new ProblemsPane(studio));
    add(Id::Activity, "activityPane", new ActivityPane(studio));
    add(Id::Outputs, "outputsPane", new OutputsPane(studio));
}

void Docks::add(Id id, const char *name, Pane *pane)
{
    auto *dock = new QDockWidget(pane->windowTitle(), m_window);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    dock->setTitleBarWidget(new DockTitle);
    dock->setWidget(pane);
    m_window->addDockWidget(Qt::RightDockWidgetArea, dock);
    dock->hide();
    m_docks[id] = dock;
    connect(pane, &QWidget::windowTitleChanged, dock, &QWidget::setWindowTitle);
    connect(dock, &QDockWidget::visibilityChanged, this, &Docks::updateTitles, Qt::QueuedConnection);
    connect(dock, &QDockWidget::dockLocationChanged, this, &Docks::updateTitles, Qt::QueuedConnection);

    auto *action = new QAction(pane->accessibleName(), this);
    action->setShortcut(Qt::ALT | Qt::Key(Qt::Key_1 + int(id)));
    action->setEnabled(false);
    connect(action, &QAction::triggered, this, [this, id] { focus(id); });
    m_actions += action;
}

void Docks::updateTitles()
{
    for (QDockWidget *dock : std::as_const(m_docks)) {
        const bool tabbed = std::ranges::any_of(m_window->tabifiedDockWidgets(dock),
                                                [](const QDockWidget *other) { return !other->isHidden(); });
        static_cast<DockTitle *>(dock->titleBarWidget())->setCollapsed(tabbed);
    }
}

void Docks::raise(Id id)
{
    m_docks[id]->raise();
}

void Docks::focus(Id id)
{
    m_docks[id]->show();
    raise(id);
    static_cast<Pane *>(m_docks[id]->widget())->takeFocus();
}

void Docks::arrange()
{
    const auto stack = [this](Qt::DockWidgetArea area, const QList<Id> &ids) {
        m_window->addDockWidget(area, m_docks[ids.first()]);
        for (const Id id : ids.mid(1))
            m_window->tabifyDockWidget(m_docks[ids.first()], m_docks[id]);
    };
    for (QDockWidget *dock : std::as_const(m_docks))
        m_window->removeDockWidget(dock);
    // A second column of panes would leave the graph too small to read on a laptop.
    const int line = m_window->fontMetrics().height();
    const bool roomy = m_window->width() >= 1700;
    if (roomy)
        stack(Qt::LeftDockWidgetArea, {Id::Outline});
    stack(Qt::RightDockWidgetArea,
          roomy ? QList{Id::Plan, Id::Variables} : QList{Id::Plan, Id::Outline, Id::Variables});
    stack(Qt::RightDockWidgetArea, {Id::Details});
    stack(Qt::BottomDockWidgetArea, {Id::Problems, Id::Activity, Id::Outputs});
    for (QDockWidget *dock : std::as_const(m_docks))
        dock->show();
    raise(Id::Plan);
    raise(Id::Problems);
    updateTitles();

    const int height = m_window->height();
    m_window->resizeDocks({m_docks[Id::Outline], m_docks[Id::Plan]},
                          {(roomy ? 18 : 21) * line, (roomy ? 25 : 21) * line}, Qt::Horizontal);
    m_window->resizeDocks({m_docks[Id::Plan], m_docks[Id::Details], m_docks[Id::Problems]},
                          {height * 3 / 5, height * 3 / 10, height * 2 / 9}, Qt::Vertical);
}

void Docks::setShown(bool shown)
{
    if (shown == m_shown)
        return;
    if (!shown) {
        m_stowed = state();
        for (QDockWidget *dock : std::as_const(m_docks))
            dock->hide();
    } else if (!m_window->restoreState(m_stowed, dockStateVersion)) {
        arrange();
    }
    m_shown = shown;
    for (QAction *action : std::as_const(m_actions))
        action->setEnabled(shown);
}

QByteArray Docks::state() const
{
    return m_shown ? m_window->saveState(dockStateVersion) : m_stowed;
}

} // namespace sw
