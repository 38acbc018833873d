#pragma once

#include "services/machines/HostTrust.h"
#include "services/machines/LoginPacer.h"

namespace sw {

/// Logs in to the servers and hosts of one stack's state.
class Access {
public:
    enum class Patience {
        None,   ///< One try, for someone who is waiting at a terminal.
        Usual,  ///< Minutes for a new server; less for a machine that should be up already.
        Reboot, ///< As for a new server.
    };

    /// Without `mayStore` the state is left alone, and new pins last only as long as this object.
    Access(Journal *journal, Surroundings surroundings, std::shared_ptr<KeyPassphrases> passphrases,
           bool mayStore);

    const Surroundings &surroundings() const { return m_surroundings; }
    /// With the host keys that are known so far.
    Result<Route> routeTo(const QString &address) const;
    /// Reports through the errand each stage that it waits at. Failures name the machine.
    Task<Result<std::shared_ptr<SshConnection>>> logIn(const Errand *errand, QString address,
                                                       Patience patience);
    /// Keys that were trusted on first use, and what could not be followed in ~/.ssh/config.
    Diagnostics takeWarnings();

private:
    Route trusted(const QList<Leg> &legs) const;
    Duration patienceFor(const SshFailure &failure, const Leg &leg, Patience patience,
                         const Errand &errand) const;
    Diagnostic explain(const SshFailure &failure, const QList<Leg> &legs, Duration waited) const;

    Journal *m_journal;
    Surroundings m_surroundings;
    HostTrust m_trust;
    SshPool m_pool;
    LoginPacer m_pacer{&m_pool};
    Diagnostics m_warnings;
};

} // namespace sw
