#pragma once

#include "model/diagnostics/Result.h"
#include "services/engine/Reports.h"
#include "services/engine/StackOptions.h"

#include <QThread>

namespace sw {

/// The engine, on a thread of its own. Every call returns at once, and is answered by a signal on the
/// caller's thread. Start a plan or an apply only when the last one has answered.
class Engine final : public QObject {
    Q_OBJECT

public:
    Engine();
    ~Engine() override;

    void inspect(const StackOptions &options);
    void plan(const StackOptions &options, PlanMode mode);
    /// Carries out the last plan.
    void apply();
    void cancel();
    /// Lets go of the last plan, with its state and its connections.
    void discardPlan();

signals:
    void inspected(const sw::StackOverview &overview, const sw::Result<QStringList> &clouds);
    void progressed(const QString &activity);
    /// With the outputs that the last apply left, secrets withheld.
    void planned(const sw::Result<sw::PlanReview> &review, const QList<sw::Output> &outputs);
    /// In batches, and all before applied().
    void reported(const QList<sw::RunEvent> &events);
    void applied(const sw::RunResult &result);

private:
    class Worker;

    QThread m_thread;
    Worker *m_worker; ///< Deleted on its thread, as that ends.
};

} // namespace sw
