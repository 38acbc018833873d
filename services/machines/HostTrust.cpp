#include "services/machines/HostTrust.h"

#include "model/Translation.h"
#include "model/plan/Memo.h"
#include "services/async/Wakeup.h"
#include "services/drivers/RestDriver.h"
#include "services/ssh/UserConfig.h"
#include "services/state/Journal.h"

#include <QScopeGuard>

#include <algorithm>

using namespace std::chrono_literals;

namespace sw {
namespace {

/// For a console with no sign of cloud-init, once sshd answers.
constexpr Duration silentConsolePatience = 30s;

QString nameOfPin(const Leg &leg)
{
    return leg.owner + ' ' + leg.pinKey;
}

} // namespace

QList<PublicKey> HostTrust::stored(const Leg &leg, const QString &key) const
{
    const Value lines = m_journal->state().records.value(leg.owner).memo.value(key);
    QList<PublicKey> keys;
    for (const Value &line : lines.asList())
        keys += PublicKey::parse(line.asString()).value_or(PublicKey());
    return keys;
}

QList<PublicKey> HostTrust::listed(const Leg &leg) const
{
    // OpenSSH lists an alias without its port.
    KnownKeys known =
        knownHostKeys(leg.knownName, leg.knownName == leg.hop.address ? leg.hop.port : 22, m_home);
    const bool hasAny = !known.trusted.isEmpty();
    known.trusted.removeIf([&](const PublicKey &key) { return known.revoked.contains(key); });
    return hasAny && known.trusted.isEmpty() ? QList{PublicKey()} : known.trusted;
}

QList<PublicKey> HostTrust::keysFor(const Leg &leg) const
{
    if (!leg.hop.hostKeys.isEmpty())
        return leg.hop.hostKeys;
    // A server's address may have been another machine's, so for it known_hosts comes after the console.
    if (const QList<PublicKey> known = leg.serverId.isEmpty() ? listed(leg) : QList<PublicKey>();
        !known.isEmpty())
        return known;
    return m_unstored.value(nameOfPin(leg), stored(leg, leg.pinKey));
}

Status HostTrust::pin(const Leg &leg, const QList<PublicKey> &keys)
{
    if (!m_mayStore) {
        m_unstored[nameOfPin(leg)] = keys;
        return Done{};
    }
    Value::List lines;
    for (const PublicKey &key : keys)
        lines += key.toString();
    return m_journal->remember(leg.owner, {{leg.pinKey, lines}});
}

Status HostTrust::confirm(const Leg &leg)
{
    const Status pinned = pin(leg, keysFor(leg));
    return pinned && m_mayStore ? m_journal->remember(leg.owner, {{memo::loggedIn, true}}) : pinned;
}

Task<Status> HostTrust::learn(const Errand *errand, Leg leg, PublicKey shown)
{
    // All the hosts behind a new bastion meet it at once.
    const QString name = nameOfPin(leg);
    if (m_investigations.contains(name)) {
        errand->report(Tr::tr("waiting for the host key of %1 to be checked").arg(leg.hop.label));
        Wakeup wakeup;
        m_investigations[name].notify(&wakeup);
        errand->caller.cancellation.notify(&wakeup);
        co_await wakeup;
        co_return Done{};
    }
    if (!keysFor(leg).isEmpty())
        co_return Done{};
    m_investigations[name] = Gate();
    const auto release = qScopeGuard([this, name] { m_investigations.take(name).open(); });
    co_return co_await investigate(errand, leg, shown);
}

Task<Status> HostTrust::investigate(const Errand *errand, Leg leg, PublicKey shown)
{
    if (!leg.serverId.isEmpty() && errand->cloud) {
        const Result<ConsoleKeys> console = co_await awaitConsole(errand, leg, shown);
        if (!console)
            co_return console.diagnostics();
        if (!console->keys.isEmpty() || !console->fingerprints.isEmpty())
            m_booted += leg.serverId;
        // A kernel message can cut one key's line in two, and its fingerprint still vouches for it.
        if (console->fingerprints.contains(shown.fingerprint()) && !console->keys.contains(shown))
            co_return pin(leg, {shown});
        if (!console->keys.isEmpty())
            co_return pin(leg, console->keys);
        if (!console->fingerprints.isEmpty())
            co_return mismatch(leg, shown);
    }
    if (const QList<PublicKey> known = listed(leg); !known.isEmpty()) {
        if (known.contains(shown))
            co_return pin(leg, known);
        // It may hold a key of another type. Nothing is stored until the host has shown that one.
        m_unstored[nameOfPin(leg)] = known;
        co_return Done{};
    }
    if (knownHostKeys(leg.knownName, leg.hop.port, m_home).revoked.contains(shown))
        co_return mismatch(leg, shown);
    const Diagnostic warning = Diagnostic::warning(
        "host-key-first-use",
        Tr::tr("Nothing vouches for the host key of %1, so it is trusted on first use: %2 %3.")
            .arg(leg.hop.label, shown.type(), shown.fingerprint()),
        Tr::tr(
            "Compare it with the machine's own. To have it checked from the start, set \"host_key\" under \"ssh\"."));
    m_warnings += warning;
    if (errand->onOutput)
        errand->onOutput(leg.hop.label, {warning.message});
    co_return pin(leg, {shown});
}

/// Comes back with no keys where the console will never tell them.
Task<Result<ConsoleKeys>> HostTrust::awaitConsole(const Errand *errand, Leg leg, PublicKey shown)
{
    ApiRequest request = requestFor(kindNamed("server"), "POST", {leg.serverId, "action"},
                                    QJsonObject{{"os-getConsoleOutput", QJsonObject()}});
    request.repeatable = true;
    const QList<PublicKey> former = stored(leg, memo::formerHostKeys);
    const Duration since = errand->clock->elapsed();
    for (;;) {
        const ApiReply reply = co_await errand->cloud->inRegion(leg.region)->send(request, errand->caller);
        const bool isRefused =
            reply.status == 400 || reply.status == 403 || reply.status == 404 || reply.status == 501;
        if (isRefused)
            co_return ConsoleKeys();
        // An outage must not lower the bar to trust on first use.
        if (!reply.ok() && reply.status != 409)
            co_return reply.problem;
        const ConsoleKeys console = ConsoleKeys::in(reply.body["output"].toString());
        const bool isFromBeforeRebuild =
            !console.keys.contains(shown)
            && std::ranges::any_of(console.keys, [&](const PublicKey &key) { return former.contains(key); });
        const bool finished = console.cloudInit == ConsoleKeys::CloudInit::Finished;
        if (!isFromBeforeRebuild
            && (!console.keys.isEmpty() || console.fingerprints.contains(shown.fingerprint()) || finished))
            co_return console;
        const Duration waited = errand->clock->elapsed() - since;
        const bool running = console.cloudInit == ConsoleKeys::CloudInit::Running;
        if (!running && waited >= silentConsolePatience)
            co_return isFromBeforeRebuild ? ConsoleKeys() : console;
        if (errand->isOverdue()) {
            co_return Diagnostic::error(
                "cloud-init-unfinished",
                Tr::tr("After %1, cloud-init is still running on %2, and has not printed its host keys.")
                    .arg(durationText(waited), leg.hop.label),
                Tr::tr("Read the server's console log. If its user data needs longer, raise \"timeouts\"."));
        }
        errand->report((running
                            ? Tr::tr("cloud-init is running on %1; waiting for its host keys on the console")
                            : Tr::tr("waiting for the host keys of %1 on its console"))
                           .arg(leg.hop.label));
        if (const Status paused = co_await errand->pause(std::clamp<Duration>(waited / 10, 500ms, 5s));
            !paused)
            co_return paused.diagnostics();
    }
}

Diagnostic HostTrust::mismatch(const Leg &leg, const PublicKey &shown) const
{
    const bool isGiven = !leg.hop.hostKeys.isEmpty();
    const bool isListed = !isGiven && !listed(leg).isEmpty() && keysFor(leg) == listed(leg);
    const QString source = isGiven    ? Tr::tr("the one in \"host_key\"")
                           : isListed ? Tr::tr("the one in known_hosts")
                                      : Tr::tr("the one on record");
    return Diagnostic::error(
        "host-key-changed",
        Tr::tr("%1 at %2 shows the host key %3, which is not %4.")
            .arg(leg.hop.label, leg.endpoint(), shown.fingerprint(), source),
        Tr::tr(
            "Nothing was sent to it: another machine may be answering in its place.\nIf you know that the key has changed, set \"host_key\" under \"ssh\" to: %1")
            .arg(shown.toString()));
}

} // namespace sw
