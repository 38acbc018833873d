#pragma once

#include "model/plan/steps/Steps.h"
#include "services/drivers/Errand.h"
#include "services/secrets/Redactor.h"
#include "services/state/Journal.h"

namespace sw {

class MachineWorker;

/// Carries out single steps of a plan, keeping the journal and the plan's values in step with the cloud.
class StepWorker {
public:
    StepWorker(Plan *plan, Answers *answers, Journal *journal, Redactor *redactor, MachineWorker *machines)
        : m_plan(plan), m_answers(answers), m_journal(journal), m_redactor(redactor), m_machines(machines)
    {
    }

    /// What a success has to say comes with it.
    Task<Status> perform(const Errand *errand, Step step);

private:
    Task<Status> resolve(const Errand *errand, PlannedObject *object);
    Task<Status> carryOut(const Errand *errand, Step step);
    Status keep(const PlannedObject &object);
    Task<Status> create(const Errand *errand, PlannedObject *object);
    Task<Status> update(const Errand *errand, PlannedObject *object);
    /// Publishes what a create or an update has come to.
    Task<Status> conclude(const Errand *errand, PlannedObject *object, Result<RemoteObject> live,
                          bool rebuilt = false);
    Task<Status> learnLateAddresses(const Errand *errand, PlannedObject *server);
    Task<Status> remove(const Errand *errand, Removal removal);
    Task<Result<RemoteObject>> createInTurn(const Errand *errand, Record wanted);
    Status publish(const PlannedObject &object, const RemoteObject &live, bool rebuilt = false);
    Status giveKey(Record &wanted, const Instance &instance);

    Plan *m_plan;
    Answers *m_answers;
    Journal *m_journal;
    Redactor *m_redactor;
    MachineWorker *m_machines;
    QHash<QString, Gate> m_lastInLine; ///< By claim.
};

} // namespace sw
