#include "gui/live/Deployed.h"

#include "services/live/StoredKeys.h"

namespace sw {
namespace {

Task<Result<QSet<QString>>> readStoredKeys(StackOptions options, QString stackName)
{
    co_return storedKeys(options, stackName);
}

} // namespace

bool isDeployed(const StackSession &session, const QString &key)
{
    if (session.phase() == StackSession::Phase::Applying)
        return true;
    if (stateStamp(session.options()).isEmpty())
        return false;
    auto *known = session.findChild<DeployedKeys *>();
    return !known || known->holds(key).value_or(true);
}

DeployedKeys::DeployedKeys(StackSession *session) : QObject(session), m_session(session)
{
    connect(session, &StackSession::phaseChanged, this, &DeployedKeys::catchUp);
    connect(session, &StackSession::inspected, this, &DeployedKeys::catchUp);
}

std::optional<bool> DeployedKeys::holds(const QString &key)
{
    if (m_stamp == stateStamp(m_session->options()))
        return m_keys.contains(key);
    catchUp();
    return std::nullopt;
}

void DeployedKeys::catchUp()
{
    if (m_reading || !m_session->isOpen() || m_session->isBusy())
        return;
    const QString stamp = stateStamp(m_session->options());
    if (stamp == m_stamp)
        return;
    m_reading = true;
    m_session->engine()->run<Result<QSet<QString>>>(
        [options = m_session->options(), name = m_session->overview().name](Clock *) {
            return readStoredKeys(options, name);
        },
        this,
        [this, stamp](const Result<QSet<QString>> &keys) {
            m_reading = false;
            if (!keys)
                return;
            m_stamp = stamp;
            m_keys = *keys;
            catchUp();
        });
}

} // namespace sw
