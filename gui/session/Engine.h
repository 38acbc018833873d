#pragma once

#include "gui/session/NewsBatch.h"
#include "model/diagnostics/Result.h"
#include "services/exchange/StackOptions.h"
#include "services/history/RunRecord.h"

#include <QPointer>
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
    void apply(bool saveFirst);
    /// Plays the last plan on the sandbox, with the signals of an apply but for the last.
    void rehearse(bool withFaults);
    /// Rebuilds the state from the cloud's marks.
    void recover(const StackOptions &options);
    /// Holds the run's rollouts after their present batches, or lets them go on.
    void setPaused(bool paused);
    void cancel();
    /// Lets go of the last plan, with its state and its connections.
    void discardPlan();

    /// Runs other work on the engine's thread, beside any plan or run. `start` is called there, so it
    /// captures by value, and is no coroutine itself but returns one. `done` is called here, unless
    /// `receiver` has gone.
    template <typename T>
    void run(std::function<Task<T>(Clock *)> start, QObject *receiver, std::function<void(const T &)> done)
    {
        const auto deliver = [this, receiver = QPointer(receiver), done](const T &result) {
            QMetaObject::invokeMethod(
                this,
                [receiver, done, result] {
                    if (receiver)
                        done(result);
                },
                Qt::QueuedConnection);
        };
        startSideJob([start, deliver](Clock *clock) { return relay<T>(start(clock), deliver); });
    }

signals:
    /// `project` is the one that the cloud's settings name, if they do.
    void inspected(const sw::StackOverview &overview, const sw::Result<QStringList> &clouds,
                   const QString &project);
    void progressed(const QString &activity);
    /// Before planned(): the IDs of the objects that the state holds as unfinished.
    void foundHalfMade(const QSet<QString> &ids);
    /// With the outputs that the last apply left, secrets withheld.
    void planned(const sw::Result<sw::PlanReview> &review, const QList<sw::Output> &outputs);
    /// In batches, and all before applied().
    void reported(const QList<sw::RunEvent> &events);
    void called(const QList<std::pair<QString, sw::ApiCall>> &calls);
    /// After the events of the same batch.
    void printed(const QHash<QString, sw::Printed> &output);
    void foresaw(const sw::Outlook &outlook);
    void applied(const sw::RunResult &result);
    void rehearsed(const sw::RunResult &result);
    void recovered(const sw::Result<sw::StoredStack> &stack);

private:
    class Worker;

    template <typename T>
    static Task<Done> relay(Task<T> task, std::function<void(const T &)> deliver)
    {
        deliver(co_await task);
        co_return Done{};
    }
    void startSideJob(const std::function<Task<Done>(Clock *)> &start);

    QThread m_thread;
    Worker *m_worker; ///< Deleted on its thread, as that ends.
};

} // namespace sw
