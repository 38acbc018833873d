#pragma once

#include "services/drivers/BulkSender.h"
#include "services/drivers/Watcher.h"
#include "services/engine/MachineWorker.h"
#include "services/engine/Progress.h"
#include "services/engine/RunControls.h"
#include "services/engine/StepWorker.h"
#include "services/history/RunRecorder.h"

namespace sw {

class Wakeup;

/// One apply of one plan.
class Run {
public:
    /// Each step's errand is made from `errand`. Without `access`, work on machines is simulated.
    Run(Plan *plan, Answers *answers, Journal *journal, Redactor *redactor, Errand errand, int parallelism,
        Progress::Sink events, RunRecorder *recorder, std::unique_ptr<Access> access);
    Q_DISABLE_COPY_MOVE(Run)

    Task<RunResult> execute(RunControls controls = {});

private:
    Task<Done> runSteps();
    Task<Done> runStep(int index);
    Task<Status> passGate(int index);
    Task<Status> saveWhatIsLost(Errand *errand, Step step);
    Errand errandFor(int index);
    void conclude(int index, const Status &outcome);
    void reschedule();
    QList<Output> evaluateOutputs(Diagnostics &diagnostics);

    Plan *m_plan;
    Answers *m_answers;
    Journal *m_journal;
    Redactor *m_redactor;
    RunRecorder *m_recorder;
    Errand m_errand;
    StepGraph m_graph;
    Scheduler m_scheduler;
    Forecast m_forecast;
    Progress m_progress;
    Watcher m_watcher;
    BulkSender m_bulk;
    MachineWorker m_machines;
    StepWorker m_worker;
    RunControls m_controls;
    Diagnostics m_diagnostics;
    Wakeup *m_idle = nullptr;
    std::vector<Task<Done>> m_tasks;
};

} // namespace sw
