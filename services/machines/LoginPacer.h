#pragma once

#include "services/drivers/Errand.h"
#include "services/machines/Routes.h"
#include "services/ssh/SshPool.h"

#include <map>

namespace sw {

/// Keeps all who log in to one machine, taken together, below what its sshd puts up with. Since OpenSSH 9.8
/// (PerSourcePenalties), a refused login costs its source 5 s, and more than 15 s of debt shut it out.
class LoginPacer {
public:
    struct Outcome {
        SshAttempt attempt;
        Duration seenAt{0};
    };

    explicit LoginPacer(SshPool *pool) : m_pool(pool) {}

    /// May give the failure that another has met in place of trying again. `route` is that of `legs`.
    Task<Outcome> connect(const Errand *errand, QList<Leg> legs, Route route);

private:
    struct Turn {
        Gate ended;
        std::optional<Outcome> failed;
    };

    struct Account {
        std::shared_ptr<Turn> turn; ///< Of the attempt that is under way.
        Duration paidOffAt{0};
        Duration lastCost{0};
        Outcome lastRefusal;
    };

    Account &accountOf(const Leg &leg);
    std::optional<Outcome> standingRefusal(const QList<Leg> &legs, Duration now);
    void charge(const Leg &leg, const Outcome &outcome, Duration begun);

    SshPool *m_pool;
    std::map<QString, Account> m_accounts;
};

} // namespace sw
