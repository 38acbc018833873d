#pragma once

#include "model/plan/reconcile/Reconcile.h"
#include "services/live/Visit.h"

namespace sw {

class Rebuilder;

/// What a user does to a state itself. None of it changes the cloud, and each change is all or nothing.
/// It does one thing, and outlives that task. Results hold the resources that were dealt with.
class StateKeeper {
public:
    StateKeeper(const Destination &destination, Cancellation cancellation);

    /// Adds what the cloud's marks show and the state lacks. `lineage` may be empty.
    Task<Result<StoredStack>> recover(QString lineage);
    Task<Result<StoredStack>> forget(QString address);
    Task<Result<StoredStack>> move(QString from, QString to);
    /// Secrets are encrypted with STACKWRIGHT_PASSPHRASE if that is set, and otherwise as in the state.
    Task<Result<QByteArray>> exported();
    /// Refuses a file that lacks something that the state holds.
    Task<Result<StoredStack>> import(QString path);

private:
    Status choose();
    Task<Status> enter(bool needsSecrets);
    Task<Result<Reconciled>> readProject(const Errand *errand);
    Task<Result<Plan>> takeInAll(const Errand *errand, Rebuilder *rebuilder);
    Task<Status> store(State state, QList<Output> outputs);
    StoredStack report(const State &state, const std::function<bool(const QString &)> &includes) const;
    QString passphrase() const;

    StackOptions m_options;
    Cancellation m_cancellation;
    Inspection m_inspection;
    Site m_site;
    Redactor m_redactor;
};

} // namespace sw
