#pragma once

#include "model/plan/Plan.h"
#include "services/engine/Progress.h"
#include "services/engine/RunControls.h"
#include "services/history/RunRecord.h"
#include "services/sandbox/ProjectCopy.h"
#include "services/secrets/Redactor.h"
#include "services/state/StateDirectory.h"

namespace sw {

/// A plan, to be played on a sandbox that holds a copy of its project. It has its own copy of all that a run
/// changes, so the plan can still be applied afterwards. No step runs, not even a local one.
struct Rehearsal {
    Plan plan;
    Answers answers;
    Redactor redactor;
    ProjectCopy project;
    StackPlace place;
    Target target;
    int parallelism = 1;
    bool withFaults = false;
    Brake brake;
};

Task<RunResult> play(Rehearsal rehearsal, Clock *clock, Cancellation cancellation, Progress::Sink events,
                     RunObserver observer);

} // namespace sw
