#include "gui/panes/GraphPane.h"

#include "gui/graph/CanvasView.h"
#include "gui/graph/GraphScene.h"
#include "gui/models/Wording.h"
#include "gui/panes/ZoomControls.h"
#include "gui/widgets/Label.h"
#include "gui/widgets/PastRunBar.h"
#include "services/openstack/CloudConfig.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QProgressBar>
#include <QShowEvent>

namespace sw {
namespace {

int endedCount(const ResourceModel &resources)
{
    return resources.countIn({NodeState::Done, NodeState::Failed, NodeState::Skipped, NodeState::Cancelled});
}

QWidget *makePathLegend()
{
    auto *glyph = new GlyphLabel(14);
    glyph->setGlyph("critical-path", Tone::Plain);
    auto *legend = new QHBoxLayout(new QWidget);
    legend->setContentsMargins(8, 0, 12, 0);
    legend->setSpacing(4);
    legend->addWidget(glyph);
    legend->addWidget(new Label(GraphPane::tr("Critical path"), Tone::Muted, TextStyle::Small));
    legend->parentWidget()->setToolTip(
        GraphPane::tr("The chain of resources that decides how long the run takes"));
    legend->parentWidget()->hide();
    return legend->parentWidget();
}

} // namespace

GraphPane::GraphPane(const Studio &studio)
    : Pane(tr("Dependency graph")), m_studio(studio),
      m_scene(new GraphScene(studio.session->resources(), studio.selection, this)),
      m_view(new CanvasView(m_scene)), m_pathLegend(makePathLegend()), m_status(new Label({}, Tone::Muted)),
      m_progress(new QProgressBar)
{
    m_scene->setDormant(true);
    m_view->setObjectName("dependencyGraph");
    // Merging a thousand small dirty regions costs more than it saves.
    m_view->setViewportUpdateMode(QGraphicsView::BoundingRectViewportUpdate);
    m_view->setOptimizationFlag(QGraphicsView::DontSavePainterState);
    m_status->setObjectName("runStatus");
    m_strip = makeStrip();
    auto *strip = new QWidget;
    strip->setBackgroundRole(QPalette::Window);
    strip->setAutoFillBackground(true);
    strip->setFixedHeight(fontMetrics().height() + 15);
    strip->setLayout(m_strip);
    content()->addWidget(strip);
    content()->addWidget(new Hairline);
    content()->addWidget(new PastRunBar(studio.session->run()));
    addView(m_view);
    addFoldCommands();
    connect(studio.session->run(), &RunModel::switched, this, &GraphPane::followRun);
    connect(studio.session->run(), &RunModel::pathChanged, this, &GraphPane::followRun);
    connect(studio.session->run(), &RunModel::switched, this, &GraphPane::selectRootCause);

    m_clock.setInterval(250);
    connect(&m_clock, &QTimer::timeout, this, &GraphPane::refreshStatus);
    connect(studio.session, &StackSession::changed, this, &GraphPane::refresh);
    connect(studio.session, &StackSession::inspected, this, [this](bool opened) {
        if (opened)
            m_view->fit();
    });
    const auto reveal = [this] { m_view->reveal(m_scene->rectOf(m_studio.selection->address())); };
    connect(studio.selection, &Selection::changed, this, reveal);
    connect(m_scene, &GraphScene::laidOut, this, reveal);
    connect(m_view, &CanvasView::backgroundClicked, this, [this] { m_studio.selection->select({}); });
}

void GraphPane::showEvent(QShowEvent *event)
{
    m_scene->setDormant(false);
    Pane::showEvent(event);
    if (event->spontaneous())
        return;
    // A page that comes to the front is given the focus at its first button.
    QTimer::singleShot(0, this, [this] {
        if (isAncestorOf(window()->focusWidget()))
            takeFocus();
    });
}

void GraphPane::hideEvent(QHideEvent *event)
{
    m_scene->setDormant(true);
    Pane::hideEvent(event);
}

QHBoxLayout *GraphPane::makeStrip()
{
    m_progress->setFixedWidth(72);
    m_progress->setAccessibleName(tr("Progress"));

    auto *strip = new QHBoxLayout;
    strip->setContentsMargins(12, 0, 4, 0);
    strip->setSpacing(0);
    strip->addWidget(m_status, 1);
    strip->addWidget(m_pathLegend);
    strip->addWidget(m_progress);
    strip->addSpacing(12);
    strip->addWidget(new ZoomControls(m_studio.commands, m_view));
    return strip;
}

void GraphPane::addFoldCommands()
{
    const auto add = [this](const QString &name, const QString &text, auto fold) {
        connect(m_studio.commands.add({name, text}), &QAction::triggered, this, fold);
    };
    add("foldGroup", tr("Fold or unfold the group in the run"),
        [this] { m_scene->toggleFold(m_studio.selection->address()); });
    add("foldAll", tr("Fold all groups in the run"), [this] { m_scene->setAllFolded(true); });
    add("unfoldAll", tr("Unfold all groups in the run"), [this] { m_scene->setAllFolded(false); });
}

void GraphPane::followRun()
{
    const RunModel &run = *m_studio.session->run();
    m_scene->setModel(run.resources());
    m_scene->setCriticalPath(run.pathInGraph());
    refresh();
}

void GraphPane::selectRootCause()
{
    const RunModel &run = *m_studio.session->run();
    const QString cause = run.shown().summary.problems.value(0).address;
    const Resource *failed = run.resources()->find(cause);
    // Behind the topology, the user may be at work on something else.
    if (failed && failed->isIn(NodeState::Failed) && (isVisible() || run.isPast()))
        m_studio.selection->select(cause);
}

void GraphPane::refresh()
{
    StackSession &session = *m_studio.session;
    const QString file = QFileInfo(session.options().file).fileName();
    refreshStatus();
    if (!session.isBusy())
        m_clock.stop();
    else if (!m_clock.isActive())
        m_clock.start();

    if (!session.run()->resources()->resources().isEmpty())
        showContent();
    else if (session.phase() == StackSession::Phase::Opening)
        showPlaceholder({"working", tr("Reading %1…").arg(file), nullptr, Tone::Accent});
    else if (hasErrors(session.overview().diagnostics))
        showPlaceholder({"failed", tr("There is nothing to draw until %1 is mended.").arg(file),
                         m_studio.commands[Command::ShowYaml], Tone::Danger});
    else if (session.review())
        showPlaceholder(
            {"resource", tr("This plan involves no resources."), m_studio.commands[Command::DiscardPlan]});
    else
        showPlaceholder({"resource", tr("%1 has no resources yet. Draw some in the topology.").arg(file),
                         m_studio.commands[Command::ShowTopology]});
}

void GraphPane::refreshStatus()
{
    const bool applying = m_studio.session->phase() == StackSession::Phase::Applying;
    m_status->setText(statusText());
    m_status->setTone(m_studio.session->isBusy() ? Tone::Accent : Tone::Muted);
    // While a run goes on, its progress needs the room.
    m_pathLegend->setVisible(!m_studio.session->run()->pathInGraph().isEmpty()
                             && (!applying || width() > 60 * fontMetrics().height()));
    m_progress->setVisible(applying);
    if (applying) {
        m_progress->setMaximum(qMax(1, int(m_studio.session->review()->changes.size())));
        m_progress->setValue(endedCount(*m_studio.session->resources()));
    }
}

QString GraphPane::timeLeftText() const
{
    const RunModel &run = *m_studio.session->run();
    const std::optional<Duration> left = run.timeLeft();
    if (run.isOverdue())
        return tr("slower than before");
    return left ? tr("about %1 left").arg(elapsedText(*left + std::chrono::seconds(1))) : QString();
}

QString GraphPane::statusText() const
{
    StackSession &session = *m_studio.session;
    const QString elapsed = elapsedText(session.elapsed());
    if (session.isCancelling())
        return dotted({tr("Cancelling"), elapsed});
    if (session.isPaused())
        return dotted({tr("Paused: no further batch starts"), elapsed});
    if (session.phase() == StackSession::Phase::Planning)
        return dotted({tr("Planning"), session.step(), elapsed});
    if (session.phase() == StackSession::Phase::Rehearsing)
        return dotted({tr("Rehearsing"),
                       tr("%1 of %2")
                           .arg(endedCount(*session.run()->resources()))
                           .arg(session.review()->changes.size()),
                       elapsed});
    if (session.phase() == StackSession::Phase::Applying)
        return dotted(
            {session.mode() == PlanMode::Destroy ? tr("Destroying") : tr("Applying"),
             tr("%1 of %2").arg(endedCount(*session.resources())).arg(session.review()->changes.size()),
             elapsed, timeLeftText()});
    if (session.run()->isPast())
        return {};
    if (hasErrors(session.overview().diagnostics) && session.overview().graph.isEmpty())
        return tr("As last read without errors");
    const int count = int(std::ranges::count(session.resources()->resources(), false, &Resource::isBarrier));
    return dotted({count == 1 ? tr("1 resource") : tr("%n resources", nullptr, count),
                   session.cloud() == sandboxCloudName ? tr("The sandbox is simulated: nothing real is made")
                                                       : QString()});
}

} // namespace sw
