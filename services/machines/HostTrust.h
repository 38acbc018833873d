#pragma once

#include "services/drivers/Errand.h"
#include "services/machines/ConsoleKeys.h"
#include "services/machines/Routes.h"

#include <QSet>

namespace sw {

class Journal;

/// Decides which keys a machine may show, and pins them in its record.
class HostTrust {
public:
    HostTrust(Journal *journal, QString home, bool mayStore)
        : m_journal(journal), m_home(std::move(home)), m_mayStore(mayStore)
    {
    }

    /// Empty while nothing is known.
    QList<PublicKey> keysFor(const Leg &leg) const;
    /// Finds out what to trust of a machine that has shown its key for the first time.
    Task<Status> learn(const Errand *errand, Leg leg, PublicKey shown);
    /// After a login: pins the keys that it was checked against, wherever they came from.
    Status confirm(const Leg &leg);
    /// Whether the console has shown that cloud-init is done with this server.
    bool hasBooted(const Leg &leg) const { return m_booted.contains(leg.serverId); }
    Diagnostic mismatch(const Leg &leg, const PublicKey &shown) const;
    /// One for each key that was trusted on first use since the last call.
    Diagnostics takeWarnings() { return std::exchange(m_warnings, {}); }

private:
    Task<Status> investigate(const Errand *errand, Leg leg, PublicKey shown);
    Task<Result<ConsoleKeys>> awaitConsole(const Errand *errand, Leg leg, PublicKey shown);
    QList<PublicKey> stored(const Leg &leg, const QString &key) const;
    QList<PublicKey> listed(const Leg &leg) const;
    Status pin(const Leg &leg, const QList<PublicKey> &keys);

    Journal *m_journal;
    QString m_home;
    bool m_mayStore;
    QHash<QString, QList<PublicKey>> m_unstored;
    QHash<QString, Gate> m_investigations;
    QSet<QString> m_booted;
    Diagnostics m_warnings;
};

} // namespace sw
