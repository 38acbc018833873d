#include "gui/session/StackSession.h"

#include "gui/models/ReportRows.h"
#include "gui/session/PlainPasswords.h"
#include "services/openstack/CloudConfig.h"

#include <QFileInfo>

namespace sw {

StackSession::StackSession()
{
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(150);
    connect(&m_typingPause, &QTimer::timeout, this, &StackSession::inspect);
    connect(&m_document, &Document::patched, this, &StackSession::followText);
    connect(&m_document, &Document::edited, this, [this] {
        if (m_typingPause.isActive())
            inspect();
    });
    connect(&m_document, &Document::refused, this, [this](const Diagnostics &why) {
        setNotice({Tone::Warning, why.value(0).message, why.value(0).hint});
    });
    connect(&m_file, &DocumentFile::failed, this, [this](const Diagnostics &why) {
        setNotice({Tone::Warning, why.value(0).message,
                   tr("What is open here is untouched. Save it to write the file again.")});
    });
    connect(&m_file, &DocumentFile::changed, this, &StackSession::followPath);
    connect(&m_engine, &Engine::inspected, this, &StackSession::onInspected);
    connect(&m_engine, &Engine::planned, this, &StackSession::onPlanned);
    connect(&m_engine, &Engine::reported, this, &StackSession::onReported);
    connect(&m_engine, &Engine::called, &m_run,
            qOverload<const QList<std::pair<QString, ApiCall>> &>(&RunModel::record));
    connect(&m_engine, &Engine::printed, this, &StackSession::onPrinted);
    connect(&m_engine, &Engine::foresaw, &m_run, &RunModel::setOutlook);
    connect(&m_engine, &Engine::foundHalfMade, this, [this](const QSet<QString> &ids) { m_halfMade = ids; });
    connect(&m_engine, &Engine::applied, this, &StackSession::onApplied);
    connect(&m_engine, &Engine::rehearsed, this, &StackSession::onRehearsed);
    connect(&m_engine, &Engine::recovered, this, &StackSession::onRecovered);
    connect(&m_engine, &Engine::progressed, this, [this](const QString &activity) {
        m_step = activity;
        emit changed();
    });
}

void StackSession::begin(const StackOptions &options, Phase phase)
{
    invalidate({});
    m_options = options;
    m_overview = {};
    m_target = {};
    m_changedWhileBusy = false;
    m_unreadable.clear();
    m_searchedForInterruption.clear();
    m_notice = m_staleNotice = {};
    setRetry({});
    m_run.clear();
    m_resources.setLive({});
    m_resources.setGraph({});
    m_log.setRows({});
    setProblems({});
    m_typingPause.stop();
    enter(phase);
}

void StackSession::open(const StackOptions &options)
{
    if (isBusy())
        return;
    begin(options, options.file.isEmpty() ? Phase::Closed : Phase::Opening);
    if (!isOpen())
        return m_file.create({});
    m_file.open(QFileInfo(options.file).absoluteFilePath(), [this](const Status &opened) {
        m_unreadable = opened.diagnostics();
        inspect();
    });
}

void StackSession::create(const StackOptions &options, const QString &text)
{
    if (isBusy())
        return;
    begin(options, Phase::Opening);
    m_file.create(text);
    inspect();
}

void StackSession::followPath()
{
    const QString file = m_file.location();
    if (std::exchange(m_options.file, file) != file && m_phase != Phase::Opening)
        reload();
    emit changed();
}

void StackSession::followText()
{
    m_unreadable.clear();
    m_changedWhileBusy = isBusy();
    if (isBusy())
        return;
    invalidate(tr("The file changed, so the plan was dropped."));
    m_typingPause.start();
}

void StackSession::reload()
{
    m_changedWhileBusy = isBusy();
    if (isBusy() || !isOpen())
        return;
    invalidate(tr("The file changed, so the plan was dropped."));
    inspect();
}

StackOptions StackSession::currentOptions() const
{
    StackOptions options = m_options;
    options.cloud = cloud();
    options.text = m_document.text();
    return options;
}

void StackSession::setCloud(const QString &cloud)
{
    if (isBusy() || cloud == this->cloud())
        return;
    m_options.cloud = cloud;
    setRetry({});
    invalidate(tr("The cloud changed, so the plan was dropped."));
    inspect();
}

void StackSession::setEnvironment(const QString &environment)
{
    if (isBusy() || environment == m_options.environment)
        return;
    m_options.environment = environment;
    setRetry({});
    invalidate(tr("The environment changed, so the plan was dropped."));
    inspect();
}

void StackSession::setVariable(const QString &name, const QString &text)
{
    if (isBusy() || text == m_options.variables.value(name))
        return;
    if (text.isEmpty())
        m_options.variables.remove(name);
    else
        m_options.variables[name] = text;
    invalidate(tr("A variable changed, so the plan was dropped."));
    m_typingPause.start();
}

void StackSession::setStatePassphrase(const QString &passphrase)
{
    if (!isBusy())
        m_options.processEnvironment.insert("STACKWRIGHT_PASSPHRASE", passphrase);
}

QString StackSession::cloud() const
{
    for (const QString &named : {m_options.cloud, m_overview.cloud}) {
        if (!named.isEmpty())
            return named;
    }
    // As on the command line, a stack that needs no cloud is not given one by the way, so both find one
    // state.
    const QString usual = m_options.processEnvironment.value("OS_CLOUD");
    if (!m_overview.needsCloud)
        return usual == sandboxCloudName ? usual : QString();
    if (!usual.isEmpty())
        return usual;
    return m_clouds.size() == 1 ? m_clouds.first() : QString();
}

QString StackSession::project() const
{
    return m_target.cloud == cloud() ? m_target.project : QString();
}

void StackSession::inspect()
{
    m_typingPause.stop();
    ++m_inspections;
    StackOptions options = m_options;
    // Without the text, the engine meets the same failure and reports it.
    if (m_unreadable.isEmpty())
        options.text = m_document.text();
    m_engine.inspect(options);
}

/// Drops all that was true only of the former file or choices.
void StackSession::invalidate(const QString &reason)
{
    if (m_phase == Phase::Reviewing && !reason.isEmpty())
        m_staleNotice = {Tone::Warning, reason, {}, Notice::Offer::PlanAgain};
    m_planWhenRead = false;
    m_review.reset();
    m_engine.discardPlan();
    m_resources.forgetPlan();
    if (m_run.isRehearsal())
        m_run.closePast();
    setStoredOutputs(m_storedOutputs, m_storedSecretsWithheld);
    enter(m_phase == Phase::Reviewing ? Phase::Idle : m_phase);
}

void StackSession::onInspected(const StackOverview &overview, const Result<QStringList> &clouds,
                               const QString &project)
{
    if (--m_inspections > 0 || m_typingPause.isActive() || !isOpen())
        return;
    // A file that is broken or has been emptied stays where it was.
    const bool needsCloud = overview.graph.isEmpty() ? m_overview.needsCloud : overview.needsCloud;
    m_overview = overview;
    m_overview.needsCloud = needsCloud;
    m_clouds = clouds ? *clouds : QStringList();
    if (!project.isEmpty() && !isWithoutCloud())
        m_target = {.cloud = cloud(), .project = project};
    // While the file is broken, its last good picture is more use than none.
    if (!overview.graph.isEmpty() || !hasErrors(overview.diagnostics))
        m_resources.setGraph(overview.graph);
    setProblems(overview.diagnostics + clouds.diagnostics()
                + plainPasswords(*m_document.sketch(), m_options.file));
    const Notice obstacle = Notice::about(overview);
    m_notice = obstacle.text.isEmpty() ? m_staleNotice : obstacle;
    const bool opened = m_phase == Phase::Opening;
    enter(Phase::Idle);
    emit inspected(opened);
    if (std::exchange(m_planWhenRead, false))
        startPlan(m_options, m_mode);
    else
        lookForInterruption();
}

void StackSession::plan(PlanMode mode)
{
    if (isBusy())
        return;
    m_retrying = m_resuming = false;
    m_wishes = {};
    startPlan(m_options, mode);
}

void StackSession::takeOver()
{
    StackOptions options = m_options;
    options.takeOver = true;
    m_retrying = false;
    m_wishes = {};
    startPlan(options, m_mode);
}

void StackSession::startPlan(const StackOptions &options, PlanMode mode)
{
    if (isBusy() || !isOpen())
        return;
    m_mode = mode;
    if (m_changedWhileBusy)
        reload();
    else if (m_typingPause.isActive())
        inspect();
    m_planWhenRead = m_inspections > 0;
    if (m_planWhenRead)
        return;
    const Wishes wishes = std::exchange(m_wishes, {});
    // A destroy works from the state, so the engine alone can tell what it lacks.
    Notice obstacle = mode == PlanMode::Apply ? Notice::about(m_overview) : Notice();
    if (obstacle.text.isEmpty() && cloud().isEmpty() && m_overview.needsCloud)
        obstacle = {
            Tone::Accent, tr("To plan, choose a cloud."),
            m_clouds.isEmpty()
                ? tr("No clouds.yaml or OS_* variables were found. The simulated sandbox needs neither.")
                : QString(),
            Notice::Offer::ChooseCloud};
    if (!obstacle.text.isEmpty()) {
        setNotice(obstacle);
        emit needs(obstacle.offer);
        return;
    }
    StackOptions shown = currentOptions();
    shown.takeOver = options.takeOver;
    shown.rerun = wishes.rerun;
    shown.selection = wishes.selection;
    m_review.reset();
    m_resources.forgetPlan();
    m_notice = m_staleNotice = {};
    m_step.clear();
    m_run.closePast();
    m_engine.plan(shown, mode);
    enter(Phase::Planning);
}

void StackSession::onPlanned(const Result<PlanReview> &review, const QList<Output> &outputs)
{
    if (m_cancelling)
        return conclude({Tone::Accent, tr("Planning was cancelled."), {}, Notice::Offer::PlanAgain});
    setProblems(review.diagnostics());
    if (!review)
        return conclude(Notice::aboutFailure(review.diagnostics()));
    m_review = *review;
    m_rollsOut = std::ranges::any_of(review->changes, &Change::rolls);
    m_target = review->target;
    // The file may need no cloud while its state still has objects in one.
    if (isWithoutCloud() && !m_target.withoutCloud)
        m_options.cloud = m_target.cloud;
    m_resources.setPlan(*review);
    setOutputs(outputs);
    const QString changes = QString::number(review->changes.size());
    note({"plan", m_target.withoutCloud
                      ? tr("Planned %1. Changes: %2.").arg(m_target.stack, changes)
                      : tr("Planned %1 on %2. Changes: %3.").arg(m_target.stack, m_target.cloud, changes)});
    const bool retrying = std::exchange(m_retrying, false) && m_retry;
    const bool resuming = std::exchange(m_resuming, false);
    enter(Phase::Reviewing);
    if (m_changedWhileBusy)
        reload();
    else if (retrying)
        carryOnRetry();
    else if (resuming)
        carryOnResume();
}

void StackSession::discardPlan()
{
    if (m_phase != Phase::Reviewing)
        return;
    invalidate({});
    inspect();
}

void StackSession::conclude(const Notice &notice)
{
    const bool reread = m_changedWhileBusy && m_phase == Phase::Planning;
    m_review.reset();
    m_engine.discardPlan();
    m_notice = notice;
    note({notice.glyph(), notice.text, notice.tone});
    enter(Phase::Idle);
    if (reread)
        reload();
}

void StackSession::cancel()
{
    if (!isBusy())
        return;
    m_cancelling = true;
    m_engine.cancel();
    emit changed();
}

void StackSession::enter(Phase phase)
{
    if (std::exchange(m_phase, phase) != phase) {
        m_cancelling = m_paused = false;
        m_stopwatch.start();
        emit phaseChanged();
    }
    emit changed();
}

void StackSession::setNotice(const Notice &notice)
{
    if (notice.text.isEmpty())
        m_staleNotice = {};
    m_notice = notice;
    emit changed();
}

void StackSession::setProblems(const Diagnostics &problems)
{
    m_problems = problems;
    emit problemsChanged();
}

void StackSession::setOutputs(const QList<Output> &outputs)
{
    m_outputs = outputs;
    m_secretsWithheld = m_phase == Phase::Planning;
    emit outputsChanged();
}

void StackSession::setStoredOutputs(const QList<Output> &outputs, bool secretsWithheld)
{
    m_outputs = m_storedOutputs = outputs;
    m_secretsWithheld = m_storedSecretsWithheld = secretsWithheld;
    emit outputsChanged();
}

void StackSession::note(const Badge &entry)
{
    m_log.appendRows({logRow(entry)}, logLimit);
}

} // namespace sw
