#include "gui/session/Engine.h"

#include "services/engine/Workspace.h"
#include "services/recovery/StateKeeper.h"
#include "services/sandbox/Sandbox.h"

#include <QTimer>

#include <list>

namespace sw {

class Engine::Worker final : public QObject {
public:
    explicit Worker(Engine *engine) : m_engine(engine) {}

    void inspect(const StackOptions &options)
    {
        const StackOverview overview = inspectStack(options);
        const Result<CloudConfig> cloud = overview.cloud == sandboxCloudName
                                              ? Sandbox::config()
                                              : loadCloudConfig(overview.cloud, options.processEnvironment);
        send(&Engine::inspected, overview, availableClouds(options.processEnvironment),
             cloud ? cloud->projectName : QString());
    }

    void plan(const StackOptions &options, PlanMode mode)
    {
        m_job = std::make_unique<Job>(options);
        m_job->task = runPlan(mode);
    }

    /// `rehearseWithFaults` is unset for the real thing.
    void apply(std::optional<bool> rehearseWithFaults, bool saveFirst)
    {
        m_job->cancellation = {};
        m_job->brake = {};
        m_job->workspace.setControls({saveFirst, m_job->brake});
        m_job->task = runApply(rehearseWithFaults);
    }

    void recover(const StackOptions &options)
    {
        m_job = std::make_unique<Job>(options);
        m_job->task = runRecovery(options);
    }

    void setPaused(bool paused)
    {
        if (m_job && paused)
            m_job->brake.hold();
        else if (m_job)
            m_job->brake.release();
    }

    void cancel()
    {
        if (m_job)
            m_job->cancellation.request();
    }

    void discardPlan() { m_job.reset(); }

    void startSideJob(const std::function<Task<Done>(Clock *)> &start)
    {
        m_sideJobs.remove_if([](const Task<Done> &task) { return !task.isRunning(); });
        m_sideJobs.push_back(start(&m_sideClock));
    }

    void stop()
    {
        discardPlan();
        m_sideJobs.clear();
    }

private:
    /// In this order, so that the task goes before the workspace, and that before its clock.
    struct Job {
        explicit Job(const StackOptions &options) : workspace(options, &clock) {}

        SystemClock clock;
        Workspace workspace;
        Cancellation cancellation;
        Brake brake;
        Task<Done> task;
    };

    template <typename Signal, typename... Arguments>
    void send(Signal signal, Arguments... arguments)
    {
        QMetaObject::invokeMethod(
            m_engine, [engine = m_engine, signal, arguments...] { (engine->*signal)(arguments...); },
            Qt::QueuedConnection);
    }

    Task<Done> runPlan(PlanMode mode)
    {
        const Result<PlanReview> review =
            co_await m_job->workspace.plan(mode, m_job->cancellation, [this](const QString &activity) {
                send(&Engine::progressed, activity);
            });
        QList<Output> outputs;
        QSet<QString> halfMade;
        if (review) {
            // A stack that was never applied has nothing stored, which is no failure.
            if (const Result<StoredStack> stored =
                    co_await m_job->workspace.stored(false, m_job->cancellation)) {
                outputs = stored->outputs;
                for (const StoredResource &resource : stored->resources) {
                    if (resource.status == u"unfinished")
                        halfMade += resource.id;
                }
            }
        }
        send(&Engine::foundHalfMade, halfMade);
        send(&Engine::planned, review, outputs);
        co_return Done{};
    }

    Task<Done> runRecovery(StackOptions options)
    {
        StateKeeper keeper({options, &m_job->clock}, m_job->cancellation);
        send(&Engine::recovered, co_await keeper.recover({}));
        co_return Done{};
    }

