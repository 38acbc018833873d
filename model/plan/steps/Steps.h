#pragma once

#include "model/graph/Precedence.h"
#include "model/plan/Plan.h"

namespace sw {

struct Step {
    enum class Work {
        Barrier, ///< Nothing; it only joins edges.
        Gate,    ///< Nothing, but a rollout can be paused here.
        Keep,    ///< No change in the cloud; the object's value and record are brought up to date.
        Create,
        Update,
        Delete,
    };

    Work work = Work::Barrier;
    QString address;        ///< As people see it: a part's steps have its owner's.
    qsizetype subject = -1; ///< Its index among the plan's removals for a Delete, else among its objects.
    int cost = 0;           ///< Roughly how long it takes, to start the longest path first.

    bool changesCloud() const { return work >= Work::Create; }
};

/// The steps of a plan and their order, with the same numbers. A replacement is a Delete and a Create.
struct StepGraph {
    QList<Step> steps;
    Precedence order;
};

/// In the order that the objects need.
StepGraph dependencySteps(const Plan &plan);
/// The same, with rollouts in their batches.
StepGraph stepsOf(const Plan &plan);

/// The kind's claims for these fields, unique across kinds.
QStringList claimsOf(const QString &kind, const Value::Map &fields);

} // namespace sw
