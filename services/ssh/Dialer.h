#pragma once

#include "services/ssh/Bastion.h"

#include <map>

namespace sw::ssh {

/// Follows routes, on the worker's thread.
class Dialer {
public:
    Dialer(std::shared_ptr<KeyPassphrases> passphrases, SshLimits limits);
    ~Dialer();
    Q_DISABLE_COPY_MOVE(Dialer)

    /// Dropping the task cancels it.
    Task<Reached> connect(Route route);

private:
    /// The logins under way at one server.
    struct Startups {
        int count = 0;
        Gate oneEnded;
    };

    Bastion &bastionAt(const Route &route);

    std::shared_ptr<KeyPassphrases> m_passphrases;
    SshLimits m_limits;
    QThreadPool m_loginThreads;
    std::map<QString, Startups> m_startups;
    std::vector<std::pair<Route, std::unique_ptr<Bastion>>> m_bastions;
};

} // namespace sw::ssh
