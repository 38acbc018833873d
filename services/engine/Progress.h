#pragma once

#include "model/plan/steps/Scheduler.h"
#include "services/exchange/Reports.h"
#include "services/openstack/Api.h"
#include "services/secrets/Redactor.h"

namespace sw {

/// Tells the story of a run's steps as one of the resources that people see: a replacement, or a server
/// and its ports, is several steps and one node.
class Progress {
public:
    using Sink = std::function<void(const RunEvent &)>;

    Progress(const StepGraph &graph, const Scheduler &scheduler, const QList<Change> &changes,
             const Redactor &redactor, const Clock &clock, Sink sink);

    /// Says what everything that has not started waits for.
    void announce();
    /// Says of what has become ready since the last call, and has not started, that it waits for a slot.
    void announceQueue();
    void working(int step, const QString &status);
    /// A gate holds back what comes after it.
    void paused(int step) { tellThoseWaitingFor(step); }
    void retrying(int step, const RetryNotice &notice);
    void printed(int step, const QString &host, const QStringList &lines);
    /// What to show when the node is done. Call it before ended().
    void describe(int step, const QString &id, const QStringList &facts);
    /// After the scheduler has been told.
    void ended(int step, const Diagnostics &problems = {}, const QList<int> &skipped = {});
    /// Counts the nodes by how they ended.
    void summarize(RunResult &result) const;

private:
    struct Node {
        RunEvent last;
        QList<int> steps;
        std::optional<Duration> startedAt;
        QString status;
        QMap<int, QString> statusOfSteps; ///< Of those that run.
        bool retrying = false;
        bool told = false;
        QString blamed;
        QString id;
        QStringList facts;
        Diagnostics problems;
    };

    Node *nodeOf(int step);
    void tell(Node &node);
    void tellThoseWaitingFor(int step, int depth = 0);
    void describeWait(const Node &node, RunEvent &event) const;
    bool isPaused(int step) const;
    void collectBlockers(int step, const QString &waiter, QStringList &blockers, int depth = 0) const;

    const StepGraph &m_graph;
    const Scheduler &m_scheduler;
    const Redactor &m_redactor;
    const Clock &m_clock;
    Sink m_sink;
    QList<int> m_newlyReady;
    QList<Node> m_nodes;
    QHash<QString, qsizetype> m_index;
};

} // namespace sw
