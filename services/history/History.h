#pragma once

#include "services/exchange/StackOptions.h"
#include "services/history/Estimates.h"
#include "services/history/RunRecord.h"
#include "services/state/StateDirectory.h"

namespace sw {

class Redactor;

/// The runs that a state remembers. Nothing here touches a stack's serial.
class History {
public:
    /// For each stack in each project; the oldest go first. Long runs are bounded by size as well.
    static constexpr int mostRuns = 50;
    static constexpr qint64 mostCharacters = 16 << 20;

    explicit History(StateDirectory *directory) : m_directory(directory), m_database(directory->database()) {}

    /// On any cloud, newest first.
    Result<QList<RunSummary>> list(const QString &stack);
    Result<RunRecord> load(qint64 id);
    /// Whether the last run of this stack in this project was.
    bool wasInterrupted(const StackPlace &place);
    /// From the runs of all stacks in this place's cloud and region.
    Result<Estimates> estimates(const StackPlace &place);

    /// Gives the run its ID. It counts as running until it is saved with an outcome, and as interrupted if
    /// the returned lock goes before that.
    Result<std::shared_ptr<QLockFile>> begin(RunRecord &run, const StackPlace &place,
                                             const Redactor &redactor);
    /// Writes the summary and the traces of these addresses; with `times`, for the last time.
    Status save(const RunRecord &run, const QSet<QString> &addresses, const Redactor &redactor,
                const StepTimes *times = nullptr);
    /// Takes out of this stack's runs what was not sensitive when they were recorded.
    Status scrub(const QString &stack, const Redactor &redactor);

private:
    Status settleInterrupted();
    Status prune(qint64 newest);

    StateDirectory *m_directory;
    Database &m_database;
};

/// These read the state that the options name, without logging in and without making one.
Result<QList<RunSummary>> pastRuns(const StackOptions &options, const QString &stack);
Result<RunRecord> pastRun(const StackOptions &options, qint64 id);

} // namespace sw
