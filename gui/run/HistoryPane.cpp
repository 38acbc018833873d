#include "gui/run/HistoryPane.h"

#include "gui/models/RunWording.h"
#include "gui/widgets/RowView.h"
#include "services/history/History.h"

namespace sw {
namespace {

Task<Result<QList<RunSummary>>> readPastRuns(StackOptions options, QString stack)
{
    co_return pastRuns(options, stack);
}

Task<Result<RunRecord>> readPastRun(StackOptions options, qint64 id)
{
    co_return pastRun(options, id);
}

} // namespace

HistoryPane::HistoryPane(const Studio &studio)
    : Pane(tr("History")), m_session(studio.session), m_view(new RowView(&m_model)),
      m_loadAgain(new QAction(tr("Try again"), this)), m_load(this, [this] { load(); })
{
    m_view->setUniformRowHeights(true);
    m_view->setAccessibleDescription(tr("Press Enter to open a run."));
    addView(m_view);
    RunModel *run = m_session->run();
    QAction *back =
        studio.commands.add({"closePastRun", tr("&Back from the past run"), "history", {}, {}, Menu::View});
    back->setEnabled(false);
    connect(back, &QAction::triggered, run, &RunModel::closePast);
    connect(run, &RunModel::switched, this, [this, run, back] {
        ++m_openings;
        back->setEnabled(run->isPast());
        showOpenRun();
    });
    connect(m_view, &RowView::clicked, this, &HistoryPane::open);
    connect(m_view, &RowView::activated, this, &HistoryPane::open);
    connect(m_loadAgain, &QAction::triggered, this, &HistoryPane::load);
    connect(m_session, &StackSession::inspected, this, &HistoryPane::followStack);
    connect(m_session->engine(), &Engine::applied, &m_load, &WhenInSight::request);
    // The command line may have added runs meanwhile.
    connect(&m_load, &WhenInSight::cameIntoSight, &m_load, &WhenInSight::request);
    showRuns(QList<RunSummary>());
}

void HistoryPane::followStack()
{
    const QString name = m_session->overview().name;
    const QStringList stack{m_session->options().file, name};
    // A file that is broken for the moment has no name.
    if (stack == m_stack || (name.isEmpty() && stack.first() == m_stack.value(0)))
        return;
    m_stack = stack;
    ++m_loads;
    showRuns(QList<RunSummary>());
    m_load.request();
}

void HistoryPane::load()
{
    const QString name = m_stack.value(1);
    if (name.isEmpty())
        return;
    if (m_runs.isEmpty())
        showPlaceholder({"working", tr("Reading the history…"), nullptr, Tone::Accent});
    m_session->engine()->run<Result<QList<RunSummary>>>(
        [options = m_session->options(), name](Clock *) { return readPastRuns(options, name); }, this,
        [this, number = ++m_loads](const Result<QList<RunSummary>> &runs) {
            if (number == m_loads)
                showRuns(runs);
        });
}

void HistoryPane::showRuns(const Result<QList<RunSummary>> &runs)
{
    m_runs = runs ? *runs : QList<RunSummary>();
    QList<RowBranch> rows;
    for (const RunSummary &run : std::as_const(m_runs))
        rows += {runRow(run)};
    m_model.setRows(rows);
    showOpenRun();
    const Diagnostic problem = runs.diagnostics().value(0);
    if (!runs)
        showPlaceholder({"failed", problem.message + ' ' + problem.hint, m_loadAgain, Tone::Danger});
    else if (m_runs.isEmpty())
        showPlaceholder({"history", tr("Each run of this stack is kept here, to be opened again.")});
    else
        showContent();
}

void HistoryPane::showOpenRun()
{
    const RunModel &run = *m_session->run();
    const auto shown = std::ranges::find(m_runs, run.shown().summary.id, &RunSummary::id);
    if (run.isPast() && shown != m_runs.end())
        m_view->setCurrentIndex(m_model.index(int(shown - m_runs.begin()), 0));
    else
        m_view->clearSelection();
}

void HistoryPane::open(const QModelIndex &index)
{
    const RunSummary chosen = m_runs.value(index.row());
    if (chosen.outcome == RunSummary::Outcome::Running
        && m_session->phase() == StackSession::Phase::Applying) {
        m_session->run()->closePast();
        emit runOpened();
        return;
    }
    m_session->engine()->run<Result<RunRecord>>(
        [options = m_session->options(), id = chosen.id](Clock *) { return readPastRun(options, id); }, this,
        [this, number = ++m_openings](const Result<RunRecord> &run) {
            if (number != m_openings)
                return;
            if (!run) {
                const Diagnostic problem = run.diagnostics().value(0);
                m_session->setNotice({Tone::Warning, problem.message, problem.hint});
                return load();
            }
            m_session->run()->openPast(*run);
            emit runOpened();
        });
}

} // namespace sw
