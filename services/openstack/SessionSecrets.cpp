#include "services/openstack/SessionSecrets.h"

namespace sw {

QString SessionSecrets::secret(const CloudConfig &config) const
{
    const QMutexLocker lock(&m_mutex);
    return m_accounts.value(config.account()).secret;
}

void SessionSecrets::keepSecret(const CloudConfig &config)
{
    const QMutexLocker lock(&m_mutex);
    m_accounts[config.account()].secret = config.secret();
}

void SessionSecrets::forget(const CloudConfig &config)
{
    const QMutexLocker lock(&m_mutex);
    m_accounts.remove(config.account());
}

SessionSecrets::Attempt SessionSecrets::attempt(const CloudConfig &config) const
{
    const QMutexLocker lock(&m_mutex);
    return m_accounts.value(config.account()).attempts.value(config.secret());
}

QByteArray SessionSecrets::token(const CloudConfig &config, const QDateTime &now) const
{
    const Attempt known = attempt(config);
    return now < known.tokenUntil ? known.token : QByteArray();
}

void SessionSecrets::keepToken(const CloudConfig &config, const QByteArray &token, const QDateTime &until)
{
    const QMutexLocker lock(&m_mutex);
    m_accounts[config.account()].attempts[config.secret()] = {token, until, {}};
}

Diagnostics SessionSecrets::refusal(const CloudConfig &config) const
{
    return attempt(config).refusal;
}

void SessionSecrets::keepRefusal(const CloudConfig &config, const Diagnostics &refusal)
{
    const QMutexLocker lock(&m_mutex);
    m_accounts[config.account()].attempts[config.secret()].refusal = refusal;
}

} // namespace sw
