#pragma once

#include "services/history/Forecast.h"
#include "services/history/History.h"

#include <QObject>

namespace sw {

class Journal;

/// Keeps the record of one run, and writes what is new in it to the history once a second. Failing at that
/// is a warning: it never stops the run.
class RunRecorder {
public:
    RunRecorder(Journal *journal, Redactor *redactor, Clock *clock, Target target, RunObserver observer);
    Q_DISABLE_COPY_MOVE(RunRecorder)

    /// A plan with no changes is not recorded. The forecast must last until finish().
    void begin(const Plan &plan, Forecast *forecast);
    void record(const RunEvent &event);
    void record(const QString &address, ApiCall call);
    /// Returns any warning.
    Diagnostics finish(const RunResult &result);

private:
    void guardSecrets(const Plan &plan);
    void scheduleSave(Duration delay);
    void save(const StepTimes *times = nullptr);
    Outlook publishOutlook() const;
    void check(const Diagnostics &problems);

    StackPlace m_place;
    History m_history;
    Redactor *m_redactor;
    Clock *m_clock;
    RunObserver m_observer;
    Forecast *m_forecast = nullptr;
    RunRecord m_run;
    Duration m_startedAt{0};
    QSet<QString> m_unsaved;
    bool m_saveScheduled = false;
    std::shared_ptr<QLockFile> m_lock; ///< Null unless the run is in the history.
    Diagnostics m_warnings;
    QObject m_timerContext;
};

} // namespace sw
