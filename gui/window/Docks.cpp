#include "gui/window/Docks.h"

#include "gui/canvas/PalettePane.h"
#include "gui/convert/ReportPane.h"
#include "gui/editor/ProblemsPane.h"
#include "gui/inspector/InspectorPane.h"
#include "gui/live/LivePane.h"
#include "gui/outline/OutlinePane.h"
#include "gui/panes/DetailsPane.h"
#include "gui/panes/ListPanes.h"
#include "gui/panes/OutputsPane.h"
#include "gui/panes/PlanPane.h"
#include "gui/panes/VariablesPane.h"
#include "gui/run/HistoryPane.h"
#include "gui/run/TimelinePane.h"

#include <QDockWidget>
#include <QPainter>

namespace sw {
namespace {

constexpr int dockStateVersion = 2;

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

Docks::Docks(QMainWindow *window, const Studio &studio, CloudCatalog *catalog) : m_window(window)
{
    window->setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::GroupedDragging);
    window->setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window->setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window->setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    auto *inspector = new InspectorPane(studio, catalog);
    auto *live = new LivePane(studio);
    auto *history = new HistoryPane(studio);
    auto *report = new ReportPane(studio);
    const QList<std::tuple<Id, const char *, Pane *>> panes{
        {Id::Palette, "palettePane", new PalettePane},
        {Id::Outline, "outlinePane", new OutlinePane(studio)},
        {Id::Inspector, "inspectorPane", inspector},
        {Id::Plan, "planPane", new PlanPane(studio)},
        {Id::Details, "detailsPane", new DetailsPane(studio)},
        {Id::Live, "livePane", live},
        {Id::Problems, "problemsPane", new ProblemsPane(studio)},
        {Id::Variables, "variablesPane", new VariablesPane(studio)},
        {Id::Outputs, "outputsPane", new OutputsPane(studio)},
        {Id::Activity, "activityPane", new ActivityPane(studio)},
        {Id::Steps, "stepsPane", new StepsPane(studio)},
        {Id::Timeline, "timelinePane", new TimelinePane(studio)},
        {Id::History, "historyPane", history},
        {Id::Report, "reportPane", report}};
    for (const auto &[id, name, pane] : panes)
        add(id, name, pane, studio.commands);
    connect(inspector, &InspectorPane::wanted, this, [this] { focus(Id::Inspector); });
    connect(live, &LivePane::wanted, this, [this] { focus(Id::Live); });
    connect(history, &HistoryPane::runOpened, this, &Docks::runOpened);
    connect(report, &ReportPane::emptied, this, &Docks::hideEmptyReport);
}

void Docks::add(Id id, const char *name, Pane *pane, Commands &commands)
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

    QList<QKeySequence> keys;
    if (int(id) < 9)
        keys += Qt::ALT | Qt::Key(Qt::Key_1 + int(id));
    QAction *action = commands.add({QString("show:") + name, pane->accessibleName(), {}, keys});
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

bool Docks::isInFront(Id id) const
{
    // Qt moves a dock that is behind another's tab out of the window.
    return m_docks[id]->isVisible()
           && m_window->rect().intersects({m_docks[id]->mapTo(m_window, QPoint()), m_docks[id]->size()});
}

void Docks::stowEditors(bool stowed)
{
    if (!stowed) {
        for (const Id id : std::exchange(m_stowedEditors, {})) {
            m_docks[id]->show();
            raise(id);
        }
        return;
    }
    for (const Id id : {Id::Palette, Id::Outline}) {
        if (!m_docks[id]->isHidden())
            m_stowedEditors.insert(isInFront(id) ? m_stowedEditors.size() : 0, id);
    }
    for (const Id id : std::as_const(m_stowedEditors))
        m_docks[id]->hide();
}

void Docks::focus(Id id)
{
    m_docks[id]->show();
    raise(id);
    static_cast<Pane *>(m_docks[id]->widget())->takeFocus();
}

void Docks::showReport(const ConversionReport &report)
{
    QDockWidget *dock = m_docks[Id::Report];
    static_cast<ReportPane *>(dock->widget())->setReport(report);
    m_actions[int(Id::Report)]->setEnabled(true);
    // An arrangement that was saved by an earlier release has no place for it.
    if (dock->isHidden())
        m_window->tabifyDockWidget(m_docks[Id::Problems], dock);
    focus(Id::Report);
    if (const int wanted = m_window->height() * 3 / 10;
        report.hasFindings() && m_docks[Id::Problems]->height() < wanted)
        m_window->resizeDocks({dock}, {wanted}, Qt::Vertical);
}

void Docks::hideEmptyReport()
{
    if (!static_cast<ReportPane *>(m_docks[Id::Report]->widget())->isEmpty())
        return;
    m_docks[Id::Report]->hide();
    m_actions[int(Id::Report)]->setEnabled(false);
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
    stack(Qt::LeftDockWidgetArea, {Id::Palette, Id::Outline});
    stack(Qt::RightDockWidgetArea, {Id::Inspector, Id::Plan, Id::Details, Id::Live});
    stack(Qt::BottomDockWidgetArea, {Id::Problems, Id::Variables, Id::Outputs, Id::Activity, Id::Steps,
                                     Id::Timeline, Id::History, Id::Report});
    for (QDockWidget *dock : std::as_const(m_docks))
        dock->show();
    hideEmptyReport();
    for (const Id id : {Id::Palette, Id::Inspector, Id::Problems})
        raise(id);
    updateTitles();

    const int line = m_window->fontMetrics().height();
    const bool roomy = m_window->width() >= 1700;
    m_window->resizeDocks({m_docks[Id::Palette], m_docks[Id::Inspector]},
                          {(roomy ? 18 : 14) * line, (roomy ? 27 : 22) * line}, Qt::Horizontal);
    m_window->resizeDocks({m_docks[Id::Problems]}, {m_window->height() / 5}, Qt::Vertical);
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
    hideEmptyReport();
}

QByteArray Docks::state()
{
    stowEditors(false);
    return m_shown ? m_window->saveState(dockStateVersion) : m_stowed;
}

} // namespace sw
