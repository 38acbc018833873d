#include "gui/panes/GraphPane.h"

#include "gui/graph/CanvasView.h"
#include "gui/graph/GraphScene.h"
#include "gui/models/Wording.h"
#include "gui/widgets/Buttons.h"
#include "gui/widgets/Label.h"
#include "services/openstack/CloudConfig.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QProgressBar>

namespace sw {
namespace {

int endedCount(const ResourceModel &resources)
{
    return resources.countIn({NodeState::Done, NodeState::Failed, NodeState::Skipped, NodeState::Cancelled});
}

} // namespace

GraphPane::GraphPane(const Studio &studio)
    : Pane(tr("Dependency graph")), m_studio(studio), m_title(new Label({}, Tone::Plain, TextStyle::Strong)),
      m_status(new Label({}, Tone::Muted)), m_progress(new QProgressBar)
{
    auto *scene = new GraphScene(studio.session->resources(), studio.selection, this);
    m_view = new CanvasView(scene);
    auto *strip = new QWidget;
    strip->setBackgroundRole(QPalette::Window);
    strip->setAutoFillBackground(true);
    strip->setFixedHeight(fontMetrics().height() + 15);
    strip->setLayout(makeStrip());
    content()->addWidget(strip);
    content()->addWidget(new Hairline);
    addView(m_view);
    connectZoom();

    m_clock.setInterval(250);
    connect(&m_clock, &QTimer::timeout, this, &GraphPane::refreshStatus);
    connect(studio.session, &StackSession::changed, this, &GraphPane::refresh);
    connect(studio.session, &StackSession::inspected, this, [this](bool opened) {
        if (opened)
            m_view->fit();
    });
    connect(studio.selection, &Selection::changed, this,
            [this, scene] { m_view->reveal(scene->rectOf(m_studio.selection->address())); });
    connect(m_view, &CanvasView::backgroundClicked, this, [this] { m_studio.selection->select({}); });
}

QLayout *GraphPane::makeStrip()
{
    auto *percent = new QToolButton;
    percent->setAutoRaise(true);
    percent->setToolTip(m_studio.commands[Command::ZoomActual]->toolTip());
    percent->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1 %").arg(300)) + 16);
    connect(percent, &QToolButton::clicked, m_studio.commands[Command::ZoomActual], &QAction::trigger);
    connect(m_view, &CanvasView::zoomChanged, percent,
            [this, percent] { percent->setText(tr("%1 %").arg(qRound(m_view->zoom() * 100))); });
    m_progress->setFixedWidth(120);
    m_progress->setAccessibleName(tr("Progress"));

    auto *strip = m_strip = new QHBoxLayout;
    strip->setContentsMargins(12, 0, 4, 0);
    strip->setSpacing(0);
    strip->addWidget(m_title);
    strip->addSpacing(12);
    strip->addWidget(m_status, 1);
    strip->addWidget(m_progress);
    strip->addSpacing(12);
    strip->addWidget(glyphButton(m_studio.commands[Command::ZoomOut]));
    strip->addWidget(percent);
    strip->addWidget(glyphButton(m_studio.commands[Command::ZoomIn]));
    strip->addWidget(glyphButton(m_studio.commands[Command::ZoomFit]));
    return strip;
}

void GraphPane::connectZoom()
{
    constexpr qreal step = 1.25;
    const Commands &commands = m_studio.commands;
    connect(commands[Command::ZoomIn], &QAction::triggered, this,
            [this] { m_view->setZoom(m_view->zoom() * step); });
    connect(commands[Command::ZoomOut], &QAction::triggered, this,
            [this] { m_view->setZoom(m_view->zoom() / step); });
    connect(commands[Command::ZoomActual], &QAction::triggered, this, [this] { m_view->setZoom(1); });
    connect(commands[Command::ZoomFit], &QAction::triggered, m_view, &CanvasView::fit);
}

void GraphPane::refresh()
{
    StackSession &session = *m_studio.session;
    const QString file = QFileInfo(session.options().file).fileName();
    m_title->setText(file);
    refreshStatus();
    if (!session.isBusy())
        m_clock.stop();
    else if (!m_clock.isActive())
        m_clock.start();

    if (!session.resources()->resources().isEmpty())
        showContent();
    else if (session.phase() == StackSession::Phase::Opening)
        showPlaceholder({"working", tr("Reading %1…").arg(file), nullptr, Tone::Accent});
    else if (hasErrors(session.overview().diagnostics))
        showPlaceholder(
            {"failed",
             tr("There is nothing to draw until %1 is mended. It is read again whenever it is saved.")
                 .arg(file),
             m_studio.commands[Command::Reload], Tone::Danger});
    else if (session.review())
        showPlaceholder(
            {"resource", tr("This plan involves no resources."), m_studio.commands[Command::DiscardPlan]});
    else
        showPlaceholder(
            {"resource",
             tr("%1 has no resources yet. Add some in your editor; it is read again whenever it is saved.")
                 .arg(file)});
}

void GraphPane::refreshStatus()
{
    const bool applying = m_studio.session->phase() == StackSession::Phase::Applying;
    m_status->setText(statusText());
    m_status->setTone(m_studio.session->isBusy() ? Tone::Accent : Tone::Muted);
    m_progress->setVisible(applying);
    if (applying) {
        m_progress->setMaximum(qMax(1, int(m_studio.session->review()->changes.size())));
        m_progress->setValue(endedCount(*m_studio.session->resources()));
    }
}

QString GraphPane::statusText() const
{
    StackSession &session = *m_studio.session;
    const QString elapsed = elapsedText(session.elapsed());
    if (session.isCancelling())
        return dotted({tr("Cancelling"), elapsed});
    if (session.phase() == StackSession::Phase::Planning)
        return dotted({tr("Planning"), session.step(), elapsed});
    if (session.phase() == StackSession::Phase::Applying)
        return dotted(
            {session.mode() == PlanMode::Destroy ? tr("Destroying") : tr("Applying"),
             tr("%1 of %2").arg(endedCount(*session.resources())).arg(session.review()->changes.size()),
             elapsed});
    if (hasErrors(session.overview().diagnostics) && session.overview().graph.isEmpty())
        return tr("As last read without errors");
    const int count = int(std::ranges::count(session.resources()->resources(), false, &Resource::isBarrier));
    return dotted({count == 1 ? tr("1 resource") : tr("%n resources", nullptr, count),
                   session.cloud() == sandboxCloudName ? tr("The sandbox is simulated: nothing real is made")
                                                       : QString()});
}

} // namespace sw
