#include "services/ssh/Doorbell.h"

#include <openssl/crypto.h>

#include <mutex>

namespace sw::ssh {

struct Doorbell::Shared {
    std::mutex mutex;
    QObject *context = nullptr;
    bool rung = false;
    std::function<void()> callback;
};

void Doorbell::ring() const
{
    if (!m_shared)
        return;
    const std::lock_guard lock(m_shared->mutex);
    if (!m_shared->context || std::exchange(m_shared->rung, true))
        return;
    const auto answer = [shared = m_shared] {
        std::unique_lock answering(shared->mutex);
        shared->rung = false;
        answering.unlock();
        shared->callback();
    };
    QMetaObject::invokeMethod(m_shared->context, answer, Qt::QueuedConnection);
}

Listener::Listener(std::function<void()> callback)
{
    m_bell.m_shared = std::make_shared<Doorbell::Shared>();
    m_bell.m_shared->context = &m_context;
    m_bell.m_shared->callback = std::move(callback);
}

Listener::~Listener()
{
    const std::lock_guard lock(m_bell.m_shared->mutex);
    m_bell.m_shared->context = nullptr;
}

void releaseCryptoOfThread()
{
    OPENSSL_thread_stop();
}

} // namespace sw::ssh
