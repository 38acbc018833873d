#pragma once

#include "model/review/ResourceGraph.h"
#include "services/async/Clock.h"

#include <optional>

/// What the engine tells the command line and the studio: plain data, safe to pass between threads.
namespace sw {

struct VariableSummary {
    QString name;
    QString type; ///< As declared: "string", "list(number)".
    QString description;
    QString defaultText; ///< What applies unless the user gives a value, as they would type it; no secret.
    QStringList choices;
    bool sensitive = false;
    bool required = false; ///< It has no value unless the user gives one.
    bool missing = false;  ///< It is required and has not been given.
};

/// What a file says, without asking any cloud.
struct StackOverview {
    QString name;  ///< Empty while it depends on a missing variable.
    QString cloud; ///< The one that the options, the environment or the file names; may be empty.
    QStringList environments;
    bool production = false;
    bool needsCloud = true; ///< False when it has resources, and all are hosts or work on them.
    QList<VariableSummary> variables;
    ResourceGraph graph;
    Diagnostics diagnostics;
    QStringList moduleFiles; ///< At any depth, and also those that could not be read.
};

/// Where a stack is, or will be.
struct Target {
    QString stack;
    QString cloud;
    QString project;
    QString region;
    QString environment;
    bool production = false;
    bool simulated = false;
    bool withoutCloud = false; ///< The stack has only machines that exist already.
};

/// One of the project's quotas that a plan draws on.
struct QuotaUse {
    QString name;  ///< As the service calls it: "instances".
    QString title; ///< For people: "Servers".
    qint64 limit = 0;
    qint64 used = 0;
    qint64 needed = 0; ///< At the plan's peak, beyond what is used now.

    qint64 headroom() const { return limit - used - needed; }
    bool fits() const { return headroom() >= 0; }
};

struct PlanReview {
    PlanMode mode = PlanMode::Apply;
    Target target;
    QList<Change> changes; ///< None has Action::None.
    ResourceGraph graph;   ///< What is to be deleted is in it too.
    QStringList forgotten; ///< What is left in the cloud and dropped from the state.
    /// Key files that the run needs. Open each with unlockKey() before applying.
    QStringList lockedKeys;
    /// Those with a limit that it needs more of. Unless all fit, it cannot be applied.
    QList<QuotaUse> quotas;

    bool isEmpty() const { return changes.isEmpty() && forgotten.isEmpty(); }
};

enum class NodeState { Waiting, Working, Retrying, Done, Failed, Skipped, Cancelled };

/// The name that JSON uses: "waiting".
QString nodeStateName(NodeState state);

/// News of one changed resource. Each gets a Waiting or Working event when a run starts, and ends as Done,
/// Failed, Skipped or Cancelled. An event is sent only when it says something new.
struct RunEvent {
    QDateTime time;
    QString address;
    QString kind;
    Action action = Action::None;
    NodeState state = NodeState::Waiting;
    /// For people: "for net_v4", "BUILD (spawning)", "Compute closed the connection; trying again in 2 s",
    /// "because node[0] failed".
    QString detail;
    QStringList blockers; ///< Some of what it waits for, or what it was skipped because of.
    Duration elapsed{0};  ///< Since its work began.
    QString id;           ///< The cloud's, once known.
    QStringList facts;    ///< When done: in place of its node's facts.
    Diagnostics problems; ///< When failed.
    /// Lines that a command printed, without secrets or terminal codes. An event that has any has no other
    /// news.
    QStringList output;
    QString host; ///< The machine that `output` is from.
};

struct Output {
    QString name;
    QString description;
    Value value; ///< May be or hold a sensitive value.
};

struct RunResult {
    enum class Outcome { Succeeded, Failed, Cancelled };

    Outcome outcome = Outcome::Failed;
    ChangeSummary done;
    int failed = 0;
    int skipped = 0; ///< Cancelled ones too.
    Duration elapsed{0};
    QList<Output> outputs;
    Diagnostics diagnostics; ///< Each root cause once, and any warnings.
};

struct StoredResource {
    QString address;
    QString kind;
    QString id;
    QString status; ///< "ready", or "unfinished" when a run ended before it was.
    Value::Map attributes;
    QStringList dependencies;
    QMap<QString, QString> partIds; ///< By address: those of a server's ports and boot volume.
};

struct StoredStack {
    Target target;
    QList<StoredResource> resources;
    QList<Output> outputs;
};

} // namespace sw
