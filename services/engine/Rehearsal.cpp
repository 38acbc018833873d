#include "services/engine/Rehearsal.h"

#include "model/Translation.h"
#include "services/engine/Run.h"
#include "services/sandbox/Sandbox.h"
#include "services/state/Journal.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QUuid>

namespace sw {
namespace {

/// About one request in five fails, in the ways that a balancer makes them fail.
QJsonArray rehearsalFaults()
{
    QJsonArray rules;
    for (const char *fault : {"refuse", "drop_request", "drop_reply", "cut_reply"})
        rules += QJsonObject{
            {"fault", fault}, {"chance", 0.05}, {"seed", QRandomGenerator::global()->bounded(1 << 30)}};
    return rules;
}

/// Its key is thrown away with it.
Task<Result<std::unique_ptr<StateDirectory>>> scratchState(const QTemporaryDir *folder)
{
    if (!folder->isValid()) {
        co_return Diagnostic::error(
            "state-unwritable", Tr::tr("A rehearsal needs a temporary folder: %1").arg(folder->errorString()),
            Tr::tr("Check its permissions and free space."));
    }
    auto directory = StateDirectory::open(folder->path());
    if (!directory)
        co_return directory.diagnostics();
    if (const Status unlocked = co_await (*directory)->unlock(QUuid::createUuid().toString()); !unlocked)
        co_return unlocked.diagnostics();
    co_return std::move(directory);
}

} // namespace

Task<RunResult> play(Rehearsal rehearsal, Clock *clock, Cancellation cancellation, Progress::Sink events,
                     RunObserver observer)
{
    const QTemporaryDir folder;
    const auto directory = co_await scratchState(&folder);
    Result<Journal> journal = directory ? Journal::load(directory->get(), rehearsal.place)
                                        : Result<Journal>(directory.diagnostics());
    if (!journal)
        co_return RunResult{.diagnostics = journal.diagnostics()};

    const std::shared_ptr<Sandbox> sandbox = Sandbox::furnishedFrom(rehearsal.project, clock);
    CloudClient client(Sandbox::config(), clock, {.network = sandbox->network(), .singleRegion = true});
    const Result<CloudIdentity> identity = co_await client.login({});
    const Status ready = identity
                             ? sandbox->setFaults(rehearsal.withFaults ? rehearsalFaults() : QJsonArray())
                             : Status(identity.diagnostics());
    if (!ready)
        co_return RunResult{.diagnostics = ready.diagnostics()};

    Plan &plan = rehearsal.plan;
    plan.rehearsed = true;
    if (plan.evaluation)
        plan.evaluation = std::make_shared<Evaluation>(*plan.evaluation);
    rehearsal.target.simulated = true;
    RunRecorder recorder(&*journal, &rehearsal.redactor, clock, rehearsal.target, std::move(observer));
    const Errand errand{.cloud = &client,
                        .clock = clock,
                        .stack = rehearsal.place.name,
                        .project = identity->projectId,
                        .caller = {cancellation},
                        .startedAt = clock->elapsed()};
    Run run(&plan, &rehearsal.answers, &*journal, &rehearsal.redactor, errand, rehearsal.parallelism,
            std::move(events), &recorder, nullptr);
    RunResult result = co_await run.execute({.brake = rehearsal.brake});
    result.outputs.clear();
    co_return result;
}

} // namespace sw
