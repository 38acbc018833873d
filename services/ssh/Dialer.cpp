#include "services/ssh/Dialer.h"

#include <QScopeGuard>

namespace sw::ssh {
namespace {

/// By default sshd starts to drop connections at ten that have not logged in.
constexpr int mostStartups = 6;
/// Each takes six keys or so, and each that fails counts towards a ban.
constexpr int mostConnectionsPerLogin = 3;

/// Private addresses repeat behind different bastions.
QString serverAtEndOf(const Route &route)
{
    QString name;
    for (const Hop &hop : route)
        name += hop.address + ' ' + QString::number(hop.port) + ' ';
    return name;
}

} // namespace

Dialer::Dialer(std::shared_ptr<KeyPassphrases> passphrases, SshLimits limits)
    : m_passphrases(std::move(passphrases)), m_limits(limits)
{
    // Logins mostly wait, and none may queue behind a silent host's.
    m_loginThreads.setMaxThreadCount(1024);
}

Dialer::~Dialer()
{
    // A bastion may be waiting for the one before it.
    std::ranges::sort(m_bastions, {}, [](const auto &entry) { return entry.first.size(); });
    while (!m_bastions.empty())
        m_bastions.pop_back();
}

Task<Reached> Dialer::connect(Route route)
{
    Startups &startups = m_startups[serverAtEndOf(route)];
    while (startups.count >= mostStartups) {
        Wakeup wakeup;
        startups.oneEnded.notify(&wakeup);
        co_await wakeup;
    }
    ++startups.count;
    const auto leave = qScopeGuard([&startups] {
        --startups.count;
        std::exchange(startups.oneEnded, {}).open();
    });

    const Hop hop = route.takeLast();
    LoginOutcome outcome;
    int refusedLogins = 0;
    for (int connections = 0; connections < mostConnectionsPerLogin; ++connections) {
        Task<Dialled> dialling = route.isEmpty() ? dialTcp(hop.address, hop.port, m_limits.connect)
                                                 : bastionAt(route).tunnel(hop.address, hop.port);
        Dialled dialled = co_await dialling;
        if (!dialled.stream)
            co_return Reached{.failure = dialled.failure};
        const auto session = std::make_shared<Session>(std::move(dialled.stream), route.size(), m_limits);
        const qsizetype triedBefore = outcome.refused.size();
        outcome = co_await session->logIn({hop, m_passphrases, outcome.refused}, &m_loginThreads);
        if (!outcome.failure)
            co_return Reached{.session = session};
        refusedLogins += outcome.refused.size() > triedBefore ? 1 : 0;
        if (outcome.failure->hop == route.size())
            outcome.failure->refusedLogins = refusedLogins;
        if (!outcome.hasMoreToTry)
            break;
    }
    co_return Reached{.failure = *outcome.failure};
}

Bastion &Dialer::bastionAt(const Route &route)
{
    for (const auto &[known, bastion] : m_bastions) {
        if (known == route)
            return *bastion;
    }
    auto bastion =
        std::make_unique<Bastion>([this, route] { return connect(route); }, route.size() - 1, m_limits);
    return *m_bastions.emplace_back(route, std::move(bastion)).second;
}

} // namespace sw::ssh
