#pragma once

#include "services/engine/Site.h"
#include "services/machines/Access.h"

namespace sw {

/// The servers and hosts that a stack has built, for people who want in. It works beside a run, and asks the
/// cloud only about a host key that is not pinned yet. It serves one logIn() or learnHostKeys().
class StackMachines {
public:
    using StatusSink = std::function<void(const QString &status)>;

    StackMachines(StackOptions options, Clock *clock, std::shared_ptr<Sandbox> sandbox = {});
    ~StackMachines();
    Q_DISABLE_COPY_MOVE(StackMachines)

    /// Reads the state. The rest may be called once this has succeeded.
    Task<Status> open(Cancellation cancellation);

    Target target() const { return m_site.target(); }
    const Diagnostics &lockedBecause() const { return m_site.lockedBecause(); }
    /// With the members of a group in the order of their numbers.
    QStringList addresses() const;
    MachineFacts facts(const QString &address) const;
    /// With the host keys that are known so far.
    Result<QList<Leg>> legsTo(const QString &address) const;
    /// Those with a machine on the way whose host key is not known.
    QStringList unpinned() const;
    Task<Result<QStringList>> lockedKeys(QStringList addresses) const;

    /// One try, with warnings about keys that were trusted on first use.
    Task<Result<std::shared_ptr<SshConnection>>> logIn(QString address, Cancellation cancellation,
                                                       StatusSink status);
    /// Meets all that are unpinned(). Warns of each that stays so.
    Task<Status> learnHostKeys(Cancellation cancellation, StatusSink status);

private:
    /// Takes the lock if it is free, so that new pins are stored.
    Task<Status> prepareToLearn(Cancellation cancellation);
    Task<Diagnostics> meet(const Errand *errand, QString address);
    bool isPinned(const QString &address) const;
    Errand errandFor(const Cancellation &cancellation, const StatusSink &status) const;
    void makeAccess(bool mayStore);

    StackOptions m_options;
    Inspection m_inspection;
    Site m_site;
    const State *m_state = nullptr; ///< Null while nothing has been built.
    std::unique_ptr<Access> m_access;
};

} // namespace sw
