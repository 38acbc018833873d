#pragma once

#include "services/openstack/CloudConfig.h"

#include <QDateTime>
#include <QMutex>

namespace sw {

/// What a process has learnt about its logins. It lives in memory only, and any thread may use it.
/// A secret belongs to one account at one Keystone; a token and a refusal, to one secret of that account.
class SessionSecrets {
public:
    QString secret(const CloudConfig &config) const;
    void keepSecret(const CloudConfig &config);
    /// Forgets the account's secret, with all that came of it.
    void forget(const CloudConfig &config);

    /// The token that a passcode bought, if it may still be handed out.
    QByteArray token(const CloudConfig &config, const QDateTime &now) const;
    void keepToken(const CloudConfig &config, const QByteArray &token, const QDateTime &until);

    /// Why Keystone turned this secret down. Sending it again unasked could lock the account.
    Diagnostics refusal(const CloudConfig &config) const;
    /// An empty refusal clears it.
    void keepRefusal(const CloudConfig &config, const Diagnostics &refusal);

    /// Grows when the user signs in, or saves or removes a cloud: what failed before may work now.
    int revision() const { return m_revision; }
    void advance() { ++m_revision; }

private:
    struct Attempt {
        QByteArray token;
        QDateTime tokenUntil;
        Diagnostics refusal;
    };
    struct Account {
        QString secret;
        QHash<QString, Attempt> attempts; ///< By secret.
    };

    Attempt attempt(const CloudConfig &config) const;

    mutable QMutex m_mutex;
    QHash<QString, Account> m_accounts;
    std::atomic<int> m_revision = 0;
};

} // namespace sw
