#include "services/machines/LoginPacer.h"

#include "services/async/Wakeup.h"

#include <QScopeGuard>

using namespace std::chrono_literals;

namespace sw {
namespace {

constexpr Duration costOfRefusal = 5s;
/// Short of sshd's limit, which also counts a second for each look at its host key.
constexpr Duration mostDebt = 12s;

} // namespace

LoginPacer::Account &LoginPacer::accountOf(const Leg &leg)
{
    // A server that is replaced keeps its address, and starts afresh.
    return m_accounts[leg.owner + ' ' + leg.serverId + ' ' + leg.endpoint()];
}

Task<LoginPacer::Outcome> LoginPacer::connect(const Errand *errand, QList<Leg> legs, Route route)
{
    Account &account = accountOf(legs.last());
    if (const std::shared_ptr<Turn> ahead = account.turn) {
        Wakeup wakeup;
        ahead->ended.notify(&wakeup);
        errand->caller.cancellation.notify(&wakeup);
        co_await wakeup;
        if (ahead->failed)
            co_return *ahead->failed;
    }
    const Duration begun = errand->clock->elapsed();
    if (const std::optional<Outcome> refusal = standingRefusal(legs, begun))
        co_return *refusal;

    const auto turn = std::make_shared<Turn>();
    account.turn = turn;
    const auto leave = qScopeGuard([&account, &turn] {
        if (account.turn == turn)
            account.turn.reset();
        turn->ended.open();
    });
    const SshAttempt attempt = co_await m_pool->connect(route, errand->caller.cancellation);
    const Outcome outcome{attempt, errand->clock->elapsed()};
    if (!attempt.connection && attempt.failure.cause != SshFailure::Cause::Cancelled) {
        turn->failed = outcome;
        charge(legs.at(attempt.failure.hop), outcome, begun);
    }
    co_return outcome;
}

/// The last refusal of a hop that another one would bring too near the limit.
std::optional<LoginPacer::Outcome> LoginPacer::standingRefusal(const QList<Leg> &legs, Duration now)
{
    for (qsizetype hop = 0; hop < legs.size(); ++hop) {
        const Account &account = accountOf(legs[hop]);
        if (const Duration debt = account.paidOffAt - now; debt > 0s && debt + account.lastCost > mostDebt) {
            Outcome refusal = account.lastRefusal;
            refusal.attempt.failure.hop = hop;
            return refusal;
        }
    }
    return std::nullopt;
}

void LoginPacer::charge(const Leg &leg, const Outcome &outcome, Duration begun)
{
    Account &account = accountOf(leg);
    const int refusals = outcome.attempt.failure.refusedLogins;
    // All who wait behind a bastion hear of its one refusal.
    if (refusals == 0 || begun < account.lastRefusal.seenAt)
        return;
    account.lastCost = refusals * costOfRefusal;
    account.paidOffAt = std::max(account.paidOffAt, outcome.seenAt) + account.lastCost;
    account.lastRefusal = outcome;
}

} // namespace sw
