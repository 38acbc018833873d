#include "services/machines/Access.h"

#include "model/Translation.h"
#include "model/plan/Memo.h"
#include "services/state/Journal.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace sw {
namespace {

using Cause = SshFailure::Cause;

/// What sshd says to a source with penalties, and when too many are logging in at once.
bool isShutOut(const SshFailure &failure)
{
    return failure.cause == Cause::Dropped && failure.detail.contains("Not allowed at this time");
}

QString stageOf(const SshFailure &failure, const QList<Leg> &legs)
{
    const Leg &leg = legs[failure.hop];
    QString stage;
    switch (failure.cause) {
    case Cause::UnknownName:
        stage = Tr::tr("the name %1 is not known").arg(leg.hop.address);
        break;
    case Cause::NoRoute:
        stage = Tr::tr("no route to %1").arg(leg.endpoint());
        break;
    case Cause::Refused:
        stage = Tr::tr("connection refused at %1").arg(leg.endpoint());
        break;
    case Cause::Denied:
        stage = Tr::tr("key not accepted yet for %1").arg(leg.hop.user);
        break;
    case Cause::WrongHostKey:
        stage = Tr::tr("another machine still answers at %1").arg(leg.endpoint());
        break;
    default:
        stage = (isShutOut(failure) ? Tr::tr("%1 turns us away for now") : Tr::tr("%1 closed the connection"))
                    .arg(leg.endpoint());
    }
    return failure.hop + 1 == legs.size() ? stage
                                          : Tr::tr("bastion unreachable (%1: %2)").arg(leg.hop.label, stage);
}

/// What sshd logs, and may hold against us, is repeated slowly.
Duration pauseAfter(Cause cause, int repeats)
{
    const bool reachedSshd =
        cause == Cause::Denied || cause == Cause::WrongHostKey || cause == Cause::Dropped;
    return reachedSshd && repeats >= 2 ? Duration(5s) : Duration(400ms);
}

} // namespace

Access::Access(Journal *journal, Surroundings surroundings, std::shared_ptr<KeyPassphrases> passphrases,
               bool mayStore)
    : m_journal(journal), m_surroundings(std::move(surroundings)),
      // Storing a record whose secrets are locked would lose them.
      m_trust(journal, m_surroundings.files->home(), mayStore && !journal->hasLockedSecrets()),
      m_pool(std::move(passphrases))
{
}

Route Access::trusted(const QList<Leg> &legs) const
{
    Route route;
    for (const Leg &leg : legs) {
        route += leg.hop;
        route.last().hostKeys = m_trust.keysFor(leg);
    }
    return route;
}

Result<Route> Access::routeTo(const QString &address) const
{
    const auto legs = legsTo(m_journal->state(), address, m_surroundings);
    return legs ? Result<Route>(trusted(*legs), legs.diagnostics()) : Result<Route>(legs.diagnostics());
}

Diagnostics Access::takeWarnings()
{
    return tidied(std::exchange(m_warnings, {}) + m_trust.takeWarnings());
}

Task<Result<std::shared_ptr<SshConnection>>> Access::logIn(const Errand *errand, QString address,
                                                           Patience patience)
{
    const auto legs = legsTo(m_journal->state(), address, m_surroundings);
    if (!legs)
        co_return legs.diagnostics();
    m_warnings += legs.diagnostics();
    for (const Leg &leg : *legs) {
        if (leg.hop.address.isEmpty())
            co_return Diagnostic::error("no-reachable-address",
                                        Tr::tr("%1 has no address to log in to.").arg(leg.hop.label),
                                        Tr::tr("Give it a network with a subnet, then apply."));
    }
    std::pair<Cause, qsizetype> stage{Cause::Cancelled, 0};
    Duration stageSince{0};
    const Duration since = errand->clock->elapsed();
    for (int repeats = 0;; ++repeats) {
        const LoginPacer::Outcome outcome = co_await m_pacer.connect(errand, *legs, trusted(*legs));
        const SshAttempt &attempt = outcome.attempt;
        if (attempt.connection) {
            for (const Leg &leg : *legs) {
                if (const Status noted = m_trust.confirm(leg); !noted)
                    co_return noted.diagnostics();
            }
            co_return attempt.connection;
        }
        const SshFailure &failure = attempt.failure;
        if (errand->caller.cancellation.isRequested())
            co_return cancelled();
        const Leg &leg = legs->at(failure.hop);
        if (failure.cause == Cause::UnknownHostKey) {
            if (const Status learnt = co_await m_trust.learn(errand, leg, failure.shown); !learnt)
                co_return learnt.diagnostics();
            continue;
        }
        const Duration now = errand->clock->elapsed();
        // Being shut out between two refusals of the key is no progress, and earns no new patience.
        const bool goesOn = isShutOut(failure) && stage == std::pair(Cause::Denied, failure.hop);
        if (!goesOn && std::exchange(stage, {failure.cause, failure.hop}) != stage) {
            stageSince = outcome.seenAt;
            repeats = 0;
        }
        if (outcome.seenAt - stageSince >= patienceFor(failure, leg, patience, *errand)
            || errand->isOverdue())
            co_return explain(failure, *legs, now - since);
        errand->report(Tr::tr("waiting for SSH: %1").arg(stageOf(failure, *legs)));
        if (const Status paused = co_await errand->pause(pauseAfter(failure.cause, repeats)); !paused)
            co_return paused.diagnostics();
    }
}

