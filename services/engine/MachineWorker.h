#pragma once

#include "model/plan/Plan.h"
#include "services/machines/Crew.h"

namespace sw {

struct Installation;

/// Carries out the steps of a plan that are about objects which no cloud holds.
class MachineWorker {
public:
    /// Without `access` the run is simulated, and nothing is run anywhere.
    MachineWorker(const Plan *plan, Journal *journal, Redactor *redactor, std::unique_ptr<Access> access);

    bool isSimulated() const { return !m_access; }
    /// Creates or updates. The record is stored before the work starts, and is not yet `ready` afterwards.
    Task<Result<RemoteObject>> apply(const Errand *errand, const PlannedObject *object);
    Task<Status> remove(const Errand *errand, Record record);
    Diagnostics takeWarnings();

private:
    Value::Map installationsOf(const Instance &instance) const;
    bool startsOver(const PlannedObject &object, const Record &before) const;
    Record begin(const PlannedObject &object) const;
    Task<Result<Value::Map>> work(const Errand *errand, Record record, Value::Map applied, bool removing);
    Task<Result<Value::Map>> runSteps(const Errand *errand, Crew *crew, Record record, bool removing);
    Value::Map simulate(const Errand &errand, const Record &record, bool removing) const;
    Installation installationFor(const Errand &errand, Crew &crew, const Record &record, bool removing);
    SshMachine *machineFor(Crew &crew, const QString &id, bool removing) const;
    Status remember(const QString &address, const Value::Map &entries);
    void warn(const Record &record, Diagnostic warning);

    Journal *m_journal;
    Redactor *m_redactor;
    std::unique_ptr<Access> m_access;
    std::shared_ptr<Evaluation> m_evaluation;
    QSet<QString> m_leaving;
    Diagnostics m_warnings;
};

} // namespace sw