    Task<Done> runApply(std::optional<bool> rehearseWithFaults)
    {
        const RunObserver observer{
            .onCall = [this](const QString &address,
                             const ApiCall &call) { batch().calls.append({address, call}); },
            .onOutlook = [this](const Outlook &outlook) { send(&Engine::foresaw, outlook); }};
        const auto collect = [this](const RunEvent &event) { batch().add(event); };
        Workspace &workspace = m_job->workspace;
        Task<RunResult> run = rehearseWithFaults ? workspace.rehearse(*rehearseWithFaults,
                                                                      m_job->cancellation, collect, &observer)
                                                 : workspace.apply(m_job->cancellation, collect, &observer);
        const RunResult result = co_await run;
        flush(true);
        send(rehearseWithFaults ? &Engine::rehearsed : &Engine::applied, result);
        co_return Done{};
    }

    NewsBatch &batch()
    {
        constexpr int batchMilliseconds = 50;
        if (!std::exchange(m_flushDue, true)) {
            QTimer::singleShot(batchMilliseconds, this, [this] {
                m_flushDue = false;
                flush(false);
            });
        }
        return m_batch;
    }

    void flush(bool last)
    {
        if (!m_batch.events.isEmpty())
            send(&Engine::reported, std::exchange(m_batch.events, {}));
        if (!m_batch.calls.isEmpty())
            send(&Engine::called, std::exchange(m_batch.calls, {}));
        if (m_batch.output.isEmpty())
            return;
        // While the window is busy, output waits here, where it is bounded, and not in the window's queue.
        if (!last && m_outputInQueue.use_count() > 1) {
            batch();
            return;
        }
        QMetaObject::invokeMethod(
            m_engine,
            [engine = m_engine, output = std::exchange(m_batch.output, {}), token = m_outputInQueue] {
                emit engine->printed(output);
            },
            Qt::QueuedConnection);
    }

    Engine *m_engine;
    NewsBatch m_batch;
    bool m_flushDue = false;
    std::shared_ptr<Done> m_outputInQueue = std::make_shared<Done>(); ///< Each queued batch holds a copy.
    std::unique_ptr<Job> m_job;
    SystemClock m_sideClock;
    std::list<Task<Done>> m_sideJobs;
};

Engine::Engine() : m_worker(new Worker(this))
{
    // The limits on nesting assume a main thread's stack; some systems give other threads far less.
    constexpr uint stackBytes = 16U << 20U;
    m_thread.setStackSize(stackBytes);
    m_thread.setObjectName("engine");
    m_worker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
    m_thread.start();
}

Engine::~Engine()
{
    QMetaObject::invokeMethod(m_worker, [this] {
        m_worker->stop();
        m_thread.quit();
    });
    m_thread.wait();
}

void Engine::inspect(const StackOptions &options)
{
    QMetaObject::invokeMethod(m_worker, [this, options] { m_worker->inspect(options); });
}

void Engine::plan(const StackOptions &options, PlanMode mode)
{
    QMetaObject::invokeMethod(m_worker, [this, options, mode] { m_worker->plan(options, mode); });
}

void Engine::apply(bool saveFirst)
{
    QMetaObject::invokeMethod(m_worker, [this, saveFirst] { m_worker->apply({}, saveFirst); });
}

void Engine::rehearse(bool withFaults)
{
    QMetaObject::invokeMethod(m_worker, [this, withFaults] { m_worker->apply(withFaults, false); });
}

void Engine::recover(const StackOptions &options)
{
    QMetaObject::invokeMethod(m_worker, [this, options] { m_worker->recover(options); });
}

void Engine::startSideJob(const std::function<Task<Done>(Clock *)> &start)
{
    QMetaObject::invokeMethod(m_worker, [this, start] { m_worker->startSideJob(start); });
}

void Engine::setPaused(bool paused)
{
    QMetaObject::invokeMethod(m_worker, [this, paused] { m_worker->setPaused(paused); });
}

void Engine::cancel()
{
    QMetaObject::invokeMethod(m_worker, [this] { m_worker->cancel(); });
}

void Engine::discardPlan()
{
    QMetaObject::invokeMethod(m_worker, [this] { m_worker->discardPlan(); });
}

} // namespace sw