/// What cannot heal gets none.
Duration Access::patienceFor(const SshFailure &failure, const Leg &leg, Patience patience,
                             const Errand &errand) const
{
    if (patience == Patience::None)
        return 0s;
    const bool isNew =
        !leg.serverId.isEmpty() && !m_journal->state().records.value(leg.owner).memo.contains(memo::loggedIn);
    const bool isBooting = isNew || patience == Patience::Reboot;
    const bool isChosen = errand.timeout != Timeouts().create && errand.timeout != Timeouts().remove;
    switch (failure.cause) {
    case Cause::NoRoute:
    case Cause::Refused:
    case Cause::Dropped:
    case Cause::Lost:
        return isChosen ? errand.timeout : isBooting ? Duration(10min) : Duration(2min);
    case Cause::UnknownName:
        return 5s;
    case Cause::Denied:
        return !isBooting                                              ? Duration(0s)
               : patience == Patience::Usual && m_trust.hasBooted(leg) ? Duration(5s)
                                                                       : Duration(3min);
    case Cause::WrongHostKey:
        // A floating address takes a moment to leave its last server.
        return isNew ? 10s : 0s;
    default:
        return 0s;
    }
}

Diagnostic Access::explain(const SshFailure &failure, const QList<Leg> &legs, Duration waited) const
{
    const Leg &leg = legs[failure.hop];
    const QString &label = leg.hop.label;
    switch (failure.cause) {
    case Cause::WrongHostKey:
        return m_trust.mismatch(leg, failure.shown);
    case Cause::UnusableKey:
        return Diagnostic::error(
            "ssh-key-unusable", Tr::tr("The key for %1 cannot be used: %2.").arg(label, failure.detail),
            Tr::tr(
                "Check \"key\" under \"ssh\". A key with a passphrase needs a terminal to ask at, or the agent."));
    case Cause::Denied:
        return Diagnostic::error(
            "ssh-denied",
            Tr::tr("%1 at %2 does not let %3 in: %4.")
                .arg(label, leg.endpoint(), leg.hop.user, failure.detail),
            m_journal->hasLockedSecrets()
                ? Tr::tr(
                      "The state's secrets are locked, and a generated key with them. Unlock the keychain, or set STACKWRIGHT_PASSPHRASE.")
                : Tr::tr(
                      "Check \"user\" and \"key\" under \"ssh\", and that the machine has the key's public half."));
    case Cause::NoForwarding:
        return Diagnostic::error(
            "ssh-no-forwarding",
            Tr::tr("The bastion of %1 does not forward connections to it: %2.").arg(label, failure.detail),
            Tr::tr("Set AllowTcpForwarding and PermitOpen in the bastion's sshd_config."));
    case Cause::Incompatible:
        return Diagnostic::error("ssh-incompatible",
                                 Tr::tr("%1 at %2 does not speak an SSH that we do: %3.")
                                     .arg(label, leg.endpoint(), failure.detail),
                                 Tr::tr("Check \"port\" under \"ssh\", and the server's algorithms."));
    default:
        return Diagnostic::error(
            "ssh-unreachable",
            Tr::tr("%1 could not be reached in %2: %3.")
                .arg(legs.last().hop.label, durationText(waited), stageOf(failure, legs)),
            isShutOut(failure)
                ? Tr::tr(
                      "Its sshd does so after failed logins from one address, for up to ten minutes, and when too many log in at once. See PerSourcePenalties and MaxStartups in its sshd_config.")
            : failure.cause == Cause::Refused
                ? Tr::tr("Check that sshd runs on that port. To wait longer, set \"timeouts\".")
                : Tr::tr(
                      "Check its address, that it runs, and that its security groups let this port in. To wait longer, set \"timeouts\"."));
    }
}

} // namespace sw
