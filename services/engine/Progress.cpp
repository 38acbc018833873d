#include "services/engine/Progress.h"

#include "model/Translation.h"
#include "services/drivers/Errand.h"

#include <algorithm>

namespace sw {
namespace {

using Stage = Scheduler::Stage;

constexpr qsizetype mostBlockers = 3;
/// How many unchanged resources are looked through to find the change that a node really waits for.
constexpr int deepestBlocker = 4;

bool isSeenThrough(const Step &step)
{
    return step.work == Step::Work::Keep || step.work == Step::Work::Gate;
}

} // namespace

Progress::Progress(const StepGraph &graph, const Scheduler &scheduler, const QList<Change> &changes,
                   const Redactor &redactor, const Clock &clock, Sink sink)
    : m_graph(graph), m_scheduler(scheduler), m_redactor(redactor), m_clock(clock), m_sink(std::move(sink))
{
    for (const Change &change : changes) {
        m_index[change.address] = m_nodes.size();
        m_nodes += Node{.last = {.address = change.address, .kind = change.kind, .action = change.action}};
    }
    for (int step = 0; step < graph.steps.size(); ++step) {
        if (Node *node = nodeOf(step))
            node->steps += step;
    }
}

Progress::Node *Progress::nodeOf(int step)
{
    const Step &about = m_graph.steps[step];
    return about.changesCloud() && m_index.contains(about.address) ? &m_nodes[m_index[about.address]]
                                                                   : nullptr;
}

void Progress::announce()
{
    for (Node &node : m_nodes)
        tell(node);
}

void Progress::announceQueue()
{
    for (const int step : std::exchange(m_newlyReady, {})) {
        if (m_scheduler.stage(step) == Stage::Pending)
            tell(*nodeOf(step));
    }
}

void Progress::working(int step, const QString &status)
{
    Node *node = nodeOf(step);
    if (!node || m_scheduler.stage(step) != Stage::Running)
        return;
    if (status.isEmpty() && node->last.state == NodeState::Working)
        return;
    node->startedAt = node->startedAt.value_or(m_clock.elapsed());
    node->status = status;
    if (!status.isEmpty())
        node->statusOfSteps[step] = status;
    node->retrying = false;
    tell(*node);
}

void Progress::retrying(int step, const RetryNotice &notice)
{
    Node *node = nodeOf(step);
    if (!node || m_scheduler.stage(step) != Stage::Running)
        return;
    QString cause = notice.cause;
    if (cause.endsWith('.'))
        cause.chop(1);
    node->status = Tr::tr("%1; attempt %2 in %3")
                       .arg(cause, QString::number(notice.attempt + 1), durationText(notice.delay));
    node->retrying = true;
    tell(*node);
}

void Progress::printed(int step, const QString &host, const QStringList &lines)
{
    const Node *node = nodeOf(step);
    if (!node || !m_sink)
        return;
    m_sink({.time = m_clock.now(),
            .address = node->last.address,
            .kind = node->last.kind,
            .action = node->last.action,
            .state = NodeState::Working,
            .elapsed = m_clock.elapsed() - node->startedAt.value_or(m_clock.elapsed()),
            .output = lines,
            .host = host});
}

void Progress::describe(int step, const QString &id, const QStringList &facts)
{
    if (Node *node = nodeOf(step)) {
        node->id = id;
        node->facts = facts;
    }
}

void Progress::ended(int step, const Diagnostics &problems, const QList<int> &skipped)
{
    if (Node *node = nodeOf(step)) {
        node->problems += problems;
        if (node->statusOfSteps.take(step) == node->status && !node->statusOfSteps.isEmpty())
            node->status = node->statusOfSteps.first();
        node->retrying = false;
        tell(*node);
    }
    for (const int later : skipped) {
        if (Node *node = nodeOf(later); node && node->blamed.isEmpty())
            node->blamed = m_graph.steps[step].address;
    }
    for (const int later : skipped) {
        if (Node *node = nodeOf(later))
            tell(*node);
    }
    if (m_scheduler.stage(step) == Stage::Done)
        tellThoseWaitingFor(step);
}

void Progress::tellThoseWaitingFor(int step, int depth)
{
    for (const int later : m_graph.order.later(step)) {
        if (Node *node = nodeOf(later); node && m_scheduler.isReady(later))
            m_newlyReady += later;
        else if (node && node->told)
            tell(*node);
        else if (isSeenThrough(m_graph.steps[later]) && depth < deepestBlocker && !m_scheduler.isReady(later))
            tellThoseWaitingFor(later, depth + 1);
    }
}

void Progress::tell(Node &node)
{
    const auto any = [&](Stage stage) {
        return std::ranges::any_of(node.steps, [&](int step) { return m_scheduler.stage(step) == stage; });
    };
    RunEvent event{.time = m_clock.now(),
                   .address = node.last.address,
                   .kind = node.last.kind,
                   .action = node.last.action,
                   .elapsed = node.startedAt ? m_clock.elapsed() - *node.startedAt : Duration::zero(),
                   .id = node.id};
    if (any(Stage::Running)) {
        event.state = node.retrying ? NodeState::Retrying : NodeState::Working;
        event.detail = m_redactor.clean(node.status);
    } else if (any(Stage::Failed)) {
        event.state = NodeState::Failed;
        event.problems = node.problems;
        event.detail = node.problems.value(0).message;
        if (const QString prefix = event.address + ": "; event.detail.startsWith(prefix))
            event.detail.remove(0, prefix.size());
    } else if (any(Stage::Skipped)) {
        event.state = NodeState::Skipped;
        event.blockers = {node.blamed};
        event.detail = Tr::tr("because %1 failed").arg(node.blamed);
    } else if (any(Stage::Cancelled)) {
        event.state = NodeState::Cancelled;
        event.detail = node.startedAt ? Tr::tr("the next run goes on from here") : Tr::tr("not started");
    } else if (any(Stage::Pending)) {
        describeWait(node, event);
    } else {
        event.state = NodeState::Done;
        event.facts = node.facts;
    }
    // A node between two of its own steps is about to go on, so that is no news.
    const bool betweenSteps = event.state == NodeState::Waiting && event.blockers.isEmpty() && node.startedAt;
    if (betweenSteps || (node.told && event.state == node.last.state && event.detail == node.last.detail))
        return;
    node.told = true;
    node.last = event;
    if (m_sink)
        m_sink(event);
}

void Progress::describeWait(const Node &node, RunEvent &event) const
{
    QStringList blockers;
    for (const int step : node.steps) {
        if (m_scheduler.stage(step) == Stage::Pending)
            collectBlockers(step, event.address, blockers);
    }
    event.blockers = blockers.mid(0, mostBlockers);
    if (blockers.isEmpty() && std::ranges::any_of(node.steps, [this](int step) { return isPaused(step); }))
        event.detail = Tr::tr("for Resume");
    else if (blockers.isEmpty())
        event.detail = Tr::tr("for its turn");
    else if (blockers.size() > mostBlockers)
        event.detail = Tr::tr("for %1 and others").arg(event.blockers.join(", "));
    else
        event.detail = Tr::tr("for %1").arg(blockers.join(", "));
}

bool Progress::isPaused(int step) const
{
    return std::ranges::any_of(m_graph.order.earlier(step), [this](int earlier) {
        return m_graph.steps[earlier].work == Step::Work::Gate
               && m_scheduler.stage(earlier) == Stage::Running;
    });
}

void Progress::collectBlockers(int step, const QString &waiter, QStringList &blockers, int depth) const
{
    for (const int earlier : m_graph.order.earlier(step)) {
        const Step &about = m_graph.steps[earlier];
        if (blockers.size() > mostBlockers)
            return;
        if (m_scheduler.stage(earlier) == Stage::Done)
            continue;
        if (isSeenThrough(about) && depth < deepestBlocker)
            collectBlockers(earlier, waiter, blockers, depth + 1);
        else if (about.address != waiter && !blockers.contains(about.address))
            blockers += about.address;
    }
}

void Progress::summarize(RunResult &result) const
{
    QList<Change> done;
    for (const Node &node : m_nodes) {
        if (node.last.state == NodeState::Done)
            done += Change{.action = node.last.action};
        else if (node.last.state == NodeState::Failed)
            ++result.failed;
        else
            ++result.skipped;
    }
    result.done = sw::summarize(done);
}

} // namespace sw
